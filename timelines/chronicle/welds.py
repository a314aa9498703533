"""Which clocks are tied exactly to which, so that a question about two of them need not read every tie."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from timelines.solver import Bound

Trail = dict[int, int | None]
"""Each clock that a search has reached, and the one it came from."""


class Search(NamedTuple):
    route: list[int] | None
    """The refs of the fewest welds from a start to an end, or None if none lead there."""
    side: Sequence[int] = ()
    """With no route: all the clocks on one side, which is about the smaller."""
    side_has_starts: bool = False


class Welds:
    def __init__(self) -> None:
        self._refs: dict[int, dict[int, int]] = defaultdict(dict)

    def add(self, weld: Bound) -> None:
        self._refs[weld.source][weld.target] = self._refs[weld.target][weld.source] = weld.ref

    def route(self, start: int, end: int) -> list[int]:
        """The refs of the fewest welds between two clocks of one group."""
        return self.search([start], [end]).route or []

    def search(self, starts: Iterable[int], ends: Iterable[int], *, avoiding: int | None = None) -> Search:
        """Spreads from both, the smaller first, until they touch or one has nowhere left to go."""
        near: Trail = dict.fromkeys(starts)
        far: Trail = dict.fromkeys(ends)
        if near.keys() & far.keys():
            return Search(route=[])
        edge, far_edge, from_starts = list(near), list(far), near
        while edge and far_edge:
            if len(near) > len(far):
                near, far, edge, far_edge = far, near, far_edge, edge
            reached = []
            for clock in edge:
                for neighbour in self._refs[clock]:
                    if neighbour in near or neighbour == avoiding:
                        continue
                    near[neighbour] = clock
                    if neighbour in far:
                        return Search(route=self._back(near, neighbour) + self._back(far, neighbour))
                    reached.append(neighbour)
            edge = reached
        side = far if edge else near
        return Search(None, list(side), side is from_starts)

    def _back(self, trail: Trail, clock: int) -> list[int]:
        refs = []
        while (previous := trail[clock]) is not None:
            refs.append(self._refs[clock][previous])
            clock = previous
        return refs
