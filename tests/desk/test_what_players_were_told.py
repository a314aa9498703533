"""Whatever a player is sent is on their pages, in their book and in the search, or is left out."""

import base64
import re
from functools import partial
from io import BytesIO
from pathlib import Path
from uuid import uuid4
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.template.loader import get_template
from django.urls import reverse

from campaign.models import Campaign
from desk.views import player as player_pages
from mailturns import record
from mailturns.actions.corrections import amend, withdraw
from mailturns.actions.meetings import drop_plan, offer_meeting
from mailturns.actions.messages import announce, send_holding_reply, write_to_player
from mailturns.actions.players import seat_player, set_state
from mailturns.actions.seats import answer_question
from mailturns.book import Book, as_epub
from mailturns.models import Attachment, OutgoingMail, Question, Told
from mailturns.outbox import to_players, to_referees
from mailturns.outbox.kinds import label_of
from tests.copies import played_once
from tests.letters import reply_address, text_of
from tests.table import soup, words
from timelines.models import Letter, Plan
from traveller.calendar import DAY
from traveller.errors import Refusal

PIXEL = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=="
)
# Each kind of mail has a text template. These others are parts of mails, or go to no player.
NO_PLAYERS_MAIL = {"frame", "help", "application_guide", "probe", "hand_over"}
# Words that `played` has Ana's player sent, by kind of mail.
SENT = {
    "welcome": ["Mind the gangway"],
    "reply": ["A heron lands", "Port Lumen", "Come quickly", "a lantern"],
    "answer": ["It drizzles"],
    "message": ["Oldest bulletin", "Bear with me"],
    "talk": ["Enjoy the regatta"],
    "correction": ["I miscounted the tides", "Cape Sorrow"],
    "offer": ["offers Ana a meeting"],
    "no_meeting": ["There is no meeting"],
    "met": ["Ana meets Cy"],
    "waited": ["company wait for 2 days"],
    "company": ["now goes on alone"],
    "undone": ["meeting with Cy is undone"],
    "state": ["story is paused"],
}


@pytest.fixture
@played_once
def played(table):
    referee, ana, bo, by = table.referee, table.ana, table.bo, table.referee.person
    cy = table.seat("Cy")
    seat_player(ana.character, ana.address, word="Mind the gangway.", by=by)
    for text in ("Oldest bulletin.", *["Another one."] * 5):
        announce(table.campaign, text, key=uuid4(), by=by)
    ana.writes("I look about.\n/ooc Any umbrellas?")
    answer_question(Question.objects.get(), "It *drizzles*.", by=by)
    send_holding_reply(ana.character, "Bear with me.", key=uuid4(), by=by)
    ana.writes("And I listen.")
    write_to_player(ana.character, "Enjoy the regatta.", key=uuid4(), by=by)
    cy.writes("/letter Ana\nCome quickly.")
    referee.posts("letter", Letter.objects.get().pk, do="pass", recipient=ana.pk, transit="0")
    enclosed = {"letter": Letter.objects.get().pk, f"changes-{ana.pk}": "gear Lantern"}
    referee.sends(ana, "A heron lands.", "1 week", "Regina, Port Lumen", **enclosed)
    referee.sends(ana, "You walk on.", "1 day", "Regina, Cape Sorrow")
    amend(ana.span, length=2 * DAY, message="I miscounted the tides.", by=by)
    offer_meeting(ana.character, bo.character, by=by)
    drop_plan(Plan.objects.get(), by=by)
    referee.sends(cy, "You idle.", "9 days")
    table.meet(ana, cy, together=True)
    to_players.waited(ana.character, 2 * DAY)
    set_state(ana.character, "paused", by=by)
    to_players.meeting_undone(ana.character, cy.character, waited=0, parted=False)
    to_players.company(ana.character, [])
    return table


def opens(player, name, **query):
    return player.browser.get(reverse(name, args=[player.pk]), query)


def epub_of(player):
    return ZipFile(BytesIO(opens(player, "book-epub").content))


def readings(player):
    """The story's text in each form that a player can have it."""
    epub = epub_of(player)
    chapters = "".join(epub.read(name).decode() for name in epub.namelist() if name.startswith("turns-"))
    return {
        "page": words(opens(player, "story")),
        "print": words(opens(player, "book-print")),
        "epub": " ".join(BeautifulSoup(chapters, "html.parser").get_text().split()),
        "markdown": re.sub(r"[*\\]", "", opens(player, "book-markdown").content.decode()),
    }


def headings(response):
    return [hit.select_one("a, strong").text for hit in soup(response).select("#hits li")]


def told(table, typed):
    return headings(table.referee.opens("search", q=typed, told=table.ana.pk))


def test_every_kind_of_mail_is_in_the_story_or_left_out_for_a_reason():
    folder = Path(get_template("mailturns/reply.txt").origin.name).parent
    kinds = {path.stem for path in folder.glob("*.txt")} - NO_PLAYERS_MAIL - set(to_referees.KINDS)
    assert kinds - record.NOT_STORY.keys() == SENT.keys(), "Send it in `played`, or add it to NOT_STORY."
    assert record.NOT_STORY.keys() <= kinds


def check_all_is_told(table, but=""):
    forms = readings(table.ana)
    for phrase in (phrase for kind, phrases in SENT.items() if kind != but for phrase in phrases):
        assert [form for form, text in forms.items() if phrase not in text] == [], phrase
        assert told(table, f'"{phrase}"'), phrase
        assert headings(opens(table.ana, "own-search", q=f'"{phrase}"')), phrase
    in_order = ["gangway", "Oldest", "I look about", "Any umbrellas", "drizzles", "Bear with", "And I listen"]
    in_order += ["A heron", "You walk on", "miscounted", "offers Ana", "Ana meets Cy", "paused"]
    for form, text in forms.items():
        assert sorted(in_order, key=text.index) == in_order, form
        assert text.count("Oldest bulletin") == 1


def test_all_that_was_sent_is_on_the_pages_in_the_book_and_found(played):
    for kind, phrases in SENT.items():
        mailed = " ".join(text_of(mail).replace("*", "") for mail in played.ana.mails(kind))
        assert [phrase for phrase in phrases if phrase not in mailed] == [], kind
    check_all_is_told(played)
    assert told(played, "umbrellas") == told(played, "listen") == told(played, "idle") == []
    assert headings(opens(played.ana, "own-search", q="umbrellas")) == ["Out of character"]
    assert "drizzles" not in "".join(readings(played.bo).values())


def test_the_record_travels_in_an_archive(played, transactional_db, tmp_path):
    def record_of(campaign):
        rows = Told.objects.filter(character__campaign=campaign)
        return [(one.character.name, one.turn, one.kind, one.words, one.status, one.sent_at) for one in rows]

    call_command("archive", "export", played.campaign.slug, str(tmp_path / "game.zip"))
    call_command("archive", "import", str(tmp_path / "game.zip"), "--slug", "copy")
    copy = Campaign.objects.get(slug="copy")
    assert record_of(copy) == record_of(played.campaign)
    played.referee.slug, played.ana.pk = "copy", copy.characters.get(name="Ana").pk
    check_all_is_told(played)


def fill_from_the_mail_log():
    """Run the migrations that give an older release's game its record."""
    loader = MigrationExecutor(connection).loader
    steps = [one for (_, name), one in loader.disk_migrations.items() if name.endswith("_told_so_far")]
    Told.objects.all().delete()
    for step in sorted(steps, key=lambda step: step.app_label != "mailturns"):
        step.operations[-1].code(loader.project_state().apps, None)


def test_an_older_games_record_is_rebuilt_from_its_mail_log(played):
    played.referee.sends(played.bo, "An egret flies.", "1 day", "Yori")
    withdraw(played.bo.span, by=played.referee.person)
    Told.objects.filter(kind="undone").delete()  # 0.1.0 sent none
    for mail in OutgoingMail.objects.all():  # it labelled a turn's changes, and not its mails
        mail.text = mail.text.removeprefix(f"{label_of(mail.kind)}:\n").replace("Gained", "Changed: Gained")
        mail.save()
    before = readings(played.ana)
    fill_from_the_mail_log()
    assert readings(played.ana) == before
    check_all_is_told(played, but="undone")
    found = headings(played.referee.opens("search", q="egret", told=played.bo.pk))
    assert found == ["Reply to Bo, turn 1, withdrawn"]


def test_without_a_mail_log_an_older_game_keeps_what_its_story_holds(played):
    OutgoingMail.objects.all().delete()
    fill_from_the_mail_log()
    page = words(opens(played.ana, "story"))
    assert all(phrase in page for phrase in ("Oldest bulletin", "It drizzles", "took 2 days and ended at"))
    assert told(played, "heron") and told(played, "Lumen")


def test_the_place_where_a_story_begins_was_told(table):
    assert told(table, "Regina") == ["Welcome, to Ana"] and told(table, "Efate") == []
    assert headings(table.referee.opens("search", q="Regina")) == []


def sends_and_withdraws(table):
    referee, ana = table.referee, table.ana
    table.bo.writes("/letter Ana\nCome quickly.")
    letter = Letter.objects.get().pk
    referee.posts("letter", letter, do="pass", recipient=ana.pk, transit="0")
    referee.sends(ana, "A heron lands.", "1 year", "Port Lumen", letter=letter)
    withdraw(ana.span, message="Forget that.", by=referee.person)


def test_a_withdrawn_reply_was_told_and_is_no_part_of_the_story(table):
    sends_and_withdraws(table)
    assert told(table, "heron") == ["Reply to Ana, turn 1, withdrawn"]
    assert told(table, "Lumen") == told(table, "quickly") == ["With the reply to Ana, turn 1, withdrawn"]
    for text in readings(table.ana).values():
        assert "Forget that." in text and not re.search("heron|Lumen|quickly", text)
    assert not any(headings(opens(table.ana, "own-search", q=word)) for word in ("heron", "Lumen", "quickly"))


def test_a_reply_that_was_withdrawn_before_its_mail_left_was_never_told(table, monkeypatch):
    monkeypatch.setattr("mailturns.outbox.sending._send", lambda mail: leaves_unless_to(table.ana, mail))
    sends_and_withdraws(table)
    assert table.campaign.outgoing.get(kind="reply").sent_at is None
    assert told(table, "heron") == told(table, "Lumen") == told(table, "quickly") == []


def leaves_unless_to(player, mail):
    if mail.to == player.address:
        raise ConnectionRefusedError
    return ""


def test_each_notice_is_on_one_page_of_a_long_story(table, monkeypatch):
    monkeypatch.setattr(player_pages, "TURNS_A_PAGE", 2)
    for turn in range(1, 7):
        announce(table.campaign, f"Bulletin {turn}.", key=uuid4(), by=table.referee.person)
        table.referee.sends(table.ana, time="1 day")
        if turn == 3:
            withdraw(table.ana.span, by=table.referee.person)
    pages = [re.findall(r"Bulletin (\d)", words(opens(table.ana, "story", page=page))) for page in (1, 2, 3)]
    assert pages == [["1", "2"], ["3", "4", "5"], ["6"]]


def test_a_players_two_characters_share_an_announcement(table):
    cy = table.seat("Cy", address=table.ana.address)
    announce(table.campaign, "Happy Holiday.", key=uuid4(), by=table.referee.person)
    assert len(cy.mails("message")) == 1
    assert all(words(opens(one, "story")).count("Happy Holiday.") == 1 for one in (table.ana, cy))


def test_the_record_holds_no_reply_address_or_mail_code(played):
    to_players.welcome(played.ana.character, f"Write to {reply_address(played.bo.welcome)}.")
    kept = repr(list(Told.objects.values_list()))
    secrets = [*OutgoingMail.objects.values_list("code", flat=True)]
    secrets += OutgoingMail.objects.exclude(token=None).values_list("token__value", flat=True)
    assert "Write to" in kept and [secret for secret in secrets if secret in kept] == []


@pytest.mark.parametrize("correct", [partial(amend, length=DAY), withdraw])
def test_a_correction_may_not_hold_a_reply_address(table, correct):
    table.referee.sends(table.ana, time="1 week")
    with pytest.raises(Refusal, match="reply addresses"):
        correct(table.ana.span, message=reply_address(table.bo.welcome), by=table.referee.person)


def test_the_book_has_the_pictures_and_names_every_handout(table):
    files = {"deck.jpg": PIXEL, "lost.png": PIXEL + b"1", "forged.png": b"<svg/>", "plan.pdf": b"%PDF"}
    for name, data in files.items():
        kind = {"jpg": "image/jpeg", "png": "image/png", "pdf": "application/pdf"}[name[-3:]]
        table.referee.sends(table.ana, upload=SimpleUploadedFile(name, data, kind))
    default_storage.delete(Attachment.objects.get(name="lost.png").file.name)
    assert all(name in text for text in readings(table.ana).values() for name in files)
    assert told(table, "plan.pdf") == ["With the reply to Ana, turn 4"]
    epub = epub_of(table.ana)
    (picture,) = BeautifulSoup(epub.read("turns-1.xhtml").decode(), "html.parser").select("img")
    assert epub.read(picture["src"]) == PIXEL
    assert f'href="{picture["src"]}" media-type="image/png"' in epub.read("package.opf").decode()
    assert picture["src"] not in ZipFile(BytesIO(as_epub(Book.of(table.ana.character), 10))).namelist()


def test_a_characters_name_finds_the_character(table):
    zoe = table.seat("Zoë O’Hara-Vance", address="zoe@example.org")
    for typed in ("zoe", "VANCE", "Zoë O'Hara", '"hara vance"'):
        page = table.referee.opens("search", q=typed)
        assert headings(page) == ["Character: Zoë O’Hara-Vance"], typed
        assert soup(page).select_one("#hits a")["href"] == table.referee.url("character", zoe.pk)
    assert headings(table.referee.opens("search", q="ance")) == []
    assert told(table, "Vance") == headings(opens(table.ana, "own-search", q="Vance")) == []


def test_a_command_from_the_page_is_answered_there(table):
    url, key = reverse("story", args=[table.ana.pk]), uuid4()
    for _ in range(2):
        page = table.ana.browser.post(url, {"do": "turn", "key": key, "text": "/status"}, follow=True)
        assert "Turn 1 is yours to take." in soup(page).select_one("[data-live]").text
    assert "yours to take" not in words(opens(table.ana, "story"))
    assert "yours to take" not in words(opens(table.bo, "story", sent=key))
    assert opens(table.ana, "story", sent="\x00").status_code == 200


def test_the_referees_own_account_of_a_rule_outlasts_sending(table):
    referee, ana = table.referee, table.ana
    for purpose in ("the sentry hears", "the lock holds"):
        referee.works_out(ana, "roll", form={"secret": "on"}, dice="2D", purpose=purpose)
        referee.submits(ana, referee.reply_form(ana), prose="You creep on.")
        if "lock" in purpose:
            withdraw(ana.span, by=referee.person)
            referee.submits(ana, referee.reply_form(ana))
    first, second = (
        words(referee.opens("span", span.pk)) for span in ana.character.spans.filter(number__gt=0)
    )
    assert "the sentry hears" in first and "the lock holds" not in first
    assert "the lock holds" in second and "the sentry hears" not in second
