"""A player's commands, from raw mail to receipt."""

from datetime import timedelta

import pytest
from django.db.models import F

from mailturns.commands.players import VERBS
from mailturns.models import OutgoingMail, Question
from tests.letters import text_of
from tests.site import ROOT
from tests.table import words


@pytest.mark.parametrize("query", ["/help", "/status", "/recap", "/resend"])
def test_a_query_is_answered_and_changes_nobodys_move(table, query):
    table.ana.writes(query)
    assert len(table.ana.mails("receipt")) == 1
    assert (table.ana.submissions, table.ana.turn.waiting_since, table.referee.inbox) == ([], None, [])


def test_help_names_every_command_and_its_quote_runs_none(table):
    table.ana.writes("/help")
    assert [name for name in VERBS if f"/{name}" not in table.ana.last] == []
    guide = (ROOT / "docs/player.md").read_text(encoding="utf-8").removeprefix("# Playing\n\n")
    assert table.ana.last.startswith(f"Receipt:\n{guide}")
    table.ana.writes("Thanks.")
    assert table.ana.submissions == ["Thanks."] and table.ana.character.questions.count() == 0
    assert text_of(table.ana.inbox[-1]).count("\n\n") == 2


def test_status_recap_and_resend_tell_the_story_so_far(table):
    ana = table.ana
    ana.writes("I knock.")
    table.referee.sends(ana, "Nobody comes.", "1 day")
    ana.writes("I knock again.\n/status\n/recap\n/resend")
    assert "Turn 2 is with the referee." in ana.last and "You wrote: I knock.\n\nNobody comes." in ana.last
    first, again = ana.mails("reply")
    assert text_of(again).startswith("Nobody comes.") and again["Message-ID"] != first["Message-ID"]


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("/stauts", "Did you mean /status?"),
        ("/leave the room", "had more words after it"),
        ("/accept the drink", "did nothing"),
        ("/cyril", "/cyril is not a command, so its line went to the referee as text.\n"),
        ("/letter\nDear all", "did nothing"),
        ("/receipts maybe", "/receipts off"),
    ],
)
def test_a_slip_never_costs_the_prose(table, line, hint):
    table.seat("Cyrill")
    table.ana.writes(f"I stand up.\n{line}")
    assert [text.split() for text in table.ana.submissions] == [f"I stand up. {line}".split()]
    assert hint in table.ana.last and "Cyrill" not in table.ana.last


def test_a_slash_in_prose_is_no_command(table):
    text = "I type and/or run /help.\n/usr/bin/open\n/so/ quiet"
    table.ana.writes(text)
    assert table.ana.submissions == [text] and "not a command" not in table.ana.last


def test_blocks_run_to_end_and_the_receipt_shows_the_split(table):
    ana = table.ana
    ana.writes("I sit.\n/ooc Can I roll?\nOr not?\n/end\nI wait.\n/standing\nNever split up.\n/away soon")
    assert ana.submissions == ["I sit.\nI wait."]
    for shown in (
        "“I sit. I wait.”",
        "“Can I roll? Or not?”",
        "“Never split up. /away soon”",
        "no /end came before",
    ):
        assert shown in ana.last
    assert "standing ordersNever split up." in words(table.referee.opens("reply", ana.pk))
    ana.writes("/standing none\n\nI go to the bar.")
    assert ana.submissions[-1] == "I go to the bar."
    assert "standing ordersNever split up." not in words(table.referee.opens("reply", ana.pk))


def test_a_question_is_an_item_of_its_own_and_costs_no_turn(table):
    table.ana.writes("/ooc How far is Efate?")
    assert table.ana.turn.waiting_since is None and "How far is Efate?" in words(table.referee.opens("queue"))
    for _ in range(2):
        table.referee.posts("question", Question.objects.get().pk, do="answer", text="Three jumps.")
    assert len(table.ana.mails("answer")) == 1 and "Three jumps." in table.ana.last
    assert table.ana.turn.parts.get().number == 1 and "How far" not in words(table.referee.opens("queue"))


@pytest.mark.parametrize("returning", ["/back", "I am home again."])
def test_away_shows_in_the_queue_until_the_player_is_back(table, returning):
    table.ana.writes("/away until March")
    assert "Ana’s player is away: until March" in words(table.referee.opens("queue"))
    table.ana.writes(returning)
    assert "Away" not in words(table.referee.opens("queue"))


def test_withdraw_empties_the_turn_and_new_prose_replaces_it(table):
    ana = table.ana
    ana.writes("I shoot.")
    copy = table.referee.inbox[-1]
    ana.writes("/withdraw")
    assert ana.turn.waiting_since is None and "withdraws turn 1" in table.referee.last
    table.referee.replies_to(copy, "He dies.")
    assert ana.mails("reply") == []
    ana.writes("I shout.")
    ana.writes("I bow.\n/withdraw")
    assert [submission.text for submission in ana.turn.submissions()] == ["I bow."]
    assert "Withdrawn by the player (2)" in words(table.referee.opens("reply", ana.pk))


def test_with_receipts_off_only_commands_and_problems_are_answered(table):
    table.ana.writes("/receipts off")
    table.ana.writes("A plain turn.")
    assert len(table.ana.mails("receipt")) == 1
    table.ana.writes("/hlep")
    assert len(table.ana.mails("receipt")) == 2


def test_a_player_who_leaves_gets_no_more_mail_and_can_be_invited_back(table):
    ana, cy = table.ana, table.seat("Cy")
    table.meet(ana, cy, together=True)
    ana.writes("Farewell.\n/leave\n/leave")
    assert "You have left" in ana.last and (ana.submissions, cy.turn.names) == (["Farewell."], "Cy")
    assert "Player has left" in words(table.referee.opens("queue"))
    table.referee.sends(ana, "An epilogue.")
    assert ana.mails("reply") == []
    table.referee.posts("character", ana.pk, do="seat", player=ana.address)
    assert ana.replies_to(ana.inbox[-1], "Back!").state == "filed"


def test_a_player_is_told_when_their_mail_crossed_or_answered_an_older_reply(table):
    ana = table.ana
    table.referee.sends(ana)
    ana.writes("In step.")
    assert "crossed" not in ana.last and "older" not in ana.last
    ana.replies_to(ana.welcome, "Too quick.")
    assert "crossed with the referee's reply to turn 1" in ana.last
    assert "It crossed with your reply to turn 1" in words(table.referee.opens("reply", ana.pk))
    OutgoingMail.objects.update(sent_at=F("sent_at") - timedelta(days=1))
    ana.replies_to(ana.welcome, "Dug up.")
    assert "You answered an older mail" in ana.last
