"""What a referee does with an open turn, short of answering it."""

from datetime import timedelta
from uuid import uuid4

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaign.models import Campaign
from desk.forms import form_for, key_field, refusals_shown_on, text_field
from desk.typed import key_in, number, typed
from desk.views.errors import hand_back
from desk.views.guards import Request, referee_view
from mailturns.actions.messages import announce, send_holding_reply
from mailturns.actions.turns import enter_submission, snooze
from traveller.errors import Refusal

LONGEST_SNOOZE = 365


@referee_view
@require_POST
def change(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    character = get_object_or_404(campaign.characters, pk=pk)
    action, text = request.POST.get("do"), typed(request.POST, "text")
    try:
        if "snooze" in request.POST:
            days = min(number(request.POST["snooze"]), LONGEST_SNOOZE)
            snooze(character, timedelta(days=days), by=request.user)
            return redirect("queue", campaign.slug)
        if action == "hold":
            send_holding_reply(character, text, key=key_in(request.POST, "key") or uuid4(), by=request.user)
            messages.success(request, "The holding reply is sent. The turn is still yours to answer.")
        elif action == "enter":
            enter_submission(character, text, by=request.user)
        else:
            raise Http404
    except Refusal as refusal:
        return hand_back(request, 400, "That was not done", str(refusal))
    return redirect("reply", campaign.slug, pk)


class AnnouncementForm(forms.Form):
    text = text_field(
        "To every player", rows=8, help_text="Markdown works. Each player gets a mail of their own."
    )
    key = key_field()


@referee_view
def announcement(request: Request, campaign: Campaign) -> HttpResponse:
    form = form_for("announce", AnnouncementForm, request)
    if form.is_valid():
        with refusals_shown_on(form):
            count = announce(
                campaign, form.cleaned_data["text"], key=form.cleaned_data["key"], by=request.user
            )
            messages.success(request, f"The announcement is sent to {count} player{'s' * (count != 1)}.")
            return redirect("announce", campaign.slug)
    sent = campaign.messages.prefetch_related("characters")[:30]
    return render(request, "desk/announce.html", {"form": form, "sent": sent})
