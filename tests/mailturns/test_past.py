"""Storing a character's past, adding to it and undoing it."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.core import mail as django_mail
from django.core.exceptions import PermissionDenied
from django.core.files.storage import default_storage
from django.utils import timezone

from desk.models import SearchEntry
from mailturns.actions import past
from mailturns.actions.corrections import withdraw
from mailturns.actions.past import (
    add_past,
    begin_import,
    known_keys,
    story_so_far,
    tell_story_so_far,
    undo_import,
)
from mailturns.models import Attachment, Submission
from mailturns.old_turns import OldTurn
from mailturns.queue import awaiting_referee
from tests.mailturns.pictures import picture
from tests.past import FIRST_DAY, bring_in, old, story, turns
from traveller.errors import Refusal


def numbers(character):
    """All that holds a turn's number."""
    return (
        list(character.parts.values_list("number", flat=True)),
        sorted(character.told.values_list("turn", "kind")),
        list(character.workings.values_list("turn", flat=True)),
    )


def state(table):
    entries = sorted(SearchEntry.objects.values_list("text", flat=True))
    return picture(table.campaign), numbers(table.ana.character), entries, table.ana.turn.waiting_since


def test_old_turns_go_ahead_of_those_played_and_send_and_run_nothing(table):
    ana = table.ana
    ana.writes("Now [[2D]]")
    table.referee.sends(ana, "Then", "1 day")
    mails, now, rolls = len(django_mail.outbox), ana.now, ana.rolls
    said = OldTurn((old("/roll 2D [[3D]]", 2),), (old("/time 1 week", 3),))
    run = bring_in(table, ana.character, [*turns("r1"), said, *turns("p4")])
    assert story(ana.character).startswith("r1 | /roll 2D [[3D]] /time 1 week | p4 | Now ")
    told = [(1, "reply"), (2, "reply"), (4, "reply"), (4, "welcome")]
    assert numbers(ana.character) == ([1, 2, 3, 4, 5], told, [4])
    assert (len(django_mail.outbox), ana.now, ana.rolls) == (mails, now, rolls)
    assert not awaiting_referee(table.campaign) and not run.added.is_waiting
    assert run.added.remarks == ["An unanswered mail of Ana’s is kept as past, since play has gone on."]


def test_a_last_unanswered_mail_waits_since_its_real_date(table):
    run = bring_in(table, table.ana.character, "p1 r2 | p3 p4")
    assert story(table.ana.character) == "p1 r2 | [p3 p4]"
    assert (run.added.turns, run.added.mails, run.added.is_waiting) == (2, 4, True)
    assert awaiting_referee(table.campaign).get().waiting_since == FIRST_DAY + timedelta(days=2)


def test_a_copy_from_before_the_renumbering_still_answers_its_turn(table):
    table.ana.writes("Now")
    bring_in(table, table.ana.character, "p1 r2 | p3 r4")
    table.referee.answers("Then\n/time 1 hour", quoting=False)
    table.ana.replies_to(table.ana.welcome, "Next")
    assert story(table.ana.character) == "p1 r2 | p3 r4 | Now Then | [Next]"
    bring_in(table, table.ana.character, "p5 r6")
    assert "your reply to turn 4." in Submission.objects.get(text="Next").remark


@pytest.mark.parametrize("at_once", [60, 1])
@pytest.mark.parametrize(
    "first, second, both",
    [
        ("p3 r4 | p7 r8", "p1 r2 | p3 r4 | p5 r6 | p7 r8 | p9", "p1 r2 | p3 r4 | p5 r6 | p7 r8 | [p9]"),
        ("p3 r4 | p7 r8", "p1 r2 | p5 r6", "p1 r2 | p3 r4 | p5 r6 | p7 r8 | []"),
        ("p1 r4", "p1 p2 r3 r4", "p1 p2 r3 r4 | []"),
        ("p1 r2 | p3", "p3 r4", "p1 r2 | p3 r4 | []"),
        ("p1 r2 | p3", "r4", "p1 r2 | p3 r4 | []"),
        ("p1 p3 p5", "p1 r2 | p3 r4 | p5", "p1 r2 | p3 r4 | [p5]"),
        ("r2 r4", "p1 p3 p5", "p1 r2 | p3 r4 | [p5]"),
        ("p1 r5 | p2 r3", "p1 r5 r6", "p1 r5 r6 | p2 r3 | []"),
        ("p5 r1", "p5 r1 | p2", "p5 r1 | [p2]"),
    ],
)
def test_a_second_import_adds_what_is_new_and_each_is_undone(
    table, monkeypatch, first, second, both, at_once
):
    monkeypatch.setattr(past, "AT_ONCE", at_once)
    monkeypatch.setattr(past, "PAUSE", 0)
    ana, by, empty = table.ana.character, table.referee.person, state(table)
    earlier, between = bring_in(table, ana, first), state(table)
    later = bring_in(table, ana, second)
    assert story(ana) == both
    assert numbers(ana)[0] == list(range(1, both.count("|") + 2))
    assert not bring_in(table, ana, second).added.mails and table.campaign.past_imports.count() == 2
    assert undo_import(later, by=by) == [] and state(table) == between
    assert undo_import(earlier, by=by) == [] and state(table) == empty
    with pytest.raises(Refusal, match="has been undone"):
        undo_import(earlier, by=by)


def test_an_earlier_import_is_undone_from_under_a_later_one(table):
    ana = table.ana.character
    earlier = bring_in(table, ana, "p1 r2 | p3")
    bring_in(table, ana, "p1 r2 | p3 r4 | p5 r6")
    undo_import(earlier, by=table.referee.person)
    assert story(ana) == "r4 | p5 r6 | []"


def test_what_xboat_filed_or_sent_is_not_doubled(table):
    filed = table.ana.writes("Now")
    table.referee.sends(table.ana, "Then")
    ids = filed.message_id, table.ana.inbox[-1]["Message-ID"]
    again = OldTurn((old("Now", 3, message_id=ids[0]),), (old("Then", 4, message_id=ids[1]),))
    assert known_keys(table.ana.character, [("a", ids[0]), ("b", ids[1]), ("c", "<x@y>"), ("d", "")]) == {
        *"ab"
    }
    bring_in(table, table.ana.character, [*turns("p1 r2"), again])
    Submission.objects.update(mail=None)  # as in a game that came from an archive
    bring_in(table, table.ana.character, [OldTurn((replace(old("Now", 5), sent_at=timezone.now()),))])
    assert story(table.ana.character) == "p1 r2 | Now Then | []"


def test_a_waiting_mail_that_was_answered_in_xboat_stays_in_that_turn(table):
    ana, by = table.ana.character, table.referee.person
    run = bring_in(table, ana, "p1 r2 | p3")
    table.referee.sends(table.ana, "Then")
    later = bring_in(table, ana, "p1 r2 | p3 r4")
    assert story(ana) == "p1 r2 | r4 | p3 Then | []" and "since been answered" in later.added.remarks[0]
    undo_import(later, by=by)
    assert undo_import(run, by=by) == ["The mail of Ana’s that you have since answered stays in its turn."]
    assert story(ana) == "p3 Then | []"
    bring_in(table, ana, "p1 r2 | p3")
    withdraw(table.ana.span, by=by)
    assert story(ana) == "p1 r2 | [p3]"


def test_an_import_that_dies_is_completed_or_undone_with_its_files(table, monkeypatch):
    monkeypatch.setattr(past, "AT_ONCE", 2)
    monkeypatch.setattr(past, "PAUSE", 0)
    ana, by, empty = table.ana.character, table.referee.person, state(table)
    whole = [OldTurn((old("p1", 1, file="a.pdf"),), (old("r2", 2, file="b.pdf"),))]
    whole += [OldTurn((old("p3", 3, file="c.pdf"),)), *turns("p4 r5")]

    def dying():
        yield from whole[:2]
        raise MemoryError

    dead = begin_import(table.campaign, "old.mbox", by=by)
    with pytest.raises(MemoryError):
        add_past(dead, ana, dying(), by=by)
    assert story(ana) == "p1 r2 | []"
    paths = [file.file.name for file in Attachment.objects.all()]
    again = bring_in(table, ana, whole)
    assert story(ana) == "p1 r2 | p3 | p4 r5 | []" and len(paths) == 3
    undo_import(again, by=by)
    undo_import(dead, by=by)
    assert state(table) == empty and not any(map(default_storage.exists, paths))


def test_a_story_so_far_comes_first_and_is_replaced_or_removed(table):
    ana, by = table.ana.character, table.referee.person
    bring_in(table, ana, "r1 | p2")
    before = state(table)
    tell_story_so_far(ana, "Once", by=by)
    tell_story_so_far(ana, "Long\r\nago\r\n", by=by)
    assert (story(ana), story_so_far(ana)) == ("Long ago | r1 | [p2]", "Long\nago")
    tell_story_so_far(ana, " ", by=by)
    assert state(table) == before


def test_only_a_referee_brings_in_or_undoes_a_past(table):
    run, ana = bring_in(table, table.ana.character, "p1 r2"), table.ana
    for act in (
        lambda: begin_import(table.campaign, "", by=ana.person),
        lambda: add_past(run, ana.character, turns("p3"), by=ana.person),
        lambda: undo_import(run, by=ana.person),
        lambda: tell_story_so_far(ana.character, "Once", by=ana.person),
    ):
        with pytest.raises(PermissionDenied):
            act()
