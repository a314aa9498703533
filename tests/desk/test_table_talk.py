"""Mail that is no turn: table talk, a referee's word to one player, and a nudge by hand."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from mailturns.actions.past import undo_import
from mailturns.models import Draft, Question, Seat, Submission, Turn
from mailturns.old_turns import OldTurn
from mailturns.reminders import nudge_the_quiet
from tests.desk.buttons.pressing import press
from tests.letters import reply_to, text_of
from tests.past import bring_in, old
from tests.table import deliver, soup, words

THANKS = "Thanks, enjoy your holiday!"


def story(player):
    return words(player.browser.get(reverse("story", args=[player.pk])))


def make(table, do, submission=None):
    submission = submission or Submission.objects.latest("id")
    return table.referee.posts("turn", submission.part.character_id, do=do, submission=submission.pk)


@pytest.mark.parametrize("page", ["queue", "reply"])
def test_one_click_makes_it_table_talk_one_dismisses_it_and_one_makes_it_a_turn(table, page):
    referee, ana = table.referee, table.ana
    ana.writes(THANKS)
    since, stamp, mails = ana.turn.waiting_since, ana.turn.stamp(), len(ana.inbox)

    talk = press(referee, referee.opens(page, *[ana.pk][: page == "reply"]), "talk")
    assert talk.resolver_match.url_name == page and THANKS in words(talk)
    assert "Withdrawn by the player" not in words(talk)
    assert ana.turn.waiting_since is None and ana.turn.stamp() != stamp and THANKS not in story(ana)
    dismissed = press(referee, talk, "dismiss")
    assert dismissed.resolver_match.url_name == page and Question.objects.get().settled_at
    assert not soup(referee.opens("queue")).select("#mine, #matters")
    (hit,) = soup(referee.opens("search", q="holiday")).select("#hits li")
    assert "withdrawn" not in hit.text

    press(referee, referee.opens("reply", ana.pk), "make-turn")
    assert (ana.turn.waiting_since, ana.turn.stamp()) == (since, stamp)
    assert THANKS in story(ana) and not Question.objects.exists() and len(ana.inbox) == mails


def test_its_answer_is_out_of_character_and_outlasts_its_return_to_the_turn(table):
    referee, ana = table.referee, table.ana
    ana.writes(THANKS)
    press(referee, make(table, "talk"), "answer", text="I will.")
    assert "I will." in ana.last and THANKS in story(ana) and "With the referee" not in story(ana)
    make(table, "make-turn")
    assert ana.turn.waiting_since and "I will." in story(ana)
    assert "I will." in words(referee.opens("questions", who=ana.pk))
    assert "I will." in words(referee.opens("questions"))
    assert "I will." not in words(referee.opens("questions", who=table.bo.pk))


def test_it_cannot_be_a_turn_once_the_story_has_moved_on(table):
    table.ana.writes(THANKS)
    make(table, "talk")
    table.referee.sends(table.ana)
    assert "The story has moved on" in words(make(table, "make-turn"))
    assert "Make it a turn" not in words(table.referee.opens("queue"))
    assert THANKS not in story(table.ana)


def test_the_copy_and_the_dice_follow_and_files_are_kept(table):
    referee, ana = table.referee, table.ana
    ana.writes("I open the hatch.")
    mail = reply_to(ana.welcome, "Only testing the dice [[2D]].")
    mail.add_attachment(b"x", "application", "octet-stream", filename="beach.txt")
    deliver(mail)
    stale = referee.mails("copy")[-1]
    page = words(make(table, "talk"))
    assert "beach.txt" in page and "Rolled by Xboat" in page and ana.turn.waiting_since
    turn, _, besides = referee.last.partition("Also waiting")
    assert "hatch" in turn and "testing" not in turn and "testing" in besides
    ana.writes("I jump [[2D]].")
    assert len(ana.rolls) == 2
    referee.replies_to(stale, "It opens.")
    assert Draft.objects.exists() and not ana.mails("reply")


def test_the_wait_for_a_nudge_starts_when_it_becomes_the_players_move(table):
    table.ana.writes(THANKS)
    long_ago = timezone.now() - timedelta(days=30)
    Turn.objects.update(opened_at=long_ago)
    Seat.objects.update(heard_at=long_ago)
    press(table.referee, make(table, "talk"), "dismiss")
    nudge_the_quiet()
    assert not table.ana.mails("nudge")
    Seat.objects.update(heard_at=long_ago)
    nudge_the_quiet()
    assert table.ana.mails("nudge")


@pytest.mark.parametrize("plays_on", [False, True])
def test_an_imported_mail_can_be_table_talk_and_its_import_undone(table, plays_on):
    turns = [OldTurn((old("I land.", 1),), (old("So you do.", 2),)), OldTurn((old(THANKS, 3),), ())]
    run = bring_in(table, table.ana.character, turns)
    make(table, "talk", Submission.objects.get(text=THANKS))
    assert table.ana.turn.waiting_since is None
    if plays_on:
        table.referee.sends(table.ana)
    assert undo_import(run, by=table.referee.person) == []
    assert not Question.objects.exists() and not Submission.objects.exists()


def test_a_word_to_one_player_of_a_scene_is_answered_as_table_talk(table):
    referee, ana, cy = table.referee, table.ana, table.seat("Cy")
    table.meet(ana, cy, together=True)
    before = ana.now, ana.turn.stamp(), len(cy.inbox)
    done = press(referee, referee.opens("character", ana.pk), "write", text="Is the pace *right*?")
    assert done.resolver_match.url_name == "character" and "takes no turn" in ana.last
    assert "Is the pace right?" in story(ana) and "pace" not in story(cy)
    assert (ana.now, ana.turn.stamp(), len(cy.inbox)) == before

    ana.replies_to(ana.mails("talk")[0], "A little slow.")
    assert "takes no turn" in ana.last and "A little slow." in referee.last
    assert Question.objects.get().text == "A little slow." and not ana.turn.submissions()
    make(table, "make-turn")
    ana.replies_to(ana.mails("talk")[0], "I shoot [[2D]].")
    assert len(ana.turn.submissions()) == 2


def test_a_nudge_by_hand_goes_at_once_and_replaces_the_automatic_one(table):
    referee, ana = table.referee, table.ana
    assert "A nudge is sent" in words(press(referee, referee.opens("reply", ana.pk), "nudge"))
    (nudge,) = ana.mails("nudge")
    assert nudge["List-Unsubscribe"] and "only reminder" not in text_of(nudge)
    assert ana.turn.parts.get().nudged_at


@pytest.mark.parametrize(
    ("written", "why"), [("/nudges off", "turned nudges off"), ("/away", "away"), ("I wait.", "your move")]
)
def test_a_nudge_by_hand_says_why_it_was_not_sent(table, written, why):
    table.ana.writes(written)
    said = soup(table.referee.posts("turn", table.ana.pk, do="nudge")).select_one(".notice.error").text
    assert "No nudge was sent" in said and why in said and not table.ana.mails("nudge")
