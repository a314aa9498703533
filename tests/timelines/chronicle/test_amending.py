"""An amendment in memory slides part of the network. Solving it all again must give the same."""

from collections import Counter

from tests.timelines.chronicle.tales import events_of, random_rows
from timelines.chronicle.judging import judge_events
from timelines.chronicle.story import Story
from timelines.models import Tie
from timelines.solver import Network, Paradox


def would_hold(story, span, length):
    def moved(end):
        is_later = end and end.character_id == span.character_id and end.number >= span.number
        return length - span.length if is_later else 0

    ties = story.web.ties
    try:
        Network.solve(t.bound._replace(lead=t.bound.lead + moved(t.source) - moved(t.target)) for t in ties)
    except Paradox:
        return False
    return True


def test_each_amendment_leaves_what_solving_afresh_gives():
    seen = Counter()
    for seed in range(30):
        story = Story()
        for event in events_of(*random_rows(seed, cast="ABDEFGHI"[: 2 + seed % 7])):
            holds = event.kind == "amend" and would_hold(story, story.span(event.ref), event.seconds)
            [outcome] = judge_events([event], story)
            if event.line == 2 and seed % 2:
                story.web.add(Tie(kind=Tie.Kind.CALENDAR, target=story.present(event.who), gap=5))
            if event.kind == "amend":
                assert outcome.ok == holds
                afresh = Network.solve(tie.bound for tie in story.web.ties)
                assert all(story.web.anchor(clock) == afresh.anchor(clock) for clock in story.characters)
                seen[holds] += 1
    assert min(seen[True], seen[False]) > 20
