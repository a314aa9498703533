import random

import pytest

from benchmarks.histories import Size, invent, store
from campaign.actions import create_campaign
from timelines import checker
from timelines.actions.calendar import tie_to_calendar
from timelines.actions.news import record_news, tell_news
from timelines.chart import charts, joins, stretches
from timelines.chart.charts import campaign_chart
from timelines.chart.window import TimeWindow
from timelines.models import Tie
from traveller.calendar import DAY, MONTH, WEEK, parse_date
from traveller.places import parse_place


def names(chart):
    return [[lane.name for lane in section.lanes] for section in chart.sections]


@pytest.mark.parametrize("seed", range(3))
def test_every_tie_holds_in_the_picture_and_a_pairs_gap_is_its_wait(db, seed):
    chance = random.Random(seed)
    campaign = create_campaign("made-up", referee="referee@example.org", by=None)
    cast = store(invent(Size(8, 100, 6, 25, groups=4), chance), campaign).cast
    ties, waits = list(Tie.objects.select_related("source", "target")), []
    for pair in [(), *(chance.sample(cast, 2) for _ in range(10))]:
        chart = campaign_chart(cast[0].campaign_id, pair)
        for tie in ties:
            slack = chart.moment(tie.target) - chart.moment(tie.source) - tie.gap
            assert slack == 0 if tie.kind in Tie.EXACT else slack >= 0
        if pair:
            shortfall = checker.judge(*pair).shortfall
            waits.append(shortfall.seconds if shortfall else 0)
            assert chart.moment(chart.pairing.ahead) - chart.moment(chart.pairing.behind) == waits[-1]
    assert any(waits)


def test_groups_stand_apart_unless_a_letter_links_them(stage):
    ana, bo, cy, di, ed, _ = stage.start("Ana", "Bo", "Cy", "Di", "Ed", "Flo")
    stage.meet(ana, di)
    stage.meet(bo, cy)
    stage.read(stage.post(ana, ed, "1 week"), ed)
    chart = campaign_chart(stage.campaign.pk)
    assert names(chart) == [["Ana", "Di"], ["Ed"], ["Bo", "Cy"], ["Flo"]]
    assert [section.slides for section in chart.sections] == [True, True, False, False]
    assert [section.apart for section in chart.sections] == [True, False, True, True]
    assert chart.lanes[ed.pk].shift == WEEK


def test_only_a_group_on_the_calendar_has_dates(stage):
    ana, bo, cy = stage.start("Ana", "Bo", "Cy")
    stage.play(bo, "3 days")
    stage.meet(ana, bo)
    tie_to_calendar(ana, parse_date("100-1200"), by=stage.referee)
    stage.read(stage.post(ana, cy, "1 week"), cy)
    chart = campaign_chart(stage.campaign.pk)
    assert [section.epoch for section in chart.sections] == [parse_date("097-1200"), None]
    assert [section.slides for section in chart.sections] == [False, True]


def test_dated_news_alone_links_nobody(stage):
    cast = stage.start("Ana", "Bo")
    news = record_news(stage.campaign, "War.", at=parse_place("Jewell"), when=DAY, by=stage.referee)
    for listener in cast:
        tell_news(news, listener, by=stage.referee)
    (section,) = campaign_chart(stage.campaign.pk).sections
    assert (section.slides, [lane.shift for lane in section.lanes]) == (False, [0, 0])


def test_capped_lanes_are_the_nearest_by_ties_or_the_last_to_play(stage, monkeypatch):
    monkeypatch.setattr(charts, "MOST_LANES", 3)
    monkeypatch.setattr(charts, "LANES_FOR_ONE", 3)
    ana, bo, cy, di, ed = stage.start("Ana", "Bo", "Cy", "Di", "Ed")
    for pair in ((ana, bo), (bo, cy), (cy, di)):
        stage.meet(*pair)
    assert names(campaign_chart(stage.campaign.pk, [ana])) == [["Ana", "Bo", "Cy"]]
    stage.play(ana, "1 day")
    assert set(campaign_chart(stage.campaign.pk).lanes) == {ana.pk, di.pk, ed.pk}


def test_only_the_window_is_read(stage):
    ana, bo = stage.start("Ana", "Bo")
    stage.meet(ana, bo)
    spans = [stage.play(ana, "1 month") for _ in range(4)]
    chart = campaign_chart(stage.campaign.pk, window=TimeWindow(MONTH + 1, 3 * MONTH - 1))
    assert [one.pk for lane in chart.stretches.values() for one in lane] == [spans[1].pk, spans[2].pk]
    assert chart.joins == []


def test_past_the_limits_the_longest_spans_and_latest_ties_remain(stage, monkeypatch):
    monkeypatch.setattr(stretches, "MOST_SPANS", 2)
    monkeypatch.setattr(joins, "MOST_JOINS", 1)
    ana, bo = stage.start("Ana", "Bo")
    stage.meet(ana, bo)
    for time in ("1 week", "1 hour", "1 month"):
        stage.play(ana, time)
    stage.meet(ana, bo, wave_because="A dream")
    chart = campaign_chart(stage.campaign.pk)
    assert [one.end - one.start for one in chart.stretches[ana.pk]] == [WEEK, MONTH]
    assert [join.waved for join in chart.joins] == [True]
    assert chart.omits_spans and chart.omits_joins
