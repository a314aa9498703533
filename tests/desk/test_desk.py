"""The referee's conveniences around a turn."""

from uuid import uuid4

import pytest
from django.test import Client

from campaign.models import Note
from desk.views import reply_buttons
from tests.letters import text_of
from tests.table import Referee, soup, words
from timelines.models import Npc


def queue(table, section="mine"):
    return [link.text for link in soup(table.referee.opens("queue")).select(f"#{section} a.whole")]


def test_send_and_next_opens_the_longest_wait_that_is_not_snoozed(table, settings):
    settings.XBOAT_SEND_DELAY = 600
    cy = table.seat("Cy", at="Yori")
    for player in (table.ana, table.bo, cy):
        player.writes("Hello.")
    table.referee.posts("turn", table.bo.pk, snooze="3")
    page = table.referee.sends(table.ana, do="next")
    assert soup(page).h1.text == "Cy" and "Your reply to Ana leaves in a moment" in words(page)
    assert soup(table.referee.sends(cy, do="next")).h1.text == "Queue"


def test_a_snoozed_turn_wakes_at_its_next_submission_with_its_wait(table):
    table.ana.writes("First.")
    table.bo.writes("Second.")
    table.referee.posts("turn", table.ana.pk, snooze="7")
    assert (queue(table), queue(table, "snoozed")) == (["Bo"], ["Ana"])
    table.ana.writes("Well?")
    assert queue(table) == ["Ana", "Bo"]


def test_a_holding_reply_is_sent_once_and_keeps_the_turn_open(table):
    table.ana.writes("Hello.")
    key = uuid4()
    for _ in range(2):
        table.referee.posts("turn", table.ana.pk, do="hold", text="Soon!", key=key)
    assert len(table.ana.mails("message")) == 1 and "Soon!" in table.ana.last and queue(table) == ["Ana"]
    table.referee.answers("At last.")
    assert len(table.ana.mails("reply")) == 1


def test_an_announcement_reaches_each_player_once_and_alone(table):
    table.seat("Cy", address=table.ana.address)
    assert "sent to 2 players" in words(
        table.referee.posts("announce", do="announce", text="No game.", key=uuid4())
    )
    for player in (table.ana, table.bo):
        (mail,) = player.mails("message")
        assert "No game." in text_of(mail) and mail["To"] == player.address
    assert queue(table) == []


def test_a_turn_that_came_some_other_way_is_entered_with_no_mail(table):
    for _ in range(2):
        table.referee.posts("turn", table.ana.pk, do="enter", text="Said at the pub.")
    assert (table.ana.submissions, queue(table), len(table.ana.inbox)) == (["Said at the pub."], ["Ana"], 1)


def test_beside_the_draft_is_what_concerns_this_character_and_this_world(table):
    referee, ana = table.referee, table.ana
    referee.posts("npcs", do="track", name="Hale")
    referee.posts("npc", Npc.objects.get().pk, do="describe", name="Hale", description="Limps.", at="regina")
    for text, links in {
        "Hers": {"characters": ana.pk},
        "Local": {"at": "REGINA, docks"},
        "Everyone's plot": {"is_thread": "on"},
        "Hale's plot": {"is_thread": "on", "npcs": Npc.objects.get().pk},
        "His": {"characters": table.bo.pk},
        "Far plot": {"is_thread": "on", "at": "Efate"},
    }.items():
        referee.posts("notes", do="note", text=text, **links)

    def shown():
        return {card.text for card in soup(referee.opens("reply", ana.pk)).select(".private .typed")}

    assert shown() == {"Hers", "Local", "Everyone's plot", "Hale's plot"}
    assert "Limps." in words(referee.opens("reply", ana.pk)) and "Limps." not in words(
        referee.opens("reply", table.bo.pk)
    )
    referee.posts("note", Note.objects.get(text="Everyone's plot").pk, do="close")
    assert shown() == {"Hers", "Local", "Hale's plot"}


def test_a_mailed_note_is_linked_to_its_turn(table):
    table.ana.writes("Hello.")
    table.referee.answers("Hello yourself.\n/note She lies.")
    assert "She lies." in words(table.referee.opens("span", table.ana.span.pk))


def test_a_second_referee_gets_copies_and_cannot_answer_a_turn_again(table):
    table.referee.posts("settings", do="referee", address="second@example.org")
    second = Referee("second@example.org")
    table.ana.writes("Hello.")
    second.answers("From the second.")
    table.referee.answers("From the first.")
    assert [text_of(mail)[:15] for mail in table.ana.mails("reply")] == ["From the second"]


def test_after_a_handover_the_old_referee_has_no_way_in(table):
    table.ana.writes("Hello.")
    assert "needs a referee" in words(table.referee.posts("settings", remove=table.referee.person.pk))
    table.referee.posts("settings", do="referee", address="heir@example.org", hand_over="on")
    heir = Referee("heir@example.org")
    heir.browser.post("/", {"do": "accept", "campaign": table.campaign.pk})
    assert table.referee.browser.get("/c/marches/").status_code == 404
    late = table.referee.answers("One last word.")
    heir.browser.post(f"/mail/{late.pk}/", {"do": "accept"})
    assert (late.state, table.ana.mails("reply")) == ("held", [])
    assert heir.browser.get("/c/marches/").status_code == 200


@pytest.mark.parametrize("failure", ["signed out", "stale form", "not theirs", "fault"])
def test_an_error_page_hands_back_what_was_typed(table, monkeypatch, failure):
    browser = Client(enforce_csrf_checks=failure == "stale form", raise_request_exception=False)
    if failure != "signed out":
        browser.force_login((table.outsider if failure == "not theirs" else table.referee).person)
    if failure == "fault":
        table.expects_errors = True
        monkeypatch.setattr(reply_buttons, "save_draft", lambda *arguments, **options: 1 / 0)
    response = browser.post(
        table.referee.url("reply", table.ana.pk), {"prose": "An hour's <work>.", "aside-1": "Psst."}
    )
    assert response.status_code >= 400 and "An hour's <work>.Psst." in words(response)
