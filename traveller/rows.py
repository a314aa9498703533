"""Lays a list such as `3 Thugs, club, skill 1; Guard` out as rows with fields, and writes it back.

This only cuts text up and joins it, so the rule's own reader stays the only one. A phrase that fits no
column is kept, as typed, in the row's last field.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from traveller.names import loose_key
from traveller.ships.particulars import split_list

Cells = list[str]
"""One row: the text of each of its columns."""


class NamedRows(Protocol):
    """The part of a `Table` that a form needs, to suggest the names of its rows."""

    @property
    def name(self) -> str: ...

    @property
    def names(self) -> list[str]: ...


@dataclass(frozen=True)
class Column:
    """A field of a row, as in `Column("Skill", "skill {}", is_number=True, usual="0")`."""

    label: str
    phrase: str = "{}"
    """How the value is written. A phrase with no `{}` makes a box to tick."""
    usual: str = ""
    """What a blank stands for."""
    among: tuple[NamedRows | str, ...] = ()
    """Names to suggest, and tables whose rows' names are suggested."""
    is_number: bool = False
    is_choice: bool = False
    """Whether the value must be one of `among`."""
    is_needed: bool = False
    """Whether the row cannot be written without it, so that a blank is written as `usual`."""
    is_rare: bool = False
    """Whether a form folds it away while it is blank."""
    is_on_a_sheet: bool = False
    """Whether a blank stands for the NPC's own, in a row that names one."""
    matches: str = ".+?"
    """A regular expression for a value that is neither a number nor a choice."""

    @property
    def is_tick(self) -> bool:
        return "{}" not in self.phrase

    def pattern(self, names: Sequence[str]) -> str:
        """Return a regular expression for its phrase, whose one group is the value."""
        if self.is_tick:
            return f"({re.escape(self.phrase)})"
        value = "|".join(map(re.escape, names)) if self.is_choice else self.matches
        return f"({_NUMBER if self.is_number else value})".join(map(re.escape, self.phrase.split("{}")))

    def write(self, cell: str) -> str:
        value = cell or (self.usual if self.is_needed else "")
        return self.phrase.format(value) if value else ""


_NUMBER = r"[-+]?\d(?:[\d,./]*\d)?"
OTHER = Column("Anything else", is_rare=True)
Names = Callable[[Column], Sequence[str]]
"""Gives the names of a column's `among`, from the campaign's own tables where it has them."""


def figure(label: str, phrase: str = "{}", usual: str = "", *, is_rare: bool = False) -> Column:
    return Column(label, phrase, usual, is_number=True, is_rare=is_rare)


@dataclass(frozen=True)
class Rows:
    """A kind of row. Its `head` is written with spaces, as in `3 Thugs`, and its `details` with commas."""

    add: str
    """The words of the button that adds one. If blank, there is just one row, which describes one thing."""
    head: tuple[Column, ...]
    details: tuple[Column, ...] = ()
    label: str = ""
    """A heading, for rows that follow others of the same argument."""
    shared_with: str = ""
    """Another argument that takes the second column, where two lists run side by side."""

    @property
    def columns(self) -> tuple[Column, ...]:
        return (*self.head, *self.details, OTHER) if self.details else self.head

    def read_head(self, text: str, names: Names) -> Cells | None:
        parts = (f"(?: {it.pattern(names(it))}){'' if it.is_needed else '?'}" for it in self.head)
        match = re.fullmatch("".join(parts), f" {text}", re.IGNORECASE)
        return list(match.groups("")) if match else None

    def read(self, phrases: list[str], names: Names) -> Cells:
        head = self.read_head(phrases[0], names) if self.head else []
        if head is None:
            needed = next(it for it in self.head if it.is_needed)
            head = [phrases[0] if it is needed else "" for it in self.head]
        found, other = dict[Column, str](), []
        for phrase in phrases[bool(self.head) :]:
            fitting = ((it, _value(it, phrase, names(it))) for it in self.details)
            column, value = next((pair for pair in fitting if pair[1]), (OTHER, ""))
            if column is OTHER or column in found:
                other.append(phrase)
            else:
                found[column] = value
        found[OTHER] = ", ".join(other)
        return head + [found.get(it, "") for it in self.columns[len(head) :]]

    def write(self, cells: Cells) -> str:
        phrases = [column.write(cell) for column, cell in zip(self.columns, cells, strict=True)]
        head = " ".join(filter(None, phrases[: len(self.head)]))
        return ", ".join(filter(None, [head, *phrases[len(self.head) :]]))


def _value(column: Column, phrase: str, names: Sequence[str]) -> str:
    """Return the column's value in a phrase, or "". A bare name will do: `club` is `weapon club`."""
    if match := re.fullmatch(column.pattern(names), phrase, re.IGNORECASE):
        return match[1]
    return phrase if loose_key(phrase) in map(loose_key, names) else ""


def read_rows(kinds: Sequence[Rows], entries: Iterable[str], names: Names) -> list[list[Cells]]:
    """Return the rows of each kind, from the entries of a list or the phrases of one thing's description."""
    first, *others = kinds
    if first.add:
        return [[first.read(split_list(it) or [it] if first.details else [it], names) for it in entries]]
    own: list[str] = []
    found: list[list[Cells]] = [[] for _ in others]
    for phrase in entries:
        fitting = ((rows, kind.read_head(phrase, names)) for rows, kind in zip(found, others, strict=True))
        rows, cells = next((pair for pair in fitting if own and pair[1]), ([], None))
        if cells:
            rows.append(cells)
        else:
            own.append(phrase)
    return [[first.read(own, names)] if own else [], *found]


def write_rows(kinds: Sequence[Rows], rows: Sequence[list[Cells]]) -> list[str]:
    """Return the entries that `read_rows` reads. A blank row is left out."""
    entries = [[kind.write(it) for it in own if any(it)] for kind, own in zip(kinds, rows, strict=True)]
    if any(entries) and not entries[0]:
        entries[0] = [kinds[0].write([""] * len(kinds[0].columns))]  # the first phrase is always the name
    return [entry for own in entries for entry in own]


def one_column(add: str, label: str, *among: NamedRows | str) -> tuple[Rows]:
    """Declare a plain list of names."""
    return (Rows(add, (Column(label, among=among, is_needed=True),)),)


def levels_of_skills(*among: str, usual: str = "") -> tuple[Rows]:
    """Declare a list such as `Engineering 4, Trade 2`."""
    return (
        Rows("Add a skill", (Column("Skill", among=among, is_needed=True), figure("Level", usual=usual))),
    )
