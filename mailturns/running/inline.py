"""Does due work in the calling thread, for a command that has no workers and no later sweep."""

import logging

from mailturns.jobs import triggers
from mailturns.running.due import due_tasks
from mailturns.setup import mail_setup
from mailturns.transports.mailbox import waking
from mailturns.transports.mailbox.state import STALE, mailbox_at, within

logger = logging.getLogger(__name__)


def sweep() -> None:
    """Fetch, file, publish and send, each to its end before the next, and whether or not the fetch works."""
    if not (url := mail_setup().imap_url):
        start_due()
        return
    with triggers.paused():
        try:
            waking.fetch_in_turn(url)
        except Exception:
            logger.exception("Mail was not fetched.")
        for task, row_id in due_tasks():
            triggers.run_here(task, row_id)


def start_due() -> None:
    for task, row_id in due_tasks():
        triggers.trigger(task, row_id)


def catch_up(url: str) -> bool:
    """Sweep if the mailbox is behind, as after a sleep. Return True, since mail may leave after that."""
    if not within(mailbox_at(url).tried_at, STALE):
        sweep()
    return True
