"""Keeps a chronicle's ties and their network in memory. `timelines/solver.py` explains weld and link."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from timelines.models import Span, Tie
from timelines.solver import CALENDAR, Anchor, Bound, Network, Paradox, Shortfall, explain, legs_of
from timelines.verdicts import Presence

Trail = dict[int, int | None]
"""Each clock that a search has reached, and the one it came from."""


class Web:
    """All of a chronicle's ties, and the network that they make. A bound's ref is its index in `ties`."""

    def __init__(self, anchors: Mapping[int, Anchor] | None = None, ties: Iterable[Tie] = ()) -> None:
        self.network = Network(anchors)
        self.ties: list[Tie] = []
        self._welds = Welds()
        self._welds_of: dict[int, list[int]] = defaultdict(list)
        self._links_of: dict[int, list[int]] = defaultdict(list)
        # How far amendments have slid each clock. They slide all the clocks on one side of the span alike,
        # so the network can go on counting from the old zeros, and need not be solved again.
        self._drift: dict[int, int] = defaultdict(int)
        for tie in ties:
            self.add(tie)

    def presence(self, span: Span) -> Presence:
        return span.presence._replace(at=span.ends - self._drift[span.character_id])

    def anchor(self, clock: int) -> Anchor:
        """Return the clock's group and offset as live play stores them."""
        group, offset = self.network.anchor(clock)
        return Anchor(group, offset - self._drift[clock] + self._drift[group])

    def shortfall(self, tie: Tie) -> Shortfall | None:
        return self.network.shortfall(self._bound(tie, len(self.ties)))

    def add(self, tie: Tie) -> None:
        """Add a tie that has no shortfall."""
        bound = self._bound(tie, len(self.ties))
        self.ties.append(tie)
        self.network.add(bound)
        for clock in {bound.source, bound.target}:
            (self._welds_of if bound.exact else self._links_of)[clock].append(bound.ref)
        if bound.exact:
            self._welds.add(bound)

    def chain(self, shortfall: Shortfall) -> list[Bound]:
        legs = (self._welds.route(*leg) for leg in legs_of(shortfall))
        return explain(shortfall, self._bounds(ref for leg in legs for ref in leg))

    def stretch(self, spans: list[Span], seconds: int) -> None:
        """Make the first of these spans longer and move the rest of its timeline; or raise Paradox."""
        clock, welds = spans[0].character_id, self._welds_of[spans[0].character_id]
        found = self._welds.search(*self._partners(spans[0], welds), avoiding=clock)
        drift = dict.fromkeys(found.side, seconds if found.side_has_starts else -seconds)
        # With no weld at all, either side may slide. Take the one that disturbs no link, if there is one.
        if found.side_has_starts and (welds or not self._partners(spans[0], self._links_of[clock])[0]):
            drift[clock] = seconds
        links = self._bounds(sorted({ref for one in {clock, *drift} for ref in self._links_of[one]}))
        self._shift(spans, seconds, drift)
        try:
            if found.route is not None:
                # A loop of welds leaves before the span and comes back after it, so this names a paradox.
                Network.solve(self._bounds([*found.route, *welds]))
            self._check([new for old in links if (new := self._bound(self.ties[old.ref], old.ref)) != old])
        except Paradox:
            self._shift(spans, -seconds, {one: -slid for one, slid in drift.items()})
            raise

    def stretch_together(self, timelines: list[list[Span]], seconds: int) -> None:
        """Do as `stretch` for all the members of a scene, and judge it by solving the whole network."""
        for spans in timelines:
            self._shift(spans, seconds, {})
        try:
            self.network = Network.solve(self._bounds(range(len(self.ties))))
        except Paradox:
            for spans in timelines:
                self._shift(spans, -seconds, {})
            raise

    def check_all(self, ties: list[Tie]) -> None:
        """Raise Paradox if these new ties could not all be added. Its cycle lists only the earlier ties."""
        known = len(self.ties)
        try:
            Network.solve([*self._bounds(range(known)), *(self._bound(tie, known) for tie in ties)])
        except Paradox as paradox:
            raise Paradox([bound for bound in paradox.cycle if bound.ref != known]) from None

    def _bound(self, tie: Tie, ref: int) -> Bound:
        source, target, lead, exact, _ = tie.bound
        return Bound(source, target, lead - self._drift[source] + self._drift[target], exact, ref)

    def _bounds(self, refs: Iterable[int]) -> list[Bound]:
        return [self._bound(self.ties[ref], ref) for ref in refs]

    def _partners(self, span: Span, refs: list[int]) -> tuple[list[int], list[int]]:
        """Return the clocks that these ties join to the span's timeline: before its end, and from then on."""
        earlier, later = list[int](), list[int]()
        for tie in (self.ties[ref] for ref in refs):
            for own, other in ((tie.source, tie.target), (tie.target, tie.source)):
                if own and own.character_id == span.character_id:
                    side = earlier if own.number < span.number else later
                    side.append(other.character_id if other else CALENDAR)
        return earlier, later

    def _shift(self, spans: list[Span], seconds: int, drift: Mapping[int, int]) -> None:
        for clock, slid in drift.items():
            self._drift[clock] += slid
        spans[0].ends += seconds
        for span in spans[1:]:
            span.starts += seconds
            span.ends += seconds

    def _check(self, moved: list[Bound]) -> None:
        """Raise Paradox unless these moved links hold. Only one between two groups needs a full solve."""
        anchor = self.network.anchor
        if any(anchor(link.source).group != anchor(link.target).group for link in moved):
            self.network = Network.solve(self._bounds(range(len(self.ties))))
            return
        for link in moved:
            if shortfall := self.network.shortfall(link):
                raise Paradox([*self.chain(shortfall), link])


class Search(NamedTuple):
    """The result of `Welds.search`."""

    route: list[int] | None
    """The refs of the fewest welds from a start to an end, or None if none lead there."""
    side: Sequence[int] = ()
    """With no route: all the clocks on one side, which is about the smaller."""
    side_has_starts: bool = False


class Welds:
    """An index of which clocks are tied exactly to which, so that a search need not read every tie."""

    def __init__(self) -> None:
        self._refs: dict[int, dict[int, int]] = defaultdict(dict)

    def add(self, weld: Bound) -> None:
        self._refs[weld.source][weld.target] = self._refs[weld.target][weld.source] = weld.ref

    def route(self, start: int, end: int) -> list[int]:
        """Return the refs of the fewest welds between two clocks of one group."""
        return self.search([start], [end]).route or []

    def search(self, starts: Iterable[int], ends: Iterable[int], *, avoiding: int | None = None) -> Search:
        """Search outward from both sets of clocks, until they touch or one has nowhere left to go."""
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
