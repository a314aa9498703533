"""Correcting the words of a sent reply."""

from unittest.mock import patch

import pytest
from django.core.management import call_command
from django.urls import reverse

from mailturns.actions.corrections import withdraw
from mailturns.actions.past import story_so_far, tell_story_so_far, undo_import
from mailturns.erasing import Blotter
from mailturns.models import Draft, OutgoingMail, Part, ReplyVersion, Submission
from mailturns.old_turns import OldTurn
from mailturns.outbox.sending import send_lane
from tests.desk.buttons.pressing import press
from tests.letters import reply_address, text_of, whole
from tests.past import bring_in, old
from tests.table import soup, words


def corrects(table, part, prose, **fields):
    return press(table.referee, table.referee.opens("reword", part.pk), "reword", prose=prose, **fields)


def own(player, page, **query):
    return player.browser.get(reverse(page, args=[player.pk]), query)


def hits(page):
    return [" ".join(hit.text.split()) for hit in soup(page).select("#hits li")]


@pytest.fixture
def first(table):
    table.referee.sends(table.ana, "A heron lands.", "1 day")
    return table.ana.span.part


def test_an_earlier_reply_is_corrected_with_no_mail_and_can_be_put_back(table, first):
    referee, ana = table.referee, table.ana
    referee.sends(ana, "You walk on.", "1 day")
    before = ana.now, ana.turn.stamp(), len(ana.inbox)
    page = corrects(table, first, "An egret lands.")
    assert "A heron lands." in words(page) and (ana.now, ana.turn.stamp(), len(ana.inbox)) == before
    for name in ("story", "book-print", "book-markdown"):
        assert "egret" in words(own(ana, name)) and "heron" not in words(own(ana, name))
    assert hits(own(ana, "own-search", q="egret")) and not hits(own(ana, "own-search", q="heron"))
    assert not hits(referee.opens("search", q="heron"))
    assert "before a correction" in hits(referee.opens("search", q="heron", told=ana.pk))[0]
    assert not hits(referee.opens("search", q="heron", told=table.bo.pk))

    page = press(referee, page, "put-back")
    assert "heron" in words(own(ana, "story")) and "An egret lands." in words(page)


def test_a_mail_a_recap_a_resend_and_a_withdrawal_have_the_new_words(table, first):
    ana = table.ana
    assert "They are mailed." in words(corrects(table, first, "An *egret* lands.", mailing="on"))
    assert "corrected the words of turn 1" in ana.last and "<em>egret</em>" in whole(ana.inbox[-1])
    ana.writes("/recap\n/resend", quoting=False)
    assert all("egret" in text_of(mail) and "heron" not in text_of(mail) for mail in ana.inbox[-2:])
    withdraw(ana.span, by=table.referee.person)
    assert Draft.objects.get().prose == "An *egret* lands."
    assert "heron" in words(table.referee.opens("reword", first.pk))
    assert "withdrawn" in words(table.referee.posts("reword", first.pk, do="reword", prose="No."))


def test_mail_that_has_not_left_carries_the_new_words(table):
    referee, ana = table.referee, table.ana
    with patch("mailturns.outbox.queueing.trigger"):
        referee.sends(ana, "A heron lands.", "1 day")
        referee.posts("turn", ana.pk, do="nudge")
        ana.writes("/recap")
        page = corrects(table, ana.span.part, "An egret lands.", mailing="on")
    assert "had not left" in words(page)
    send_lane(OutgoingMail.objects.get(kind="reply").pk)
    assert [mail["X-Xboat-Mail"] for mail in ana.inbox] == ["welcome", "reply", "nudge", "receipt"]
    assert all("egret" in text_of(mail) and "heron" not in whole(mail) for mail in ana.inbox[1:])
    assert not hits(referee.opens("search", q="heron", told=ana.pk))


def test_only_the_player_whose_aside_changed_is_mailed(table):
    referee, ana, cy = table.referee, table.ana, table.seat("Cy")
    table.meet(ana, cy, together=True)
    referee.sends(ana, "You talk.", "1 hour", **{f"aside-{cy.pk}": "She is lying."})
    corrects(table, ana.span.part, "You talk.", mailing="on", **{f"aside-{cy.pk}": ""})
    assert cy.mails("reworded") and not ana.mails("reworded")
    assert not hits(own(cy, "own-search", q="lying")) and hits(referee.opens("search", q="lying", told=cy.pk))
    assert not hits(referee.opens("search", q="lying", told=ana.pk))
    press(referee, referee.opens("reword", ana.span.part.pk), "put-back")
    corrects(table, ana.span.part, "You argue.", mailing="on")
    assert "argue" in ana.last and "lying" not in ana.last and "lying" in cy.last


def test_dice_tokens_and_no_words_are_refused_and_what_was_typed_is_kept(table, first):
    refused = {"It takes [[1D]] days.": "rolls no dice", reply_address(table.ana.welcome): "reply address"}
    for prose, why in (refused | {" ": "no story", "A heron lands.": "already"}).items():
        page = soup(corrects(table, first, prose))
        assert why in page.select_one(".error").text and prose in page.select_one("textarea").text
    assert not ReplyVersion.objects.exists() and not table.ana.rolls


def test_two_tabs_do_not_overwrite_each_other(table, first):
    referee = table.referee
    corrects(table, first, "A crane lands.")
    tab = referee.opens("reword", first.pk)
    corrects(table, first, "An egret lands.")
    page = words(press(referee, tab, "reword", prose="A stork lands."))
    assert "An egret lands." in page and "A stork lands." in page and "nothing was done" in page
    assert "nothing was done" in words(press(referee, tab, "put-back"))
    assert "egret" in words(own(table.ana, "story"))


def test_an_imported_reply_is_corrected_as_plain_text_and_its_import_can_be_undone(table):
    ana, turn = table.ana, OldTurn((old("I land.", 1),), (old("A heron.", 2),))
    run = bring_in(table, ana.character, [turn])
    part = Part.objects.get(is_past=True)
    corrects(table, part, "  An *egret*.")
    assert "An *egret*." in words(own(ana, "story")) and "egret" in words(
        table.referee.opens("past-turn", part.pk)
    )
    # A second answer to the turn makes its reply anew.
    more = bring_in(table, ana.character, [OldTurn(turn.submissions, (*turn.answers, old("And a gull.", 3)))])
    assert part.versions.first().prose == "  An *egret*."
    for one in (more, run):
        undo_import(one, by=table.referee.person)
    assert not ReplyVersion.objects.exists()


def test_the_story_so_far_is_offered_as_corrected(table):
    tell_story_so_far(table.ana.character, "A heron.", by=table.referee.person)
    corrects(table, Part.objects.get(is_past=True), "An egret.")
    assert story_so_far(table.ana.character) == "An egret."


def test_erasure_reaches_earlier_words(table, first):
    corrects(table, first, f"Write to {table.bo.address}.")
    corrects(table, first, "An egret lands.")
    Blotter([table.bo.address]).blot_campaign(table.campaign)
    assert first.versions.first().prose == "Write to [address erased]."


def test_versions_and_table_talk_travel_in_an_archive(table, first, transactional_db, tmp_path):
    referee = table.referee
    corrects(table, first, "An egret lands.")
    table.ana.writes("Thanks!")
    press(referee, referee.opens("queue"), "talk")
    call_command("archive", "export", table.campaign.slug, str(tmp_path / "game.zip"))
    call_command("archive", "import", str(tmp_path / "game.zip"), "--slug", "copy")
    referee.slug, talk = "copy", Submission.objects.get(part__turn__campaign__slug="copy")
    assert talk.question.character == talk.part.character
    assert hits(referee.opens("search", q="heron", told=talk.part.character_id))
