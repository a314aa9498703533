"""Keeps the `Mailbox` row up to date: who is fetching, when that last worked, and why it did not."""

from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from mailturns.models import Mailbox
from mailturns.models.mailbox import account_in
from mailturns.setup import mail_setup

# Longer than any gap between fetches at the default interval, so only sleep or a fault causes it.
STALE = timedelta(minutes=2)


class ClaimLost(Exception):
    """The claim lapsed, and another worker is fetching."""


def mailbox_at(url: str) -> Mailbox:
    return Mailbox.objects.get_or_create(account=account_in(url))[0]


def mailbox_error() -> str:
    """Return why the last fetch failed, or ""."""
    url = mail_setup().imap_url
    mailbox = Mailbox.objects.filter(account=account_in(url)).first() if url else None
    return mailbox.error if mailbox else ""


def within(moment: datetime | None, span: timedelta) -> bool:
    """Whether the moment is less than `span` from now. It may lie ahead, if the clock has been set back."""
    return moment is not None and abs(timezone.now() - moment) < span


class Claim:
    """The sole right to fetch. It lapses unless it is renewed, so a dead worker does not keep it."""

    def __init__(self, mailbox: Mailbox) -> None:
        self.mailbox = mailbox
        self._row = Mailbox.objects.filter(pk=mailbox.pk)

    def take(self) -> bool:
        free = self._row.filter(Q(claimed_until=None) | Q(claimed_until__lt=timezone.now()))
        if not free.update(claimed_until=self._lease()):
            return False
        self.mailbox.refresh_from_db()
        return True

    def renew(self) -> None:
        self._note(claimed_until=self._lease())

    def succeed(self, started: datetime) -> None:
        # A fetch so slow that it is stale already must not restart the wait of outgoing mail.
        fresh = {"failing_since": None} if within(started, STALE) else {}
        self._note(claimed_until=None, fetched_at=started, error="", **fresh)

    def fail(self, error: str) -> None:
        self._note(claimed_until=None, error=error)

    def _lease(self) -> datetime:
        return timezone.now() + timedelta(seconds=settings.XBOAT_LEASE_SECONDS)

    def _note(self, **fields: Any) -> None:
        mailbox, now = self.mailbox, timezone.now()
        # Time asleep does not count as time spent trying.
        since = mailbox.failing_since if within(mailbox.tried_at, STALE) else None
        fields = {"tried_at": now, "failing_since": since or now, **fields}
        if not self._row.filter(claimed_until=mailbox.claimed_until).update(**fields):
            raise ClaimLost
        for name, value in fields.items():
            setattr(mailbox, name, value)
