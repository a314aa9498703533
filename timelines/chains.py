"""Finds the chain of meetings, letters and other ties that makes one character wait for another."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import inf
from typing import Any

from django.db.models import QuerySet

from timelines.models import Tie
from timelines.solver import Bound, Shortfall, fewest_welds, joined, legs_of, neighbours_by

ClockPair = tuple[int, int]

NEAR = 3
"""A route of up to this many ties is found among the ties of one end, its partners and the other end."""


def _welds(campaign_id: int, **which: Any) -> QuerySet[Tie, Any]:
    """Select exact ties, as (id, clock, clock)."""
    welds = Tie.objects.filter(campaign=campaign_id, kind__in=Tie.EXACT, **which)
    return welds.values_list("id", "source_clock", "target_clock")


def _welds_of(campaign_id: int, clocks: set[int]) -> list[Any]:
    """Return the `_welds` of these clocks. It is a union, since OR would not use each end's index."""
    leaving = _welds(campaign_id, source_clock__in=clocks)
    return list(leaving.union(_welds(campaign_id, target_clock__in=clocks), all=True))


def _routes(campaign_id: int, legs: set[ClockPair]) -> dict[ClockPair, list[int]]:
    """Return the shortest route of exact ties for each pair. Ties near its ends are tried before all."""
    routes: dict[ClockPair, list[int]] = {leg: [] for leg in legs if leg[0] == leg[1]}

    def find(rows: list[Any], most: float = inf) -> dict[int, dict[int, int]]:
        neighbours = neighbours_by(sorted(rows))
        for leg in legs - routes.keys():
            if route := fewest_welds(neighbours, *leg, most):
                routes[leg] = route
        return neighbours

    if ends := Counter(clock for leg in legs - routes.keys() for clock in leg):
        rows = _welds_of(campaign_id, set(ends))
        neighbours = find(rows, NEAR - 1)
        # The pairs of one character share an end, so loading that end's partners serves them all.
        if shared := {max(leg, key=ends.__getitem__) for leg in legs - routes.keys()}:
            partners = {partner for clock in shared for partner in neighbours[clock]}
            find(rows + _welds_of(campaign_id, partners), NEAR)
        if legs - routes.keys():
            find(list(_welds(campaign_id)))
    return routes


def _ties(ids: Iterable[int]) -> dict[int, Tie]:
    ties = Tie.objects.select_related("source__character", "target__character", "news", "appearance__npc")
    return ties.in_bulk(set(ids))


def load_ties(bounds: Sequence[Bound]) -> list[Tie]:
    """Load the ties of these bounds, in their order, with all that is needed to describe them."""
    ties = _ties(bound.ref for bound in bounds)
    return [ties[bound.ref] for bound in bounds]


def chains_behind(campaign_id: int, shortfalls: Sequence[Shortfall]) -> list[list[Tie]]:
    """Return the ties that cause each wait. No lock is held, so one withdrawn meanwhile is left out."""
    routes = _routes(campaign_id, {leg for shortfall in shortfalls for leg in legs_of(shortfall)})
    chains = [
        joined([link.ref for link in shortfall.links], [routes.get(leg, []) for leg in legs_of(shortfall)])
        for shortfall in shortfalls
    ]
    ties = _ties(pk for chain in chains for pk in chain)
    return [[ties[pk] for pk in chain if pk in ties] for chain in chains]


def chain_behind(campaign_id: int, shortfall: Shortfall) -> list[Tie]:
    return chains_behind(campaign_id, [shortfall])[0]
