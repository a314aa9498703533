"""An amendment in memory slides part of the network. Solving it all again must give the same."""

from collections import Counter

from tests.timelines.chronicle.tales import events_of, random_rows
from timelines.chronicle.judging import judge_events
from timelines.chronicle.memory import Chronicle
from timelines.models import Tie
from timelines.solver import Network, Paradox


def would_hold(chronicle, span, length):
    def moved(end):
        is_later = end and end.character_id == span.character_id and end.number >= span.number
        return length - span.length if is_later else 0

    ties = chronicle.web.ties
    try:
        Network.solve(t.bound._replace(lead=t.bound.lead + moved(t.source) - moved(t.target)) for t in ties)
    except Paradox:
        return False
    return True


def test_each_amendment_leaves_what_solving_afresh_gives():
    seen = Counter()
    for seed in range(30):
        chronicle = Chronicle()
        for event in events_of(*random_rows(seed, cast="ABDEFGHI"[: 2 + seed % 7])):
            holds = event.kind == "amend" and would_hold(chronicle, chronicle.span(event.ref), event.seconds)
            [outcome] = judge_events([event], chronicle)
            if event.line == 2 and seed % 2:
                chronicle.web.add(Tie(kind=Tie.Kind.CALENDAR, target=chronicle.present(event.who), gap=5))
            if event.kind == "amend":
                assert outcome.ok == holds
                afresh = Network.solve(tie.bound for tie in chronicle.web.ties)
                assert all(
                    chronicle.web.anchor(clock) == afresh.anchor(clock) for clock in chronicle.characters
                )
                seen[holds] += 1
    assert min(seen[True], seen[False]) > 20
