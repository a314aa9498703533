"""Reads the rows of a table from text, typed or pasted from a spreadsheet or from the table's own page."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from typing import Any, NamedTuple

from traveller.arguments import Argument
from traveller.errors import Refusal
from traveller.figures import format_number, parse_credits
from traveller.names import loose_key

Cells = dict[str, str]
"""A row's cells, by the name of their column."""

LONGEST = 200_000
MOST_ROWS = 500
MOST_IN_A_RANGE = 100

_NUMBER = r"([-+−]?(?:cr ?)?\d[\d,.]{0,20})"
_CLOSED = re.compile(rf"{_NUMBER} ?(?:[-–—−]|to|\.\.) ?{_NUMBER}")
_UPWARD = re.compile(rf"{_NUMBER} ?(?:\+|(?:or|and) (?:more|higher|above|over|up))|(?:≥|>=) ?{_NUMBER}")
_DOWNWARD = re.compile(rf"{_NUMBER} ?(?:[-–−]|or (?:less|lower|below|under))|(?:≤|<=|up to) ?{_NUMBER}")


class Standard(NamedTuple):
    """What a replacement takes from the standard table. The fields are those of `Table`."""

    columns: list[Argument]
    rows: tuple[Any, ...]
    row_for_each: bool


class RowRange(NamedTuple):
    low: Decimal | None
    high: Decimal | None
    """Either end is None if it is open, as in `12+`."""


def check_length(text: str) -> None:
    if len(text) > LONGEST:
        raise Refusal(f"A table may have {LONGEST:,} characters at most.")


def typed_rows(table: Standard, text: str) -> list[Any]:
    """Read the rows that a referee has typed, whose first cells may be ranges."""
    check_length(text)
    rows, ranges = list[Any](), list[tuple[Decimal, Decimal | None]]()
    first = table.columns[0].name
    has_ranges = table.row_for_each or not isinstance(table.rows[0][0], str)
    for number, cells in _lines(table, text):
        with at_line(number):
            span = parse_range(cells[first]) if has_ranges else None
            starts = [format_number(start) for start in _starts(table, span)] if span else [cells[first]]
            rows += [_row(table, cells | {first: start}) for start in starts]
        if len(rows) > MOST_ROWS:
            break
        if has_ranges and not table.row_for_each:
            ranges.append((Decimal(rows[-1][0]), span.high if span else None))
    if not 1 <= len(rows) <= MOST_ROWS:
        raise Refusal(f"A table has from 1 to {MOST_ROWS} rows.")
    _check_joins(ranges)
    return rows


def stored_rows(table: Standard, text: str) -> list[Any]:
    """Read what `Table.as_text` wrote, which has no ranges. Refuse it if the columns have changed since."""
    names = [column.name for column in table.columns]
    headings = text.partition("\n")[0].split(" | ")
    if set(headings) & set(names) and set(headings) != set(names):
        raise Refusal(f"The table's columns are now: {' | '.join(names)}.")
    rows = []
    for number, cells in _lines(table, text):
        with at_line(number):
            rows.append(_row(table, cells))
    if not rows:
        raise Refusal("The table has no rows.")
    return rows


@contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"Line {number}: {refusal}") from None


def _lines(table: Standard, text: str) -> Iterator[tuple[int, Cells]]:
    lines = [[cell.strip() for cell in re.split(r"[|\t]", line)] for line in text.splitlines()]
    # Above the headings there may be a title and notes, which have one cell.
    top = next((place for place, cells in enumerate(lines) if sum(map(bool, cells)) > 1), 0)
    headed = _headed(table.columns, lines[top]) if lines else None
    order, start = (headed, top + 1) if headed else (table.columns, 0)
    for number, cells in enumerate(lines[start:], start + 1):
        if any(cells):
            typed = dict(zip((column.name for column in order), cells, strict=False))
            with at_line(number):
                if any(cells[len(order) :]):
                    raise Refusal(f"It has more than the table's {len(order)} cells.")
                if not typed.get(table.columns[0].name):
                    raise Refusal(f"Its {table.columns[0].name} is blank.")
            yield number, typed


def _headed(columns: list[Argument], cells: list[str]) -> list[Argument] | None:
    """Return the columns in the order of these headings, or None unless each column is named once."""
    known = {loose_key(it.ask.label): it for it in columns} | {loose_key(it.name): it for it in columns}
    order = [known[key] for cell in cells if (key := loose_key(cell)) in known]
    is_whole = len({column.name for column in order}) == len(columns) == sum(map(bool, cells))
    return order if is_whole else None


def parse_range(typed: str) -> RowRange | None:
    """Read a range such as `2-5`, `12+` or `2 or less`. Return None for anything else, even a number."""
    text = " ".join(typed.lower().split())
    if match := _CLOSED.fullmatch(text):
        low, high = parse_credits(match[1]), parse_credits(match[2])
        if low > high:
            raise Refusal(f"The range “{typed}” runs backwards.")
        return RowRange(low, high)
    if match := _UPWARD.fullmatch(text):
        return RowRange(parse_credits(match[1] or match[2]), None)
    if match := _DOWNWARD.fullmatch(text):
        return RowRange(None, parse_credits(match[1] or match[2]))
    return None


def _check_joins(ranges: Sequence[tuple[Decimal, Decimal | None]]) -> None:
    """Refuse a gap or an overlap between rows. Each pair is a row's start and its stated end, if any."""
    for low, high in ranges:
        following = min((start for start, _ in ranges if start > low), default=None)
        if high is None or following is None:
            continue
        if following <= high:
            raise Refusal(f"Two rows cover {format_number(following)}.")
        if following > high + 1:
            raise Refusal(f"No row covers {format_number(high + 1)}.")


def _starts(table: Standard, span: RowRange) -> list[Decimal]:
    """Return the first cell of each row that a range makes. An open end stops where the standard rows do."""
    usual = [Decimal(row[0]) for row in table.rows if not isinstance(row[0], str) or row[0].isdecimal()]
    ends = [*usual, *(end for end in span if end is not None)]
    low, high = min(ends) if span.low is None else span.low, max(ends) if span.high is None else span.high
    if not table.row_for_each:
        return [low]
    if high - low >= MOST_IN_A_RANGE:
        raise Refusal(f"A range in this table may cover {MOST_IN_A_RANGE} numbers at most.")
    return [low + step for step in range(int(high - low) + 1)]


def _row(table: Standard, cells: Cells) -> Any:
    return type(table.rows[0])(*(_cell(column, cells.get(column.name, "")) for column in table.columns))


def _cell(column: Argument, typed: str) -> Any:
    if not typed and (column.optional or column.type is str):
        return None if column.optional else ""
    if column.type is int and not column.ask.unit:
        typed = re.sub(r"(?<=\d)\+$", "", typed)  # a throw, such as 8+
    return column.read(typed)
