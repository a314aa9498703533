"""Old mail comes from a folder of the connected mailbox, which is left as it was."""

import re

import pytest

from mailturns.old_mail import MailboxFolders, mailbox_folders, make_plan, take_survey
from tests.desk.buttons import scenes
from tests.desk.buttons.pressing import press
from tests.mailturns.old_mail.archives import (
    ANA,
    CHOICES,
    REFEREE,
    SHORT_STORY,
    mail,
    reasons,
    short_game,
    texts,
)
from tests.table import words
from traveller.errors import Refusal


def test_a_folder_is_read_with_its_answers_from_sent_and_nothing_is_changed(table, account, wire, tmp_path):
    game = short_game()
    account.receives(*game[1::2], mail("clinic@example.com", REFEREE, "Your results", 1), folder="Old game")
    account.receives(*game[::2], mail(REFEREE, ANA, "Pub on Friday?", 2, subject="Pub"), folder="Sent")
    account.receives(mail(REFEREE, ANA, "The cook did it.", 2.5), folder="Old game", flags=r"(\Draft)")
    account.receives(mail(ANA, REFEREE, "Never mind.", 2.6), folder="Old game", flags=r"(\Deleted)")
    before = account.flags('"Old game"')
    assert {"INBOX", "Old game", "Sent"} <= set(mailbox_folders())
    plan = make_plan(take_survey(MailboxFolders(["Old game"]), tmp_path), CHOICES)
    assert (texts(plan), reasons(plan.skipped)) == (SHORT_STORY, ["It is a draft.", "It was deleted."])
    assert account.flags('"Old game"') == before
    assert not re.search(rb"\b(SELECT|STORE|MOVE|COPY|EXPUNGE)\b", wire.asked)
    assert b"Your results" not in wire.answered
    assert b"Pub on Friday" not in wire.answered


def test_a_missing_folder_or_a_lost_connection_is_explained(table, account, wire, tmp_path):
    account.receives(*short_game(), folder="Game")
    with pytest.raises(Refusal, match=r"no folder “Gmae”. It has: .*Game"):
        take_survey(MailboxFolders(["Gmae"]), tmp_path)
    survey = take_survey(MailboxFolders(["Game"]), tmp_path)
    wire.cut_at = b"It is shut"
    with pytest.raises(Refusal, match="failed during the download"):
        make_plan(survey, CHOICES)
    wire.cut_at = None
    assert texts(make_plan(survey, CHOICES)) == SHORT_STORY


def test_the_operator_picks_a_folder_on_the_page(table, account, settings, tmp_path):
    settings.XBOAT_HOME = tmp_path
    account.receives(*short_game(), folder="Old game")
    referee = scenes.as_operator(table, "").who
    page = press(referee, referee.opens("bring-in", folders=""), "folders", folder="Old game")
    assert "4 mails came in" in words(press(referee, press(referee, page, "preview"), "import"))
