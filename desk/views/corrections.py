"""One span with its turn, and the two ways to correct it. Each asks first, and says what would move."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaign.models import Campaign
from desk.cards import with_links
from desk.confirmations import about_timelines, quoted
from desk.forms import duration_field, form_for, place_field, refusals_shown_on, text_field
from desk.typed import typed
from desk.views.asking import ask_first
from desk.views.guards import Request, referee_view
from mailturns.actions.corrections import amend, withdraw
from mailturns.actions.rules import workings_behind
from mailturns.actions.unsent import stuck
from mailturns.models import Part
from timelines.accounts import events_at
from timelines.actions.corrections import Contradiction
from timelines.checker import present
from timelines.models import Span
from traveller.durations import format_duration
from traveller.places import Place

UNDONE = "The reply would return as a draft, and its letters, news, events, NPCs and changes would be undone."


class AmendForm(forms.Form):
    length = duration_field("Time that passed")
    place = place_field("Place where it ended")
    message = text_field("A word to the player", rows=2, required=False)


class WithdrawForm(forms.Form):
    message = text_field("A word to the player", rows=2, required=False)


@referee_view
def page(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    spans = Span.objects.select_related("character").filter(character__campaign=campaign)
    if request.POST.get("do") in ("amend", "withdraw") and not spans.filter(pk=pk).exists():
        return _withdrawn_already(request)
    span = get_object_or_404(spans, pk=pk)
    initial = {"length": format_duration(span.length), "place": Place(span.place, span.world)}
    amending = form_for("amend", AmendForm, request, initial=initial)
    withdrawing = form_for("withdraw", WithdrawForm, request)
    part = Part.objects.filter(span=span).first()
    context: dict[str, Any] = {
        "span": span,
        "part": part,
        "workings": workings_behind(part.turn) if part else [],
        "unarrived": stuck(campaign.outgoing.filter(kind="reply", part__turn__parts__span=span)),
        "notes": with_links(campaign.notes.filter(parts__span=span)),
        "events": events_at([span])[span.pk],
        "meetings": campaign.meetings.filter(Q(first=span) | Q(second=span)).order_by("order"),
        "is_last": span.number and present(span.character) == span,
        "amending": amending,
        "withdrawing": withdrawing,
    }
    if posted := next((form for form in (amending, withdrawing) if form.is_valid()), None):
        with refusals_shown_on(posted):
            try:
                return _correct(request, span, posted, has_reply=bool(part))
            except Contradiction as contradiction:
                context["contradiction"] = contradiction
    return render(request, "desk/characters/span.html", context)


def _withdrawn_already(request: Request) -> HttpResponse:
    word = typed(request.POST, "message")
    unsent = f" Your word to the player was: “{word}”" if word else ""
    messages.info(request, f"That time has been withdrawn already, so nothing more was done.{unsent}")
    return redirect("queue", request.campaign.slug)


def _correct(request: Request, span: Span, form: forms.Form, *, has_reply: bool) -> HttpResponse:
    """Ask, or make the correction. A script is asked too, unless it sends `confirmed`."""
    given = form.cleaned_data
    also = [f"Your word to the player: {quoted(given['message'])}"] if given["message"] else []
    if isinstance(form, AmendForm):
        place = given["place"] if given["place"].text != span.place else None
        act = partial(amend, span, length=given["length"], place=place, message=given["message"])
        verb, done = "Amend", "Amended."
        onward = redirect(request.path)
    else:
        act = partial(withdraw, span, message=given["message"])
        also = [UNDONE, *also] if has_reply else also
        verb, done = "Withdraw", "Withdrawn."
        onward = redirect("reply", request.campaign.slug, span.character_id)
    confirmation = about_timelines.correcting(span, verb, lambda: act(by=request.user), *also)
    ask_first(request, confirmation, always="confirmed" not in request.POST)
    correction = act(by=request.user)
    messages.success(request, f"{done} {about_timelines.claim_correction(request.mail, correction)}")
    return onward
