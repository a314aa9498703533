"""The rules' tables, as data that a referee can replace."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, TypeVar, get_type_hints

from traveller.arguments import Argument
from traveller.errors import Refusal
from traveller.names import choose, loose_key

Row = TypeVar("Row", bound=tuple[Any, ...])

MOST_ROWS = 500
LONGEST = 200_000

CAVEATS = {
    "borrowed": "With figures from another edition, which are not in the rule texts",
    "reconstructed": "Lost from the rule texts, and reconstructed",
    "invented": "Made for Xboat, to stand in for what is not in the rule texts",
    "replaced": "This campaign's own",
}


@dataclass(frozen=True)
class Table(Generic[Row]):
    """Rows are NamedTuples, whose fields are typed as a procedure's arguments are."""

    name: str
    title: str
    rows: tuple[Row, ...]
    origin: Literal["printed", "borrowed", "reconstructed", "invented", "replaced"] = "printed"
    note: str = ""
    """Where its figures come from, and how to read it."""
    check: Callable[["Table[Row]"], None] | None = None
    """Raises Refusal if a replacement would not work."""
    keeps_names: bool = False
    """The rules ask for its rows by name, so a replacement needs every one."""

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def at(self, total: Any) -> Row:
        """The row with the highest first cell that `total` reaches, or else the lowest row."""
        return next((row for row in reversed(self._ascending) if row[0] <= total), self._ascending[0])

    def named(self, typed: str) -> Row:
        """The row whose first cell is this name."""
        return self._by_name[choose(typed, self._by_name, what=f"in the table “{self.title}”")]

    @cached_property
    def _ascending(self) -> list[Row]:
        return sorted(self.rows, key=lambda row: row[0])

    @cached_property
    def _by_name(self) -> dict[str, Row]:
        return {str(row[0]): row for row in self.rows}

    @property
    def names(self) -> list[str]:
        return list(self._by_name)

    @property
    def caveat(self) -> str:
        """What must be said wherever the table is shown or used."""
        return caveats([self])

    @cached_property
    def columns(self) -> list[Argument]:
        hints = get_type_hints(type(self.rows[0]), include_extras=True)
        return [Argument.of(name, hint) for name, hint in hints.items()]

    def cells(self) -> list[list[str]]:
        return [[column.write(cell) for column, cell in zip(self.columns, row, strict=True)] for row in self]

    def as_text(self) -> str:
        return "\n".join(" | ".join(row) for row in [[column.name for column in self.columns], *self.cells()])

    def replaced_by(self, text: str) -> "Table[Row]":
        """Read a row a line, with cells parted by bars or, as a spreadsheet copies them, by tabs."""
        if len(text) > LONGEST:
            raise Refusal(f"A table may have {LONGEST:,} characters at most.")
        order, rows = self.columns, list[Row]()
        by_heading = {loose_key(column.name): column for column in self.columns}
        for number, line in enumerate(text.splitlines(), 1):
            cells = [cell.strip() for cell in re.split(r"[|\t]", line)]
            if not rows and sorted(filter(None, map(loose_key, cells))) == sorted(by_heading):
                order = [by_heading[loose_key(cell)] for cell in cells if cell]
            elif any(cells):
                try:
                    rows.append(self._row(order, cells))
                except Refusal as refusal:
                    raise Refusal(f"Line {number}: {refusal}") from None
        if not 1 <= len(rows) <= MOST_ROWS:
            raise Refusal(f"A table has from 1 to {MOST_ROWS} rows.")
        table = replace(self, rows=tuple(rows), origin="replaced")
        if self.keeps_names and (missing := [name for name in self.names if name not in table.names]):
            raise Refusal(f"The table also needs a row for: {'; '.join(missing)}.")
        if self.check:
            self.check(table)
        return table

    def _row(self, order: list[Argument], cells: list[str]) -> Row:
        if any(cells[len(order) :]):
            raise Refusal(f"It has more than the table's {len(order)} cells.")
        typed = dict(zip((column.name for column in order), cells, strict=False))
        if not typed.get(self.columns[0].name):
            raise Refusal(f"Its {self.columns[0].name} is blank.")
        values = (_cell(column, typed.get(column.name, "")) for column in self.columns)
        return type(self.rows[0])(*values)


class Result(NamedTuple):
    roll: int
    result: str


def results(*names: str) -> tuple[Result, ...]:
    """Rows for 1D."""
    return tuple(Result(roll, name) for roll, name in enumerate(names, 1))


def starts_at_zero(table: Table[Any]) -> None:
    """A `check` for a table of amounts. Without it, one below the first row would get that row."""
    if table.at(0)[0] > 0:
        raise Refusal("The table needs a row for 0.")


def caveats(tables: Collection[Table[Any]]) -> str:
    titles = {origin: [f"“{one.title}”" for one in tables if one.origin == origin] for origin in CAVEATS}
    return " ".join(f"{CAVEATS[origin]}: {', '.join(named)}." for origin, named in titles.items() if named)


def _cell(column: Argument, typed: str) -> Any:
    if not typed and (column.optional or column.type is str):
        return None if column.optional else ""
    return column.read(typed)
