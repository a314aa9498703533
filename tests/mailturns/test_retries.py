"""How long the outbox keeps trying."""

import smtplib
from datetime import timedelta

import pytest
from django.core.mail import EmailMessage
from django.utils import timezone

from mailturns import tasks
from mailturns.models import OutgoingMail
from mailturns.outbox.sending import MOST_DEFERRALS
from tests.table import words


def fail_with(monkeypatch, error):
    def send(message):
        raise error

    monkeypatch.setattr(EmailMessage, "send", send)


def waits(most):
    """Try the reply whenever it is due, and return the pause that followed each try."""
    pauses, pending = [], OutgoingMail.objects.filter(kind="reply", due_at__isnull=False)
    while len(pauses) < most and (mail := pending.first()):
        pauses.append(mail.due_at - timezone.now())
        pending.update(due_at=timezone.now())
        tasks.send_mail(mail.pk)
    return pauses


def test_a_deferred_mail_backs_off_for_days_and_then_fails_in_the_servers_words(table, monkeypatch):
    fail_with(monkeypatch, smtplib.SMTPDataError(452, b"Mailbox full"))
    table.referee.sends(table.ana)
    pauses = waits(2 * MOST_DEFERRALS)
    assert pauses[0] < timedelta(minutes=1) < pauses[-1] <= timedelta(hours=1)
    assert sum(pauses, timedelta()).days in (4, 5)
    assert "bounced: 452 Mailbox full" in words(table.referee.opens("queue"))


@pytest.mark.parametrize(
    ("error", "slowest"),
    [(smtplib.SMTPServerDisconnected(), 2), (smtplib.SMTPAuthenticationError(535, b"Bad password"), 60)],
    ids=["hang-up", "password"],
)
def test_a_fault_of_the_way_out_uses_no_retries_and_send_now_ends_the_wait(
    table, monkeypatch, error, slowest
):
    with monkeypatch.context() as patch:
        fail_with(patch, error)
        table.referee.sends(table.ana)
        assert slowest / 2 < max(waits(15)) / timedelta(minutes=1) <= slowest
    assert OutgoingMail.objects.get(kind="reply").deferrals == 0
    page = words(table.referee.opens("queue"))
    assert "1 mail has not left" in page and "Send now" in page
    table.referee.posts("send-now")
    assert len(table.ana.mails("reply")) == 1
