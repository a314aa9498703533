"""The hex grid. A sector has 32 columns of 40 hexes, and its even columns sit half a hex lower."""

import re
from functools import cache
from typing import NamedTuple

from traveller.errors import Refusal

COLUMNS, ROWS = 32, 40
SUBSECTOR_COLUMNS, SUBSECTOR_ROWS = 8, 10
SUBSECTORS = "ABCDEFGHIJKLMNOP"
FARTHEST_SECTOR = 10_000


class Position(NamedTuple):
    """A hex on the whole map, counted from hex 0101 of the sector at 0, 0."""

    column: int
    row: int

    @classmethod
    def of(cls, hex: str, x: int = 0, y: int = 0) -> "Position":
        """Return a hex of the sector at x, y. One past the edge, such as 0024, lies in the next sector."""
        return cls(COLUMNS * x + int(hex[:2]) - 1, ROWS * y + int(hex[2:]) - 1)

    @property
    def sector(self) -> tuple[int, int]:
        return self.column // COLUMNS, self.row // ROWS

    @property
    def hex(self) -> str:
        return f"{self.column % COLUMNS + 1:02}{self.row % ROWS + 1:02}"

    @property
    def subsector(self) -> str:
        across, down = self.column % COLUMNS // SUBSECTOR_COLUMNS, self.row % ROWS // SUBSECTOR_ROWS
        return SUBSECTORS[4 * down + across]

    def parsecs_to(self, other: "Position") -> int:
        across = other.column - self.column
        down = other.row - other.column // 2 - self.row + self.column // 2
        return max(abs(across), abs(down), abs(across + down))


@cache
def steps_within(parsecs: int, odd_column: bool) -> tuple[tuple[int, int, int], ...]:
    """Return the columns, rows and parsecs to each other hex in reach, nearest first."""
    centre, reach = Position(int(odd_column), 0), range(-parsecs, parsecs + 1)
    steps = (
        (across, down, centre.parsecs_to(Position(centre.column + across, down)))
        for across in reach
        for down in reach
    )
    return tuple(sorted((step for step in steps if 0 < step[2] <= parsecs), key=lambda step: step[2]))


def subsector_corner(letter: str, x: int = 0, y: int = 0) -> Position:
    down, across = divmod(SUBSECTORS.index(letter), 4)
    return Position(COLUMNS * x + across * SUBSECTOR_COLUMNS, ROWS * y + down * SUBSECTOR_ROWS)


def parse_hex(typed: str) -> str:
    """Read a hex such as 0101. Three digits will do, since a spreadsheet drops the first zero."""
    hex = typed.strip().zfill(4)
    if not re.fullmatch(r"[0-9]{4}", hex) or Position.of(hex).sector != (0, 0):
        raise Refusal(f"“{typed.strip()[:20]}” is not a hex. Hexes run from 0101 to 3240.")
    return hex


def parse_subsector(typed: str) -> str:
    letter = typed.strip().upper()
    if len(letter) != 1 or letter not in SUBSECTORS:
        raise Refusal(f"“{typed.strip()[:20]}” is not a subsector. They are lettered A to P.")
    return letter


def parse_sector_position(typed: str) -> tuple[int, int]:
    """Read `-4,-1`, `(-4, -1)` or `-4 -1`."""
    text = " ".join(re.sub("[−–]", "-", typed).split()).strip("() ")
    match = re.fullmatch(r"([-+]?[0-9]{1,9}) ?[,;/ ] ?([-+]?[0-9]{1,9})", text)
    if not match:
        raise Refusal(f"“{text[:40]}” is not a sector's position. Give its X and Y, like -4,-1.")
    if max(abs(int(match[1])), abs(int(match[2]))) > FARTHEST_SECTOR:
        raise Refusal(f"A sector's X and Y may be {FARTHEST_SECTOR:,} from zero at most.")
    return int(match[1]), int(match[2])
