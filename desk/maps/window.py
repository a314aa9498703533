"""The part of the map that a page shows, and where its hexes fall in the picture."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from math import dist

from traveller.space.hexes import COLUMNS, FARTHEST_SECTOR, SUBSECTOR_COLUMNS, SUBSECTOR_ROWS, Position

SCALES = {"Subsector": 1, "Quadrant": 2, "Sector": 4}

# A hex is 80 wide and 70 high, which is regular to within a pixel and keeps every figure whole.
ACROSS, DOWN = 60, 70
CORNERS = ((-40, 0), (-20, -35), (20, -35), (40, 0), (20, 35), (-20, 35))


@dataclass(frozen=True)
class Window:
    """A rectangle of hexes. `corner` is its top left hex, and `scale` its width in subsectors."""

    corner: Position
    scale: int = 1

    @classmethod
    def holding(cls, positions: Sequence[Position]) -> "Window":
        """Return the first position's subsector if it holds them all, or else the smallest view that does."""
        column, row = positions[0]
        window = cls(Position(column - column % SUBSECTOR_COLUMNS, row - row % SUBSECTOR_ROWS))
        columns, rows = zip(*positions, strict=True)
        middle = Position((min(columns) + max(columns) + 1) // 2, (min(rows) + max(rows) + 1) // 2)
        views = [window, *(cls.around(middle, scale) for scale in SCALES.values())]
        whole = (view for view in views if all(position in view for position in positions))
        return next(whole, cls.around(positions[len(positions) // 2], views[-1].scale))

    @classmethod
    def around(cls, middle: Position, scale: int) -> "Window":
        corner = (middle.column - SUBSECTOR_COLUMNS * scale // 2, middle.row - SUBSECTOR_ROWS * scale // 2)
        return cls(Position(*corner), scale)

    @classmethod
    def parse(cls, text: str) -> "Window | None":
        try:
            column, row, scale = map(int, text.split("_"))
        except ValueError:
            return None
        is_sane = scale in SCALES.values() and max(abs(column), abs(row)) < 2 * COLUMNS * FARTHEST_SECTOR
        return cls(Position(column, row), scale) if is_sane else None

    def __str__(self) -> str:
        return f"{self.corner.column}_{self.corner.row}_{self.scale}"

    @property
    def columns(self) -> range:
        return range(self.corner.column, self.corner.column + SUBSECTOR_COLUMNS * self.scale)

    @property
    def rows(self) -> range:
        return range(self.corner.row, self.corner.row + SUBSECTOR_ROWS * self.scale)

    @property
    def middle(self) -> Position:
        return Position(self.columns[len(self.columns) // 2], self.rows[len(self.rows) // 2])

    @property
    def size(self) -> tuple[int, int]:
        return len(self.columns) * ACROSS + 24, len(self.rows) * DOWN + DOWN // 2 + 4

    def __contains__(self, position: Position) -> bool:
        return position.column in self.columns and position.row in self.rows

    def __iter__(self) -> Iterator[Position]:
        return (Position(*at) for at in product(self.columns, self.rows))

    def moved(self, across: int, down: int) -> "Window":
        """Return the view moved by half its size, so that a border can be seen from both sides."""
        column = self.corner.column + across * len(self.columns) // 2
        return replace(self, corner=Position(column, self.corner.row + down * len(self.rows) // 2))

    def scaled(self, scale: int, towards: Position | None = None) -> "Window":
        """Return the subsector, quadrant or sector around `towards` if it is in view, or else the middle."""
        column, row = towards if towards and towards in self else self.middle
        across, down = SUBSECTOR_COLUMNS * scale, SUBSECTOR_ROWS * scale
        return Window(Position(column - column % across, row - row % down), scale)

    def nearest_middle(self, positions: Iterable[Position]) -> Position | None:
        """Return the position that is in view and nearest its middle, if any is in view."""
        return min((at for at in positions if at in self), key=partial(dist, self.middle), default=None)

    def point(self, position: Position) -> tuple[int, int]:
        """Return the pixel at the centre of a hex."""
        x = (position.column - self.corner.column) * ACROSS + 42
        return x, (position.row - self.corner.row) * DOWN + (position.column % 2 + 1) * DOWN // 2 + 2
