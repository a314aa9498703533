"""Old mail comes in the files that mail programs export, and anything else gets advice."""

import struct
from codecs import BOM_UTF8
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from mailturns.old_mail import Survey, files, make_plan, zips
from mailturns.old_mail import mbox as mbox_files
from tests.mailturns.old_mail.archives import (
    ANA,
    CHOICES,
    REFEREE,
    SHORT_STORY,
    START,
    mail,
    mbox,
    plan_of,
    reasons,
    short_game,
    survey_of,
    texts,
    written,
)
from traveller.errors import Refusal

GAME = short_game()
MBOX, DRAFT = mbox(GAME), mail(REFEREE, ANA, "The cook did it.", 2.5)
EXPORTS = {
    "takeout": {
        "Takeout/Mail/All mail Including Spam and Trash.mbox": MBOX,
        "Takeout/Mail/User Settings/Filters.json": b'{"From": 1}',
        "Takeout/archive_browser.html": b"<html>\nFrom: Google",
    },
    "thunderbird": {
        "Inbox": mbox(GAME[1::2], b"From - Wed May  1 12:00:00 2019\n"),
        "Inbox.msf": b"// <!-- <mdb:mork:z",
        "Inbox.sbd/Traveller": mbox(GAME[::2], b"From \n"),
        "Trash": b"",
        "Drafts": mbox([DRAFT]),
    },
    "apple": {
        "Game.mbox/mbox": MBOX,
        "Game.mbox/table_of_contents": b"\0\r\xba\xb0",
        "Deleted Messages.mbox/mbox": mbox([DRAFT]),
        "__MACOSX/._Game.mbox": b"\0\5\x16\7",
    },
    "eml": {f"Game/{9 - n}.eml": BOM_UTF8 + one.as_bytes() for n, one in enumerate(GAME)},
    "windows": {"game.mbox": BOM_UTF8 + MBOX.replace(b"\n", b"\r\n")},
    "unescaped": {"game.mbox": MBOX.replace(b"\n>From the", b"\nFrom the")},
}


def zipped(path, members, method=ZIP_DEFLATED):
    with ZipFile(path, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


@pytest.mark.parametrize("is_zipped", [False, True])
@pytest.mark.parametrize("export", EXPORTS)
def test_every_export_gives_the_same_story(tmp_path, export, is_zipped):
    written(tmp_path / "export", EXPORTS[export])
    path = zipped(tmp_path / "export.zip", EXPORTS[export]) if is_zipped else tmp_path / "export"
    plan = make_plan(survey_of(tmp_path, path), CHOICES)
    assert (texts(plan), plan.unreadable) == (SHORT_STORY, [])


@pytest.mark.parametrize("size", [60, 97, 250])
def test_a_mail_may_lie_across_the_pieces_of_a_large_file(tmp_path, monkeypatch, size):
    monkeypatch.setattr(mbox_files, "PIECE_BYTES", size + 100)
    assert texts(plan_of(tmp_path, GAME)) == SHORT_STORY


@pytest.mark.parametrize(
    "name, data, advice",
    [
        ("mail.pst", b"!BDN\0", "Outlook’s own format.*Thunderbird"),
        ("mail.olm", b"PK\x03\x04", "Outlook’s own format"),
        ("takeout.tgz", b"\x1f\x8b\x08", "Unpack it"),
        ("game.pdf", b"%PDF-1.7", "not a mailbox. Export the mail as an mbox"),
        ("notes.txt", b"From the start of the game\nWho: Ana", "not a mailbox"),
        ("Inbox.msf", b"// <!-- <mdb", "the file beside it"),
        ("game.mbox", b"", "is empty"),
        ("In", b"From ???@??? Wed May 01 12:00:00 1996\rFrom: a@example.org\r\rHello\r", "carriage return"),
        ("one.eml", b"From: a@example.org\rTo: b@example.org\r\rHello\r", "carriage return"),
        ("game.zip", b"PK\x03\x04 and no more", "damaged or cut short"),
    ],
)
def test_a_file_that_is_no_mailbox_is_refused_with_what_to_export(tmp_path, name, data, advice):
    with pytest.raises(Refusal, match=advice):
        survey_of(tmp_path, *written(tmp_path, {name: data}))


def test_a_zip_or_folder_with_no_mail_says_what_to_export(tmp_path):
    with pytest.raises(Refusal, match="Outlook"):
        survey_of(tmp_path, zipped(tmp_path / "a.zip", {"mail.pst": b"!BDN"}))
    with pytest.raises(Refusal, match=r"no mail in “b.zip”. Export"):
        survey_of(tmp_path, zipped(tmp_path / "b.zip", {"index.html": b"<p>"}))
    with pytest.raises(Refusal, match="no file or folder"):
        survey_of(tmp_path, tmp_path / "missing")


def test_unreadable_mail_is_listed_and_the_rest_is_read(tmp_path):
    nested = b"".join(b"Content-Type: multipart/mixed; boundary=%d\n\n--%d\n" % (n, n) for n in range(30))
    deep = f"From: {ANA}\nTo: {REFEREE}\nSubject: Deep\n".encode() + nested
    export = {"Game/a.mbox": mbox([b"Subject: Nobody\n\nHello\n", deep, *GAME]), "Game/b.eml": b"\xff\xd8"}
    written(tmp_path, export)
    plan = make_plan(survey_of(tmp_path, tmp_path / "Game"), CHOICES)
    assert texts(plan) == SHORT_STORY
    assert [one.where for one in plan.unreadable] == [
        "Game/b.eml",
        "Game/a.mbox, mail 1",
        "Game/a.mbox, mail 2",
    ]
    assert reasons(plan.unreadable)[2] == "Its parts are nested more than 20 deep, which is the limit."


def test_a_name_in_a_zip_leads_nowhere(tmp_path):
    survey = survey_of(tmp_path, zipped(tmp_path / "a.zip", {"../escaped.mbox": MBOX}))
    assert survey.mails == 4
    assert not list(tmp_path.rglob("escaped*"))


def test_a_zip_past_a_limit_is_refused_before_it_is_unpacked(tmp_path, monkeypatch):
    path = zipped(tmp_path / "a.zip", {"a.mbox": MBOX, "b.mbox": MBOX, "c.txt": b""})
    monkeypatch.setattr(files, "MOST_BYTES", len(MBOX) + 1)
    with pytest.raises(Refusal, match="GB of mail, which is the limit"):
        survey_of(tmp_path, path)
    monkeypatch.setattr(zips, "MOST_FILES", 2)
    with pytest.raises(Refusal, match="files, which is the limit"):
        survey_of(tmp_path, path)
    with pytest.raises(Refusal, match="unusual way"):
        survey_of(tmp_path, zipped(tmp_path / "b.zip", {"a.mbox": MBOX}, ZIP_BZIP2))
    assert not list(tmp_path.rglob("unpacked*"))


def test_a_zip_that_understates_a_size_is_not_unpacked_past_it(tmp_path):
    data = MBOX * 500
    path = zipped(tmp_path / "a.zip", {"a.mbox": data})
    path.write_bytes(path.read_bytes().replace(struct.pack("<I", len(data)), struct.pack("<I", 100_000)))
    with pytest.raises(Refusal, match="damaged"):
        survey_of(tmp_path, path)
    assert all(one.stat().st_size <= 100_000 for one in tmp_path.rglob("unpacked*"))


def test_a_survey_lists_the_correspondents_and_can_be_loaded_again(tmp_path):
    others = [
        mail("=?utf-8?q?Zo=C3=AB?= <z.oe@gmail.com>", REFEREE, "Hello.", 5, subject="Lunch"),
        mail(f"Ref <{REFEREE}>", "zoe+x@googlemail.com", "Yes.", 6, subject="Re: Lunch"),
        mail("Ref <ref@work.example>", ANA, "From work.", 7),
        mail("shop@example.com", REFEREE, "Buy.", 8, List_Id="<shop.example.com>"),
    ]
    survey = survey_of(tmp_path, *written(tmp_path, {"a.mbox": mbox(GAME + others)}))
    listed = [(one.address, one.name, one.sent, one.received, one.subjects) for one in survey.correspondents]
    assert listed[1:] == [
        (ANA, "", 2, 3, ["The game"]),
        ("z.oe@gmail.com", "Zoë", 1, 1, ["Lunch"]),
        ("ref@work.example", "Ref", 1, 0, ["The game"]),
    ]
    assert (survey.correspondents[1].first, survey.correspondents[1].last.hour) == (START, 19)
    assert survey.own_addresses == [REFEREE, "ref@work.example"]
    assert texts(make_plan(Survey.load(survey.scratch), CHOICES)) == SHORT_STORY


def test_the_owner_is_known_by_the_sent_label_and_a_copy_is_counted_once(tmp_path):
    asked = mail(ANA, REFEREE, "A", 0)
    mails = [asked, asked, mail(REFEREE, ANA, "B", 1, X_Gmail_Labels="Sent,Traveller")]
    survey = survey_of(tmp_path, *written(tmp_path, {"a.mbox": mbox(mails)}))
    assert (survey.own_addresses, [one.mails for one in survey.correspondents]) == ([REFEREE], [2, 2])


def test_a_draft_stays_out_though_another_folder_has_an_unmarked_copy(tmp_path):
    export = {
        "All Mail.bin": mbox([*GAME, DRAFT]),
        "Drafts-1": mbox([DRAFT, GAME[2]]),
        "Sent": mbox(GAME[::2]),
    }
    assert texts(make_plan(survey_of(tmp_path, *written(tmp_path, export)), CHOICES)) == SHORT_STORY


def test_a_mail_with_no_date_and_no_thread_is_dated_by_its_mbox(tmp_path):
    (turn,) = plan_of(tmp_path, [mail(ANA, REFEREE, "A", 0, Date=None)]).stories[0].turns
    assert turn.submissions[0].sent_at == START
