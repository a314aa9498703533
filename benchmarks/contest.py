"""The same meetings judged by Xboat's checker and by Bellman-Ford over the graph of every event."""

import gc
import random
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from statistics import median
from time import perf_counter
from typing import Any, NamedTuple

import networkx as nx  # type: ignore[import-untyped]
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from benchmarks.histories import History, Moment, Size, invent, store
from campaign.actions import create_campaign
from characters.models import Character
from timelines import chains, checker

PAIRS = 9
REPEATS = 5

Wait = tuple[int, int] | None
"""Which of the pair is behind, 0 or 1, and by how many seconds."""


class Timing(NamedTuple):
    seconds: float
    queries: int


class Result(NamedTuple):
    networkx: float
    alone: Timing
    explained: Timing
    waits: int


def event_graph(history: History) -> Any:
    """Return the graph of events. An edge from u to v of weight w says that v is at most w after u."""
    graph = nx.DiGraph()
    for who, ends in enumerate(history.ends):
        for start, end in pairwise(ends):
            graph.add_edge((who, start), (who, end), weight=end - start)
            graph.add_edge((who, end), (who, start), weight=start - end)
    for one, other in history.meetings:
        graph.add_edges_from([(one, other), (other, one)], weight=0)
    for sent, read, transit in history.letters:
        graph.add_edge(read, sent, weight=-transit)
    return graph


def wait_by_networkx(graph: Any, one: Moment, other: Moment) -> Wait:
    """Return the wait that Bellman-Ford finds. It searches the other way only if the first finds none."""
    for behind, (source, target) in enumerate([(other, one), (one, other)]):
        most = nx.single_source_bellman_ford_path_length(graph, source).get(target, 0)
        if most < 0:
            return behind, -most
    return None


def wait_by_xboat(one: Character, other: Character, *, explained: bool) -> Wait:
    shortfall = checker.judge(one, other).shortfall
    if shortfall and explained:
        chains.chain_behind(one.campaign_id, shortfall)
    return (int(shortfall.behind == other.pk), shortfall.seconds) if shortfall else None


def timed(verdict: Callable[[], Wait]) -> tuple[float, Wait]:
    began = perf_counter()
    wait = verdict()
    return perf_counter() - began, wait


def time_xboat(verdict: Callable[[], Wait], expected: Wait) -> Timing:
    with CaptureQueriesContext(connection) as queries:
        if (wait := verdict()) != expected:
            raise SystemExit(f"The verdicts differ: Xboat gives {wait} and networkx {expected}.")
    return Timing(median(timed(verdict)[0] for _ in range(REPEATS)), len(queries))


def typical(timings: list[Timing]) -> Timing:
    return Timing(median(one.seconds for one in timings), max(one.queries for one in timings))


def run(size: Size, slug: str) -> Result:
    chance = random.Random(1107)
    history = invent(size, chance)
    with transaction.atomic():
        cast = store(history, create_campaign(slug, referee="referee@example.org", by=None)).cast
    graph = event_graph(history)
    # Otherwise both sides would pay for the collector's walks over the graph.
    gc.collect()
    gc.freeze()
    baseline, alone, explained = [], [], []
    for _ in range(PAIRS):
        one, other = chance.sample(range(size.characters), 2)
        presents = (one, history.ends[one][-1]), (other, history.ends[other][-1])
        seconds, wait = timed(partial(wait_by_networkx, graph, *presents))
        baseline.append(seconds)
        verdict = partial(wait_by_xboat, cast[one], cast[other])
        alone.append(time_xboat(partial(verdict, explained=False), wait))
        if wait:
            explained.append(time_xboat(partial(verdict, explained=True), wait))
    gc.unfreeze()
    return Result(median(baseline), typical(alone), typical(explained), len(explained))
