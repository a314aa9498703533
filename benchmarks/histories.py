"""Large made-up campaigns. Events are placed on one hidden shared time, so they hold no paradox."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from benchmarks.bulk import Rows
from benchmarks.words import name_of
from campaign.models import Campaign
from characters.models import Character
from timelines import models
from timelines.actions.binding import store_anchors
from timelines.checker import load_bounds
from timelines.models import Clock, Letter, Meeting, Span, Tie
from timelines.solver import Network
from traveller.calendar import MONTH, WEEK, YEAR
from traveller.places import Place

REGINA = Place("Regina", "regina")

Moment = tuple[int, int]
"""A character's number and a shared time at which one of their spans ends."""


class Size(NamedTuple):
    characters: int
    spans: int
    meetings: int
    letters: int
    groups: int


@dataclass(frozen=True)
class History:
    ends: list[list[int]]
    meetings: list[tuple[Moment, Moment]]
    letters: list[tuple[Moment, Moment, int]]


def invent(size: Size, chance: random.Random) -> History:
    """Make up a history. Meetings stay within a group, and letters go from anyone to anyone."""
    everyone = range(size.characters)
    meetings, letters = [], []
    for number in range(size.meetings):
        one, other = chance.sample(everyone[number % size.groups :: size.groups], 2)
        time = chance.randrange(YEAR, 10 * YEAR)
        meetings.append(((one, time), (other, time)))
    for _ in range(size.letters):
        sender, reader = chance.sample(everyone, 2)
        time, transit = chance.randrange(YEAR, 10 * YEAR), chance.randint(1, 8) * WEEK
        letters.append(((sender, time), (reader, time + transit + chance.randrange(2 * MONTH)), transit))
    ends = [{chance.randrange(YEAR), 10 * YEAR + chance.randrange(YEAR)} for _ in everyone]
    for pair in [*meetings, *((sent, read) for sent, read, _ in letters)]:
        for who, time in pair:
            ends[who].add(time)
    for times in ends:
        while len(times) < size.spans // size.characters:
            times.add(chance.randrange(YEAR, 10 * YEAR))
    return History([sorted(times) for times in ends], meetings, letters)


class Stored(NamedTuple):
    cast: list[Character]
    spans: dict[Moment, int]
    """The id of the span that ends at each moment."""


def order_at(time: int, step: int = 0) -> int:
    """Return an event's place in the order of play: by shared time, with spans before what ends them."""
    return 2 * time + step


def store(history: History, campaign: Campaign, places: Mapping[Moment, Place] | None = None) -> Stored:
    """Write the rows that the actions would have written, in bulk. With no places, all are on one world."""
    cast = Character.objects.bulk_create(
        Character(campaign=campaign, name=name, name_key=name.lower(), start_date=campaign.start_date)
        for name in map(name_of, range(len(history.ends)))
    )
    steps = sorted(
        (end, who, number, start)
        for who, ends in enumerate(history.ends)
        for number, (start, end) in enumerate(pairwise([ends[0], *ends]))
    )
    spans = {}
    with Rows() as rows:
        for end, who, number, start in steps:
            place, born = places[who, end] if places else REGINA, history.ends[who][0]
            spans[who, end] = rows.add(
                Span,
                character_id=cast[who].pk,
                number=number,
                follows=number - 1 if number else None,
                starts=start - born,
                ends=end - born,
                place=place.text,
                world=place.world,
                order=order_at(end),
            )
    Clock.objects.bulk_create(
        Clock(character=one, present_id=spans[who, history.ends[who][-1]], group=one.pk)
        for who, one in enumerate(cast)
    )
    models.History.advance(campaign.pk, order_at(steps[-1][0], 1))
    stored = Stored(cast, spans)
    _store_events(history, stored)
    solve(campaign)
    return stored


def solve(campaign: Campaign) -> None:
    store_anchors(campaign.pk, Network.solve(load_bounds(campaign.pk)))


def add_tie(rows: Rows, stored: Stored, kind: str, source: Moment, target: Moment, **more: int) -> None:
    rows.add(
        Tie,
        campaign_id=stored.cast[0].campaign_id,
        kind=kind,
        source_id=stored.spans[source],
        target_id=stored.spans[target],
        source_clock=stored.cast[source[0]].pk,
        target_clock=stored.cast[target[0]].pk,
        order=order_at(target[1], 1),
        **more,
    )


def _store_events(history: History, stored: Stored) -> None:
    cast, spans = stored
    campaign_id = cast[0].campaign_id
    with Rows() as rows:
        for one, other in sorted(history.meetings, key=lambda pair: pair[0][1]):
            order = order_at(one[1], 1)
            meeting = rows.add(
                Meeting, campaign_id=campaign_id, first_id=spans[one], second_id=spans[other], order=order
            )
            add_tie(rows, stored, "meeting", one, other, meeting_id=meeting)
        for sent, read, transit in sorted(history.letters, key=lambda letter: letter[0][1]):
            reader = cast[read[0]]
            letter = rows.add(
                Letter,
                campaign_id=campaign_id,
                sent_id=spans[sent],
                addressed_to=reader.name,
                recipient_id=reader.pk,
                transit=transit,
                order=order_at(sent[1], 1),
            )
            add_tie(rows, stored, "letter", sent, read, gap=transit, letter_id=letter)
