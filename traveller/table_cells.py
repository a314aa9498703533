"""Sorts a pasted row's cells into the result, what only the referee may read, and where the row applies."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest

from traveller.arguments import LONGEST_LINE
from traveller.errors import Refusal
from traveller.names import clean_name, loose_key
from traveller.table_rolls import Entry
from traveller.world_conditions import parse_condition

_HEADINGS = {
    "roll": r"(roll|dice|die|throw)?(\d*d\d*)(roll)?|roll|dice|die|dieroll|diceroll|throw|range|no",
    "result": r"(result|rumou?r|encounter|event|entry|item|name|patron|job|text|outcome|reaction)s?",
    "detail": r"description|details?|effect|number|quantity|qty|mission|task|pay|reward|location",
    "truth": r"truth|true|istrue|trueorfalse|truefalse|tf|veracity|accuracy",
    "secret": r"secrets?|refereeonly|(referees?|gms?)?notes?|referee|gm|gmonly",
    "only_where": r"onlywhere",
    "weight": r"weight|weighting",
    "unread": r"heardby|howitrolls",  # on a table's own page
}
_WORDS = (
    r"(?:(?:partly|partially|half|mostly)[ -])?(?:true|false)|untrue|not true|half[ -]truth|partial|a? ?lie"
)
_SHORT = {"t": "true", "f": "false", "p": "partly true", "partial": "partly true", "untrue": "false"}
_ANSWERS = {"yes": "true", "y": "true", "no": "false", "n": "false", "1": "true", "0": "false"}
_ASIDE = re.compile(r"[(\[](?:secret|referee|gm|truth) ?:\s*([^()\[\]]*)[)\]]", re.IGNORECASE)
_IF = re.compile(r"[(\[](?:if|only where) ([^()\[\]]*)[)\]]", re.IGNORECASE)


def column_for(heading: str) -> str:
    """Return what a column with this heading holds, as a key of `_HEADINGS`, or "" if that is not known."""
    if heading.strip() == "#":
        return "roll"
    return next((name for name, words in _HEADINGS.items() if re.fullmatch(words, loose_key(heading))), "")


def is_heading(cells: Sequence[str]) -> bool:
    known = [column_for(cell) for cell in cells if cell]
    if len(known) == 1:
        return loose_key("".join(cells)) in ("result", "results", "rumour", "rumor")
    return "roll" in known or ("result" in known and any(known[1:])) or ("truth" in known[1:] and all(known))


def truth_in(secret: str) -> str:
    """Return `true`, `false` or the like if a row's secret begins with that, and otherwise ""."""
    found = re.match(rf"(?:{_WORDS})\b", secret, re.IGNORECASE)
    return found[0].lower() if found else ""


def entry_of(
    roll: str, cells: Sequence[str], headings: Sequence[str], *, truth: str, is_rumours: bool
) -> Entry:
    """Make a row. A further cell whose heading does not say what it is is kept from the player."""
    columns = [column_for(heading) for heading in headings][: len(cells)]
    if not columns and len(cells) > 1 and re.fullmatch(rf"{_WORDS}|[tfp]", cells[0], re.IGNORECASE):
        columns = ["truth", "result"]
    if "result" not in columns:
        first = next((at for at, column in enumerate(columns) if column in ("", "detail")), 0)
        columns[first : first + 1] = ["result"]
    told, secrets, where = list[str](), list[str](), ""
    for at, (cell, column, heading) in enumerate(zip_longest(cells, columns, headings, fillvalue="")):
        if not (cell := re.sub(r"\\?\|", "/", cell.replace("<br>", " ")).strip()) or column in (
            "unread",
            "weight",
        ):
            continue
        short = (_SHORT | _ANSWERS if column == "truth" else _SHORT).get(loose_key(cell))
        if at == columns.index("result"):
            told.insert(0, cell)
        elif column in ("result", "detail"):
            told.append(f"({heading}: {cell})" if cell[0].isdigit() else f"— {cell}")
        elif column == "only_where" or (at == 2 and not headings and _is_condition(cell)):
            where = cell
        elif short or column == "truth" or truth_in(cell.strip("*_")):
            words = cell.strip("*_")
            secrets.insert(0, short or truth_in(words) + words[len(truth_in(words)) :])
        else:
            secrets.append(cell if column or not heading else f"{heading}: {cell}")
    result = " ".join(told)
    if (condition := _IF.search(result)) and not where and _is_condition(condition[1]):
        result, where = result.replace(condition[0], ""), condition[1]
    result, marked = _without_truth(result, is_rumours=is_rumours)
    secrets = [*(marked or filter(None, [truth])), *secrets, *_ASIDE.findall(result)]
    if where:
        parse_condition(where)
    secret = "; ".join(secrets)
    return Entry(
        roll,
        clean_name(_ASIDE.sub("", result), what="A result", longest=LONGEST_LINE),
        secret and clean_name(secret, what="What is for the referee", longest=LONGEST_LINE),
        where,
    )


def _is_condition(words: str) -> bool:
    with suppress(Refusal):
        return bool(parse_condition(words))
    return False


def _without_truth(text: str, *, is_rumours: bool) -> tuple[str, list[str]]:
    """Take a mark such as `(false)` off a rumour, with whatever explains it."""
    if len(text) > 2 * LONGEST_LINE:
        return text, []
    # In any other table, (F) is as likely to be a woman.
    mark = rf"[*_]*(?P<truth>{_WORDS}{'|[tfp]' if is_rumours else ''})[*_]*"
    in_brackets = rf"[*_]*[(\[]{mark}(?:(?:[:;,.]| ?[-–—]| but\b)(?P<why>[^()\[\]]*))?[)\]][*_]*"
    patterns = (
        rf"{in_brackets}[ :–—-]*(?P<told>.+)",
        rf"{mark}(?:[:.]| [-–—])[*_]* (?P<told>.+)",
        rf"(?P<told>.+?) ?(?:[-–—] )?{in_brackets}(?P<more>.*)",
        rf"(?P<told>.+?)(?: [-–—=/]+ ?|[–—]|[:;,] |(?<=[.!?”\"]) ){mark}(?P<more>(?:[:;,.]| [-–—]).*)?",
        r"(?P<told>.+) (?P<truth>(?-i:True|False|TRUE|FALSE))",
    )
    for pattern in patterns if is_rumours else patterns[:3:2]:
        if found := re.fullmatch(pattern, text, re.IGNORECASE):
            parts = found.groupdict()
            truth = parts["truth"].lower()
            why = " ".join(filter(None, [parts.get("why"), parts.get("more")])).lstrip(" :;,.-–—*_")
            return parts["told"], [": ".join(filter(None, [_SHORT.get(truth, truth), why]))]
    return text, []
