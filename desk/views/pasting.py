"""The pages on which a sheet, a new character or a list of NPCs is pasted, looked over and accepted."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.core import signing
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from campaign.models import Campaign, Note
from characters.models import Character
from characters.sheets import sheet_of
from desk.actions import delete_note, save_note
from desk.confirmations import despite
from desk.forms import address_field, date_field, form_for, place_field, refusals_shown_on, text_field
from desk.pasting import PeopleForm, SheetForm, usual_system
from desk.typed import number, typed
from desk.views.asking import ask_first, offer_undo
from desk.views.guards import Request, referee_view, refusals_flashed
from mailturns.actions.pasting import (
    Addition,
    add_npcs,
    add_pasted_character,
    newcomers,
    paste_sheet,
    undo_npcs,
    undo_paste,
)
from timelines.forecasts.forecast import rehearse
from traveller.errors import Refusal
from traveller.figures import counted

# Renders a page from its context.
Show = Callable[[dict[str, Any]], HttpResponse]


class NewCharacterForm(SheetForm):
    name = forms.CharField(label="Character’s name", required=False, help_text="Blank: the sheet’s.")
    player = address_field("Player’s mail address")
    at = place_field("Starts at", help_text="A world and, if you like, a spot on it: Regina, the highport.")
    start = date_field("First date", required=False, help_text="Blank: the campaign’s first date.")
    word = text_field("A word for the welcome", rows=2, required=False, help_text="For this player alone.")

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        # The sheet can be read before these are filled in.
        for name in ("player", "at"):
            self.fields[name].required = "accept" in self.data
        self.use_required_attribute = False


@referee_view
def sheet(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    character = get_object_or_404(campaign.characters, pk=pk)
    show = partial(render, request, "desk/pasting/sheet.html")
    return take_sheet(request, character, show, then=reverse("sheet", args=[campaign.slug, pk]))


def take_sheet(request: Request, character: Character, show: Show, *, then: str) -> HttpResponse:
    """Answer a page on which a sheet is pasted. `then` is the address to go on to."""
    campaign = request.campaign
    if request.POST.get("do") == "undo":
        with refusals_flashed(request):
            first, last = (number(typed(request.POST, end)) or 0 for end in ("first", "last"))
            undo_paste(character, first, last, by=request.user)
            messages.success(request, "The pasted sheet is taken back.")
        return redirect(then)
    held = sheet_of(character)
    form = form_for(
        "paste", SheetForm, request, campaign=campaign, sheet=held, name=character.name, depends_on=held
    )
    if form.is_accepted and (read := form.understood):
        with refusals_shown_on(form):
            paste = partial(paste_sheet, character, read.pasted, read.system, by=request.user)
            forecast = rehearse(campaign, [character], paste)
            ask_first(request, despite(forecast, f"Change {character}’s sheet?", "Change it"))
            if made := paste():
                done = f"The pasted sheet made {counted(len(made), 'change')}."
                offer_undo(request, done, request.path, do="undo", first=made[0].pk, last=made[-1].pk)
            else:
                messages.success(request, "The sheet already says all of that.")
            return redirect(then)
    return show({"character": character, "form": form})


@referee_view
def new_character(request: Request, campaign: Campaign) -> HttpResponse:
    form = form_for("paste", NewCharacterForm, request, campaign=campaign)
    if form.is_accepted and (read := form.understood):
        with refusals_shown_on(form):
            given = form.cleaned_data
            character = add_pasted_character(
                campaign,
                given["name"],
                read.pasted,
                read.system,
                player=given["player"],
                at=given["at"],
                start_date=given["start"],
                word=given["word"],
                by=request.user,
            )
            messages.success(request, request.mail.claim(f"The welcome to {given['player']} is on its way."))
            return redirect("sheet", campaign.slug, character.pk)
    return render(request, "desk/pasting/character.html", {"form": form})


@referee_view
def npcs(request: Request, campaign: Campaign) -> HttpResponse:
    show = partial(render, request, "desk/pasting/npcs.html")
    return take_npcs(request, show, then=reverse("npcs", args=[campaign.slug]))


def take_npcs(request: Request, show: Show, *, then: str) -> HttpResponse:
    """Answer a page on which a list of NPCs is pasted. `then` is the address to go on to."""
    if request.POST.get("do") == "undo":
        with refusals_flashed(request):
            _undo_npcs(request)
        return redirect(request.get_full_path())
    campaign, form = request.campaign, form_for("paste", PeopleForm, request)
    if form.is_accepted and form.found:
        with refusals_shown_on(form), transaction.atomic():
            changes = add_npcs(campaign, form.found.people, habit=usual_system(campaign), by=request.user)
            note = _keep_as_note(request, form.found.unread)
            new, listed = sum(change.is_new for change in changes), len(form.found.people)
            known = f" {listed - new} of the list you had already." if new < listed else ""
            done = f"{counted(new, 'NPC')} added.{known}"
            if changes or note:
                added = signing.dumps([changes, note], salt=__name__, compress=True)
                offer_undo(request, done, request.get_full_path(), do="undo", added=added)
            else:
                messages.success(request, done)
            return redirect(then)
    people = newcomers(campaign, form.found.people, usual_system(campaign)) if form.found else []
    return show({"form": form, "people": people})


def _keep_as_note(request: Request, lines: list[str]) -> str:
    """Keep the lines that belong to nobody. Return the note's text, or "" if none was made."""
    text = "\n\n".join(["Also in a pasted list of NPCs:", *lines])
    if not lines or request.campaign.notes.filter(text=text).exists():
        return ""
    note = Note(campaign=request.campaign, author=request.user, text=text)
    save_note(note, at=None, characters=(), npcs=(), by=request.user)
    return text


@transaction.atomic
def _undo_npcs(request: Request) -> None:
    try:
        changes, text = signing.loads(request.POST.get("added", ""), salt=__name__)
    except signing.BadSignature:
        raise Refusal("That list can no longer be taken back. Delete each NPC on their own page.") from None
    staying = undo_npcs(request.campaign, [Addition(*change) for change in changes], by=request.user)
    if text and (note := request.campaign.notes.filter(text=text).first()):
        delete_note(note, by=request.user)
    but = f" These stay, having been changed or used since: {', '.join(staying)}." if staying else ""
    messages.success(request, f"The pasted list is taken back.{but}")
