"""Decides when to fetch, and whether outgoing mail must wait for that, as it must after a sleep."""

import time
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from mailturns.jobs import lanes
from mailturns.models import IncomingMail, Mailbox
from mailturns.outbox.queueing import OVERDUE
from mailturns.probes import is_round_trip_under_way
from mailturns.setup import mail_setup
from mailturns.transports.mailbox.fetching import fetch
from mailturns.transports.mailbox.state import STALE, mailbox_at, within

# How long outgoing mail waits for a fetch that fails (as when the network is not back yet), or that is slow.
PATIENCE_IF_FAILING = timedelta(minutes=1)
PATIENCE_IF_SLOW = timedelta(minutes=5)
RETRY = timedelta(seconds=10)
MOST_SECONDS_IN_LINE = 15


def is_due(mailbox: Mailbox) -> bool:
    if mailbox.claimed_until and mailbox.claimed_until > timezone.now():
        return False
    if not within(mailbox.tried_at, timedelta(seconds=settings.XBOAT_FETCH_SECONDS)):
        return True
    # Someone is watching the set-up page for its test mail.
    return not within(mailbox.tried_at, RETRY) and is_round_trip_under_way()


def is_worth_trying(mailbox: Mailbox) -> bool:
    """Whether to fetch now. Each waiting mail asks to, and a provider locks out too frequent logins."""
    return is_due(mailbox) or (is_awaited(mailbox) and not within(mailbox.tried_at, RETRY))


def is_awaited(mailbox: Mailbox) -> bool:
    """Whether sending must wait for a fetch."""
    if within(mailbox.fetched_at, STALE):
        return False
    if mailbox.failing_since is None or not within(mailbox.tried_at, STALE):
        return True
    return within(mailbox.failing_since, PATIENCE_IF_FAILING if mailbox.error else PATIENCE_IF_SLOW)


def has_backlog() -> bool:
    """Whether old mail is still to be filed, whose receipts would merge with those that wait."""
    return lanes.pending(IncomingMail).filter(received_at__lt=timezone.now() - OVERDUE).exists()


def fetch_if_wanted(mailbox_id: int) -> bool:
    """Fetch if this is still the site's mailbox and worth trying. Return whether sending waited for that."""
    url = mail_setup().imap_url
    mailbox = mailbox_at(url) if url else None
    if not (mailbox and mailbox.pk == mailbox_id and is_worth_trying(mailbox)):
        return False
    was_awaited = is_awaited(mailbox)
    return fetch(url) and was_awaited


def fetch_in_turn(url: str) -> None:
    """Fetch, first waiting a little if another worker is at it. A command has no later chance to."""
    deadline = time.monotonic() + MOST_SECONDS_IN_LINE
    while not fetch(url) and time.monotonic() < deadline:
        time.sleep(0.5)
