"""Chooses the wait that the referee's chart draws when no pair was asked for."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from timelines.chart.layout import ChartLane, Neighbours
from timelines.models import Wish
from timelines.solver import Bound, Network
from traveller.durations import format_duration

MOST_SEARCHES = 3
"""How many pairs are judged whom no meetings join. Each takes a search of the whole network."""


class Wait(NamedTuple):
    """`behind` must play `seconds` more before they can meet `ahead`."""

    behind: ChartLane
    ahead: ChartLane
    seconds: int

    @property
    def words(self) -> str:
        return f"{self.behind.name} must play {format_duration(self.seconds)} more to meet {self.ahead.name}."


def likeliest_wait(
    lanes: Sequence[ChartLane], focus: Sequence[int], neighbours: Neighbours, network: Network
) -> Wait | None:
    """Return the wait of two who plan to meet, else of two on one world, else of those who played last.

    With a character in `focus`, it is a wait of theirs, and plans are not read.
    """
    linked = [lane for lane in lanes if lane.is_active and neighbours[lane.pk]]
    pairs = [pair for pair in combinations(linked, 2) if not focus or pair[0].pk in focus]
    plans = _plans(linked) if len(pairs) > 1 and not focus else defaultdict(set)

    def rank(pair: tuple[ChartLane, ChartLane]) -> tuple[bool, bool]:
        one, other = pair
        return plans[one.pk].isdisjoint(plans[other.pk]), not one.world or one.world != other.world

    searches = 0
    for one, other in sorted(pairs, key=rank):
        if network.anchor(one.pk).group != network.anchor(other.pk).group:
            searches += 1
            if searches > MOST_SEARCHES:
                continue
        if shortfall := network.shortfall(Bound.meeting(one.pk, one.played, other.pk, other.played)):
            behind, ahead = (one, other) if shortfall.behind == one.pk else (other, one)
            return Wait(behind, ahead, shortfall.seconds)
    return None


def _plans(lanes: Sequence[ChartLane]) -> defaultdict[int, set[int]]:
    """Return the ids of each character's open plans to meet."""
    wishes = Wish.objects.filter(character__in=[lane.pk for lane in lanes], plan__closed_at=None)
    plans = defaultdict(set)
    for character, plan in wishes.values_list("character", "plan"):
        plans[character].add(plan)
    return plans
