"""Works out whether characters' timelines can all be true at once, and who must wait if not.

This is a simple temporal network (Dechter, Meiri and Pearl, 1991). The terms, for the whole app:

- A *clock* is one character's timeline, by their id. Shared time is their personal time plus an unknown x.
- A *bound* is a `Tie` as numbers. Its *lead* is how far one clock's x is ahead of another's, and its *ref*
  says which tie it came from.
- A *weld* is an exact bound: a meeting, a shared scene or a calendar date. Welded clocks form a *group*,
  which moves as one, and a clock's *anchor* is its group and its offset in it.
- A *link* is a one-way bound: a letter, news or an NPC, which arrives no sooner than it can travel. Only the
  links between groups need a path search.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest
from itertools import pairwise
from math import inf
from typing import NamedTuple, TypeVar

CALENDAR = 0
"""The clock whose personal time is the Imperial date. Other clocks have positive numbers."""


class Bound(NamedTuple):
    """A constraint between two clocks: x[target] - x[source] >= lead, or == lead if it is exact."""

    source: int
    target: int
    lead: int
    exact: bool
    ref: int = 0

    @classmethod
    def meeting(cls, one: int, one_at: int, other: int, other_at: int, ref: int = 0) -> "Bound":
        return cls(one, other, one_at - other_at, True, ref)

    @classmethod
    def letter(cls, sender: int, sent: int, transit: int, reader: int, read: int, ref: int = 0) -> "Bound":
        return cls(sender, reader, sent + transit - read, False, ref)


class Anchor(NamedTuple):
    """Where a clock stands in its group: x = x[group] + offset. A group's id is its lowest clock's."""

    group: int
    offset: int


class Shortfall(NamedTuple):
    """A wait: `behind` has to play `seconds` more before a bound with `ahead` can hold."""

    behind: int
    ahead: int
    seconds: int
    links: tuple[Bound, ...]
    """The one-way bounds that cause it, in order from `behind` to `ahead`."""


class Paradox(Exception):
    """Raised when bounds cannot all hold. `cycle` lists them."""

    def __init__(self, cycle: list[Bound]) -> None:
        super().__init__("These bounds contradict each other.")
        self.cycle = cycle


AnyTie = TypeVar("AnyTie")
Edges = dict[int, dict[int, tuple[int, Bound]]]
Reach = dict[int, tuple[int, Bound | None]]


class Network:
    """A set of bounds that can all hold. A clock that it has not heard of is a group of its own."""

    def __init__(self, anchors: Mapping[int, Anchor] | None = None, links: Iterable[Bound] = ()) -> None:
        self.anchors = dict(anchors or {})
        self._index(links)

    @classmethod
    def solve(cls, bounds: Iterable[Bound]) -> "Network":
        """Build a network from nothing, or raise Paradox with a set of bounds that cannot all hold."""
        network, welds, links = cls(), list[Bound](), list[Bound]()
        for bound in bounds:
            (welds if bound.exact else links).append(bound)
        network._add_each(welds, welds)
        # One search clears all the links. Only a paradox needs a search for each, to name its cycle.
        whole = cls(network.anchors, links)
        if whole._holds(links):
            return whole
        network._add_each(links, welds)
        return network

    def _add_each(self, bounds: list[Bound], welds: list[Bound]) -> None:
        for count, bound in enumerate(bounds):
            if shortfall := self.shortfall(bound):
                raise Paradox([*explain(shortfall, welds[:count] if bound.exact else welds), bound])
            self.add(bound)

    def _holds(self, links: list[Bound]) -> bool:
        try:
            _longest_paths(self._forward, list(self._forward))
        except Paradox:
            return False
        within = (link for link in links if self.anchor(link.source).group == self.anchor(link.target).group)
        return not any(map(self.shortfall, within))

    def anchor(self, clock: int) -> Anchor:
        return self.anchors.get(clock) or Anchor(clock, 0)

    def lead_range(self, source: int, target: int) -> tuple[int | None, int | None]:
        """Return the least and the most that x[target] - x[source] can be, or None for no limit."""
        start, end = self.anchor(source), self.anchor(target)
        within = end.offset - start.offset
        if start.group == end.group:
            return within, within
        # Both searches start at the source's group, so one clock against all others costs two searches.
        forward = self._reach(start.group, backward=False).get(end.group)
        backward = self._reach(start.group, backward=True).get(end.group)
        return (within + forward[0] if forward else None, within - backward[0] if backward else None)

    def group_ranges(self, source: int) -> tuple[dict[int, int], dict[int, int]]:
        """Return `lead_range` from this clock to every group: the lower limits, then the upper ones."""
        origin, offset = self.anchor(source)
        forward, backward = self._reach(origin, backward=False), self._reach(origin, backward=True)
        return (
            {group: lead - offset for group, (lead, _) in forward.items()},
            {group: -lead - offset for group, (lead, _) in backward.items()},
        )

    def shortfall(self, bound: Bound) -> Shortfall | None:
        """Return the wait that stops this bound from being added, or None if it fits."""
        least, most = self.lead_range(bound.source, bound.target)
        if most is not None and bound.lead > most:
            links = self._path(bound.source, bound.target, backward=True)
            return Shortfall(bound.target, bound.source, bound.lead - most, links)
        if bound.exact and least is not None and bound.lead < least:
            links = self._path(bound.source, bound.target, backward=False)
            return Shortfall(bound.source, bound.target, least - bound.lead, links)
        return None

    def add(self, bound: Bound) -> list[int]:
        """Add a bound that has no shortfall. Return the clocks whose anchors changed."""
        if not bound.exact:
            self._link([bound])
            return []
        start, end = self.anchor(bound.source), self.anchor(bound.target)
        if start.group == end.group:
            return []
        kept, merged, shift = start.group, end.group, start.offset + bound.lead - end.offset
        if merged < kept:
            kept, merged, shift = merged, kept, -shift
        self.anchors.setdefault(merged, Anchor(merged, 0))
        moved = [clock for clock, anchor in self.anchors.items() if anchor.group == merged]
        for clock in moved:
            self.anchors[clock] = Anchor(kept, self.anchors[clock].offset + shift)
        self._index([link for edges in self._forward.values() for _, link in edges.values()])
        return moved

    def link_refs(self) -> set[int]:
        """Return the refs of the links that are kept. These imply all the others."""
        return {link.ref for onward in self._forward.values() for _, link in onward.values()}

    def tightened_at(self, earlier: "Network") -> set[int] | None:
        """Return the groups at which new links end, or None unless this is `earlier` with more links."""
        if self.anchors != earlier.anchors:
            return None
        was, now = earlier._leads(), self._leads()
        for (start, end), lead in was.items() - now.items():
            least, _ = self.lead_range(start, end)
            if least is None or least < lead:
                return None
        return {end for (_, end), _ in now.items() - was.items()}

    def _leads(self) -> dict[tuple[int, int], int]:
        edges = self._forward.items()
        return {(start, end): lead for start, onward in edges for end, (lead, _) in onward.items()}

    def thin(self, clock: int) -> None:
        """Drop each link that a route through this clock's group already implies. No answer changes."""
        group = self.anchor(clock).group
        to_it, from_it = self._reach(group, backward=True), self._reach(group, backward=False)
        for start, (so_far, _) in to_it.items():
            onward = self._forward[start]
            implied = [end for end in onward if end in from_it and so_far + from_it[end][0] > onward[end][0]]
            for end in implied:
                del onward[end], self._backward[end][start]

    def busiest(self, most: int) -> list[int]:
        """Return the groups with the most links in and out, where `thin` can drop the most."""
        pairs = {group: len(onward) * len(self._backward[group]) for group, onward in self._forward.items()}
        return nlargest(most, filter(pairs.get, pairs), key=pairs.__getitem__)

    def _index(self, links: Iterable[Bound]) -> None:
        self._forward: Edges = defaultdict(dict)
        self._backward: Edges = defaultdict(dict)
        self._searched: dict[tuple[int, bool], Reach] = {}
        self._link(links)

    def _link(self, links: Iterable[Bound]) -> None:
        """Add links, keeping the tightest from each group to each other. One inside a group is dropped."""
        for link in links:
            (start, leaves), (end, arrives) = self.anchor(link.source), self.anchor(link.target)
            lead = link.lead + leaves - arrives
            if start != end and (end not in self._forward[start] or lead > self._forward[start][end][0]):
                self._forward[start][end] = self._backward[end][start] = (lead, link)
                self._searched.clear()

    def _reach(self, origin: int, *, backward: bool) -> Reach:
        if (origin, backward) not in self._searched:
            edges = self._backward if backward else self._forward
            self._searched[origin, backward] = _longest_paths(edges, [origin])
        return self._searched[origin, backward]

    def _path(self, source: int, target: int, *, backward: bool) -> tuple[Bound, ...]:
        origin, group = self.anchor(source).group, self.anchor(target).group
        if origin == group:
            return ()
        reach, links = self._reach(origin, backward=backward), []
        while link := reach[group][1]:
            links.append(link)
            group = self.anchor(link.target if backward else link.source).group
        return tuple(links if backward else reversed(links))


def _longest_paths(edges: Edges, origins: Iterable[int]) -> Reach:
    """Return each reachable group's greatest lead, by queued Bellman-Ford. A gaining cycle is a Paradox."""
    leads = dict.fromkeys(origins, 0)
    last: dict[int, Bound] = {}
    hops, queue, queued = dict(leads), deque(leads), set(leads)
    while queue:
        group = queue.popleft()
        queued.remove(group)
        if hops[group] >= len(leads):
            raise Paradox([link for leaving in edges.values() for _, link in leaving.values()])
        so_far, steps = leads[group], hops[group] + 1
        for neighbour, (lead, link) in edges[group].items():
            if neighbour not in leads or so_far + lead > leads[neighbour]:
                leads[neighbour], last[neighbour], hops[neighbour] = so_far + lead, link, steps
                if neighbour not in queued:
                    queued.add(neighbour)
                    queue.append(neighbour)
    return {group: (lead, last.get(group)) for group, lead in leads.items()}


def legs_of(shortfall: Shortfall) -> list[tuple[int, int]]:
    """Return the pairs of clocks that welds must join in a chain: before the first link, and after each."""
    starts = [shortfall.behind, *(link.target for link in shortfall.links)]
    ends = [*(link.source for link in shortfall.links), shortfall.ahead]
    return list(zip(starts, ends, strict=True))


def explain(shortfall: Shortfall, welds: Iterable[Bound]) -> list[Bound]:
    """Return the chain from the clock behind to the one ahead: its links, joined by the fewest welds."""
    neighbours = neighbours_by((weld, weld.source, weld.target) for weld in welds)
    return joined(shortfall.links, [fewest_welds(neighbours, *leg) for leg in legs_of(shortfall)])


def joined(links: Iterable[AnyTie], routes: Sequence[list[AnyTie]]) -> list[AnyTie]:
    """Return one chain, in which each link stands between the route before it and the route after it."""
    return routes[0] + [
        step for link, route in zip(links, routes[1:], strict=True) for step in (link, *route)
    ]


def neighbours_by(welds: Iterable[tuple[AnyTie, int, int]]) -> dict[int, dict[int, AnyTie]]:
    """Return each clock's neighbours, with the weld to each. Of several welds, the last is kept."""
    neighbours: dict[int, dict[int, AnyTie]] = defaultdict(dict)
    for weld, one, other in welds:
        neighbours[one][other] = neighbours[other][one] = weld
    return neighbours


def fewest_welds(
    neighbours: Mapping[int, Mapping[int, AnyTie]], start: int, end: int, most: float = inf
) -> list[AnyTie]:
    """Return the shortest route of welds between two clocks, or [] if it would take more than `most`."""
    towards_end, ring, steps = {end: end}, [end], 0
    while start not in towards_end:
        if not ring or steps == most:
            return []
        inner, ring, steps = ring, [], steps + 1
        for clock in inner:
            for neighbour in neighbours[clock]:
                if neighbour not in towards_end:
                    towards_end[neighbour] = clock
                    ring.append(neighbour)
    route = [start]
    while route[-1] != end:
        route.append(towards_end[route[-1]])
    return [neighbours[one][other] for one, other in pairwise(route)]
