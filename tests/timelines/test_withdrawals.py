import pytest

from timelines import checker
from timelines.actions.calendar import tie_to_calendar
from timelines.actions.corrections import withdraw_span
from timelines.actions.news import record_news
from timelines.actions.npcs import record_appearance, track_npc
from timelines.chains import chain_behind
from timelines.models import Tie
from traveller.calendar import WEEK
from traveller.places import parse_place

LATER_EVENTS = {
    "Ana has played on since": lambda stage, ana, bo: stage.play(ana, "1 day"),
    "Ana and Bo met at Regina": lambda stage, ana, bo: stage.meet(ana, bo),
    "Bo read Ana’s letter": lambda stage, ana, bo: stage.read(stage.post(ana, bo, "1 week"), bo),
    "Ana read Bo’s letter": lambda stage, ana, bo: stage.read(stage.post(bo, ana, "1 week"), ana),
    "Ana was tied to the calendar": lambda stage, ana, bo: tie_to_calendar(ana, by=stage.referee),
    "news was recorded at Efate": lambda stage, ana, bo: record_news(
        stage.campaign, "War!", at=parse_place("Efate"), when=ana, by=stage.referee
    ),
    "Ana saw Vex": lambda stage, ana, bo: record_appearance(
        track_npc(stage.campaign, "Vex", by=stage.referee), ana, by=stage.referee
    ),
}


def test_a_withdrawn_span_is_gone_and_remembered(stage):
    (ana,) = stage.start("Ana")
    start = checker.present(ana)
    span = stage.play(ana, "1 week", "Efate")
    withdraw_span(span, by=stage.referee)
    assert checker.present(ana) == start
    assert list(ana.amendments.values_list("old_length", "old_place", "new_length")) == [
        (WEEK, "Efate", None)
    ]
    with stage.refuses("has been withdrawn"):
        withdraw_span(span, by=stage.referee)
    with stage.refuses("start cannot be withdrawn"):
        withdraw_span(start, by=stage.referee)


@pytest.mark.parametrize("named", LATER_EVENTS)
def test_a_later_event_keeps_a_span_from_being_withdrawn(stage, named):
    ana, bo = stage.start("Ana", "Bo")
    span = stage.play(ana, "1 week")
    LATER_EVENTS[named](stage, ana, bo)
    with stage.refuses(f"Later events depend on it: {named}"):
        withdraw_span(span, by=stage.referee)


def test_the_ties_that_came_with_a_span_go_with_it(stage):
    ana, bo = stage.start("Ana", "Bo")
    tie_to_calendar(ana, by=stage.referee)
    span = stage.play(bo, "1 day")
    reading = stage.read(stage.post(ana, bo, "1 week"), bo)
    dating = tie_to_calendar(bo, ana.start_date + 2 * WEEK, by=stage.referee)
    with stage.refuses("Bo was tied to the calendar"):
        withdraw_span(span, ties=[reading], by=stage.referee)
    withdraw_span(span, ties=[reading, dating], by=stage.referee)
    assert stage.wait(ana, bo) == {}


def test_a_scene_is_withdrawn_as_one_unless_a_member_has_played_on(stage):
    ana, bo = stage.start("Ana", "Bo")
    stage.meet(ana, bo)
    span = stage.play([ana, bo], "1 week", "Efate")
    solo = stage.play(bo, "1 day")
    with stage.refuses("Bo has played on since"):
        withdraw_span(span, by=stage.referee)
    withdraw_span(solo, by=stage.referee)
    withdraw_span(span, by=stage.referee)
    assert [now.number for now in checker.presents([ana, bo])] == [0, 0]
    assert Tie.objects.get().kind == "meeting"


def test_a_letter_that_nobody_has_read_leaves_a_span_earlier(stage):
    ana, bo = stage.start("Ana", "Bo")
    span = stage.play(ana, "1 week")
    letter = stage.post(ana, bo, "1 week")
    withdraw_span(span, by=stage.referee)
    letter.refresh_from_db()
    assert letter.sent == checker.present(ana) and letter.sent.number == 0


def test_a_chain_leaves_out_what_was_withdrawn_since_its_verdict(stage):
    """Pages hold no lock."""
    ana, bo, cy = stage.start("Ana", "Bo", "Cy")
    met = stage.meet(ana, bo)
    letter = stage.post(bo, cy, "1 week")
    span = stage.play(cy, "1 week")
    reading = stage.read(letter, cy)
    shortfall = checker.judge(ana, cy).shortfall
    assert chain_behind(stage.campaign.pk, shortfall) == [met.tie, reading]
    withdraw_span(span, ties=[reading], by=stage.referee)
    assert chain_behind(stage.campaign.pk, shortfall) == [met.tie]
