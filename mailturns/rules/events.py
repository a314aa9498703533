"""The events that a draft sets on worlds, each on a line such as `10 weeks at Regina: The coup`."""

import re
from typing import NamedTuple

from campaign.maps.atlases import atlas_of
from characters.models import Character
from mailturns.rules.course import read_course
from mailturns.writing import Writing
from timelines.checker import present
from traveller.calendar import format_date, parse_date
from traveller.durations import format_duration, parse_duration
from traveller.errors import Refusal
from traveller.places import Place, split_spots
from traveller.rules.deadlines import when_and_name
from traveller.space.atlas import Atlas

MOST_EVENTS = 20
EXAMPLE = "Write it like 10 weeks at Regina: The coup, or like 200-1107 at Regina: The coup."

# A time of day has a colon too.
_COLON = re.compile(r"(?<!\d):|:(?!\d\d)")
_PREPOSITION = re.compile(r"^(?:in|on|after) ", re.IGNORECASE)
_WHERE = re.compile(r" (?:at|on) (?!\d\d?:\d\d)", re.IGNORECASE)
_DATED = re.compile(r"\d+ ?[-–—/] ?\d{3}")


class EventLine(NamedTuple):
    """An event that comes on a calendar date, or else `delay` after a point `so_far` into the reply."""

    text: str
    place: str
    date: int | None = None
    delay: int = 0
    so_far: int = 0

    def __str__(self) -> str:
        when = format_duration(self.delay) if self.date is None else format_date(self.date)
        so_far = f"{format_duration(self.so_far)} + " if self.so_far else ""
        where = f" at {self.place.replace(':', ',')}" if self.place else ""
        return f"{so_far}{when}{where}: {self.text}"


def read_event(line: str) -> EventLine:
    """Read `WHEN at WORLD: WORDS`, where the world may be left out. `2 days + 1 week` starts 2 days in."""
    head, *text = _COLON.split(" ".join(line.split()), maxsplit=1)
    when, words = when_and_name(head)
    # As after /due, the colon may be left out, unless it is needed to end a world's name.
    find_world = _WHERE.match if head.startswith(when) else _WHERE.search
    if not text and when and not find_world(f" {words}"):
        head, text = when, [words]
    if not text or not text[0].strip():
        raise Refusal(f"An event needs a time, a colon, and then what happens. {EXAMPLE}")
    when, *place = _WHERE.split(_PREPOSITION.sub("", head.strip()), maxsplit=1)
    event = EventLine(text[0].strip(), "".join(place))
    try:
        if _DATED.match(when):
            return event._replace(date=parse_date(when.replace(" at ", " ")))
        so_far, _, delay = when.rpartition("+")
        seconds = 0 if delay.strip().lower() == "now" else parse_duration(delay)
        return event._replace(delay=seconds, so_far=parse_duration(so_far) if so_far else 0)
    except Refusal as refusal:
        raise Refusal(f"{refusal} A whole event reads 10 weeks at Regina: The coup.") from None


def events_in(writing: Writing) -> list[EventLine]:
    lines = [line for line in writing.events.splitlines() if line.strip()]
    if len(lines) > MOST_EVENTS:
        raise Refusal(f"A reply may set {MOST_EVENTS} events.")
    return [read_event(line) for line in lines]


def event_from_here(typed: str, character: Character, writing: Writing) -> EventLine:
    """Read an event whose time counts from the end of the writing. Its world is, unless named, that one."""
    event, course, now = read_event(typed), read_course(character.campaign, writing), present(character)
    atlas = atlas_of(character.campaign)
    place = on_a_world(
        atlas.place(event.place) if event.place else course.place or Place(now.place, now.world)
    )
    world = atlas.by_key(place.world)
    event = event._replace(
        place=event.place or (world.label if world else split_spots(place.text)[-1].strip())
    )
    if event.date is not None:
        return event
    return event._replace(so_far=course.seconds, delay=event.so_far + event.delay)


def why_off_the_map(atlas: Atlas, place: str) -> str:
    """Return words that point out a place that the map lacks, which may be a typo. Otherwise return ""."""
    if atlas.grid and not atlas.matches(place):
        try:
            atlas.find(place)
        except Refusal as refusal:
            return str(refusal)
    return ""


def on_a_world(place: Place) -> Place:
    if not place.world:
        raise Refusal(f"An event is set on a world, and “{place}” is between worlds. {EXAMPLE}")
    return place
