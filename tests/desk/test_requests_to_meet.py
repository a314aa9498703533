"""A `/meet` lasts until the referee decides it or the two meet."""

import pytest

from mailturns.models import MeetRequest
from tests.table import soup, words


@pytest.fixture
def kira(table):
    return table.seat("Kira Vance", address="kira@example.org")


def to_decide(table):
    return [link.text for link in soup(table.referee.opens("queue")).select("#matters a, .also > span")]


@pytest.mark.parametrize("name", ["Kira Vance", "kira", "Kira at the bar", "Kira."])
def test_a_meeting_ends_the_request_and_a_stale_answer_mails_nothing(table, kira, name):
    table.ana.writes(f"/meet {name}\n/meet Bo")
    kira.writes("/meet Ana")
    table.meet(kira, table.ana)
    assert to_decide(table) == ["Ana asks to meet “Bo”"]
    table.ana.writes("/status")
    assert table.ana.last.count("is wished for") == 1
    asked = MeetRequest.objects.get(name=name)
    assert "Ana has met Kira Vance since" in words(table.referee.opens("request", asked.pk))
    assert "has met" not in words(table.referee.opens("request", MeetRequest.objects.get(name="Bo").pk))
    assert "is told" not in words(table.referee.posts("request", asked.pk, do="refuse"))
    assert table.ana.mails("no_meeting") == []


def test_they_can_ask_again_once_they_have_played_on(table, kira):
    table.ana.writes("/meet Kira Vance")
    table.meet(table.ana, kira)
    table.referee.sends(table.ana, time="1 day")
    table.ana.writes("/meet Kira Vance")
    assert to_decide(table) == ["Ana asks to meet “Kira Vance”"]


def test_a_part_of_one_name_may_be_the_whole_of_another(table, kira):
    table.seat("Kira", address="other@example.org")
    table.ana.writes("/meet Kira")
    table.meet(table.ana, kira)
    assert to_decide(table) == ["Ana asks to meet “Kira”"]
    table.ana.writes("/status")
    assert "wished for" not in table.ana.last, "That would tell the player that there is another Kira."


def test_a_misspelt_request_is_closed_by_choosing_whom_they_have_met(table, kira):
    table.ana.writes("/meet Keera")
    table.meet(table.ana, kira)
    asked = MeetRequest.objects.get()
    assert "Ana has met Kira Vance since" in words(table.referee.opens("request", asked.pk))
    table.referee.posts("request", asked.pk, do="offer", other=kira.pk)
    assert to_decide(table) == [] and kira.mails("offer") == [] and not table.campaign.plans.exists()
