"""Where a draft takes its characters, and in how long."""

from dataclasses import dataclass, replace

from campaign.maps.atlases import resolve_place
from campaign.models import Campaign
from characters.models import Character
from characters.sheets import sheet_of
from mailturns.writing import Writing
from timelines.journeys import too_far
from traveller.durations import format_duration, parse_duration
from traveller.errors import Refusal
from traveller.names import name_key
from traveller.places import Place
from traveller.procedures import JourneyLeg
from traveller.sheets import Sheet

MOST_LEGS = 50
NO_MOVE = (
    *("", "-", "same", "the same", "same place", "the same place"),
    *("here", "no move", "no change", "unchanged"),
)


@dataclass(frozen=True)
class Course:
    """A draft's journey as stretches, each with its seconds and where it ends (None if nobody moves)."""

    stretches: list[tuple[int, Place | None]]

    @property
    def seconds(self) -> int:
        return sum(seconds for seconds, _ in self.stretches)

    @property
    def place(self) -> Place | None:
        return next((place for _, place in reversed(self.stretches) if place), None)

    def too_far_for(self, character: Character, sheet: Sheet | None = None) -> str:
        """Return a warning if their ship, or else a usual one, could not go so far in the time."""
        ship = (sheet or sheet_of(character)).ship if self.place else None
        return too_far(character, self.stretches, jump=ship.jump if ship else None)


def _stays(place: str) -> bool:
    return name_key(place).rstrip(".") in NO_MOVE


def _seconds(time: str) -> int:
    return parse_duration(time) if time.strip() else 0


def read_course(campaign: Campaign, writing: Writing) -> Course:
    """Read a draft's legs, such as `6 hours: Regina`, and then its own time and place."""
    typed = [line.partition(":")[::2] for line in writing.way.splitlines() if line.strip()]
    if len(typed) > MOST_LEGS:
        raise Refusal(f"A reply may have {MOST_LEGS} stretches on the way.")
    typed.append((writing.time, writing.place))
    return Course(
        [(_seconds(time), None if _stays(place) else resolve_place(campaign, place)) for time, place in typed]
    )


def way_line(seconds: int, place: str) -> str:
    return f"{format_duration(seconds)}: {place}" if place else format_duration(seconds)


def go_on(writing: Writing, seconds: int, legs: tuple[JourneyLeg, ...] = ()) -> Writing:
    """Return the writing with more time at its end. Any legs come after all that it has so far."""
    so_far = _seconds(writing.time)
    if not legs:
        return replace(writing, time=format_duration(so_far + seconds)) if seconds else writing
    before = [JourneyLeg(so_far, writing.place)] if so_far or not _stays(writing.place) else []
    *way, last = [*before, *legs]
    lines = [writing.way, *(way_line(leg.seconds, leg.place) for leg in way)]
    return replace(
        writing, way="\n".join(filter(None, lines)), time=format_duration(last.seconds), place=last.place
    )
