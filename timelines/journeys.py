"""Works out from the map how long characters' journeys and letters take. For the referee alone."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from campaign.maps.atlases import atlas_of
from characters.models import Character
from timelines.checker import present
from timelines.models import Letter, Span
from traveller.durations import format_duration
from traveller.figures import counted
from traveller.places import Place
from traveller.space.atlas import Atlas
from traveller.space.transit import Transit, transit


class SpanEnd(NamedTuple):
    """The end of a span: when on the character's own clock, and where. Between worlds, `world` is blank."""

    at: int
    world: str


class Trip(NamedTuple):
    """A move from one world to another, and the time that was played for it."""

    start: str
    end: str
    seconds: int


def last_at_a_world(now: Span) -> Span:
    """Return this span or, for a character between worlds, the one from which they set out."""
    if now.world:
        return now
    earlier = Span.objects.filter(character=now.character_id, number__lt=now.number).exclude(world="")
    return earlier.order_by("-number").first() or now


def mapped_seconds(atlas: Atlas, start: str, end: str, jump: int | None, otherwise: int) -> int:
    """Return the travel time by the map, or `otherwise` if there is no jump rating or no route."""
    way = transit(atlas, start, end, jump) if jump else None
    return way.seconds if way else otherwise


def letter_transits(letter: Letter, readers: Iterable[Span]) -> list[tuple[Span, Transit]]:
    """Return the letter's route to each of these readers, leaving out those whom the map cannot reach."""
    atlas, start = atlas_of(letter.campaign), last_at_a_world(letter.sent).world
    if not atlas.by_key(start):
        return []
    jump = letter.campaign.mail_jump
    ways = ((now, transit(atlas, start, last_at_a_world(now).world, jump)) for now in readers)
    return [(now, way) for now, way in ways if way]


def too_far(
    character: Character, stretches: Sequence[tuple[int, Place | None]], *, jump: int | None = None
) -> str:
    """Return a warning if a reply moves the character further than its time allows, or else "".

    Each stretch is a length and where it ends, if elsewhere. Time already spent between worlds counts. `jump`
    is the rating of their ship, and otherwise the campaign's.
    """
    if not any(place for _, place in stretches) or not (atlas := atlas_of(character.campaign_id)):
        return ""
    now = present(character)
    left = last_at_a_world(now)
    stops = [SpanEnd(left.ends, left.world), SpanEnd(now.ends, now.world)]
    for seconds, place in stretches:
        stops.append(SpanEnd(stops[-1].at + seconds, place.world if place else stops[-1].world))
    return describe_haste(character, trips(stops), atlas, jump or character.campaign.travel_jump)


def trips(stops: Iterable[SpanEnd]) -> list[Trip]:
    """Return each move from one world to another. It takes all the time since the last stop at the first."""
    at_worlds = pairwise(stop for stop in stops if stop.world)
    return [Trip(one.world, to.world, to.at - one.at) for one, to in at_worlds if one.world != to.world]


def describe_haste(character: Character, made: Iterable[Trip], atlas: Atlas, jump: int) -> str:
    """Return a warning about the first of these trips that is quicker than the map allows, or else ""."""
    for start, end, taken in made:
        way = transit(atlas, start, end, jump)
        if way and taken < way.least_seconds:
            apart = counted(atlas.parsecs(way.start, way.end), "parsec")
            allowed = f"only {format_duration(taken)}" if taken else "no time"
            return f"{character} moves {apart} in {allowed}. The map gives {way}."
    return ""
