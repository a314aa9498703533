"""The rows of a rule's form, for an argument that is a list. `traveller.rows` turns them into its text."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, repeat, zip_longest

from django.http import QueryDict

from desk.typed import typed
from traveller.arguments import Argument
from traveller.rows import Cells, Column, Names, Rows, read_rows, write_rows

NEW_ROW = "NEW"
"""Stands for the number of a row that the page's script will add."""

_CELL = re.compile(r"row-(\w+)-(\d)-(\d{1,6})-(\d\d?)", re.ASCII)


@dataclass(frozen=True)
class Cell:
    column: Column
    name: str
    value: str
    list_id: str
    suggestions: Sequence[str]

    @property
    def is_folded(self) -> bool:
        return self.column.is_rare and not self.value

    @property
    def options(self) -> list[str]:
        """The choices to list. One that is spelt in another way is kept as it is."""
        return [*self.suggestions, *({self.value} - {"", *self.suggestions})]


@dataclass(frozen=True)
class Row:
    cells: list[Cell]

    @property
    def shown(self) -> list[Cell]:
        return [cell for cell in self.cells if not cell.is_folded]

    @property
    def folded(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.is_folded]


@dataclass(frozen=True)
class RowList:
    """The rows of one kind, and a blank one for the Add button to copy."""

    kind: Rows
    rows: list[Row]
    blank: Row


def _posted(argument: Argument, data: QueryDict) -> list[list[Cells]]:
    """Return the rows of each kind that have anything in them, in the order of their numbers."""
    found = defaultdict[tuple[int, int], dict[int, str]](dict)
    for name in data:
        if (match := _CELL.fullmatch(name)) and match[1] == argument.name and (text := typed(data, name)):
            found[int(match[2]), int(match[3])][int(match[4])] = text
    return [
        [
            [cells.get(column, "") for column in range(len(kind.columns))]
            for (own, _), cells in sorted(found.items())
            if own == index
        ]
        for index, kind in enumerate(argument.ask.rows)
    ]


def texts_of_rows(argument: Argument, data: QueryDict) -> dict[str, str]:
    """Return what an argument's posted rows say, as a mail would say it, by argument name."""
    kinds, rows = argument.ask.rows, _posted(argument, data)
    if not (other := kinds[0].shared_with):
        return {argument.name: argument.join(write_rows(kinds, rows))}
    return {
        name: argument.join(column.write(cells[index]) for cells in rows[0])
        for index, (name, column) in enumerate(zip((argument.name, other), kinds[0].head, strict=True))
    }


def row_lists(
    argument: Argument, texts: dict[str, str], data: QueryDict, names: Names, *, spare: bool
) -> list[RowList]:
    """Lay out the posted rows or, if there are none, the argument's text in `texts`.

    With `spare`, each list ends in a blank row, as a browser with no scripts asks by pressing Add.
    """
    kinds, found = argument.ask.rows, _posted(argument, data)
    if not any(found):
        entries = argument.entries(texts.get(argument.name, ""))
        if other := kinds[0].shared_with:
            pairs = zip_longest(entries, argument.entries(texts.get(other, "")), fillvalue="")
            found = [list(map(list, pairs))]
        else:
            found = read_rows(kinds, entries, names)

    def row(index: int, number: int | str, cells: Cells) -> Row:
        prefix = f"row-{argument.name}-{index}"
        pairs = enumerate(zip(kinds[index].columns, chain(cells, repeat("")), strict=False))
        return Row(
            [
                Cell(it, f"{prefix}-{number}-{at}", text, f"{prefix}-list-{at}", names(it))
                for at, (it, text) in pairs
            ]
        )

    lists = []
    for index, (kind, rows) in enumerate(zip(kinds, found, strict=True)):
        starts_open = index == 0 and not rows and (argument.required or argument.default or not kind.add)
        filled = [*rows, []] if starts_open or (spare and kind.add) else rows
        numbered = [row(index, number, cells) for number, cells in enumerate(filled)]
        lists.append(RowList(kind, numbered, row(index, NEW_ROW, [])))
    return lists
