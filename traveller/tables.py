"""Tables as data: those of the rules, which a referee can replace, and those that a referee adds."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, TypeVar, get_type_hints

from traveller.arguments import Argument
from traveller.errors import Refusal
from traveller.names import choose, loose_key
from traveller.notation import Notation
from traveller.rumours import Rewordings
from traveller.table_lists import list_text, read_list, stored_list
from traveller.table_rolls import Entry
from traveller.table_text import LONGEST as LONGEST
from traveller.table_text import MOST_ROWS as MOST_ROWS
from traveller.table_text import Standard, stored_rows, typed_rows

Row = TypeVar("Row", bound=tuple[Any, ...])

CAVEATS = {
    "borrowed": "Uses figures from another edition of Traveller, which you can replace",
    "reconstructed": "Uses Xboat's best guess at a missing table, which you can replace",
    "invented": "Uses figures made up for Xboat, which you can replace",
    "replaced": "This campaign's own",
}
INVENTED_WORDS = "Invented for Xboat, and yours to replace"
MISFIT = "The standard table is used, since this campaign's own no longer fits the rules"


@dataclass(frozen=True)
class Table(Generic[Row]):
    """A table of the rules. Its rows are NamedTuples, with fields typed like a procedure's arguments."""

    name: str
    title: str
    rows: tuple[Row, ...]
    origin: Literal["printed", "borrowed", "reconstructed", "invented", "replaced", "added"] = "printed"
    note: str = ""
    """Where its figures come from, and how to read it."""
    check: Callable[["Table[Row]"], None] | None = None
    """Raises Refusal if a replacement would not work."""
    keeps_names: bool = False
    """Whether the rules ask for its rows by name, so that a replacement needs every one."""
    needs: tuple[str, ...] = ()
    """The rows that the rules ask for by name, if that is not all of them."""
    fits: Callable[["Tables"], None] | None = None
    """Raises Refusal if it names something that another table lacks. It runs when any table is replaced."""
    repeats: bool = False
    """Whether several rows may have the same first cell."""
    row_for_each: bool = False
    """Whether each number needs its own row, as the rules do not use `at`. If so, `2-5` makes four rows."""
    misfit: str = ""
    """Why the campaign's own table no longer fits the rules, if this standard one stands in for it."""
    dice: Notation | None = None
    """What `/table` rolls on it. Such a table's rows are `Entry`s, and any list can replace them."""
    is_rumours: bool = False
    """Whether each character draws each row only once, and what they heard is recorded."""
    reworded: Rewordings = ()
    place: str = ""
    world: str = ""
    """The world that an added table belongs to, as typed and as a `Place.world`."""

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def at(self, total: Any) -> Row:
        """Return the row with the highest first cell that `total` reaches, or else the lowest row."""
        return next((row for row in reversed(self._ascending) if row[0] <= total), self._ascending[0])

    def named(self, typed: str) -> Row:
        """Return the row whose first cell is this name, or refuse."""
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
        """The warning about the table's origin, to be shown wherever the table is shown or used."""
        return caveats([self])

    @cached_property
    def columns(self) -> list[Argument]:
        hints = get_type_hints(type(self.rows[0]), include_extras=True)
        return [Argument.of(name, hint) for name, hint in hints.items()]

    def cells(self) -> list[list[str]]:
        return [[column.write(cell) for column, cell in zip(self.columns, row, strict=True)] for row in self]

    def as_text(self) -> str:
        if self.dice:
            return list_text([Entry(*row) for row in self], self.dice)
        return "\n".join(" | ".join(row) for row in [[column.name for column in self.columns], *self.cells()])

    def replaced_by(self, text: str, beside: "Tables | None" = None) -> "Table[Row]":
        """Read a replacement: one row to a line, with cells separated by bars or by a spreadsheet's tabs.

        A table that its rules could not use is refused. `beside` has the campaign's other tables of its own.
        """
        if self.dice:
            read = read_list(text, title=self.title, is_rumours=self.is_rumours)
            return replace(self, dice=read.dice)._with_rows(read.rows)
        table = self._with_rows(typed_rows(self._standard, text))
        if not self.repeats:
            table._refuse_repeats()
        if self.fits:
            self.fits({**(beside or {}), self.name: table})
        return table

    def reopened(self, stored: str) -> "Table[Row]":
        """Read a saved replacement. If today's rules cannot use it, return this table, marked with why."""
        try:
            if self.dice:
                read = stored_list(stored)
                return replace(self, dice=read.dice)._with_rows(read.rows)
            return self._with_rows(stored_rows(self._standard, stored))
        except Refusal as refusal:
            return replace(self, misfit=str(refusal))

    @property
    def _standard(self) -> Standard:
        return Standard(self.columns, self.rows, self.row_for_each)

    def _with_rows(self, rows: list[Any]) -> "Table[Row]":
        """Return the replacement, unless it lacks something that its rules need."""
        table = replace(self, rows=tuple(rows), origin="replaced")
        held = set(map(loose_key, table.names))
        needed = self.names if self.keeps_names else self.needs
        if missing := [name for name in needed if loose_key(name) not in held]:
            raise Refusal(f"The table also needs a row for: {'; '.join(missing)}.")
        if self.check:
            self.check(table)
        return table

    def _refuse_repeats(self) -> None:
        seen = set[Any]()
        for first, *_ in self:
            if (key := loose_key(first) if isinstance(first, str) else first) in seen:
                raise Refusal(f"“{first}” has two rows, and only one could count.")
            seen.add(key)


Tables = Mapping[str, Table[Any]]
"""A campaign's own tables, by name."""


class Result(NamedTuple):
    roll: int
    result: str


def results(*names: str) -> tuple[Result, ...]:
    """Return the rows of a table for 1D, numbered from 1."""
    return tuple(Result(roll, name) for roll, name in enumerate(names, 1))


def rolled_table(name: str, title: str, text: str, **more: Any) -> Table[Entry]:
    """Return a table for `/table`, from text in the form that `Table.as_text` writes."""
    read = stored_list(text)
    return Table(name, title, tuple(read.rows), dice=read.dice, **more)


def starts_at_zero(table: Table[Any]) -> None:
    """Refuse a table of amounts with no row for 0, since `at` would give small amounts too high a row."""
    if table.at(0)[0] > 0:
        raise Refusal("The table needs a row for 0.")


def caveats(tables: Collection[Table[Any]]) -> str:
    titles = {origin: [f"“{one.title}”" for one in tables if one.origin == origin] for origin in CAVEATS}
    said = {CAVEATS[origin]: named for origin, named in titles.items()}
    # A table to roll on has words where the others have figures.
    if all(one.dice for one in tables if one.origin == "invented"):
        said[INVENTED_WORDS] = said.pop(CAVEATS["invented"])
    said[MISFIT] = [f"“{one.title}”" for one in tables if one.misfit]
    return " ".join(f"{words}: {', '.join(named)}." for words, named in said.items() if named)
