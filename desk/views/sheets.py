"""A character's sheet, ledger and rolls. The player's page leaves out what is secret."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaign.models import Campaign
from characters.models import Change, Character, Roll
from characters.rolling import all_rolls, open_rolls, provenance
from characters.sheets import Skipped, own_changes, own_sheet, replay_of
from desk.confirmations import about_characters, despite
from desk.forms import Parsed, changes_field, form_for, refusals_shown_on
from desk.paging import page_of
from desk.sheet_form import SheetForm
from desk.sheet_layout import layout
from desk.views.asking import ask_first
from desk.views.guards import Request, player_view, referee_view
from mailturns.actions.sheets import edit_sheet, mend_line
from mailturns.models import Candidate
from mailturns.rules.deadlines import shared_deadlines
from mailturns.rules.sheets import history
from timelines.forecasts.forecast import rehearse
from traveller.effects import Effect, parse_effects
from traveller.errors import Refusal
from traveller.sheets import SYSTEMS, Sheet
from traveller.skills import GURPS_TRAITS, TRAITS

A_PAGE = 50
LOGS = {"ledger": "Ledger", "rolls": "Rolls", "changes": "All changes"}
AVERAGE = {
    "fast": dict.fromkeys(TRAITS, 1),
    "classic": dict.fromkeys(TRAITS, 7),
    "cepheus": dict.fromkeys(TRAITS, 7),
    "gurps": dict.fromkeys(GURPS_TRAITS.values(), 10),
}


class ChangesForm(forms.Form):
    changes = changes_field("Changes, one a line", rows=8)
    seen = forms.IntegerField(widget=forms.HiddenInput)


def _one_line(text: str) -> Effect:
    effect, *more = parse_effects(text)
    if more:
        raise Refusal("Only one line can take its place. Enter the others under “Change it now”.")
    return effect


class MendForm(forms.Form):
    line = Parsed(
        _one_line,
        label="The oldest, as it should read",
        widget=forms.Textarea({"rows": 2, "spellcheck": "false"}),
        required=False,
        help_text="It keeps its turn and date. Blank: delete it.",
    )


def _context(
    request: HttpRequest, character: Character, sheet: Sheet, changes: QuerySet[Change], rolls: QuerySet[Roll]
) -> dict[str, Any]:
    log = wanted if (wanted := request.GET.get("show", "")) in LOGS else "ledger"
    rows: Any = rolls.reverse()
    if log != "rolls":
        rows = [line for line in history(changes) if line.amount or log == "changes"][::-1]
    page = page_of(request, rows, A_PAGE)
    newest = page.paginator.count - page.start_index() + 1
    begun = Candidate.objects.filter(application__character=character, state=Candidate.State.PICKED).first()
    return {
        "character": character,
        "paper": layout(sheet),
        "past": begun.working.players_account if begun else "",
        "logs": LOGS,
        "log": log,
        "page": page,
        "rolls": [(newest - at, roll, provenance(roll.working)) for at, roll in enumerate(page)]
        if log == "rolls"
        else [],
    }


@referee_view
def page(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    character = get_object_or_404(campaign.characters, pk=pk)
    system = request.GET.get("start", "")
    start = Sheet(system, AVERAGE[system]) if system in AVERAGE else None
    is_editing = "edit" in request.GET or request.POST.get("do") == "edit"
    # Counted before the sheet is read, so that a change in between is noticed.
    seen = character.changes.count()
    initial = {"changes": _as_lines(start) if start and not is_editing else "", "seen": seen}
    form = form_for("change", ChangesForm, request, initial=initial)
    if form.is_valid():
        with refusals_shown_on(form):
            _change(request, character, form.cleaned_data["changes"], form.cleaned_data["seen"])
            return redirect("sheet", campaign.slug, pk)
        form.data = {**request.POST.dict(), "seen": character.changes.count()}
    sheet, skipped = replay_of(character)
    editor = form_for("edit", SheetForm, request, sheet=sheet, start=start) if is_editing else None
    if editor and editor.is_valid():
        with refusals_shown_on(editor):
            _change(request, character, editor.effects, seen)
            return redirect(f"{request.path}?edit" if "more" in request.POST else request.path)
    mend_form = _mend_form(request, skipped)
    if mend_form and mend_form.is_valid():
        with refusals_shown_on(mend_form):
            change, line = skipped[0].change, mend_form.cleaned_data["line"]
            ask_first(request, about_characters.mending_line(character, change, line))
            mend_line(character, change.pk, line, by=request.user)
            messages.success(request, "The line is mended." if line else "The line is deleted.")
            return redirect(request.path)
    context = _context(request, character, sheet, character.changes.all(), all_rolls(character))
    context |= {"skipped": skipped, "mend_form": mend_form, "editor": editor}
    starts = {name: SYSTEMS[name] for name in AVERAGE}
    return render(request, "desk/sheets/sheet.html", {**context, "form": form, "starts": starts})


def _as_lines(start: Sheet) -> str:
    traits = (f"trait {name} = {score}" for name, score in start.traits.items())
    return "\n".join([f"system = {start.system}", *traits])


def _change(request: Request, character: Character, effects: list[Effect], seen: int) -> None:
    """Make the changes from either form, after asking about any warning."""
    if not effects:
        messages.success(request, "Nothing was different, so the sheet stays as it was.")
        return
    edit = partial(edit_sheet, character, effects, seen=seen, by=request.user)
    forecast = rehearse(character.campaign, [character], edit)
    ask_first(request, despite(forecast, f"Change {character}’s sheet?", "Change it"))
    edit()
    messages.success(request, "The sheet is changed.")


def _mend_form(request: Request, skipped: list[Skipped]) -> MendForm | None:
    """Return a form for the oldest skipped line. The later ones often fail only because that one did."""
    if skipped:
        oldest = skipped[0].change
        return form_for("mend", MendForm, request, initial={"line": str(oldest)}, depends_on=oldest.pk)
    if request.POST.get("do") == "mend":
        messages.error(request, "No line is skipped any more, so nothing was changed.")
    return None


@player_view
def own(request: Request, character: Character) -> HttpResponse:
    context = _context(
        request, character, own_sheet(character), own_changes(character), open_rolls(character)
    )
    return render(request, "desk/sheets/own.html", {**context, "deadlines": shared_deadlines(character)})
