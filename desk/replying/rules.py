"""What the rules add to the reply page. A turn that has no sheet and no rolls shows none of it."""

from functools import cache
from typing import Any

from django.http import QueryDict

from characters.models import Character, Working
from characters.sheets import sheet_of
from characters.tables import own_tables
from desk.replying.totals import totals_context
from desk.ruleforms import arguments_in, as_query, grouped, rule_form, rule_in
from desk.typed import number, typed
from mailturns.actions.rules import is_in, open_requests, referees_workings_for
from mailturns.commands.lines import command_on
from mailturns.models import RuleRequest, Turn
from mailturns.rules.plays import play_for
from mailturns.rules.sheets import status_rows
from mailturns.writing import Writing
from traveller.catalogue import procedures
from traveller.errors import Refusal
from traveller.labels import with_labels
from traveller.odds import format_odds
from traveller.readout import describe_sheet, describe_ships, in_place_of_lines
from traveller.rules.house.psionics import THRESHOLDS, hunch_prompt
from traveller.sheets import Sheet


def chosen_character(cast: list[Character], data: QueryDict) -> Character:
    return next((one for one in cast if one.pk == number(typed(data, "for"))), cast[0])


def odds_of(cast: list[Character], writing: Writing, data: QueryDict) -> str:
    """Return the chance of success in words, or "" unless the form is a check that is ready to roll."""
    if (rule := rule_in(data)) is None:
        return ""
    try:
        odds = rule.odds(play_for(chosen_character(cast, data), writing), arguments_in(data, rule))
    except Refusal:
        return ""
    return "" if odds is None else f"Chance of success: {format_odds(odds)}."


def outlook_of_rule(cast: list[Character], writing: Writing, data: QueryDict) -> dict[str, Any]:
    """Return what the open form shows before it is run: its odds or, if it has them, its totals."""
    if (rule := rule_in(data)) and rule.view:
        totals = totals_context(rule, chosen_character(cast, data), writing, data)
        return {"odds": totals["bottom_line"], "totals": totals}
    return {"odds": odds_of(cast, writing, data)}


def _beside(character: Character, sheet: Sheet) -> dict[str, Any]:
    """Return what the sidebar shows of one character's sheet."""
    thresholds = own_tables(character.campaign).get(THRESHOLDS.name, THRESHOLDS)
    status = [words for heading, words in status_rows(sheet) if heading != "Ship"]
    return {
        "character": character,
        "status": [sheet.upp, *status] if sheet.upp else status,
        "rows": describe_sheet(sheet),
        "ships": describe_ships(sheet),
        "secrets": sheet.secrets,
        "hunch": hunch_prompt(sheet, thresholds),
    }


def _workings(cast: list[Character], writing: Writing) -> list[tuple[Working, bool]]:
    """Return the referee's rule results, newest first, each with whether it is in the draft."""
    workings = list(referees_workings_for(cast).order_by("-pk"))
    for working in workings:
        working.character = next(one for one in cast if one.pk == working.character_id)
    return [(one, is_in(writing, one)) for one in workings]


@cache
def _rule_menu() -> list[tuple[str, list[tuple[str, str]]]]:
    groups = grouped(procedures().values())
    return [(group, [(rule.name, rule.title) for rule in rules]) for group, rules in groups]


def opening(asked: RuleRequest) -> str:
    """Return the query that opens a waiting form. A next step is told to those who were told the first."""
    choices = {"answering": asked.pk, "secret": asked.secret, "for": asked.character_id}
    if asked.after:
        choices |= {"is-next": True, "to-all": asked.after.is_shared}
    return as_query(asked.rule, asked.arguments, **choices)


def results_context(cast: list[Character], writing: Writing, turn: Turn) -> dict[str, Any]:
    """Return the context of `results.html`: the forms that wait, and what has been worked out."""
    return {
        "is_scene": len(cast) > 1,
        "rule_requests": [(asked, opening(asked)) for asked in open_requests(turn)],
        "workings": _workings(cast, writing),
    }


def open_rule_context(
    cast: list[Character], data: QueryDict, refusal: Refusal | None = None
) -> dict[str, Any]:
    """Return the context of `open_rule.html`: the form or the line that `data` holds, and any refusal."""
    line, why = typed(data, "line"), str(refusal or "")
    if (command := command_on(line)) and command.name in procedures():
        why = with_labels(procedures()[command.name], why)
    sheet = sheet_of(chosen_character(cast, data)) if rule_in(data) else None
    return {
        "cast": cast,
        "is_scene": len(cast) > 1,
        "given": data,
        "line": line,
        "refusal": why,
        **rule_form(cast[0].campaign, data, sheet=sheet, refusal=why),
    }


def rules_context(
    turn: Turn, sheets_of: dict[Character, Sheet], writing: Writing, data: QueryDict
) -> dict[str, Any]:
    cast = list(sheets_of)
    sheets = [(one, sheet) for one, sheet in sheets_of.items() if sheet != Sheet()]
    has_used_rules = any(getattr(part, "has_used_rules", True) for part in turn.parts.all())
    results = results_context(cast, writing, turn) if has_used_rules else {}
    present = {one.pk for one in cast}
    return {
        "sheets": [_beside(one, sheet) for one, sheet in sheets],
        "adjustments": [
            *((one.pk, f"Changes to {one}’s sheet", writing.changes.get(one.pk, "")) for one in cast),
            *(
                (pk, "Changes for someone who has left. Clear them to send.", text)
                for pk, text in writing.changes.items()
                if pk not in present
            ),
        ],
        "folded_changes": {pk for pk in present if in_place_of_lines(writing.changes.get(pk, ""))},
        "rule_groups": [it for it in _rule_menu() if it[0] not in turn.campaign.rule_sets_off],
        **outlook_of_rule(cast, writing, data),
        **results,
        **open_rule_context(cast, data),
    }
