"""The part of an NPC's page that shows their sheet, and pastes, rolls or edits it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from characters.tables import own_tables
from desk.forms import form_for, refusals_shown_on
from desk.pasting import pasted_text_field, usual_system
from desk.sheet_form import SheetForm
from desk.sheet_layout import layout
from desk.typed import number, typed
from desk.views.asking import offer_undo
from desk.views.guards import Request, refusals_flashed
from mailturns.actions.npc_sheets import (
    edit_npc_sheet,
    keep_described_sheet,
    paste_npc_sheet,
    roll_sheet,
    rolls_for,
    undo_sheet,
)
from mailturns.models import NpcChange
from mailturns.rules.npc_sheets import Life
from timelines.models import Appearance, Npc
from traveller.rules.house.careers import CAREERS
from traveller.rules.house.psionic_npcs import REACTIONS, stored_reaction


class PasteForm(forms.Form):
    text = pasted_text_field("The sheet, as they are when first met", rows=4)
    text.widget.attrs["placeholder"] = "9A8765  Blade-2, Brawling-1\nBlade, mesh armour, Cr200"


class RollForm(forms.Form):
    career = forms.ChoiceField(label="Career to try", required=False)

    def __init__(self, *arguments: Any, careers: list[str], **options: Any) -> None:
        super().__init__(*arguments, **options)
        choices = [("", "Any"), *((name, name) for name in careers)]
        self.fields["career"].choices = choices  # type: ignore[attr-defined]


def _appearance_shown(request: Request, npc: Npc) -> Appearance | None:
    """Return the appearance that the address names, or else the last. None stands for the start."""
    if "at" in request.GET:
        return npc.appearances.filter(pk=number(typed(request.GET, "at"))).first()
    return npc.appearances.last()


def _done(request: Request, words: str, made: list[NpcChange]) -> HttpResponse:
    if made:
        offer_undo(request, words, request.path, do="undo", first=made[0].pk, last=made[-1].pk)
    else:
        messages.success(request, "The sheet already says all of that.")
    return redirect(request.path)


def _press(request: Request, npc: Npc) -> None:
    """Obey a button that has no form to fill in."""
    if request.POST["do"] == "keep":
        _done(request, f"{npc} has a sheet of their own.", keep_described_sheet(npc, by=request.user))
    else:
        first, last = (number(typed(request.POST, end)) for end in ("first", "last"))
        undo_sheet(npc, first, last, by=request.user)
        messages.success(request, "The sheet is taken back.")


def sheet_part(request: Request, npc: Npc) -> HttpResponse | dict[str, Any]:
    """Act on what was posted and redirect, or else return the context of `npc_sheet.html`."""
    if request.POST.get("do") in ("keep", "undo"):
        with refusals_flashed(request):
            _press(request, npc)
        return redirect(request.path)
    tables, by = own_tables(npc.campaign), request.user
    paste = form_for("paste", PasteForm, request)
    if paste.is_valid():
        with refusals_shown_on(paste):
            made = paste_npc_sheet(npc, paste.cleaned_data["text"], habit=usual_system(npc.campaign), by=by)
            return _done(request, f"{npc}’s sheet is pasted.", made)
    roll = form_for("roll", RollForm, request, careers=tables.get(CAREERS.name, CAREERS).names)
    if roll.is_valid():
        with refusals_flashed(request):
            _done(request, f"{npc}’s sheet is rolled.", roll_sheet(npc, roll.cleaned_data["career"], by=by))
        return redirect(request.path)
    life, at = Life.of(npc), _appearance_shown(request, npc)
    sheet = life.after(at)
    is_editing = "edit" in request.GET or request.POST.get("do") == "edit"
    editor = form_for("edit", SheetForm, request, sheet=sheet) if is_editing else None
    if editor and editor.is_valid():
        with refusals_shown_on(editor):
            edit_npc_sheet(npc, editor.effects, at, by=by)
            messages.success(request, f"{npc}’s sheet is saved.")
            more = "&edit" if "more" in request.POST else ""
            return redirect(f"{request.path}?at={at.pk if at else 0}{more}")
    reaction = stored_reaction(sheet)
    return {
        "paper": layout(sheet),
        "at": at,
        "skipped": life.replay().skipped,
        "is_described": bool(life.described),
        "attitude": reaction and tables.get(REACTIONS.name, REACTIONS).at(reaction).result,
        "rolls": rolls_for(npc),
        "editor": editor,
        "paste_form": paste,
        "roll_form": roll,
    }
