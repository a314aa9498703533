import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from timelines import checker
from timelines.accounts import describe_verdict, describe_waving
from timelines.models import Meeting, Tie
from traveller.calendar import DAY, MONTH, WEEK, format_date


@pytest.fixture
def house_rule(stage):
    """Ana meets Bo, plays six months and meets Cy, who takes a week to reach Bo. Bo has played two months."""
    ana, bo = stage.start("Ana", "Bo")
    (cy,) = stage.start("Cy", at="Efate")
    stage.meet(ana, bo)
    stage.play(ana, "6 months", "Efate")
    stage.meet(ana, cy)
    stage.play(cy, "1 week", "Regina")
    stage.play(bo, "2 months")
    return ana, bo, cy


def test_the_house_rules_wait_is_exact(stage, house_rule):
    _, bo, cy = house_rule
    assert stage.wait(bo, cy) == stage.wait(cy, bo) == {"Bo": 4 * MONTH + WEEK}
    stage.play(bo, f"{4 * MONTH + WEEK - 1} seconds")
    with stage.refuses("Bo must first play 1 second more."):
        stage.meet(cy, bo)
    stage.play(bo, "1 second")
    assert stage.meet(cy, bo).tie


def test_the_house_rules_chain_runs_from_the_one_behind_and_skips_bystanders(stage, house_rule):
    ana, bo, cy = house_rule
    stage.meet(ana, *stage.start("Di", at="Efate"))
    assert stage.causes(cy, bo) == [
        "Ana and Bo met at Regina (001-1107 for Ana, 001-1107 for Bo)",
        "Ana and Cy met at Efate (169-1107 for Ana, 001-1107 for Cy)",
    ]


def test_playing_too_long_makes_the_other_wait(stage, house_rule):
    _, bo, cy = house_rule
    stage.play(bo, "4 months 8 days")
    assert stage.wait(bo, cy) == {"Cy": DAY}


def test_strangers_meet_whatever_their_dates_and_keep_them(stage):
    ana, bo = stage.start("Ana", "Bo")
    stage.play(ana, "3 years", "REGINA, the downport")
    stage.meet(ana, bo)
    assert [format_date(now.date) for now in checker.presents([ana, bo])] == ["001-1110", "001-1107"]


def test_a_verdict_gives_both_reasons(stage, house_rule):
    ana, bo, _ = house_rule
    verdict = checker.judge(ana, bo)
    assert verdict.reasons == ["place", "time"]
    assert describe_verdict(verdict, *checker.presents([ana, bo])) == (
        "Ana is at Efate and Bo is at Regina. Bo must first play 4 months more."
    )


def test_two_who_travel_apart_do_not_meet_in_transit(stage):
    ana, bo = stage.start("Ana", "Bo")
    stage.play(ana, "1 day", "in transit")
    stage.play(bo, "1 day", "in transit")
    with stage.refuses("Ana is in transit and Bo is in transit, not together."):
        stage.meet(ana, bo)


def test_recording_a_meeting_twice_makes_one(stage):
    ana, bo = stage.start("Ana", "Bo")
    assert stage.meet(ana, bo) == stage.meet(bo, ana) == Meeting.objects.get()


def test_nobody_meets_themselves(stage):
    (ana,) = stage.start("Ana")
    with stage.refuses("two different characters"):
        stage.meet(ana, ana)


def test_a_meeting_waved_past_place_ties_the_clocks_and_so_does_its_scene(stage):
    ana, bo = *stage.start("Ana"), *stage.start("Bo", at="Efate")
    with stage.refuses("Ana is at Regina and Bo is at Efate."):
        stage.meet(ana, bo, wave_because=" ")
    assert (
        describe_waving(stage.meet(ana, bo, wave_because="Telepathy."))
        == "allowed despite the difference in place: Telepathy."
    )
    stage.play([ana, bo], "1 hour")
    stage.play(ana, "1 day")
    assert stage.wait(ana, bo) == {"Bo": DAY}
    assert [tie.kind for tie in Tie.objects.order_by("id")] == ["meeting", "scene"]


def test_a_meeting_waved_past_time_binds_nobody_and_nor_does_its_scene(stage, house_rule):
    _, bo, cy = house_rule
    bounds = checker.load_bounds(stage.campaign.pk)
    assert (
        describe_waving(stage.meet(bo, cy, wave_because="A misjump."))
        == "allowed despite the difference in time: A misjump."
    )
    stage.play([bo, cy], "3 days", "Roup")
    assert checker.load_bounds(stage.campaign.pk) == bounds
    assert stage.wait(bo, cy) == {"Bo": 4 * MONTH + WEEK}


def test_a_needless_waving_is_not_recorded(stage):
    meeting = stage.meet(*stage.start("Ana", "Bo"), wave_because="Just in case.")
    assert (meeting.waved_because, describe_waving(meeting)) == ("", "")


@pytest.mark.parametrize(("link", "queries"), [("meeting", (1, 5)), ("letter", (2, 3))])
def test_a_verdicts_queries_do_not_grow_with_the_chain_behind_it(stage, link, queries):
    (first,) = (last,) = stage.start("First")
    counts = []
    for number in range(1, 9):
        (newcomer,) = stage.start(f"Number {number}")
        if link == "meeting":
            stage.meet(last, newcomer)
        else:
            stage.read(stage.post(last, newcomer, "0"), newcomer)
        stage.play(last := newcomer, "1 day")
        with CaptureQueriesContext(connection) as captured:
            assert stage.wait(first, last) == {"First": number * DAY}
        with CaptureQueriesContext(connection) as explained:
            assert len(stage.causes(first, last)) == number
        counts.append((len(captured), len(explained)))
    # A short chain is found near its ends, with fewer.
    assert counts[3:] == [queries] * 5 and max(counts) == queries
