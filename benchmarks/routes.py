"""How fast routes and meetings are found: `python -m benchmarks.routes`. See docs/benchmarks.md."""

import random
from collections.abc import Callable
from functools import partial
from itertools import product
from statistics import median
from time import process_time
from typing import Any

import networkx as nx  # type: ignore[import-untyped]

from benchmarks.site import temporary_site
from traveller.calendar import WEEK
from traveller.dice import Dice
from traveller.effects import parse_effects
from traveller.places import Place
from traveller.procedures import Play
from traveller.rules.worlds.generation import roll_subsector
from traveller.space.atlas import Atlas
from traveller.space.hexes import SUBSECTORS, Position, steps_within
from traveller.space.parties import Proposal, Terms
from traveller.space.worlds import World

REPEATS = 5
CORNERS = Position(0, 0), Position(127, 159)
SECTOR_EDGE = [Position(*at) for at in ((0, 0), (31, 39), (31, 0), (0, 39), (0, 20), (31, 20))]
# Who they are, their jump ratings, the weeks that each is ahead of the last (0: not tied), and the terms.
PARTIES = [
    ("Two strangers", (2, 2), 0, Terms()),
    ("Two, one a year ahead", (6, 2), 52, Terms()),
    ("Four, with fuel and no red zones", (3, 3, 4, 4), 2, Terms(needs_fuel=True, avoid_red=True)),
    ("Six, each a month ahead of the last", (2, 2, 3, 4, 5, 6), 4, Terms()),
]


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    """Return the median milliseconds of processor time that the work takes, and its result."""
    times = []
    for _ in range(REPEATS):
        began, result = process_time(), work()
        times.append(process_time() - began)
    return 1000 * median(times), result


def build_graph(atlas: Atlas, jump: int) -> Any:
    """Return the graph of jumps. Each world looks only at hexes in reach, and each edge is added once."""
    graph, grid = nx.Graph(), atlas.grid
    graph.add_nodes_from(grid)
    onward = [[step[:2] for step in steps_within(jump, odd) if step[:2] > (0, 0)] for odd in (False, True)]
    graph.add_edges_from(
        ((column, row), there)
        for column, row in grid
        for across, down in onward[column % 2]
        if (there := (column + across, row + down)) in grid
    )
    return graph


def search(graph: Any, start: Position, end: Position) -> int | None:
    try:
        return len(nx.shortest_path(graph, start, end)) - 1
    except nx.NetworkXNoPath:
        return None


def report_meetings(campaign: Any) -> None:
    """Time whole answers, from the database to the routes, for people in the corners of one sector."""
    from campaign.maps.atlases import atlas_of
    from mailturns.actions.sheets import edit_sheet
    from mailturns.rules.parties import gather
    from timelines.actions.meetings import record_meeting
    from timelines.actions.spans import pass_time, start_character

    atlas, by = atlas_of(campaign), campaign.founder
    nearest = (min(atlas, key=lambda world: spot.parsecs_to(world.position)) for spot in SECTOR_EDGE)
    places = [Place(world.label, world.key) for world in nearest]

    def answer(cast: list[Any], terms: Terms) -> Proposal:
        return gather(campaign, cast, terms)[0].proposals()[0]

    print("\n| Who meets | Jump ratings | Soonest meeting | Answer |\n|---|---|---|---|")
    for case, (who, ratings, weeks_apart, terms) in enumerate(PARTIES):
        cast = [start_character(campaign, f"{case}-{n}", at=places[0], by=by) for n in range(len(ratings))]
        for one in cast[1:] if weeks_apart else ():
            record_meeting(cast[0], one, by=by)
        for n, (one, jump) in enumerate(zip(cast, ratings, strict=True)):
            edit_sheet(one, parse_effects(f"ship Tern = 100 tons, jump {jump}"), by=by)
            pass_time([one], n * weeks_apart * WEEK, ending_at=places[n], by=by)
        taken, best = timed(partial(answer, cast, terms))
        shown = ", ".join(map(str, ratings))
        print(f"| {who} | {shown} | {best.seconds // WEEK} weeks | {taken:.0f} ms |", flush=True)


def roll_worlds(seed: str, letter: str, taken: list[str]) -> list[World]:
    generator = random.Random(f"{seed} {letter}")
    play = Play(Dice(lambda sides: generator.randint(1, sides)))
    return roll_subsector(play, letter, density="standard", names=[], taken=taken)


def mapped_campaign(slug: str, across: int) -> Any:
    """Return a campaign with a square of sectors. Each is stored whole, so that the map is seldom read."""
    # Models can be imported only once Django is set up.
    from campaign.actions import create_campaign
    from campaign.maps.worlds import store_worlds

    campaign, names = create_campaign(slug, referee="referee@example.org", by=None), list[str]()
    for x, y in product(range(across), repeat=2):
        worlds = list[World]()
        for letter in SUBSECTORS:
            worlds += (rolled := roll_worlds(f"{x} {y}", letter, names))
            names += [world.name for world in rolled]
        store_worlds(campaign.sectors.create(name=f"Sector {x}-{y}", x=x, y=y, scheme="house"), worlds)
    return campaign


def report() -> None:
    from campaign.maps import atlases

    campaign = mapped_campaign("routes", 4)

    def read_afresh() -> Atlas:
        atlases._load.cache_clear()
        return atlases.atlas_of(campaign)

    (first, atlas), (later, _) = timed(read_afresh), timed(partial(atlases.atlas_of, campaign))
    print(
        f"{len(atlas):,} worlds. Reading the map takes {first:.0f} ms after a change, then {later:.1f} ms.\n"
    )
    print("| Rating | Jumps | Xboat | networkx: build and search | Its search alone | Xboat is |")
    print("|---|---|---|---|---|---|")
    start, end = (min(atlas, key=lambda world: corner.parsecs_to(world.position)) for corner in CORNERS)
    for jump in (2, 3, 4, 6):
        ours, route = timed(partial(atlas.route, start, end, jump))
        building, graph = timed(partial(build_graph, atlas, jump))
        searching, jumps = timed(partial(search, graph, start.position, end.position))
        if jumps != (route and route.jumps):
            raise SystemExit(f"Xboat and networkx disagree at jump-{jump}.")
        ratio = (building + searching) / ours
        times = " | ".join(f"{ms:.0f} ms" for ms in (ours, building + searching, searching))
        print(f"| jump-{jump} | {jumps} | {times} | {ratio:.1f}× as fast |", flush=True)
    print("\nThey agree on every route.")
    print(f"\nMeetings across one sector of those {len(atlas):,} worlds:")
    report_meetings(campaign)
    alone = mapped_campaign("sector", 1)
    print(f"\nMeetings on a map of that sector alone, {len(atlases.atlas_of(alone)):,} worlds:")
    report_meetings(alone)


if __name__ == "__main__":
    with temporary_site():
        report()
