"""Celery's tasks. Each takes a row's id and is safe to run twice.

Celery's workers, the threads of `serve` and commands all run these. `jobs.triggers` knows which is in use.
"""

import logging
from collections.abc import Sequence
from types import ModuleType
from typing import Any

from celery import Task, shared_task
from celery.signals import task_failure

from campaign.access import is_lock_timeout
from campaign.uploads import delete_abandoned
from mailturns.actions.erasure import erase_due
from mailturns.actions.replies import publish_when_due
from mailturns.intake.filing import file_lane
from mailturns.jobs import slow_work, triggers
from mailturns.jobs.triggers import CHORES, FETCH_MAIL, FILE_CROWD, FILE_MAIL, PUBLISH_DRAFT, SEND_MAIL, SWEEP
from mailturns.outbox.sending import send_lane
from mailturns.reminders import nudge_the_quiet, send_digests
from mailturns.running import inline, workers
from mailturns.running.due import mend_due_times
from mailturns.setup import mail_setup
from mailturns.transports.mailbox import waking

logger = logging.getLogger(__name__)


@shared_task(name=FILE_MAIL)
def file_mail(mail_id: int) -> None:
    file_lane(mail_id, makes_way=not triggers.runs_inline())


@shared_task(name=FILE_CROWD)
def file_crowd(mail_id: int) -> None:
    """File mail as `file_mail` does, but from the overflow queue. See `mailturns.intake.crowds`."""
    file_lane(mail_id)


@shared_task(name=SEND_MAIL)
def send_mail(mail_id: int) -> None:
    if not _may_send():
        return
    if send_mail.request.is_eager or send_mail.request.called_directly:
        send_lane(mail_id)
    else:
        slow_work.run(send_lane, mail_id)


@shared_task(name=PUBLISH_DRAFT)
def publish_draft(draft_id: int) -> None:
    if _may_send():
        publish_when_due(draft_id)


@shared_task(name=FETCH_MAIL)
def fetch_mail(mailbox_id: int) -> None:
    if waking.fetch_if_wanted(mailbox_id):
        _way_of_running().start_due()


@shared_task(name=SWEEP)
def sweep() -> None:
    """Start whatever is due or was dropped."""
    mend_due_times()
    _way_of_running().sweep()


@shared_task(name=CHORES)
def chores() -> None:
    """Erase, nudge and send digests. After a sleep, wait for a fetch, which may bring a player's turn."""
    delete_abandoned()
    if _may_send():
        erase_due()
        nudge_the_quiet()
        send_digests()


@task_failure.connect
def _log_failure(sender: "Task[Any, Any]", exception: Exception, args: Sequence[int], **_: Any) -> None:
    if is_lock_timeout(exception):
        logger.warning("%s%s met a busy campaign, and is left to the sweep.", sender.name, list(args))
    else:
        logger.error("%s%s failed, and is left to the sweep.", sender.name, list(args), exc_info=exception)


def _way_of_running() -> ModuleType:
    return inline if triggers.runs_inline() else workers


def _may_send() -> bool:
    """Whether mail may leave now. If not, its row stays due, and no attempt has been counted."""
    url = mail_setup().imap_url
    return not url or triggers.is_paused() or _way_of_running().catch_up(url)
