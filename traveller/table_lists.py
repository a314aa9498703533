"""Reads a table to roll on, as people paste one: a list, rows with ranges, a spreadsheet or Markdown."""

import csv
import re
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from io import StringIO
from itertools import product, zip_longest
from typing import NamedTuple

from traveller.errors import Refusal
from traveller.names import loose_key
from traveller.notation import Notation
from traveller.table_cells import column_for, entry_of, is_heading
from traveller.table_layouts import RANGE, ROLL, Line, straightened
from traveller.table_rolls import Entry, Rolls, dice_named, fitted, numbered, one_die
from traveller.table_text import MOST_ROWS, RowRange, at_line, check_length, parse_range

_NUMBERED = re.compile(
    rf"[*(\[#]*(?P<roll>{RANGE})\**"
    r"(?:(?P<mark>[.):\]]+\**(?!\d)|\.(?= )| ?[-–—=:] |[,;] |[-–—](?=(?-i:[A-Z][a-z]))) ?| )(?P<rest>.+)",
    re.IGNORECASE,
)
_BULLET = re.compile(r"(?:[-*+–—o]|[a-z][.)]) +(?:\[[ x]\] )?|[•◦▪‣·●○■\uf0b7] *")
_RULE = re.compile(r"[-=_*:|+\s]*|```\w*")
_COMMAS = re.compile(rf'^"?(?:{RANGE})"?([,;])(?![ \d])', re.MULTILINE)


class ReadList(NamedTuple):
    rows: list[Entry]
    dice: Notation
    left_out: Sequence[str] = ()
    """The lines that were taken for a title or headings."""


def read_list(text: str, *, title: str = "", is_rumours: bool = False) -> ReadList:
    """Read what a referee has typed or pasted. A first line that only repeats `title` is left out."""
    check_length(text)
    lines = _lines(text)
    if len(lines) > 4 * MOST_ROWS:
        raise Refusal(f"A table has from 1 to {MOST_ROWS} rows.")
    above, headings, lines = _without_top(straightened(lines), title)
    columns = [column_for(heading) for heading in headings]
    if any(sum(map(bool, line.cells)) > 1 for line in lines) or "roll" in columns[1:]:
        more_above, rows = _cell_rows(lines, columns)
    else:
        more_above, rows = _list_rows([line._replace(cells=[line.text]) for line in lines])
    if not 1 <= len(rows) <= MOST_ROWS:
        raise Refusal(f"A table has from 1 to {MOST_ROWS} rows.")
    left_out = [line.text for line in above + more_above]
    stated = next(filter(None, map(dice_named, [*headings, *left_out])), None)
    rolls = _rolls(rows, stated)
    named = [heading for heading in headings if column_for(heading) != "roll"]
    if named == headings and rows[0].roll and ROLL.fullmatch(lines[-1].cells[0]):
        named = headings[1:]  # The first column has the rolls, whatever its heading.
    entries = []
    for row, roll in zip(rows, rolls.cells, strict=True):
        with at_line(row.number):
            entries.append(entry_of(roll, row.cells, named, truth=row.truth, is_rumours=is_rumours))
    return ReadList(sorted(entries, key=lambda entry: entry.totals[0]), rolls.dice, left_out)


def list_text(rows: Sequence[Entry], dice: Notation) -> str:
    """Write a table as it is stored and edited. A plain list has no numbers, so that a row is easy to add."""
    first = 1 if dice == one_die(len(rows)) and rows[-1].roll == str(len(rows)) else 0
    lines = [(str(dice), "Result", "Referee only", "Only where"), *rows]
    return "\n".join(" | ".join(cells[first:]).rstrip(" |") for cells in lines)


def stored_list(text: str) -> ReadList:
    """Read what `list_text` wrote. Nothing is guessed, so it means the same in every release."""
    heading, *lines = [[cell.strip() for cell in line.split("|")] for line in text.splitlines()] or [[]]
    if heading[-3:] != ["Result", "Referee only", "Only where"] or not lines:
        raise Refusal("The table’s columns are now: Result | Referee only | Only where.")
    if heading[0] == "Result":
        return ReadList([Entry(str(at), *cells) for at, cells in enumerate(lines, 1)], one_die(len(lines)))
    # A table's one die may have any number of sides, so that 1d66 is not D66 here.
    die = re.fullmatch(r"1d(\d+)([-+]\d+)?", heading[0])
    dice = one_die(int(die[1]), int(die[2] or 0)) if die else dice_named(heading[0])
    return ReadList([Entry(*cells) for cells in lines], dice or one_die(len(lines)))


def _lines(text: str) -> list[Line]:
    """Split the text into lines of cells, without blank lines and the rules that Markdown draws."""
    text = re.sub("[\ufeff\u200b\u00ad]", "", "\n".join(text.splitlines()))
    text = re.sub(r"\A(\s*)([^\n|\t]{1,100}\n[-=]{3,}\n)", r"\1# \2", text)  # an underlined title
    if separator := _separator(text):
        reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=separator != "\t")
        try:
            split = [(reader.line_num, cells) for cells in reader]
        except csv.Error:
            raise Refusal(f"Line {reader.line_num} is too long, or has an unclosed quotation mark.") from None
    else:
        split = [(number, _between_bars(line)) for number, line in enumerate(text.splitlines(), 1)]
    lines = [
        Line(number, [" ".join(cell.split()) for cell in cells], is_indented=cells[0].startswith(" "))
        for number, cells in split
        if not _RULE.fullmatch("".join(cells))
    ]
    used = {at for line in lines for at, cell in enumerate(line.cells) if cell}
    lines = [line._replace(cells=[it for at, it in enumerate(line.cells) if at in used]) for line in lines]
    # A word processor puts a tab after each bullet.
    return [
        line._replace(cells=[f"- {line.cells[1]}", *line.cells[2:]])
        if line.cells[1:] and _BULLET.fullmatch(f"{line.cells[0]} ")
        else line
        for line in lines
    ]


def _separator(text: str) -> str:
    """Return what a spreadsheet has put between the cells, or "". Commas in prose do not count."""
    for line, mark in product(text.split("\n")[:5], ",;"):
        if len(set(map(column_for, line.split(mark))) - {""}) > max(line.count(mark) - 1, 1):
            return mark
    commas = _COMMAS.findall(text)
    return "\t" if "\t" in text else commas[0] if len(commas) > text.strip().count("\n") / 3 else ""


def _between_bars(line: str) -> list[str]:
    bare = line.strip()[1:] if line.strip().startswith("|") else line
    return re.split(r"(?<!\\)\|", bare)


def _without_top(lines: list[Line], title: str) -> tuple[list[Line], list[str], list[Line]]:
    """Return the title's lines, the columns' headings, and the lines below them."""
    top = next((at for at, line in enumerate(lines) if sum(map(bool, line.cells)) > 1), 0)
    has_rows_above = any(_NUMBERED.fullmatch(line.text) for line in lines[1:top])
    if lines[top + 1 :] and not has_rows_above and _are_headings(lines[top], lines[top + 1]):
        return lines[:top], [cell.strip("*_ ") for cell in lines[top].cells], lines[top + 1 :]
    above: list[Line] = []
    while lines[1:] and _is_title(lines[0].text, title):
        above, lines = [*above, lines[0]], lines[1:]
    return above, [], lines


def _are_headings(line: Line, below: Line) -> bool:
    if ROLL.fullmatch(line.cells[0]):
        return False
    is_above_a_roll = sum(map(bool, line.cells)) > 1 and ROLL.fullmatch(below.cells[0])
    return bool(is_above_a_roll) or is_heading(line.cells)


def _is_title(text: str, title: str) -> bool:
    bare = re.sub(r"\(.*\)", "", text)
    is_marked = re.fullmatch(r"#+ .*|\D.*:|(?i:roll )?\d*[dD][\d%]*", text)
    return bool(is_marked) or (bool(title) and loose_key(bare) == loose_key(title))


def _cell_rows(lines: list[Line], columns: list[str]) -> tuple[list[Line], list[Line]]:
    """Return the lines above the first row, and the rows, for lines of several cells."""
    at = columns.index("roll") if "roll" in columns else 0
    rolled = [line for line in lines if line.cells[at:] and ROLL.fullmatch(line.cells[at])]
    if 2 * len(rolled) < len(lines):
        if "roll" in columns and not any(line.cells[at] for line in lines if line.cells[at:]):
            lines = [line._replace(cells=line.cells[:at] + line.cells[at + 1 :]) for line in lines]
        return _list_rows(lines)
    top, rows = lines.index(rolled[0]), []
    # Books print a long table as two or three, side by side.
    is_abreast = at == 0 and all(_are_pairs(line.cells) for line in rolled) and len(rolled[0].cells) > 3
    for line in lines[top:]:
        if line not in rolled:
            raise _no_roll(line)
        cells = line.cells
        groups = list(zip_longest(cells[::2], cells[1::2], fillvalue="")) if is_abreast else [tuple(cells)]
        for group in filter(any, groups):
            roll = group[at].strip("*()[]#.:")
            rows.append(line._replace(cells=[*group[:at], *group[at + 1 :]], roll=roll))
    return lines[:top], rows


def _are_pairs(cells: list[str]) -> bool:
    pairs = [pair for pair in zip_longest(cells[::2], cells[1::2], fillvalue="") if any(pair)]
    return all(ROLL.fullmatch(roll) and words and not ROLL.fullmatch(words) for roll, words in pairs)


def _list_rows(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Return the lines that are no rows, and the rows, where lines may begin with numbers or bullets."""
    bullets = [_BULLET.match(line.cells[0]) for line in lines]
    bare = [line.cells[0][one.end() if one else 0 :] for line, one in zip(lines, bullets, strict=True)]
    numbers = [_NUMBERED.fullmatch(text) for text in bare]
    numbers = [
        it if it and (it["mark"] or not one) else None for it, one in zip(numbers, bullets, strict=True)
    ]
    starts = [at for at, number in enumerate(numbers) if number]
    is_numbered = _is_numbered(lines, numbers)
    if not is_numbered:
        starts = [at for at, bullet in enumerate(bullets) if bullet]
        if 3 * len(starts) < len(lines):
            return [], [line._replace(cells=[bare[at], *line.cells[1:]]) for at, line in enumerate(lines)]
    rows, skipped, top = list[Line](), list[Line](), min(starts, default=0)
    for at, line in enumerate(lines[top:], top):
        if is_numbered and (number := numbers[at]):
            rows.append(line._replace(cells=[number["rest"], *line.cells[1:]], roll=number["roll"]))
        elif bullets[at] and not is_numbered:
            rows.append(line._replace(cells=[bare[at], *line.cells[1:]]))
        elif line.text.startswith(("# ", "##")) or (line.text.endswith(":") and not _goes_on(line)):
            skipped.append(line)
        elif _goes_on(line):
            *cells, last = rows[-1].cells
            rows[-1] = rows[-1]._replace(cells=[*cells, f"{last} {line.text}"])
        elif is_numbered:
            raise _no_roll(line)
        else:
            rows.append(line)
    return lines[:top] + skipped, rows


def _goes_on(line: Line) -> bool:
    """Whether a line is the rest of the one above, which was wrapped."""
    return line.is_indented or line.text[0].islower() or line.text[0] == "("


def _is_numbered(lines: list[Line], numbers: list[re.Match[str] | None]) -> bool:
    """Whether the numbers that begin lines are rolls, and not words as in `3 thugs`."""
    found = [number for number in numbers if number]
    others = sum(not number and not _goes_on(line) for line, number in zip(lines, numbers, strict=True))
    if sum(bool(number["mark"]) for number in found) >= max(others, 1):
        return True
    firsts = [int(re.findall(r"\d+", number["roll"])[0]) for number in found if number["roll"] != "00"]
    has_ranges = sum(not number["roll"].isdecimal() for number in found) > 1
    is_rising = firsts == sorted(firsts) and len(set(firsts)) > 1
    return len(found) > others and (is_rising or has_ranges)


def _no_roll(line: Line) -> Refusal:
    return Refusal(
        f"Line {line.number}: “{line.text[:40]}” has no roll, though the other rows have. "
        "Give it one, join it to the line above, or take it out. "
        "If the numbers are part of the words, begin each line with a dash."
    )


def _rolls(rows: list[Line], stated: Notation | None) -> Rolls:
    typed = [row.roll for row in rows]
    # Markdown lets every item of a list be numbered 1.
    if set(typed) in ({""}, {"1"}):
        return numbered(len(rows), stated)
    if "2-1" in typed and all(re.fullmatch("[1-6]-[1-6]", roll) for roll in typed):
        typed = [roll.replace("-", "") for roll in typed]  # D66, with a dash between the dice
    if not re.match(r"0+\b", typed[0]):
        typed = [re.sub(r"\b00$", "100", roll) for roll in typed]
    spans = []
    for row, roll in zip(rows, typed, strict=True):
        with at_line(row.number):
            spans.append((row.number, _span(roll)))
    return fitted(spans, stated)


def _span(roll: str) -> RowRange:
    with suppress(ValueError):
        totals = [int(total) for total in roll.split(",")]
        if totals != list(range(totals[0], totals[0] + len(totals))):
            raise Refusal(f"“{roll}” is not a run of numbers. Give each its own row.")
        return RowRange(Decimal(totals[0]), Decimal(totals[-1]))
    if not (span := parse_range(re.sub(r"\b0+(?=\d)", "", roll).replace("‑", "-"))):
        raise Refusal(f"“{roll}” is not a roll. Write it like 4, 2-5 or 12+.")
    return span
