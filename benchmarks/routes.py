"""How fast a route is: `python -m benchmarks.routes`. The method is in docs/benchmarks.md."""

from collections.abc import Callable
from functools import partial
from itertools import product
from statistics import median
from time import process_time
from typing import Any

import networkx as nx  # type: ignore[import-untyped]

from benchmarks.site import temporary_site
from traveller.space.atlas import Atlas
from traveller.space.hexes import SUBSECTORS, Position, steps_within

REPEATS = 5
CORNERS = Position(0, 0), Position(127, 159)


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


def report() -> None:
    # Models can be imported only once Django is set up.
    from campaign.actions import create_campaign
    from campaign.maps import atlases
    from campaign.maps.sectors import store_subsector

    campaign = create_campaign("routes", referee="referee@example.org", by=None)
    by = campaign.founder
    for x, y, letter in product(range(4), range(4), SUBSECTORS):
        store_subsector(campaign, f"Sector {x}-{y}", letter, position=(x, y), seed=f"{x} {y}", by=by)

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


if __name__ == "__main__":
    with temporary_site("campaign"):
        report()
