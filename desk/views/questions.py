"""Players' questions and table talk: the page on which one is answered, and the list of them all."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.models import Campaign
from desk.forms import form_for, refusals_shown_on, text_field
from desk.paging import page_of
from desk.typed import number
from desk.views.asking import offer_undo
from desk.views.guards import Request, back_or, referee_view, refusals_flashed
from mailturns.actions.seats import answer_question, reopen_question
from mailturns.models import Question
from traveller.errors import Refusal

A_PAGE = 20


class AnswerForm(forms.Form):
    text = text_field(
        "Your answer", rows=6, required=False, help_text="Blank: it leaves the queue with no mail."
    )


@referee_view
def page(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    question = get_object_or_404(Question, character__campaign=campaign, pk=pk)
    if request.POST.get("do") == "reopen":
        with refusals_flashed(request):
            reopen_question(question, by=request.user)
            messages.success(request, "The question is on the queue again.")
        return back_or(request, "question", campaign.slug, pk)
    form = form_for("answer", AnswerForm, request)
    if form.is_valid():
        with refusals_shown_on(form):
            answer = form.cleaned_data["text"]
            if answer and "dismiss" in request.POST:
                raise Refusal("You have typed an answer. Send it, or clear it before you dismiss this.")
            answer_question(question, answer, by=request.user)
            if question.answer:
                messages.success(request, request.mail.claim("Answered.") + " No game time has passed.")
            else:
                back = request.POST.get("back", "")
                offer_undo(request, "It is off the queue.", request.path, do="reopen", back=back)
            return back_or(request, "queue", campaign.slug)
    return render(request, "desk/queue/question.html", {"question": question, "form": form})


@referee_view
def past(request: Request, campaign: Campaign) -> HttpResponse:
    """List the campaign's questions with their answers, newest first, or those of the character `who`."""
    who = campaign.characters.filter(pk=number(request.GET.get("who", ""))).first()
    asked = Question.objects.filter(character__in=[who] if who else campaign.characters.all())
    asked = asked.select_related("character", "submission__part").order_by("-asked_at", "-id")
    written = campaign.messages.filter(is_talk=True, **({"characters": who} if who else {}))
    context = {
        "who": who,
        "page": page_of(request, asked, A_PAGE),
        "written": page_of(request, written.prefetch_related("characters"), A_PAGE, "written"),
    }
    return render(request, "desk/queue/questions.html", context)
