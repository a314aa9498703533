"""One span with its turn, and the two ways to correct it. Each is shown first, and made on a second click."""

import hashlib
from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaign.models import Campaign
from desk.cards import with_links
from desk.forms import duration_field, form_for, place_field, refusals_shown_on, text_field
from desk.typed import typed
from desk.views.guards import Request, referee_view
from mailturns.actions.corrections import amend, withdraw
from mailturns.actions.unsent import stuck
from mailturns.models import Part
from mailturns.rules.accounts import workings_behind
from timelines.actions.corrections import Contradiction, Correction, spans_together
from timelines.checker import present
from timelines.events import events_at
from timelines.forecasts.forecast import rehearse
from timelines.models import Span
from traveller.durations import format_duration
from traveller.places import Place

CORRECTED = "The player gets a correction."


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
    if amending.is_valid():
        given = amending.cleaned_data
        place = given["place"] if given["place"].text != span.place else None
        made = _correct(
            request,
            amending,
            context,
            lambda: amend(
                span, length=given["length"], place=place, message=given["message"], by=request.user
            ),
        )
        if made:
            messages.success(request, f"Amended. {request.mail.claim(CORRECTED)}")
            return redirect("span", campaign.slug, pk)
    if withdrawing.is_valid():
        message = withdrawing.cleaned_data["message"]
        if _correct(request, withdrawing, context, lambda: withdraw(span, message=message, by=request.user)):
            messages.success(request, f"Withdrawn. {request.mail.claim(CORRECTED)}")
            return redirect("reply", campaign.slug, span.character_id)
    return render(request, "desk/characters/span.html", context)


def _withdrawn_already(request: Request) -> HttpResponse:
    word = typed(request.POST, "message")
    unsent = f" Your word to the player was: “{word}”" if word else ""
    messages.info(request, f"That time has been withdrawn already, so nothing more was done.{unsent}")
    return redirect("queue", request.campaign.slug)


def _correct(
    request: Request, form: forms.Form, context: dict[str, Any], act: Callable[[], Correction]
) -> bool:
    """Make the correction if it is confirmed. Otherwise put in `context` what it would move, or break.

    It is shown again if it has been edited or has gained a warning since. A script, which was shown nothing,
    is not stopped.
    """
    posted = request.POST
    texts = [typed(posted, field.name) for field in form.visible_fields()]
    digest = hashlib.sha256(ascii(texts).encode()).hexdigest()[:16]
    is_edited = "confirmed" in posted and posted.get("previewed", digest) != digest
    with refusals_shown_on(form):
        try:
            cast = [one.character for one in spans_together(context["span"])]
            forecast = rehearse(request.campaign, cast, lambda: context.update(would=act()))
            unseen = {warning.key for warning in forecast.warnings} - {*posted.getlist("warned")}
            if "confirmed" in posted and not is_edited and not (unseen and "warned" in posted):
                act()
                return True
            context.update(forecast=forecast, asked=form, previewed=digest, is_edited=is_edited)
        except Contradiction as contradiction:
            context["contradiction"] = contradiction
    return False
