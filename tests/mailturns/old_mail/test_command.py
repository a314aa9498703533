"""`xboat mail import` and `xboat mail undo`, from an exported file to the story."""

import json
import signal
from io import StringIO
from pathlib import Path
from random import Random

import pytest
from django.core import mail as django_mail
from django.core.management import CommandError, call_command

from mailturns.models import Submission
from tests.letters import reply_to
from tests.mailturns.old_mail.archives import ANA, REFEREE, START, mail, mbox, reply, short_game, written

CASE = Path(__file__).parents[4] / "shared" / "cases" / "old-game"
STORY = [
    ([], "Rain on the landing field.\nFrom the tower, a lamp."),
    (["I walk to the café.\n/roll 2D"], "It is shut."),
    (["I knock."], None),
]


def xboat(*words):
    call_command(*map(str, words), stdout=(printed := StringIO()))
    return printed.getvalue()


def story(name="Ana"):
    lines = map(json.loads, xboat("story", "marches", name, "--json").splitlines())
    return [(line["submissions"], line["reply"]) for line in lines]


@pytest.fixture
def imports(table, tmp_path, settings):
    def imports(mails, *options):
        try:
            return xboat("mail", "import", "marches", *written(tmp_path, {"old.mbox": mbox(mails)}), *options)
        finally:
            assert not list(settings.XBOAT_HOME.glob("old-mail-*"))

    return imports


def test_old_mail_becomes_the_story_once_and_can_be_undone(table, imports):
    game, sent = short_game(), len(django_mail.outbox)
    picture = Random(1).randbytes(1_000_001)
    game[1].add_attachment(picture, "image", "png", filename="map.png")
    assert "Ana: 2 turns from 3 new mails." in imports(game[:3])
    said = imports(game)
    assert "Ana: 1 turn from 1 new mail.\n  The last mail was never answered" in said
    assert "Ana: nothing new." in imports(game)
    assert story() == STORY
    first = Submission.objects.earliest("received_at")
    assert (first.received_at.date(), first.files.get().file.read()) == (START.date(), picture)
    assert (len(django_mail.outbox), table.ana.rolls) == (sent, [])
    with pytest.raises(CommandError, match=r"import to undo:\n\d+: old.mbox"):
        xboat("mail", "undo", "marches")
    xboat(*said.rpartition("xboat ")[2].split())
    assert story() == STORY[:2]


def test_a_dry_run_stores_nothing_and_gives_keys_to_leave_out(imports):
    game = short_game()
    (line,) = (line for line in imports(game, "--dry-run").splitlines() if "I knock." in line)
    assert story() == []
    imports(game, "--leave-out", line.rpartition("[")[2].rstrip("]"))
    assert story() == STORY[:2]


def test_unmatched_correspondents_are_named_and_can_be_matched(imports):
    asked = mail("ana@work.example", "ref@old.example", "A", 0)
    answer = reply(asked, "B", 1)
    mails = [asked, answer, reply(answer, "C", 2), mail("clinic@example.com", REFEREE, "Results", 3)]
    said = imports(mails)
    assert "  ana@work.example, 3 mails" in said
    assert "clinic" not in said
    imports(mails, "--as", "Ana@work.example=ana", "--referee", "ref@old.example")
    assert story() == [(["A"], "B"), (["C"], None)]


def test_a_players_two_characters_are_told_apart_by_name_or_by_given_words(table, imports):
    table.seat("Kit", address=ANA)
    mails = [mail(ANA, REFEREE, "A", 0, subject="Ana, 1"), mail(ANA, REFEREE, "K", 1, subject="The scout")]
    assert "whether it is for Ana or Kit.\n  old.mbox, mail 2" in imports(mails)
    imports(mails, "--subject", "scout=Kit")
    assert (story(), story("Kit")) == ([(["A"], None)], [(["K"], None)])


def test_mail_that_xboat_sent_or_filed_is_left_out(table, imports):
    turn = reply_to(table.ana.welcome, "I look around.")
    table.ana.writes("I look around.")
    assert "Ana: no mail found." in imports([table.ana.welcome, turn], "--referee", turn["To"])
    assert story() == [(["I look around."], None)]


@pytest.mark.parametrize(
    "options, words",
    [
        (["--as", ANA], "must end with = and a character’s name"),
        (["--as", "ana=Ana"], "not a mail address"),
        (["--as", f"{ANA}=Zed"], "no character called “Zed”. Its characters: Ana, Bo"),
        (["--leave-out", "abc"], "No mail or thread has the key"),
        (["--mailbox"], "No mailbox is connected"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_stored(imports, options, words):
    with pytest.raises(CommandError, match=words):
        imports(short_game(), *options)
    assert story() == []


def test_an_import_that_is_told_to_end_says_so_and_leaves_no_scratch(imports, monkeypatch):
    monkeypatch.setattr("mailturns.old_mail.make_plan", lambda *_: signal.raise_signal(signal.SIGTERM))
    with pytest.raises(CommandError, match="was stopped"):
        imports(short_game())


def test_the_scratch_folder_of_a_killed_import_is_removed_by_the_next(imports, settings):
    written(settings.XBOAT_HOME, {"old-mail-killed/index.jsonl": b"[]"})
    imports(short_game())
    assert not (settings.XBOAT_HOME / "old-mail-killed").exists()


@pytest.mark.skipif(not CASE.is_dir(), reason="the shared cases are not beside the checkout")
def test_the_shared_game_gives_its_expected_stories(table):
    characters = json.loads((CASE / "expected.json").read_bytes())["characters"]
    for one in characters:
        table.seat(one["name"], address=one["player"])
    xboat("mail", "import", "marches", CASE / "takeout.mbox")
    for one in characters:
        assert story(one["name"]) == [(turn["submissions"], turn["reply"]) for turn in one["turns"]]
