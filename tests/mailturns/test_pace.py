"""Nudges, digests, absences, and characters who are out of play."""

import re
from datetime import UTC, datetime, timedelta
from email.message import EmailMessage

import pytest
from django.test import Client
from django.utils import timezone

from mailturns import tasks
from mailturns.models import Seat
from tests.letters import text_of
from tests.table import deliver, soup, words


@pytest.fixture
def later(monkeypatch):
    """Move the real clock on, or to a moment, and run the chores."""
    clock = [timezone.now()]

    def later(to=None, **length):
        clock[0] = to or clock[0] + timedelta(**length)
        monkeypatch.setattr(
            "django.utils.timezone.datetime", type("Clock", (datetime,), {"now": lambda tz: clock[0]})
        )
        tasks.chores()

    return later


def unsubscribe_by_mail(mail):
    request = EmailMessage()
    request["From"], request["Auto-Submitted"] = "another-alias@example.org", "auto-replied"
    request["To"] = re.search(r"mailto:([^?]+)", mail["List-Unsubscribe"])[1]
    request.set_content("unsubscribe")
    return deliver(request)


def test_a_quiet_player_gets_one_nudge_a_turn_with_a_recap(table, later):
    ana = table.ana
    table.referee.sends(ana, "The door creaks.")
    later(days=6, hours=23)
    assert ana.mails("nudge") == []
    later(hours=2)
    later(days=60)
    assert len(ana.mails("nudge")) == 1 and "The door creaks." in ana.last
    ana.writes("Sorry! I enter.")
    later(days=30)
    assert len(ana.mails("nudge")) == 1, "it is the referee's move"
    table.referee.browser.force_login(table.referee.person)
    table.referee.sends(ana)
    later(days=8)
    assert len(ana.mails("nudge")) == 2


def test_each_character_has_a_pace_of_their_own(table, later):
    table.referee.posts("character", table.ana.pk, do="play", state="active", pace_days=2)
    later(days=3)
    assert (len(table.ana.mails("nudge")), len(table.bo.mails("nudge"))) == (1, 0)


@pytest.mark.parametrize("excuse", ["/away", "/nudges off", "/ooc Well?", "bouncing", "paused", "held"])
def test_no_nudge_for_a_player_with_an_excuse(table, later, excuse):
    if excuse == "bouncing":
        Seat.objects.filter(pk=table.ana.pk).update(bounce="550 Full")
    elif excuse == "paused":
        table.referee.posts("character", table.ana.pk, do="play", state="paused")
    elif excuse == "held":
        table.ana.writes("I did write.", sender="ana@phone.example")
    else:
        table.ana.writes(excuse)
    later(days=30)
    assert (len(table.ana.mails("nudge")), len(table.bo.mails("nudge"))) == (0, 1)


def test_coming_back_starts_the_count_afresh(table, later):
    table.ana.writes("/away")
    later(days=30)
    table.ana.writes("/back")
    later(days=1)
    assert table.ana.mails("nudge") == []


def test_in_a_scene_only_the_silent_are_nudged(table, later):
    cy = table.seat("Cy")
    table.meet(table.ana, cy, together=True)
    table.ana.writes("Well?")
    later(days=8)
    assert (len(table.ana.mails("nudge")), len(cy.mails("nudge"))) == (0, 1)


def test_nudges_end_by_the_unsubscribe_mail_or_link(table, later, settings):
    settings.XBOAT_URL = "https://xboat.example"
    later(days=8)
    assert unsubscribe_by_mail(table.ana.mails("nudge")[0]).state == "filed" and table.ana.submissions == []
    nudge = table.bo.mails("nudge")[0]
    link = re.search(r"<https://xboat.example(.*)>", nudge["List-Unsubscribe"])[1]
    browser = Client(enforce_csrf_checks=True)
    browser.get(link)
    assert Seat.objects.get(pk=table.bo.pk).wants_nudges, "a scanner's GET changes nothing"
    browser.post(link, nudge["List-Unsubscribe-Post"], content_type="application/x-www-form-urlencoded")
    assert not Seat.objects.filter(wants_nudges=True).exists()


def test_a_digest_comes_once_a_day_at_the_referees_own_hour(table, later):
    referee = table.referee
    referee.posts("settings", do="mail", hears="digest", digest_hour=8, time_zone="Asia/Tokyo")
    table.ana.writes("I wait by the gate.\n/ooc Is it raining?")
    assert referee.inbox == []
    later(to=datetime(2040, 3, 1, 22, 59, tzinfo=UTC))
    assert referee.inbox == []
    later(minutes=1)
    later(hours=15)
    (digest,) = referee.inbox
    assert "I wait by the gate." in text_of(digest) and "Is it raining?" in text_of(digest)
    assert digest["Reply-To"] is None
    later(hours=9)
    unsubscribe_by_mail(referee.inbox[1])
    later(days=1)
    assert len(referee.inbox) == 2


def test_an_empty_digest_is_not_sent(table, later):
    table.referee.posts("settings", do="mail", hears="digest", digest_hour=0, time_zone="UTC")
    later(days=1)
    assert table.referee.inbox == []


def test_receipts_mention_an_absence_until_it_ends_or_another_referee_is_there(table, later):
    later(to=datetime(2020, 3, 1, 12, tzinfo=UTC))
    table.referee.posts("settings", do="absence", until="2020-03-09", note="Walking in Wales.")
    table.ana.writes("One.")
    assert "The referee is away until 9 March 2020. Walking in Wales." in table.ana.last
    later(days=9)
    table.ana.writes("Two.")
    assert "away" not in table.ana.last
    table.referee.posts("settings", do="absence", until="2020-04-01")
    table.referee.posts("settings", do="referee", address="second@example.org")
    table.ana.writes("Three.")
    assert "away" not in table.ana.last


def test_a_dead_character_meets_nobody_and_their_past_still_binds(table):
    ana, bo, cy, referee = table.ana, table.bo, table.seat("Cy"), table.referee
    table.meet(ana, cy)
    referee.sends(ana, time="1 year", place="Efate")
    table.meet(ana, bo, together=True)
    referee.posts("character", ana.pk, do="play", state="dead")
    assert "has come to its end" in ana.last and bo.turn.names == "Bo"
    assert soup(referee.opens("queue")).select_one("#idle a").text == "Ana"
    referee.sends(cy, place="Efate")
    assert "Cy must first play 1 year more" in words(referee.opens("pair", bo.pk, cy.pk))
    assert "Ana is dead" in words(referee.posts("pair", ana.pk, cy.pk, do="wave", because="A ghost"))
    ana.writes("Last words.")
    assert ana.submissions == ["Last words."] and "Ana is dead" in ana.last
