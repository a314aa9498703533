"""How long a journey takes by the map, at a week a jump."""

from dataclasses import dataclass
from math import ceil

from traveller.calendar import DAY, WEEK
from traveller.figures import counted
from traveller.space.atlas import Atlas
from traveller.space.worlds import World

# A lucky or well-tuned jump takes less than its week, and should draw no warning.
QUICKEST_JUMP = 6 * DAY


@dataclass(frozen=True)
class Transit:
    start: World
    end: World
    jump: int
    jumps: int
    has_route: bool
    """False if the ship cannot cross a gap on the way. The jumps are then counted in a straight line."""

    @property
    def seconds(self) -> int:
        return self.jumps * WEEK

    @property
    def least_seconds(self) -> int:
        return self.jumps * QUICKEST_JUMP

    def __str__(self) -> str:
        if not self.jumps:
            return f"no time, since both are at {self.end}"
        how = "" if self.has_route else ", through empty hexes since there is no route"
        return f"{counted(self.jumps, 'week')} from {self.start} to {self.end} at jump-{self.jump}{how}"


def transit(atlas: Atlas, start_key: str, end_key: str, jump: int) -> Transit | None:
    """Return the journey between two worlds' keys, or None unless both are on the map."""
    start, end = atlas.by_key(start_key), atlas.by_key(end_key)
    if not start or not end:
        return None
    route = atlas.route(start, end, jump)
    jumps = route.jumps if route else ceil(atlas.parsecs(start, end) / jump)
    return Transit(start, end, jump, jumps, has_route=bool(route))
