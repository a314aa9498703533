"""Saving a mailbox sends test mails, and what becomes of them decides whether plus-addresses are used."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from desk.views import setup as setup_view
from mailturns import tasks
from mailturns.jobs import triggers
from mailturns.models import IncomingMail, Mailbox, OutgoingMail
from mailturns.probes import is_round_trip_under_way
from mailturns.setup import mail_setup, save_setup, saved_setup
from mailturns.transports.mailbox import waking
from tests.table import Table, words

pytestmark = pytest.mark.usefixtures("trusted")


def saves(operator, typed):
    return words(operator.post("/setup/", typed, follow=True))


def time_passes(**span):
    OutgoingMail.objects.update(sent_at=F("sent_at") - timedelta(**span))
    IncomingMail.objects.update(stored_at=F("stored_at") - timedelta(**span))


def test_plus_addresses_are_used_only_once_one_has_come_back(operator, typed, submission, account):
    submission.delivers = False
    assert "Testing… Xboat has mailed itself" in saves(operator, typed)
    assert not mail_setup().has_plus_addresses

    account.receives(*submission.received)
    tasks.sweep()
    assert saved_setup()["XBOAT_PLUS_ADDRESSES"] == "yes"  # with the page closed
    assert "left and came back, so plus-addresses work" in words(operator.get("/setup/"))


def test_saving_leaves_the_sending_to_the_workers(operator, typed, submission):
    started = []
    with triggers.using(lambda task, row: started.append(task)):
        assert "Testing…" in saves(operator, typed)
    assert set(started) == {triggers.SEND_MAIL} and not submission.received


@pytest.mark.parametrize(
    ("fate", "why"),
    [
        ("refused", "(550 Requested action not taken"),
        ("bounced", "(554 This user"),
        ("dropped", "did not, so"),
    ],
)
def test_a_mailbox_without_plus_addresses_is_found_out(operator, typed, submission, fate, why):
    submission.plus_mail = fate
    page = saves(operator, typed)
    if fate == "dropped":
        assert "Testing… Mail leaves and comes back." in page
        time_passes(minutes=1)
        page = words(operator.get("/setup/"))
    assert "Mail works." in page and why in page
    assert "Play works by the plain address and the mail’s code" in page
    assert saved_setup()["XBOAT_PLUS_ADDRESSES"] == "no"


def test_a_test_mails_bounce_stands_in_no_tray(operator, typed, submission):
    table = Table()
    submission.plus_mail = "bounced"
    assert "has no plus-addresses" in saves(operator, typed)
    assert [mail.state for mail in IncomingMail.objects.all()] == ["filed", "filed"]
    assert "test mail" not in words(operator.get("/unplaced/")) + words(table.referee.opens("held"))


def test_the_test_mail_is_known_where_a_bridge_drops_our_header(operator, typed, submission):
    submission.drops_our_header = True
    assert "plus-addresses work" in saves(operator, typed)
    assert [mail.state for mail in IncomingMail.objects.all()] == ["filed", "filed"]


def test_a_very_slow_test_mail_is_reported_and_still_counts(operator, typed, submission, account):
    submission.delivers = False
    saves(operator, typed)
    time_passes(minutes=3)
    assert "The test failed. A mail to referee@example.org left, but" in words(operator.get("/setup/"))
    time_passes(days=2)
    account.receives(*submission.received)
    tasks.sweep()
    assert mail_setup().has_plus_addresses and "test_mail" not in saved_setup()


def test_the_mailbox_is_fetched_more_often_only_while_the_test_lasts(operator, typed, submission):
    submission.delivers = False
    saves(operator, typed)
    mailbox = Mailbox(tried_at=timezone.now() - timedelta(seconds=15))
    assert waking.is_due(mailbox)
    time_passes(minutes=3)
    assert not waking.is_due(mailbox) and not is_round_trip_under_way()


def test_an_older_home_keeps_its_plus_addresses_until_a_test_finds_none(
    operator, typed, submission, account, monkeypatch
):
    save_setup({"XBOAT_ADDRESS": typed["address"], "EMAIL_URL": submission.url, "IMAP_URL": account.url()})
    operator.get("/setup/")
    tasks.sweep()
    assert mail_setup().has_plus_addresses

    monkeypatch.setattr(setup_view, "WAIT_SECONDS", 2)
    submission.plus_mail = "dropped"
    page = saves(operator, {"do": "test"})
    assert "has no plus-addresses" in page and "Wrong" not in page
    assert not mail_setup().has_plus_addresses

    submission.plus_mail = "delivered"
    assert "plus-addresses work" in saves(operator, {"do": "test"}) and mail_setup().has_plus_addresses


def test_a_new_password_keeps_what_is_known_and_a_new_address_does_not(operator, typed, submission):
    saves(operator, typed)
    submission.delivers = False
    saves(operator, typed)
    assert mail_setup().has_plus_addresses
    saves(operator, typed | {"address": "other@example.org"})
    assert not mail_setup().has_plus_addresses


def test_the_environment_wins_over_what_the_test_finds(operator, typed, submission, settings):
    settings.XBOAT_PLUS_ADDRESSES, submission.plus_mail = "yes", "refused"
    page = saves(operator, typed)
    assert "Players’ replies cannot arrive" in page and "Set XBOAT_PLUS_ADDRESSES=no" in page
