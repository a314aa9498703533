"""A player takes back a turn with all that it asked for, or one wish to meet."""

import pytest

from mailturns.actions.meetings import settle_request
from mailturns.models import MeetRequest
from mailturns.queue import decisions
from tests.letters import text_of
from timelines.actions.letters import pass_on_letter, set_letter_aside
from timelines.actions.plans import open_plans

EVERYTHING = "I wait.\n/meet Bo\n/ooc Is it raining?\n/end\n/letter Bo\nCome quickly."


def said(player):
    """The newest mail without its last lines, which hold its code."""
    return " ".join(player.last.split()).partition("Reply to this mail")[0]


def test_withdraw_takes_back_all_that_the_mail_asked_for(table):
    table.ana.writes(EVERYTHING)
    table.ana.writes("/withdraw")
    assert not decisions(table.campaign) and not table.campaign.letters.exists()
    for words in ("mail is withdrawn", "question is withdrawn", "meet Bo is withdrawn", "to Bo is withdrawn"):
        assert words in said(table.ana)
    assert "takes back the letter to “Bo”" in " ".join(table.referee.last.split())


def test_a_letter_sent_alone_is_withdrawn_and_one_in_the_same_mail_replaces_it(table):
    table.ana.writes("/ooc Is it raining?")
    table.ana.writes("/letter Bo\nCome quickly.")
    table.ana.writes("/withdraw\n/letter Bo\nStay away.")
    waiting = decisions(table.campaign)
    assert [letter.text for letter in waiting.letters] == ["Stay away."]
    assert len(waiting.questions) == 1, "a question in a mail of its own is no part of the turn"


@pytest.mark.parametrize("is_lost", [False, True])
def test_a_letter_that_has_left_stands_and_the_player_learns_no_more(table, is_lost):
    table.ana.writes(EVERYTHING)
    letter, by = table.campaign.letters.get(), table.referee.person
    set_letter_aside(letter, by=by) if is_lost else pass_on_letter(letter, table.bo.character, 0, by=by)
    table.ana.writes("/withdraw")
    assert "Your letter to Bo cannot be taken back: the referee has passed it on already." in said(table.ana)
    assert table.campaign.letters.exists() and not table.ana.turn.submissions()


def test_what_an_answered_turn_asked_for_stands(table):
    table.ana.writes(EVERYTHING)
    table.referee.sends(table.ana)
    table.ana.writes("I go on.")
    table.ana.writes("/withdraw")
    waiting = decisions(table.campaign)
    assert [len(kind) for kind in (waiting.letters, waiting.requests, waiting.questions)] == [1, 1, 1]


@pytest.mark.parametrize("command", ["/unmeet bo", "/unmeet", "/withdraw"])
def test_a_wish_is_taken_back_in_the_same_words_before_and_after_it_is_put_to_the_other(table, command):
    ana, bo = table.ana, table.bo
    ana.writes("/meet Bo")
    ana.writes(command)
    unseen = said(ana)
    assert "Your wish to meet Bo is withdrawn." in unseen and not decisions(table.campaign)
    ana.writes("/meet Bo")
    settle_request(MeetRequest.objects.get(settled_at=None), bo.character, by=table.referee.person)
    ana.writes(command)
    assert said(ana) == unseen and not ana.mails("no_meeting")
    assert not open_plans(table.campaign.pk) and "no meeting" in text_of(bo.inbox[-1])


def test_unmeet_leaves_the_turn_and_other_wishes_alone(table):
    table.ana.writes("I ask around.\n/meet Bo\n/meet Cy")
    table.ana.writes("/unmeet Cy")
    assert [asked.name for asked in decisions(table.campaign).requests] == ["Bo"]
    assert len(table.ana.turn.submissions()) == 1
    table.ana.writes("/unmeet Di")
    assert "No such wish of yours is open" in said(table.ana)


def test_a_wish_that_has_come_true_is_not_said_to_be_withdrawn(table):
    table.ana.writes("/meet Cy")
    table.meet(table.ana, table.seat("Cy"))
    table.ana.writes("/unmeet")
    assert "No such wish of yours is open" in said(table.ana)
