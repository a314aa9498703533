"""A referee sees the addresses that were accepted from held mail, and can forget one."""

import pytest

from mailturns.actions.seats import remember_address
from mailturns.models import KnownSender
from tests.desk.buttons.pressing import press
from tests.desk.buttons.scenes import held_mail
from tests.table import Table, soup, words

CAFE = "cafe@example.net"


@pytest.fixture
def accepted(table):
    """The page that follows accepting Ana's mail from a café."""
    held_mail(table)
    return press(table.referee, table.referee.opens("held"), "accept")


def is_held(table, text):
    return table.ana.writes(text, sender=CAFE).state == "held"


def test_undo_after_accepting_forgets_the_address_and_keeps_the_mail(table, accepted):
    assert not is_held(table, "Again.")
    press(table.referee, accepted, "Undo")
    assert is_held(table, "And again.") and table.ana.submissions == ["I borrow a terminal.", "Again."]


def test_an_address_is_forgotten_on_its_characters_page_and_that_can_be_undone(table, accepted):
    assert CAFE not in words(table.referee.opens("character", table.bo.pk))
    page = table.referee.opens("character", table.ana.pk)
    forgotten = press(table.referee, page, "unaccept")
    assert "also writes from" not in words(forgotten) and is_held(table, "Again.")
    assert "forgotten already" in words(table.referee.posts("senders", unaccept=0))
    assert f"also writes from {CAFE}" in words(press(table.referee, forgotten, "Undo"))
    assert not is_held(table, "And again.")


def test_a_referees_own_accepted_address_is_in_settings(table):
    table.ana.writes("I wait.")
    table.referee.answers("Time passes.", sender=CAFE)
    press(table.referee, table.referee.opens("held"), "accept")
    assert f"I also write from {CAFE}" in words(table.referee.opens("settings"))


def test_a_referee_cannot_forget_a_players_own_address_or_anothers_or_accept_a_typed_one(table, accepted):
    other, known = Table("reach", referee="di@example.org").referee, KnownSender.objects.get()
    remember_address(table.ana.character, "ana@example.net", by=table.ana.person)
    other.posts("senders", unaccept=known.pk)
    table.referee.posts("senders", unaccept=KnownSender.objects.latest("id").pk)
    assert KnownSender.objects.count() == 2

    signed = soup(table.referee.posts("senders", unaccept=known.pk)).select_one("[name=reaccept]")["value"]
    for referee, value in [(other, signed), (table.referee, CAFE)]:
        assert referee.browser.post(referee.url("senders"), {"reaccept": value}).status_code == 404
    assert KnownSender.objects.get().address == "ana@example.net"
