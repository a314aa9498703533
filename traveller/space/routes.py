"""Finds the way from one world to another in the fewest jumps."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import pairwise

from traveller.calendar import WEEK
from traveller.errors import Refusal
from traveller.figures import counted
from traveller.space.hexes import Position, steps_within
from traveller.space.worlds import World

LONGEST_JUMP = 36

Grid = Mapping[tuple[int, int], World]


@dataclass(frozen=True)
class Route:
    worlds: tuple[World, ...]
    """The worlds in order, from the start through every stop to the end."""

    @property
    def jumps(self) -> int:
        return len(self.worlds) - 1

    @property
    def legs(self) -> list[tuple[World, int]]:
        """Where each jump ends, and its parsecs."""
        return [(end, start.position.parsecs_to(end.position)) for start, end in pairwise(self.worlds)]

    @property
    def parsecs(self) -> int:
        return sum(parsecs for _, parsecs in self.legs)

    @property
    def seconds(self) -> int:
        """How long the route takes, at a week a jump and with no time in port."""
        return self.jumps * WEEK

    @property
    def summary(self) -> str:
        start, end = self.worlds[0], self.worlds[-1]
        if not self.jumps:
            return f"{start} is both the start and the end, so no jump is needed."
        flown = f"{counted(self.jumps, 'jump')} over {counted(self.parsecs, 'parsec')}"
        return f"{start} to {end}: {flown}, about {counted(self.jumps, 'week')} in jump."

    @property
    def stops(self) -> list[str]:
        """A line for each jump, with what a captain needs to know of where it ends."""
        return [
            f"{world}, {counted(parsecs, 'parsec')}: {world.fuel_words}"
            + (world.zone and f"; {world.zone} zone")
            for world, parsecs in self.legs
        ]

    def __str__(self) -> str:
        return " → ".join(world.label for world in self.worlds)


def no_route(
    start: World, end: World, jump: int, *, needs_fuel: bool = False, avoid_red: bool = False
) -> str:
    """Return the sentence that says there is no route."""
    wanted = {"has fuel at every stop": needs_fuel, "avoids red zones": avoid_red}
    limits = " and ".join(words for words, is_wanted in wanted.items() if is_wanted)
    apart = counted(start.position.parsecs_to(end.position), "parsec")
    return f"{start} and {end} are {apart} apart, with no route at jump-{jump}{limits and f' that {limits}'}."


def check_jump(jump: int) -> int:
    if not 1 <= jump <= LONGEST_JUMP:
        raise Refusal(f"A jump rating is from 1 to {LONGEST_JUMP}.")
    return jump


def neighbours(grid: Grid, centre: Position, parsecs: int) -> Iterator[tuple[World, int]]:
    """Yield the other worlds in reach with their distances, nearest first."""
    column, row = centre
    for across, down, distance in steps_within(parsecs, bool(column % 2)):
        if world := grid.get((column + across, row + down)):
            yield world, distance


def may_stop_at(*, needs_fuel: bool, avoid_red: bool) -> Callable[[World], bool]:
    """Return the test of whether a route may stop at a world on its way."""
    return lambda world: not (avoid_red and world.zone == "red") and (not needs_fuel or world.has_fuel)


def rings(grid: Grid, start: World, jump: int, may_stop: Callable[[World], bool]) -> Iterator[list[World]]:
    """Yield the start, then the worlds that take one jump to reach, then two, until there are no more."""
    seen, ring, stops = {start.position}, [start], [start]
    while ring:
        yield ring
        ring = []
        for stop in stops:
            for world, _ in neighbours(grid, stop.position, jump):
                if world.position not in seen:
                    seen.add(world.position)
                    ring.append(world)
        stops = list(filter(may_stop, ring))


def find_route(
    grid: Grid, start: World, end: World, jump: int, may_stop: Callable[[World], bool]
) -> Route | None:
    """Return the route with the fewest jumps and then the fewest parsecs, by A* search, or None."""
    goal = end.position
    best = {start.position: (0, 0)}
    came_from: dict[Position, Position] = {}
    done = set()
    # Among equal estimates the nearest to the goal goes first, which spares most of the search.
    frontier = [(0, 0, 0, start.position)]
    while frontier and (here := heappop(frontier)[3]) != goal:
        if here in done:
            continue
        done.add(here)
        jumps, flown = best[here]
        for world, distance in neighbours(grid, here, jump):
            there, cost = world.position, (jumps + 1, flown + distance)
            if (there not in best or cost < best[there]) and (there == goal or may_stop(world)):
                best[there], came_from[there] = cost, here
                left = there.parsecs_to(goal)
                heappush(frontier, (cost[0] - left // -jump, cost[1] + left, left, there))
    if goal not in best:
        return None
    path = [goal]
    while path[-1] in came_from:
        path.append(came_from[path[-1]])
    return Route(tuple(grid[position] for position in reversed(path)))
