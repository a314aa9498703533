"""All that a player may see of the timelines: their own character's dates and places."""

from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from characters.models import Character
from timelines.models import Span, Tie


@dataclass(frozen=True)
class Heard:
    """A letter or a piece of news, without its date or transit time, which would place its sender."""

    heading: str
    text: str


@dataclass(frozen=True)
class OwnStep:
    """A span as its player sees it: the character's name, their date and place, and the time that passed."""

    name: str
    date: int
    place: str
    elapsed: int


@dataclass(frozen=True)
class WorldVisit:
    """A character's arrival at a world, on their own date."""

    world: str
    date: int


def own_step(span: Span) -> OwnStep:
    return OwnStep(span.character.name, span.date, span.place, span.length)


def own_track(character: Character) -> list[WorldVisit]:
    """Return each of the character's arrivals at a world, oldest first."""
    spans = character.spans.exclude(world="").order_by("number").values_list("world", "ends")
    return [
        WorldVisit(world, character.start_date + next(stay)[1])
        for world, stay in groupby(spans, itemgetter(0))
    ]


def heard(tie: Tie) -> Heard | None:
    if tie.letter and tie.letter.text:
        return Heard(f"A letter from {tie.letter.sent.character}", tie.letter.text)
    if tie.news:
        return Heard(f"News from {tie.news.place}", tie.news.text)
    return None
