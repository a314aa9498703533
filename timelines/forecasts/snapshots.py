"""Reads a campaign's state before and after an action, in a few queries, to be compared later."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from math import inf
from typing import NamedTuple

from characters.models import Change, Character
from characters.sheets import replay
from timelines.checker import PRESENCE, load_network, presents_of
from timelines.journeys import SpanEnd
from timelines.models import Clock, Span, Wish
from timelines.verdicts import Presence, Verdict, judge_meeting
from traveller.effects import Effect
from traveller.places import Place
from traveller.space.parties import Terms


class Rendezvous(NamedTuple):
    """An open plan: its two characters' ids and its place."""

    one: int
    other: int
    venue: Place
    """Blank if the two may meet anywhere."""
    meets_at: tuple[int, int] | None = None
    """When their downtime was drafted to end, on each one's own clock."""
    terms: Terms = Terms()


class Snapshot:
    """Everyone's place, clock and plans, with the sheets and timelines of the `cast`, who are acted on."""

    def __init__(self, campaign_id: int, cast: Iterable[Character]) -> None:
        self.campaign_id, self.cast = campaign_id, {one.pk: one for one in cast}
        self.network = load_network(campaign_id)
        clocks = Clock.objects.filter(character__campaign=campaign_id).order_by("character__name_key")
        rows = list(clocks.values_list("character__name", "character__start_date", "pk", *PRESENCE))
        self.names: set[str] = {row[0] for row in rows}
        self.start_dates: dict[int, int] = {row[2]: row[1] for row in rows}
        self.presences: dict[int, Presence] = {row[2]: Presence(*row[2:]) for row in rows}
        self.plans = _open_plans(campaign_id)
        self.changes = list(Change.objects.filter(character__in=self.cast))
        self.sheets = {
            pk: replay(one for one in self.changes if one.character_id == pk).sheet for pk in self.cast
        }
        self.stops = {pk: _stops(pk) for pk in self.cast}
        self.presents = presents_of(self.cast)

    def judge(self, one: int, other: int) -> Verdict:
        return judge_meeting(self.network, self.presences[one], self.presences[other])


class Difference:
    """A pair of snapshots: one from before an action, and one that the constructor takes after it."""

    def __init__(self, before: Snapshot) -> None:
        self.before = before
        self.after = after = Snapshot(before.campaign_id, before.cast.values())
        self.moved = {pk for pk, was in before.presences.items() if after.presences[pk] != was}
        self._tightened = after.network.tightened_at(before.network)
        self.ties_changed = self._tightened is None or bool(self._tightened)
        self._ranges: dict[tuple[int, int], tuple[float, float]] = {}
        self._presents = after.presents | presents_of(self.moved - after.presents.keys())

    @cached_property
    def new_lines(self) -> dict[str, list[Effect]]:
        """The changes that the action made to each sheet, by the character's name."""
        last = max((one.pk for one in self.before.changes), default=0)
        new = [one for one in self.after.changes if one.pk > last]
        return {
            who.name: [one.effect for one in new if one.character_id == pk]
            for pk, who in self.after.cast.items()
        }

    def touches(self, one: int, other: int) -> bool:
        """Check whether the verdict on these two may have changed. A no saves a search of the network."""
        if one in self.moved or other in self.moved or self._tightened is None:
            return True
        # A new tie makes one of them wait only by a chain of ties that runs through it.
        for group in self._tightened:
            earliest, latest = self._range(group, one)
            others_earliest, others_latest = self._range(group, other)
            if earliest > others_latest or others_earliest > latest:
                return True
        return False

    def _range(self, group: int, character: int) -> tuple[float, float]:
        """Return the earliest and the latest that the character's present can be on a group's clock."""
        if (group, character) not in self._ranges:
            least, most = self.after.network.lead_range(group, character)
            now = self.after.presences[character].at
            self._ranges[group, character] = (
                -inf if least is None else least + now,
                inf if most is None else most + now,
            )
        return self._ranges[group, character]

    def presents(self, characters: Iterable[int]) -> dict[int, Span]:
        """Return last spans after the action, by character id. One that did not move is read on demand."""
        self._presents |= presents_of({*characters} - self._presents.keys())
        return self._presents


def _open_plans(campaign_id: int) -> dict[int, Rendezvous]:
    wishes = Wish.objects.filter(plan__campaign=campaign_id, plan__closed_at=None).order_by("plan", "id")
    members = defaultdict(list)
    columns = (f"plan__{name}" for name in ("place", "world", "by_passage", "needs_fuel", "avoid_red"))
    rows = wishes.values_list("character", "meets_at", "plan", *columns)
    for character, meets_at, plan, place, world, *terms in rows:
        members[plan, Place(place, world), Terms(*terms)].append((character, meets_at))
    return {
        plan: Rendezvous(one, other, at, None if first is None or second is None else (first, second), terms)
        for (plan, at, terms), ((one, first), (other, second)) in members.items()
    }


def _stops(character: int) -> list[SpanEnd]:
    spans = Span.objects.filter(character=character).order_by("number")
    return [SpanEnd(*row) for row in spans.values_list("ends", "world")]
