"""Hands due work to workers: Celery's, or the threads of `serve`. The next sweep sees to what is left."""

from mailturns.jobs.triggers import FETCH_MAIL, trigger
from mailturns.running.due import due_tasks
from mailturns.setup import mail_setup
from mailturns.transports.mailbox import waking
from mailturns.transports.mailbox.state import mailbox_at

# Mail leaves oldest first, so the rest of a backlog can wait for a later sweep.
SENDS_A_SWEEP = 1000


def sweep() -> None:
    """Start a fetch of the mailbox if one is due, and all other due work."""
    url = mail_setup().imap_url
    if url and waking.is_due(mailbox := mailbox_at(url)):
        trigger(FETCH_MAIL, mailbox.pk)
    start_due()


def start_due() -> None:
    for task, row_id in due_tasks(SENDS_A_SWEEP):
        trigger(task, row_id)


def catch_up(url: str) -> bool:
    """Start a fetch if the mailbox is behind, as after a sleep. Return whether mail may leave now."""
    mailbox = mailbox_at(url)
    if waking.is_awaited(mailbox):
        trigger(FETCH_MAIL, mailbox.pk)
        return False
    return not waking.has_backlog()
