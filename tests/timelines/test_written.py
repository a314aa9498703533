import random

import pytest

from benchmarks.histories import Size, invent, store
from campaign.actions import create_campaign
from timelines.checker import load_network
from timelines.models import Span
from timelines.written import NEAREST, written_at
from traveller.places import parse_place


@pytest.mark.parametrize("groups", [1, 4])
def test_the_nearest_spans_at_a_world_are_those_that_reading_every_span_finds(db, groups):
    chance = random.Random(groups)
    history = invent(Size(16, 400, 30, 60, groups), chance)
    worlds = [parse_place(name) for name in ("Regina", "Efate", "Roup", "Yori", "in transit")]
    places = {(who, end): chance.choice(worlds) for who, ends in enumerate(history.ends) for end in ends}
    campaign = create_campaign("marches", referee="referee@example.org", by=None)
    store(history, campaign, places)
    network, spans = load_network(campaign.pk), list(Span.objects.select_related("character"))
    ended_at = {(span.character_id, span.number): span.world for span in spans}
    listed = 0
    for moment in chance.sample([span for span in spans if span.world], 25):
        before, later = {}, {}
        for span in spans:
            who = span.character_id
            if who != moment.character_id and moment.world in (span.world, ended_at.get((who, span.follows))):
                least, most = network.lead_range(moment.character_id, who)
                if most is not None and span.ends + most <= moment.ends:
                    before[span] = moment.ends - span.ends - most, least == most
                if least is not None and span.ends + least > moment.ends:
                    later[span] = span.ends + least - moment.ends, least == most
        for found, every in zip(
            written_at(network, moment, but=[moment.character_id]), (before, later), strict=True
        ):
            assert [one.seconds for one in found] == sorted(gap for gap, _ in every.values())[:NEAREST]
            assert all(every[one.span] == (one.seconds, one.exact) for one in found)
            listed += len(found)
    assert listed > 150
