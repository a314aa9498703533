"""The referee's list of characters, and each character's page."""

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaign.models import Campaign, Person
from characters.actions import rename_character
from characters.models import Character
from desk.cards import with_links
from desk.confirmations import about_characters, about_players, about_timelines
from desk.forms import (
    address_field,
    date_field,
    form_for,
    pace_field,
    place_field,
    refusals_shown_on,
    text_field,
)
from desk.paging import page_of
from desk.typed import number
from desk.views.asking import ask_first, offer_undo
from desk.views.guards import Request, referee_view, refusals_flashed
from mailturns.actions.erasure import request_erasure
from mailturns.actions.held import accepted_addresses
from mailturns.actions.mistakes import delete_character
from mailturns.actions.players import add_character, replace_token, seat_player, set_state
from mailturns.actions.scenes import part_from_scene
from mailturns.actions.seats import agree_pace, seat_of
from timelines.accounts import events_at
from timelines.actions.calendar import fix_calendar, tie_to_calendar
from timelines.checker import present
from timelines.forecasts.forecast import rehearse
from timelines.models import Clock
from timelines.solver import CALENDAR

CHARACTERS_A_PAGE = 50
SPANS_A_PAGE = 30


class CharacterForm(forms.Form):
    name = forms.CharField(label="Character’s name")
    player = address_field("Player’s mail address")
    at = place_field("Starts at", help_text="A world and, if you like, a spot on it: Regina, the highport.")
    start = date_field("First date", required=False, help_text="Blank: the campaign’s first date.")
    word = text_field("A word for the welcome", rows=2, required=False, help_text="For this player alone.")


class RenameForm(forms.Form):
    name = forms.CharField(label="Character’s name", help_text="What has been written keeps the old one.")


class PlayerForm(forms.Form):
    player = address_field("Player’s mail address", help_text="A new address replaces the reply address too.")
    is_new_player = forms.BooleanField(
        label="It is someone else, who takes the character over",
        required=False,
        help_text="Otherwise both addresses count as one player’s, and are erased together.",
    )


class PlayForm(forms.Form):
    state = forms.ChoiceField(choices=Character.State)
    pace_days = pace_field("Agreed pace, in days a turn", required=False, help_text="Blank: the campaign’s.")


class CalendarForm(forms.Form):
    date = date_field(
        "Their current date on the calendar", required=False, help_text="Blank: their own date."
    )


def _welcomed(request: Request, address: str) -> None:
    messages.success(request, request.mail.claim(f"The welcome to {address} is on its way."))


def _players_of(character: Character) -> QuerySet[Person]:
    """Return the character's present and former players."""
    return Person.objects.filter(pk__in=character.tokens.filter(part=None).values("person"))


@referee_view
def roster(request: Request, campaign: Campaign) -> HttpResponse:
    form = form_for("add", CharacterForm, request)
    if form.is_valid():
        typed = form.cleaned_data
        with refusals_shown_on(form):
            add_character(
                campaign,
                typed["name"],
                player=typed["player"],
                at=typed["at"],
                start_date=typed["start"],
                word=typed["word"],
                by=request.user,
            )
            _welcomed(request, typed["player"])
            return redirect("queue", campaign.slug)
    clocks = Clock.objects.filter(character__campaign=campaign).order_by("character__name_key")
    shown = page_of(request, clocks.select_related("present__character__player"), CHARACTERS_A_PAGE)
    return render(request, "desk/characters/characters.html", {"form": form, "page": shown})


@referee_view
def page(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    character = get_object_or_404(campaign.characters, pk=pk)
    address = character.player.email if character.player else ""
    seat = form_for("seat", PlayerForm, request, initial={"player": address})
    playing = {"state": character.state, "pace_days": seat_of(character).pace_days}
    play = form_for("play", PlayForm, request, initial=playing)
    tie = form_for("tie", CalendarForm, request)
    rename = form_for("rename", RenameForm, request, initial={"name": character.name})
    if request.POST.get("do") == "delete":
        return _delete(request, character)
    if posted := next((form for form in (seat, play, tie, rename) if form.is_valid()), None):
        with refusals_shown_on(posted):
            _change(request, character, posted)
            return redirect("character", campaign.slug, pk)
    timeline = character.spans.select_related("part__turn__reply", "leg").prefetch_related("amendments")
    spans = page_of(request, timeline.order_by("-number"), SPANS_A_PAGE)
    past = character.parts.filter(is_past=True).select_related("turn__reply").order_by("-number")
    events, now, clock = events_at(list(spans)), present(character), Clock.objects.get(pk=pk)
    context = {
        "character": character,
        "about": [character],
        "now": now,
        "calendar_date": clock.offset + now.ends if clock.group == CALENDAR else None,
        "page": spans,
        "spans": [(span, events[span.pk]) for span in spans],
        "past": page_of(request, past.prefetch_related("submissions"), SPANS_A_PAGE, "past"),
        "withdrawn": character.parts.exclude(turn__reply__withdrawn_at=None).select_related("turn__reply"),
        "withdrawn_spans": character.amendments.filter(new_length=None),
        "seat": seat,
        "play": play,
        "notes": with_links(character.notes.all()),
        "players": _players_of(character).exclude(campaigns=campaign),
        "accepted": accepted_addresses(campaign).filter(person=character.player_id or 0),
        "tie": tie,
        "rename": rename,
    }
    return render(request, "desk/characters/character.html", context)


def _change(request: Request, character: Character, form: forms.Form) -> None:
    typed, by = form.cleaned_data, request.user
    if isinstance(form, PlayerForm):
        ask_first(request, about_players.seating(character, typed["player"], by))
        seat_player(character, typed["player"], is_same_player=not typed["is_new_player"], by=by)
        _welcomed(request, typed["player"])
    elif isinstance(form, PlayForm):
        ask_first(request, about_characters.changing_state(character, typed["state"], by))
        agree_pace(character, typed["pace_days"], by=by)
        set_state(character, typed["state"], by=by)
    elif isinstance(form, CalendarForm):
        date = present(character).date if typed["date"] is None else typed["date"]
        forecast = rehearse(character.campaign, [character], lambda: tie_to_calendar(character, date, by=by))
        ask_first(request, about_timelines.tying_to_calendar(character, date, forecast))
        tie_to_calendar(character, typed["date"], by=by)
    elif (old := character.name) != rename_character(character, typed["name"], by=by):
        offer_undo(request, f"{old} is now named {character}.", request.path, do="rename", name=old)


def _delete(request: Request, character: Character) -> HttpResponse:
    with refusals_flashed(request):
        ask_first(request, about_characters.deleting_character(character, request.user))
        delete_character(character, by=request.user)
        messages.success(request, f"{character} is deleted.")
        return redirect("characters", request.campaign.slug)
    return redirect(request.path)


@referee_view
@require_POST
def part(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    """Take a character out of a shared scene."""
    character = get_object_or_404(campaign.characters, pk=pk)
    with refusals_flashed(request):
        ask_first(request, about_timelines.parting(character, request.user))
        part_from_scene(character, by=request.user)
        messages.success(request, f"{character} goes on alone.")
    return redirect("queue", campaign.slug)


@referee_view
@require_POST
def new_reply_address(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    character = get_object_or_404(campaign.characters, pk=pk)
    with refusals_flashed(request):
        ask_first(request, about_players.replacing_token(character, request.user))
        replace_token(character, by=request.user)
        told = request.mail.claim("The player is mailed the new one.")
        messages.success(request, f"The reply address is replaced. {told}")
    return redirect("character", campaign.slug, pk)


@referee_view
@require_POST
def erase_player(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    players = _players_of(get_object_or_404(campaign.characters, pk=pk))
    person = get_object_or_404(players, pk=number(request.POST.get("person", "")))
    with refusals_flashed(request):
        ask_first(request, about_players.erasing(campaign, person))
        request_erasure(campaign, person, by=request.user)
        messages.success(
            request, "The address will be erased in a minute or so, once its last mail has left."
        )
    return redirect("character", campaign.slug, pk)


@referee_view
@require_POST
def fix_the_calendar(request: Request, campaign: Campaign) -> HttpResponse:
    with refusals_flashed(request):
        forecast = rehearse(campaign, [], lambda: fix_calendar(campaign, by=request.user))
        ask_first(request, about_timelines.fixing_calendar(forecast))
        fix_calendar(campaign, by=request.user)
        messages.success(request, "Every character is now on the one calendar.")
    return redirect("characters", campaign.slug)
