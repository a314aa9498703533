"""The "Bring in a game" pages, from an upload to the players' welcome."""

import os
import time

import pytest
from django.core import mail as django_mail
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign import uploads
from desk import long_jobs
from desk.bringing_in import jobs
from mailturns.actions.past import story_so_far
from mailturns.actions.referees import add_referee
from mailturns.jobs import triggers
from mailturns.models import PastMail
from tests.desk.buttons import scenes
from tests.desk.buttons.pressing import answer, press, the_game
from tests.mailturns.old_mail.archives import ANA, BO, REFEREE, mail, mbox, reply, short_game
from tests.servers import wait_for
from tests.table import Correspondent, soup, words
from timelines.actions.calendar import fix_calendar
from timelines.checker import present
from timelines.models import Clock
from traveller.calendar import parse_date

KIM, KIM_AT_WORK = "kim@example.net", "kim@work.example"


@pytest.fixture(autouse=True)
def own_home(settings, tmp_path):
    settings.XBOAT_HOME = tmp_path


def kept_files():
    return [path for path in uploads.uploads_folder().rglob("*") if path.is_file()]


def upload(table, mails, page=None):
    file = SimpleUploadedFile("game.mbox", mbox(mails))
    return press(table.referee, page or table.referee.opens("bring-in"), "upload", files=file)


def field(page, address, name):
    """The name of a field in this correspondent's row."""
    (row,) = (row for row in soup(page).select("main fieldset") if address in row.legend.text.split())
    return row.select_one(f"input[name$='-{name}']")["name"]


def exchange(player, subject, hour):
    asked = mail(player, REFEREE, f"I ask about {subject}.", hour, subject=subject)
    return [asked, reply(asked, f"You learn of {subject}.", hour + 1)]


def test_a_game_moves_in_and_nobody_is_mailed_before_the_last_step(table):
    referee, sent = table.referee, len(django_mail.outbox)
    mails = [*exchange(KIM, "customs", 0), *exchange(KIM_AT_WORK, "fuel", 2), mail(KIM, REFEREE, "I run.", 9)]
    page = upload(table, [*mails, mail("doctor@example.com", REFEREE, "Your results.", 5)])
    assert "Wrote 2, was sent 1 · 1 May 2019 “" in words(page)

    names = {field(page, address, "name0"): "Kestrel" for address in (KIM, KIM_AT_WORK)}
    page = press(referee, page, "preview", **names)
    assert "Kestrel: 3 turns" in words(page) and "Your results." not in words(page)
    assert not PastMail.objects.exists() and table.campaign.characters.count() == 2

    page = press(referee, page, "import")
    assert "5 mails came in: 3 turns for Kestrel. Waiting in the queue" in words(page)
    assert kept_files() == []
    kestrel = table.campaign.characters.get(name="Kestrel")
    assert kestrel.player.email == KIM, "the address that was used last"
    assert "Say where Kestrel is" in words(referee.opens("bring-in-players"))

    press(referee, referee.opens("bring-in-character", kestrel.pk), "now", at="Efate", date="200-1109")
    assert (present(kestrel).place, present(kestrel).date) == ("Efate", parse_date("200-1109"))
    assert "200-1109" in words(referee.opens("bring-in-welcome", kestrel.pk))
    assert "Not yet told that the game has moved" in words(referee.opens("queue"))
    assert len(django_mail.outbox) == sent

    queue = answer(referee, press(referee, referee.opens("bring-in-players"), "welcome"), yes=True)
    assert "I run." in soup(queue).select_one("#mine").text and "Not yet told" not in words(queue)
    assert [one.to for one in django_mail.outbox[sent:] if one.to != [REFEREE]] == [[KIM]]


def test_the_offered_undo_asks_and_then_removes_the_import_with_its_new_characters(table):
    before, page = the_game(), upload(table, [*short_game(), *exchange(KIM, "fuel", 0)])
    page = press(table.referee, page, "preview", **{field(page, KIM, "name0"): "Kestrel"})
    asking = press(table.referee, press(table.referee, page, "import"), "Undo")
    assert "6 mails" in words(asking) and "It added Kestrel" in words(asking)
    assert "is undone" in words(answer(table.referee, asking, yes=True))
    assert the_game() == before


def test_two_characters_of_one_player_are_told_apart_by_subject(table):
    page = upload(table, [*exchange(KIM, "the mine", 0), *exchange(KIM, "the liner", 2)])
    typed = {"name0": "Kestrel", "words0": "mine, ore", "name1": "Wren", "words1": "liner"}
    page = press(table.referee, page, "preview", **{field(page, KIM, name): typed[name] for name in typed})
    assert "the mine" in words(page) and "the liner" not in words(page)
    assert "the liner" in words(table.referee.opens("bring-in-turns", story=1))


def test_mails_and_threads_are_left_out_and_put_back(table):
    referee = table.referee
    page = press(referee, upload(table, [*short_game(), *exchange(ANA, "lunch", 9)]), "preview")

    def box(text, place):
        (shown,) = (one for one in soup(page).select(".old-mail") if text in one.text)
        return shown.select("[name=out]")[place]["value"]

    out = [box("I knock.", 0), box("I ask about lunch.", 1)]
    page = press(referee, page, "show", out=out)
    assert "The thread “lunch”, with 2 mails" in words(page) and "Ana: 2 turns" in words(page)
    press(referee, page, "import", back=out[0])
    assert PastMail.objects.count() == 4 and not PastMail.objects.filter(text__contains="lunch").exists()


def test_a_correspondent_far_down_is_found_and_what_was_typed_is_kept(table):
    crowd = [one for number in range(30) for one in exchange(f"friend{number}@example.com", "news", number)]
    page = upload(table, [*crowd, mail(KIM, REFEREE, "I run.", 0)])
    assert KIM not in words(page) and "16 more" in words(page)
    page = press(
        table.referee, page, "find", find="KIM", **{field(page, "friend0@example.com", "name0"): "Wren"}
    )
    assert KIM in words(page) and soup(page).select("input[value=Wren]")


def test_for_one_character_only_their_mail_is_taken(table):
    page = upload(
        table, [*short_game(), *exchange(BO, "ore", 0)], table.referee.opens("bring-in", only=table.bo.pk)
    )
    page = table.referee.browser.post(table.referee.url("bring-in-who") + f"?only={table.bo.pk}", follow=True)
    assert "Bo: 1 turn" in words(page) and "Ana" not in soup(page).main.text


@pytest.mark.parametrize(
    "name, content, says",
    [("mail.pst", b"!BDN\0\0", "Outlook"), ("game.mbox", b"", "is empty"), ("big.mbox", b"x" * 99, "limit")],
)
def test_a_file_that_is_refused_is_deleted(table, monkeypatch, name, content, says):
    monkeypatch.setattr(uploads, "MOST_BYTES", 50)
    page = table.referee.posts("bring-in", do="upload", files=SimpleUploadedFile(name, content))
    assert says in soup(page).select_one("main .notice.error").text and kept_files() == []


def test_too_many_files_are_refused_with_advice(table):
    table.expects_errors = True  # Django logs it
    files = [SimpleUploadedFile(f"{number}.eml", b"x") for number in range(101)]
    assert "Zip them" in words(table.referee.browser.post(table.referee.url("bring-in"), {"files": files}))


def test_an_upload_is_deleted_after_a_fault(table, monkeypatch):
    scenes.old_mail_previewed(table)
    table.expects_errors = True
    monkeypatch.setattr(jobs, "carry_out", lambda *_, **__: 1 / 0)
    assert "Something went wrong" in words(table.referee.posts("bring-in-turns", do="import"))
    assert kept_files() == []


def test_an_abandoned_upload_is_deleted_by_the_chores(table):
    scenes.old_mail_uploaded(table)
    triggers.run_here(triggers.CHORES)
    assert "Go on with it" in words(table.referee.opens("bring-in"))
    for folder in uploads.uploads_folder().iterdir():
        os.utime(folder, (0, time.time() - 25 * 3600))
    triggers.run_here(triggers.CHORES)
    assert kept_files() == []
    assert "after 24 hours" in words(table.referee.posts("bring-in-turns", do="import"))


def test_an_upload_of_another_release_is_not_read(table, monkeypatch):
    scenes.old_mail_uploaded(table)
    monkeypatch.setattr("desk.bringing_in.upload._RELEASE", "99.0")
    assert "No old mail is waiting" in words(table.referee.posts("bring-in-turns", do="import"))


def test_another_referee_sees_neither_the_upload_nor_the_mailbox(table, settings):
    scenes.old_mail_previewed(table)
    settings.IMAP_URL = "imap://game:secret@127.0.0.1:9"  # never dialled
    add_referee(table.campaign, "second@example.org", by=table.referee.person)
    browser, url = Correspondent("second@example.org").browser, table.referee.url
    page = words(browser.get(url("bring-in-turns"), follow=True))
    assert "game.mbox" not in page and "Choose a folder" not in page
    assert browser.post(url("bring-in"), {"do": "folders", "folder": "INBOX"}).status_code == 403


def test_a_slow_reading_goes_on_behind_a_page_that_waits_and_can_stop_it(table, monkeypatch):
    def endless_survey(source, scratch, progress):
        wait_for(progress.show, "being stopped")

    monkeypatch.setattr(jobs, "take_survey", endless_survey)
    monkeypatch.setattr(long_jobs, "PATIENCE", 0)
    referee = table.referee
    with triggers.using(lambda *_: None):
        waiting = upload(table, short_game())
        assert "Working on it" in words(waiting) and kept_files()
        assert referee.browser.get("/campaigns/import/?progress").json()["stage"]
        assert "still running" in words(referee.posts("bring-in", do="cancel"))
        said = words(answer(referee, press(referee, waiting, "stop"), yes=True))
        wait_for(lambda: not long_jobs.is_working(referee.person), "the job's end")
    assert "stopped, as you asked" in said + words(referee.opens("bring-in")) and kept_files() == []


def test_with_no_archive_a_story_so_far_is_pasted(table):
    referee = table.referee
    fix_calendar(table.campaign, by=referee.person)
    page = press(referee, referee.opens("bring-in-cast"), "veteran", name="Kestrel", player=KIM)
    press(referee, page, "now", at="Efate", date="200-1109", text="You owe the bank a ship.")
    kestrel = table.campaign.characters.get(name="Kestrel")
    assert story_so_far(kestrel) == "You owe the bank a ship."
    assert Clock.objects.get(pk=kestrel.pk).offset == parse_date("200-1109"), "on the fixed calendar too"


def test_the_start_of_a_character_who_has_played_stays(table):
    page = table.referee.opens("bring-in-character", table.ana.pk)
    table.referee.sends(table.ana, time="1 day")
    assert "has changed since" in words(press(table.referee, page, "now", at="Efate", date="200-1109"))
    assert not table.ana.character.spans.filter(place="Efate").exists()
