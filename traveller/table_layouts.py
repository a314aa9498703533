"""Rewrites the less usual layouts of a pasted table as one row to a line, for `table_lists` to read."""

import re
from typing import NamedTuple

from traveller.errors import Refusal
from traveller.table_cells import column_for, truth_in

RANGE = (
    r"\d{1,4}(?: ?(?:[-–—−‑]|to|\.\.) ?\d{1,4}(?![^\s.):,;*\]\"])|(?:, ?\d{1,2})+(?=[.):]|$)|\+"
    r"|[-–−](?=[\s:]|$)| or (?:less|lower|below|under|more|higher|above|over))?|(?:[≤≥]|[<>]=|up to) ?\d{1,4}"
)
ROLL = re.compile(rf"[*(\[#]*({RANGE})[*.):\]]*", re.IGNORECASE)

_FACES = list("123456")


class Line(NamedTuple):
    number: int
    cells: list[str]
    roll: str = ""
    is_indented: bool = False
    truth: str = ""
    """What the heading above it says, as in `False rumours:`."""

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


def straightened(lines: list[Line]) -> list[Line]:
    return _under_truths(_from_weights(_from_grid(_joined_to_rolls(lines))))


def _joined_to_rolls(lines: list[Line]) -> list[Line]:
    """Join each roll to the line below it, as a table that is copied from a PDF needs."""
    alone = [at for at, line in enumerate(lines) if ROLL.fullmatch(line.text)]
    if len(alone) < 2 or alone[-1] == len(lines) - 1 or any(at + 1 in alone for at in alone):
        return lines
    rows = lines[: alone[0]]
    for start, end in zip(alone, [*alone[1:], len(lines)], strict=True):
        words = " ".join(line.text for line in lines[start + 1 : end])
        rows.append(Line(lines[start].number, [f"{lines[start].text.strip('.:)')}: {words}"]))
    return rows


def _from_grid(lines: list[Line]) -> list[Line]:
    """Unfold a D66 table that has one die down its side and the other along its top."""
    top, grid = lines[-7:-6], lines[-6:]
    if not top or top[0].cells[-6:] != _FACES or [line.cells[0] for line in grid] != _FACES:
        return lines
    cells = ((line, face, cell) for line in grid for face, cell in zip(_FACES, line.cells[1:], strict=False))
    return lines[:-7] + [Line(line.number, [line.cells[0] + face, cell]) for line, face, cell in cells]


def _from_weights(lines: list[Line]) -> list[Line]:
    """Turn a column headed Weight into ranges, unless there is a column of rolls."""
    columns = [column_for(cell) for cell in lines[0].cells] if lines else []
    if "weight" not in columns or "roll" in columns or len(columns) < 2:
        return lines
    at, total, rows = columns.index("weight"), 0, [lines[0]._replace(cells=["Roll", *lines[0].cells])]
    for line in lines[1:]:
        if not re.fullmatch(r"[1-9]\d{0,2}", weight := "".join(line.cells[at : at + 1])):
            raise Refusal(f"Line {line.number}: Its weight must be a whole number from 1 to 999.")
        rows.append(line._replace(cells=[f"{total + 1}-{total + int(weight)}", *line.cells]))
        total += int(weight)
    return rows


def _under_truths(lines: list[Line]) -> list[Line]:
    """Take out headings such as `False rumours:`, and mark the lines below each."""
    rows, truth = [], ""
    for line in lines:
        bare = re.sub(r"(?i) rumou?rs$| ones$", "", line.text.strip("#*_: "))
        if bare != line.text and bare and truth_in(bare) == bare.lower():
            truth = bare.lower()
        else:
            rows.append(line._replace(truth=truth))
    return rows
