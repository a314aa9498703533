"""A laptop that sleeps. Tasks run as they do under `serve` or Celery, in the worst order, or in a command."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from mailturns import tasks
from mailturns.actions.turns import open_part
from mailturns.jobs import triggers
from mailturns.models import Draft, IncomingMail, Mailbox, OutgoingMail
from tests.letters import reply_to, text_of
from tests.table import words

DAY = 24 * 3600
HASTIEST_FIRST = [triggers.SEND_MAIL, triggers.PUBLISH_DRAFT, triggers.FILE_MAIL, triggers.FETCH_MAIL]


def sweep_with_workers():
    """Whatever can send runs before whatever can file, and that before a fetch."""
    started = []
    with triggers.using(lambda task, row_id: started.append((task, row_id))):
        for _ in range(2):
            tasks.sweep()
            while started:
                started.sort(key=lambda job: HASTIEST_FIRST.index(job[0]))
                triggers.run_here(*started.pop(0))


def time_passes(**span):
    moments = {
        Mailbox: ["fetched_at", "tried_at", "failing_since"],
        OutgoingMail: ["queued_at", "due_at"],
        IncomingMail: ["received_at"],
        Draft: ["send_at"],
    }
    for model, names in moments.items():
        model.objects.update(**{name: F(name) - timedelta(**span) for name in names})


@pytest.fixture(params=[sweep_with_workers, tasks.sweep], ids=["workers", "command"])
def sweep(request):
    return request.param


def test_after_three_days_receipts_merge_and_the_wait_dates_from_arrival(table, account, sweep):
    ana = table.ana
    sweep()
    with triggers.using(lambda task, row_id: task == triggers.FILE_MAIL and triggers.run_here(task, row_id)):
        table.bo.writes("Just as the lid shut.")
    time_passes(days=3)
    account.receives(reply_to(ana.welcome, "I land."), ago=2.5 * DAY)
    account.receives(reply_to(ana.welcome, "I hire a guide."), folder="Spam", ago=2 * DAY)
    account.receives(reply_to(ana.welcome, "I set out."), reply_to(table.bo.welcome, "Hello?"), ago=DAY)
    sweep()

    assert ana.submissions == ["I land.", "I hire a guide.", "I set out."]
    (receipt,) = ana.mails("receipt")
    assert "is with the referee" in text_of(receipt) and "added to turn 1" in text_of(receipt)
    assert len(table.bo.mails("receipt")) == 1 and len(table.referee.mails("copy")) == 2
    assert (timezone.now() - open_part(ana.character).turn.waiting_since).days == 2
    assert max(OutgoingMail.objects.values_list("attempts", flat=True)) == 1


def test_a_scheduled_reply_waits_for_the_mail_that_crossed_it(table, account, settings, sweep):
    settings.XBOAT_SEND_DELAY = 30
    table.ana.writes("I open the door.")
    table.referee.sends(table.ana, "It is a trap.")
    time_passes(days=3)
    account.receives(reply_to(table.ana.welcome, "No, wait: I knock."), ago=2 * DAY)
    sweep()
    assert table.ana.mails("reply") == []
    assert "The turn has changed" in Draft.objects.get(send_at=None).warning


def test_a_broken_mailbox_holds_up_sending_for_a_minute_awake(table, account, settings, wire):
    settings.IMAP_URL = account.url(port=wire.port, password="wrong-password")
    with triggers.using(lambda task, row_id: None):
        table.ana.writes("Anyone there?")
    sweep_with_workers()
    assert table.ana.mails("receipt") == [] and wire.asked.count(b"LOGIN") == 1
    page = words(table.referee.opens("queue"))
    assert "refused the login: [AUTHENTICATIONFAILED] Authentication failed." in page

    time_passes(days=3)
    sweep_with_workers()
    assert table.ana.mails("receipt") == []

    time_passes(seconds=61)
    sweep_with_workers()
    assert len(table.ana.mails("receipt")) == 1


def test_a_command_fetches_first_and_sends_even_if_that_fails(table, account, wire):
    account.receives(reply_to(table.ana.welcome, "While you were out."))
    cy = table.seat("Cy")
    assert table.ana.submissions == ["While you were out."] and len(cy.mails("welcome")) == 1

    time_passes(days=3)
    wire.cut_at = b"OK"
    assert len(table.seat("Di").mails("welcome")) == 1
    assert Mailbox.objects.get().error


def test_the_sweep_fetches_at_the_set_interval(table, settings, wire):
    settings.XBOAT_FETCH_SECONDS = 600
    sweep_with_workers()
    time_passes(seconds=500)
    sweep_with_workers()
    assert wire.asked.count(b"LOGIN") == 1
    time_passes(seconds=101)
    sweep_with_workers()
    assert wire.asked.count(b"LOGIN") == 2
