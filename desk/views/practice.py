"""The practice mailbox: a campaign's mail that did not leave, read and answered as its recipient."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaign.models import Campaign
from desk.forms import form_for, refusals_shown_on, text_field
from desk.paging import page_of
from desk.views.guards import Request, framed_mail, referee_view
from mailturns.outbox.message import as_page
from mailturns.transports.practice import answer, practice_mail

A_PAGE = 30


class PracticeReplyForm(forms.Form):
    text = text_field("Reply", rows=7)


@referee_view
def mailbox(request: Request, campaign: Campaign) -> HttpResponse:
    mails = practice_mail(campaign)
    addresses = sorted(mails.values_list("to", flat=True).distinct())
    address = request.GET.get("to", "")
    if address in addresses:
        mails = mails.filter(to=address)
    page = page_of(request, mails.defer("html").order_by("-id"), A_PAGE)
    return render(
        request, "desk/mail/practice.html", {"page": page, "addresses": addresses, "address": address}
    )


@referee_view
def message(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    mail = get_object_or_404(practice_mail(campaign), pk=pk)
    form = form_for("answer", PracticeReplyForm, request)
    form.fields["text"].label = f"Reply as {mail.to}"
    if form.is_valid():
        with refusals_shown_on(form):
            answer(mail, form.cleaned_data["text"])
            messages.success(request, f"Sent as {mail.to}, and handled just like real mail.")
            return redirect("practice", campaign.slug)
    return render(request, "desk/mail/practice_mail.html", {"mail": mail, "form": form})


@referee_view
def message_html(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    return framed_mail(as_page(get_object_or_404(practice_mail(campaign), pk=pk)))
