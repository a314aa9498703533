"""Bringing in a game's cast: where each character is now, their sheets, the NPCs, and telling the players."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from campaign.models import Campaign
from campaign.rehearsal import rehearsal
from characters.models import Character
from desk.bringing_in.steps import Steps
from desk.confirmations import about_imports
from desk.forms import address_field, date_field, form_for, place_field, refusals_shown_on, text_field
from desk.paging import page_of
from desk.typed import ids
from desk.views.asking import ask_first
from desk.views.guards import Request, framed_mail, referee_view
from desk.views.pasting import take_npcs, take_sheet
from mailturns.actions.past import begin_import, story_so_far, tell_story_so_far
from mailturns.actions.veterans import NOWHERE, add_veteran, seat_veteran, unwelcomed, welcome_veterans
from mailturns.outbox.message import as_page
from timelines.actions.starts import may_move_start, move_start
from timelines.checker import present
from timelines.models import Clock
from traveller.calendar import format_date
from traveller.errors import Refusal
from traveller.figures import counted
from traveller.places import Place

A_PAGE = 50
PLACE_HELP = "A world and, if you like, a spot on it: Regina, the highport."


class VeteranForm(forms.Form):
    name = forms.CharField(label="Character’s name")
    player = address_field("Player’s mail address")


class NowForm(forms.Form):
    player = address_field("Player’s mail address", required=False)
    at = place_field("Where they are now", help_text=PLACE_HELP)
    date = date_field(
        "Their date now", help_text="Day and year, as in 123-1107. The past takes no game time."
    )
    text = text_field(
        "The story so far",
        rows=5,
        required=False,
        help_text="If you have no old mail. It becomes their first turn, and the player can read it.",
    )

    def __init__(self, *arguments: Any, without: list[str], **options: Any) -> None:
        super().__init__(*arguments, **options)
        for name in without:
            del self.fields[name]


class WelcomeForm(forms.Form):
    word = text_field("A word of your own, for each welcome", rows=3, required=False)


def _clocks(campaign: Campaign) -> QuerySet[Clock]:
    clocks = Clock.objects.filter(character__campaign=campaign).order_by("character__name_key")
    return clocks.select_related("present__character__player")


def _unplaced(campaign: Campaign) -> QuerySet[Clock]:
    return _clocks(campaign).filter(present__place=NOWHERE.text)


@referee_view
def cast(request: Request, campaign: Campaign) -> HttpResponse:
    steps = Steps(request, campaign)
    if steps.only:
        return steps.go("bring-in-character", steps.only.pk)
    form = form_for("veteran", VeteranForm, request)
    if form.is_valid():
        name, player = form.cleaned_data["name"], form.cleaned_data["player"]
        with refusals_shown_on(form), transaction.atomic():
            run = begin_import(campaign, f"the character {name}", by=request.user)
            return steps.go(
                "bring-in-character", add_veteran(run, name, player=player, at=NOWHERE, by=request.user).pk
            )
    clocks = _clocks(campaign).annotate(past=Count("character__parts", Q(character__parts__is_past=True)))
    context = {
        "form": form,
        "page": page_of(request, clocks, A_PAGE),
        "nowhere": NOWHERE.text,
        "unplaced": _unplaced(campaign).first(),
    }
    return steps.show("bring-in-cast", "cast", context)


@referee_view
def character(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    steps, one = Steps(request, campaign), get_object_or_404(campaign.characters, pk=pk)
    now = present(one)
    at = None if now.place == NOWHERE.text else Place(now.place, now.world)
    initial = {"at": at, "date": format_date(now.date), "text": story_so_far(one)}
    settled = [*(["player"] if one.player else []), *([] if may_move_start(one) else ["at", "date"])]
    form = form_for("now", NowForm, request, initial=initial, without=settled, depends_on=settled)
    if form.is_valid():
        with refusals_shown_on(form):
            _save(request, one, form)
            return steps.go("bring-in-sheet", pk)
    return steps.show("bring-in-cast", "character", {"character": one, "now": now, "form": form})


@transaction.atomic
def _save(request: Request, one: Character, form: NowForm) -> None:
    typed, by = form.cleaned_data, request.user
    if "at" in typed:
        move_start(one, at=typed["at"], date=typed["date"], by=by)
    if typed.get("player"):
        seat_veteran(begin_import(one.campaign, f"{one}’s player", by=by), one, typed["player"], by=by)
    tell_story_so_far(one, typed["text"], by=by)


@referee_view
def sheet(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    steps, one = Steps(request, campaign), get_object_or_404(campaign.characters, pk=pk)
    onward = _after(steps, one)
    return take_sheet(
        request,
        one,
        lambda shown: steps.show("bring-in-cast", "sheet", {**shown, "onward": onward}),
        then=onward,
    )


def _after(steps: Steps, one: Character) -> str:
    """Return the address of the next character who has no place yet, or else of what follows them."""
    if steps.only:
        return steps.url("bring-in-players")
    if unplaced := _unplaced(one.campaign).filter(character__name_key__gt=one.name_key).first():
        return steps.url("bring-in-character", unplaced.pk)
    return steps.url("bring-in-cast")


@referee_view
def npcs(request: Request, campaign: Campaign) -> HttpResponse:
    steps = Steps(request, campaign)
    return take_npcs(
        request, partial(steps.show, "bring-in-npcs", "npcs"), then=steps.url("bring-in-players")
    )


@referee_view
def players(request: Request, campaign: Campaign) -> HttpResponse:
    steps = Steps(request, campaign)
    waiting = [one for one in unwelcomed(campaign) if steps.only in (None, one)]
    unplaced = set(_unplaced(campaign).values_list("pk", flat=True))
    ready = [one for one in waiting if one.pk not in unplaced]
    form, ticked = form_for("welcome", WelcomeForm, request), ids(request.POST, "who")
    if form.is_valid():
        chosen, word = [one for one in ready if one.pk in ticked], form.cleaned_data["word"]
        with refusals_shown_on(form):
            if not chosen:
                raise Refusal("Nobody is ticked who still needs a welcome.")
            ask_first(request, about_imports.welcoming_veterans(chosen, word, request.user))
            count = welcome_veterans(chosen, word=word, by=request.user)
            messages.success(
                request, request.mail.claim(f"{counted(count, 'welcome is', 'welcomes are')} sent.")
            )
            return redirect("queue", campaign.slug)
    context = {
        "form": form,
        "ready": [(one, one.pk in ticked or not form.is_bound) for one in ready],
        "unplaced": [one for one in waiting if one.pk in unplaced],
    }
    return steps.show("bring-in-players", "players", context)


@referee_view
def welcome(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    """Show the welcome that this character's player would get."""
    one = get_object_or_404(campaign.characters, pk=pk)
    with rehearsal():
        if not welcome_veterans([one], by=request.user):
            raise Http404
        return framed_mail(as_page(campaign.outgoing.filter(character=one, kind="welcome").latest("id")))
