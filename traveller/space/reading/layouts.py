"""The three layouts of a sector file, told apart by content. Each cuts a line into named cells."""

import csv
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from traveller.errors import Refusal
from traveller.names import loose_key
from traveller.space.reading.legacy import LegacyLines

Cells = dict[str, str]

MOST_LINES_IN_A_ROW = 10

_HEADINGS = {
    **{name: name for name in ("sector", "hex", "name", "uwp", "bases", "remarks", "zone", "pbg", "stars")},
    **dict.fromkeys(("b", "base", "basecodes"), "bases"),
    **dict.fromkeys(("comments", "tradecodes", "codes", "trade", "tradeclassifications"), "remarks"),
    **dict.fromkeys(("allegiance", "a", "al"), "allegiance"),
    **dict.fromkeys(("stellar", "stellardata"), "stars"),
    **dict.fromkeys(("z", "tz", "travelzone", "travelcode"), "zone"),
    **dict.fromkeys(("gg", "gasgiant", "gasgiants"), "gas giants"),
    **dict.fromkeys(("world", "worldname"), "name"),
}
# Traveller Map's columns for what Xboat does not keep.
_PASSED_OVER = ("", "ss", "subsector", "ix", "ex", "cx", "n", "nobility", "nobles", "w", "worlds", "ru")


class Layout(NamedTuple):
    name: str
    cut: Callable[[str], Cells]
    """Cuts a line into cells, or refuses one that is no world. A cell named `doubt` holds a warning."""
    headings: frozenset[str] = frozenset()
    """The lines that head the table, which files joined end to end repeat."""
    warnings: tuple[str, ...] = ()
    """Warnings about the headings."""
    separator: str = ""


def is_comment(line: str) -> bool:
    return line.lstrip('" \t').startswith(("#", "$", "@"))


def layout_of(lines: Sequence[str]) -> Layout:
    for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        if is_comment(line) or not re.search(r"(?i)\bhex\b", line):
            continue
        # Traveller Map writes tabs. A spreadsheet may save the same table with commas or semicolons.
        for separator in "\t,;":
            if columns := _columns(headings := _split(line, separator)):
                return _separated(line, columns, separator, _unread(number, headings, columns))
        if re.fullmatch(r"\s*-[-\s]*", below):
            starts = [run.start() for run in re.finditer(r"-+", below)]
            if columns := _columns(headings := _slice(line, starts)):
                return _fixed(frozenset((line, below)), columns, starts, _unread(number, headings, columns))
    return Layout("legacy", LegacyLines.of([line for line in lines if not is_comment(line)]).cut)


def with_whole_rows(lines: Sequence[str], separator: str) -> list[str]:
    """Join the lines of a row whose quoted cell holds line breaks. Blank lines keep the numbering."""
    rows = list(lines)
    inside = r'(?:[^"\t]|"")*'
    opens = re.compile(rf'(?:^|{separator})"{inside}$')
    closes = re.compile(rf'{inside}"(?:{separator}|$)')
    for first in range(len(rows) if separator else 0):
        for later in range(first + 1, min(first + MOST_LINES_IN_A_ROW, len(rows))):
            if not rows[first].count('"') % 2 or not opens.search(rows[first]):
                break
            if closes.match(rows[later]):
                rows[first : later + 1] = [" ".join(rows[first : later + 1]), *[""] * (later - first)]
            elif not re.fullmatch(inside, rows[later]):
                break
    return rows


def _unread(number: int, headings: list[str], columns: list[str]) -> tuple[str, ...]:
    """Return a warning that names any unread columns, since one may hold zones or gas giants."""
    unread = [
        f"“{heading.strip()[:20]}”"
        for heading, column in zip(headings, columns, strict=True)
        if not column and loose_key(heading) not in _PASSED_OVER
    ]
    return (f"Line {number}: Nothing is read from under {', '.join(unread[:10])}.",) if unread else ()


def _columns(headings: list[str]) -> list[str]:
    """Return each heading's column, or "" for an unused one. The list is empty without Hex and UWP."""
    columns = [_HEADINGS.get(loose_key(heading), "") for heading in headings]
    if not {"hex", "uwp"} <= set(columns):
        return []
    if twice := next((name for name in ("hex", "uwp", "name") if columns.count(name) > 1), None):
        raise Refusal(f"Two columns are headed “{twice}”. Remove one.")
    # Of Remarks and a referee's own Comments, the first counts.
    return [name if columns.index(name) == at else "" for at, name in enumerate(columns)]


def _split(line: str, separator: str) -> list[str]:
    if separator != "\t":
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    # The tab format has no quoting, so a lone quote is part of a name. A spreadsheet quotes whole cells.
    return [
        cell[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*"', cell) else cell
        for cell in line.split("\t")
    ]


def _slice(line: str, starts: list[int]) -> list[str]:
    return [line[start:end] for start, end in zip(starts, [*starts[1:], len(line)], strict=True)]


def _separated(heading: str, columns: list[str], separator: str, warnings: tuple[str, ...]) -> Layout:
    def cut(line: str) -> Cells:
        cells = _split(line, separator)
        if any(cell.strip() for cell in cells[len(columns) :]):
            raise Refusal("It has more cells than there are headings.")
        return dict(zip(columns, cells, strict=False))

    return Layout("tab", cut, frozenset([heading]), warnings, separator)


def _fixed(
    headings: frozenset[str], columns: list[str], starts: list[int], warnings: tuple[str, ...]
) -> Layout:
    def cut(line: str) -> Cells:
        cells = dict(zip(columns, _slice(line, starts), strict=True))
        # A cell that is too wide pushes the later ones under other headings.
        if any(line[start - 1 : start].strip() for start in starts[1:]):
            cells["doubt"] = "It does not line up with the headings, so check what was read."
        return cells

    return Layout("column", cut, headings, warnings)
