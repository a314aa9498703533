"""What a referee does with an open turn besides answering it, and announcements to all players."""

from datetime import timedelta
from uuid import uuid4

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign.models import Campaign
from characters.models import Character
from desk.confirmations import about_characters, about_players
from desk.forms import form_for, key_field, refusals_shown_on, text_field
from desk.typed import key_in, number, typed
from desk.views.asking import ask_first, offer_undo
from desk.views.errors import hand_back
from desk.views.guards import Request, back_or, referee_view, refusals_flashed
from mailturns.actions.messages import announce, send_holding_reply, write_to_player
from mailturns.actions.mistakes import remove_submission, restore_submission
from mailturns.actions.table_talk import make_a_turn, make_table_talk
from mailturns.actions.turns import enter_submission, open_part, snooze
from mailturns.models import Submission
from mailturns.reminders import nudge_now
from traveller.errors import Refusal
from traveller.figures import counted

LONGEST_SNOOZE = 365


@referee_view
@require_POST
def change(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    """Snooze the turn, write to or nudge its player, or change which submissions are part of it."""
    character = get_object_or_404(campaign.characters, pk=pk)
    action, text = request.POST.get("do"), typed(request.POST, "text")
    if action in ("remove", "restore", "move", "talk", "make-turn"):
        return _mend(request, character, action)
    if action == "nudge":
        with refusals_flashed(request):
            nudge_now(character, by=request.user)
            messages.success(request, request.mail.claim(f"A nudge is sent to {character}’s player."))
        return back_or(request, "reply", campaign.slug, pk)
    try:
        if "snooze" in request.POST:
            days = min(number(request.POST["snooze"]), LONGEST_SNOOZE)
            snooze(character, timedelta(days=days), by=request.user)
            return redirect("queue", campaign.slug)
        if action == "hold":
            send_holding_reply(character, text, key=key_in(request.POST, "key") or uuid4(), by=request.user)
            sent = request.mail.claim("The holding reply is sent.")
            messages.success(request, f"{sent} The turn is still yours to answer.")
        elif action == "write":
            write_to_player(character, text, key=key_in(request.POST, "key") or uuid4(), by=request.user)
            sent = request.mail.claim(f"It is sent to {character}’s player.")
            messages.success(request, f"{sent} Their turn stays open, and no game time has passed.")
        elif action == "enter":
            enter_submission(character, text, by=request.user)
            if entered := open_part(character).standing().filter(text=text).last():
                done = f"It is entered for {character}, whose player can read it."
                offer_undo(request, done, request.path, do="remove", submission=entered.pk)
        else:
            raise Http404
    except Refusal as refusal:
        return hand_back(request, 400, "That was not done", str(refusal))
    return back_or(request, "reply", campaign.slug, pk)


@referee_view
@require_POST
def table_talk(request: Request, campaign: Campaign) -> HttpResponse:
    """Make table talk of a mail in the queue."""
    written = Submission.objects.filter(part__turn__campaign=campaign)
    with refusals_flashed(request):
        if not (submission := written.filter(pk=number(typed(request.POST, "talk"))).first()):
            raise Refusal("That is no longer in a turn.")
        _make_talk(request, submission)
    return redirect("queue", campaign.slug)


def _make_talk(request: Request, submission: Submission) -> None:
    make_table_talk(submission, by=request.user)
    character, back = submission.part.character, typed(request.POST, "back")
    done = f"It is table talk, and no part of {character}’s turn. Answer it or dismiss it."
    url = reverse("turn", args=[request.campaign.slug, character.pk])
    offer_undo(request, done, url, do="make-turn", submission=submission.pk, back=back)


def _mend(request: Request, character: Character, action: str) -> HttpResponse:
    """Make a submission table talk or a turn, remove it, or bring a removed one back here or to another."""
    data, by, campaign = request.POST, request.user, request.campaign
    theirs = Submission.objects.filter(part__character=character)
    with refusals_flashed(request):
        if not (submission := theirs.filter(pk=number(typed(data, "submission"))).first()):
            raise Refusal(f"That is no longer in {character}’s turn.")
        if action == "talk":
            _make_talk(request, submission)
        elif action == "make-turn":
            make_a_turn(submission, by=by)
            messages.success(request, f"It is part of {character}’s turn.")
        elif action == "remove":
            remove_submission(submission, by=by)
            done = f"It is removed from {character}’s turn, and from their player’s pages."
            offer_undo(request, done, request.path, do="restore", submission=submission.pk)
        elif action == "restore":
            restore_submission(submission, by=by)
            messages.success(request, f"It is back in {character}’s turn.")
        else:
            other = get_object_or_404(campaign.characters, pk=number(typed(data, "to")))
            ask_first(request, about_characters.moving_submission(submission, other))
            restore_submission(submission, to=other, by=by)
            messages.success(request, f"It is now in {other}’s turn.")
            return redirect("reply", campaign.slug, other.pk)
    return back_or(request, "reply", campaign.slug, character.pk)


class AnnouncementForm(forms.Form):
    text = text_field(
        "To every player", rows=8, help_text="Markdown works. No player sees another’s address."
    )
    key = key_field()


@referee_view
def announcement(request: Request, campaign: Campaign) -> HttpResponse:
    form = form_for("announce", AnnouncementForm, request)
    if form.is_valid():
        with refusals_shown_on(form):
            text, key = form.cleaned_data["text"], form.cleaned_data["key"]
            ask_first(request, about_players.announcing(campaign, text, request.user))
            count = announce(campaign, text, key=key, by=request.user)
            messages.success(
                request, request.mail.claim(f"The announcement is sent to {counted(count, 'player')}.")
            )
            return redirect("announce", campaign.slug)
    sent = campaign.messages.prefetch_related("characters")[:30]
    return render(request, "desk/queue/announce.html", {"form": form, "sent": sent})
