"""Finds the worlds where several characters can meet soonest, with each one's route, journey and wait."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import ceil, inf

from traveller.calendar import WEEK
from traveller.durations import format_duration
from traveller.errors import Refusal
from traveller.figures import counted
from traveller.places import Place, same_world
from traveller.space.atlas import Atlas
from traveller.space.routes import Route, may_stop_at, rings
from traveller.space.worlds import World
from traveller.summaries import and_list

MOST_PROPOSALS = 3

Leads = Mapping[tuple[int, int], int]
"""For two travellers' positions in a party: how long the first must play to be no earlier than the second's
present. It is negative if the first is ahead, and missing if nothing limits it."""


@dataclass(frozen=True)
class Terms:
    """How a party travels. The last two limit the stops on the way, as they do for any route."""

    by_passage: bool = False
    needs_fuel: bool = False
    avoid_red: bool = False


@dataclass(frozen=True)
class Traveller:
    name: str
    start: Place
    """Where their route begins. Between worlds it is where they are bound or, failing that, came from."""
    jump: int
    ship: str = ""
    """Blank if they take passage."""
    arrives_in: int | None = None
    """For one who is bound for `start`, the seconds until they get there."""
    under_way: int | None = None
    """For one between worlds with no known destination, the seconds since they left `start`."""

    def seconds_for(self, jumps: int) -> int:
        """Return the time left until they have made so many jumps from `start`."""
        if self.under_way is not None:
            return max(max(jumps, 1) * WEEK - self.under_way, 0)
        return (self.arrives_in or 0) + jumps * WEEK

    @property
    def in_transit(self) -> bool:
        return self.arrives_in is not None or self.under_way is not None


@dataclass(frozen=True)
class Itinerary:
    """One traveller's way to a meeting."""

    traveller: Traveller
    jumps: int
    seconds: int
    """All that they must play: the journey, and then the wait."""
    route: Route | None = None
    """None if either end is off the map, or no route joins them."""

    @property
    def journey(self) -> int:
        return self.traveller.seconds_for(self.jumps)

    @property
    def wait(self) -> int:
        return self.seconds - self.journey

    @property
    def travels(self) -> bool:
        return bool(self.jumps) or self.traveller.in_transit

    @property
    def way(self) -> str:
        """How they get there, in words."""
        who = self.traveller
        if not self.jumps:
            return "finishes the journey under way" if who.in_transit else "is there already"
        means = f"in the {who.ship}" if who.ship else "by passage"
        first = f"reaches {who.start}, then " if who.arrives_in is not None else ""
        how = f" at jump-{who.jump}: {self.route}" if self.route else ", with no route on the map"
        return f"{first}makes {counted(self.jumps, 'jump')} {means}{how}"

    @property
    def timing(self) -> str:
        journey, wait = (format_duration(it) if it else "none" for it in (self.journey, self.wait))
        return f"Journey: {journey}. Wait: {wait}."

    def __str__(self) -> str:
        return f"{self.traveller.name} {self.way}. {self.timing}"


@dataclass(frozen=True)
class Proposal:
    place: Place
    itineraries: tuple[Itinerary, ...]
    is_red: bool = False

    @property
    def seconds(self) -> int:
        """The most that any of them must play."""
        return max(one.seconds for one in self.itineraries)

    @property
    def rank(self) -> tuple[int, int, bool, int, str]:
        """Soonest first, then the least time in all, outside red zones, and with the fewest jumps."""
        played = sum(one.seconds for one in self.itineraries)
        return self.seconds, played, self.is_red, sum(one.jumps for one in self.itineraries), self.place.text


@dataclass(frozen=True)
class Party:
    """Those who are to meet."""

    travellers: Sequence[Traveller]
    leads: Leads
    """These must be complete: no chain of them may demand more than the direct one."""
    atlas: Atlas
    terms: Terms = Terms()
    is_in_one_place: bool = False
    page: str = ""
    """The address of the page that drafts their downtime, if there is one."""

    @property
    def names(self) -> str:
        return and_list((one.name for one in self.travellers), most=len(self.travellers))

    @property
    def can_meet_now(self) -> bool:
        return self.is_in_one_place and all(lead <= 0 for lead in self.leads.values())

    def times(self, soonest: Sequence[int]) -> list[int]:
        """Return the least that each must play for all to meet, if none can be there before `soonest`."""
        times = list(soonest)
        for (one, other), lead in self.leads.items():
            times[one] = max(times[one], soonest[other] + lead)
        return times

    def waits(self) -> list[Itinerary]:
        """Return what each must play for their times to fit, if nobody travels."""
        times = self.times([0] * len(self.travellers))
        return [Itinerary(one, 0, seconds) for one, seconds in zip(self.travellers, times, strict=True)]

    def meeting_at(self, place: Place) -> Proposal:
        """Plan for this place. Off the map it is one jump away, and with no route they go straight."""
        end = self.atlas.by_key(place.world)
        jumps, routes = [], []
        for one in self.travellers:
            start, route = self.atlas.by_key(one.start.world), None
            if start and end:
                route = self.atlas.route(
                    start, end, one.jump, needs_fuel=self.terms.needs_fuel, avoid_red=self.terms.avoid_red
                )
                jumps.append(route.jumps if route else ceil(self.atlas.parsecs(start, end) / one.jump))
            else:
                jumps.append(_jumps_off_the_map(one, place))
            routes.append(route)
        found = self._proposal(place, jumps)
        routed = (replace(one, route=route) for one, route in zip(found.itineraries, routes, strict=True))
        return replace(found, itineraries=tuple(routed))

    def proposals(self, most: int = MOST_PROPOSALS) -> list[Proposal]:
        """Return the best places, soonest first. Refuse if there is none that all can reach."""
        starts = {one.start.world: one.start for one in self.travellers if one.start.world}
        off_the_map = [place for key, place in starts.items() if not self.atlas.by_key(key)]
        found = list(self._on_the_map(most))
        # Everywhere is one jump from a place off the map, so it must not be a short cut between worlds on it.
        if len(starts) - len(off_the_map) < 2:
            for place in off_the_map:
                found.append(self._proposal(place, [_jumps_off_the_map(it, place) for it in self.travellers]))
        if not found:
            raise Refusal(self._why_not() if starts else "None of them has been at a world. Name a place.")
        return [self.meeting_at(one.place) for one in sorted(found, key=lambda one: one.rank)[:most]]

    def _proposal(self, place: Place, jumps: Sequence[int]) -> Proposal:
        times = self.times([one.seconds_for(n) for one, n in zip(self.travellers, jumps, strict=True)])
        world = self.atlas.by_key(place.world)
        is_red = world is not None and world.zone == "red"
        return Proposal(place, tuple(map(Itinerary, self.travellers, jumps, times)), is_red)

    def _on_the_map(self, most: int) -> Iterator[Proposal]:
        """Yield the worlds that all can reach, until no other could be among the best.

        The reach of whoever is furthest ahead grows a jump at a time. The others' grow only to cover it, and
        only as far as they could go without making the meeting later.
        """
        starts = {
            n: world for n, one in enumerate(self.travellers) if (world := self.atlas.by_key(one.start.world))
        }
        if not (reaches := {n: self._reach(n, start) for n, start in starts.items()}):
            return
        leader = max(reaches.values(), key=lambda reach: reach.soonest)
        pending, found = dict[str, World](), list[int]()
        while leader.soonest < inf and (len(found) < most or leader.soonest <= sorted(found)[most - 1]):
            for world in leader.grow():
                if not (self.terms.avoid_red and world.zone == "red") or world in starts.values():
                    pending[world.key] = world
            for reach in reaches.values():
                while reach.soonest < leader.soonest and not pending.keys() <= reach.jumps.keys():
                    reach.grow()
            for key in [key for key in pending if all(key in reach.jumps for reach in reaches.values())]:
                place = Place(pending.pop(key).label, key)
                each = [
                    reaches[n].jumps[key] if n in reaches else _jumps_off_the_map(one, place)
                    for n, one in enumerate(self.travellers)
                ]
                yield (proposal := self._proposal(place, each))
                found.append(proposal.seconds)

    def _reach(self, n: int, start: World) -> "_Reach":
        one = self.travellers[n]
        may_stop = may_stop_at(needs_fuel=self.terms.needs_fuel, avoid_red=self.terms.avoid_red)
        ahead = max([0, *(lead for (_, other), lead in self.leads.items() if other == n)])
        return _Reach(one, ahead, rings(self.atlas.grid, start, one.jump, may_stop))

    def _why_not(self) -> str:
        ratings = and_list(f"{one.name} at jump-{one.jump}" for one in self.travellers)
        limits = ", on those terms" if self.terms.needs_fuel or self.terms.avoid_red else ""
        return (
            f"No world can be reached by {ratings}{limits}. "
            "Try passage, or name a world: Xboat then counts the jumps in a straight line."
        )


class _Reach:
    """The worlds that one traveller can reach, found a jump at a time."""

    def __init__(self, traveller: Traveller, ahead: int, by_jumps: Iterator[list[World]]) -> None:
        self._traveller, self._ahead, self._rings = traveller, ahead, enumerate(by_jumps)
        self.jumps: dict[str, int] = {}
        """The jumps to each world found so far, by its key."""
        self.soonest: float = ahead + traveller.seconds_for(0)
        """No meeting on a world that is yet to be found can be sooner. It is infinite once all are found."""

    def grow(self) -> list[World]:
        """Find the worlds that are one more jump away, and return them."""
        jumps, worlds = next(self._rings, (0, list[World]()))
        self.jumps |= {world.key: jumps for world in worlds}
        self.soonest = self._ahead + self._traveller.seconds_for(jumps + 1) if worlds else inf
        return worlds


def _jumps_off_the_map(traveller: Traveller, place: Place) -> int:
    return 0 if same_world(traveller.start.world, place.world) else 1


def completed(leads: Leads, count: int) -> dict[tuple[int, int], int]:
    """Return the leads with all that chains of them imply (Floyd and Warshall's algorithm)."""
    whole = dict(leads)
    for via, one, other in product(range(count), repeat=3):
        if (one, via) in whole and (via, other) in whole:
            chained = whole[one, via] + whole[via, other]
            whole[one, other] = max(chained, whole.get((one, other), chained))
    return whole
