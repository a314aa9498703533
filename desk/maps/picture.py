"""Works out the SVG shapes for `map_picture.html`. It hides nothing, so pass only what the reader may see."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from desk.maps.window import CORNERS, Window
from traveller.space.atlas import Atlas
from traveller.space.hexes import Position
from traveller.space.worlds import World

MOST_BADGES = 3
LETTERS_THAT_FIT = 10


class Marker(NamedTuple):
    """A character's place on the map, at their own date."""

    pk: int
    name: str
    date: int
    place: str
    world: World | None
    """Where they are or, between worlds, where they set out. None off the map."""
    is_away: bool

    @property
    def initials(self) -> str:
        first, *others = self.name.split()
        return first[0] + others[-1][0] if others else first[:2]


def draw(
    window: Window,
    atlas: Atlas,
    *,
    routes: Iterable[tuple[Position, Position]],
    chosen: World | None,
    jump: int,
    planned: Sequence[World],
    track: Sequence[World | None],
    markers: Iterable[Marker],
) -> dict[str, Any]:
    reach = [at for at in window if chosen and chosen.position.parsecs_to(at) <= jump]
    # A stay off the map breaks the track.
    flown = {(one.position, other.position) for one, other in pairwise(track) if one and other}
    return {
        "size": window.size,
        "grid": _hexes(window, window),
        "borders": _borders(window),
        "reach": _hexes(window, reach),
        "chosen": _hexes(window, [chosen.position] if chosen else []),
        "routes": _lines(window, routes),
        "planned": _lines(window, pairwise(world.position for world in planned)),
        "track": _lines(window, flown),
        "worlds": [
            (world, *window.point(at), len(world.name) > LETTERS_THAT_FIT)
            for at in window
            if (world := atlas.grid.get(at))
        ],
        "badges": _badges(window, markers),
    }


def _hexes(window: Window, positions: Iterable[Position]) -> str:
    return "".join(f"M{x - 40} {y}l20-35h40l20 35-20 35h-40z" for x, y in map(window.point, positions))


def _borders(window: Window) -> str:
    """Return an SVG path of the borders between subsectors."""
    edges = []
    for at in window:
        (x, y), lower = window.point(at), at.column % 2
        # To the upper left, above, and to the upper right.
        for side, (across, down) in enumerate(((-1, lower - 1), (0, -1), (1, lower - 1))):
            other = Position(at.column + across, at.row + down)
            if other in window and other.subsector != at.subsector:
                (x1, y1), (x2, y2) = CORNERS[side : side + 2]
                edges.append(f"M{x + x1} {y + y1}L{x + x2} {y + y2}")
    return "".join(edges)


def _lines(window: Window, pairs: Iterable[tuple[Position, Position]]) -> str:
    width, height = window.size
    ends = ((*window.point(start), *window.point(end)) for start, end in sorted(pairs))
    return "".join(
        f"M{x1} {y1}L{x2} {y2}"
        for x1, y1, x2, y2 in ends
        if min(x1, x2) < width and max(x1, x2) > 0 and min(y1, y2) < height and max(y1, y2) > 0
    )


def _badges(window: Window, markers: Iterable[Marker]) -> list[dict[str, Any]]:
    """Lay out the characters' badges along the top of each hex. The last stands for all who do not fit."""
    crowds, badges = defaultdict[Position, list[Marker]](list), []
    for marker in markers:
        if marker.world and marker.world.position in window:
            crowds[marker.world.position].append(marker)
    for position, crowd in crowds.items():
        groups = [[marker] for marker in crowd[: MOST_BADGES - 1]] + [crowd[MOST_BADGES - 1 :]]
        groups, (x, y) = list(filter(None, groups)), window.point(position)
        badges += [
            {"x": x, "y": y, "shift": 24 * number - 12 * (len(groups) - 1), "markers": group}
            for number, group in enumerate(groups)
        ]
    return badges
