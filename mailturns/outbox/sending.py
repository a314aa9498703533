"""Hands queued mail to the way out, and tries again when that fails."""

import logging
from datetime import timedelta

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import transaction
from django.utils import timezone

from campaign.prepared import update
from mailturns import tracing
from mailturns.jobs import lanes
from mailturns.models import OutgoingMail
from mailturns.outbox.deliveries import note_failure
from mailturns.outbox.failures import (
    LONGEST_WAIT,
    MOST_DEFERRALS,
    Cause,
    Failure,
    error_text,
    explain_failure,
)
from mailturns.outbox.faults import SENDERS_FAULTS
from mailturns.outbox.message import Unbuildable, as_message
from mailturns.outbox.providers import send_by_provider
from mailturns.outbox.queueing import is_practice
from mailturns.setup import mail_setup

logger = logging.getLogger(__name__)
State = OutgoingMail.State

SLOWEST_RETRY = {
    Cause.UNREACHABLE: timedelta(minutes=2),
    Cause.SET_UP: LONGEST_WAIT,
    Cause.LATER: LONGEST_WAIT,
}


def send_lane(mail_id: int) -> None:
    for mail in lanes.claims(OutgoingMail, mail_id, "campaign", "token"):
        with tracing.following(mail.log_id):
            _attempt(mail)


def _attempt(mail: OutgoingMail) -> None:
    if is_practice(mail.campaign):
        lanes.release(mail, state=State.PRACTICE, sent_at=timezone.now())
        tracing.note(mail.log_id, f"{mail.kind} {mail.pk} put in the practice mailbox")
        return
    try:
        with lanes.holding(mail):
            provider_id = _send(mail)
    except DatabaseError:
        raise  # no fault of the mail or the server: the lease lapses, and the sweep tries again
    except Unbuildable as error:
        _failed(mail, Failure(Cause.NEVER, str(error)))
        return
    except Exception as error:
        _failed(mail, explain_failure(error, mail_setup().address))
        return
    # Marked only now: a crash just before this line sends the mail again, and never loses it.
    ending = {"claimed": False, "due_at": None, "sent_at": timezone.now(), "provider_id": provider_id}
    # The mail may have come back already, to fail or to be tried again, and then that stands.
    if not update(mail, ("state", "deferrals"), state=State.SENT, error="", **ending):
        OutgoingMail.objects.filter(pk=mail.pk).exclude(state=State.QUEUED).update(**ending)
    tracing.note(mail.log_id, f"{mail.kind} {mail.pk} sent")


def _send(mail: OutgoingMail) -> str:
    """Return the provider's id for the mail, if it went through one."""
    setup, message = mail_setup(), as_message(mail)
    message.connection = setup.connection()
    if setup.provider and not setup.email_url:
        return send_by_provider(message, setup.provider, mail.code)
    message.send()
    return ""


@transaction.atomic
def _failed(mail: OutgoingMail, failure: Failure) -> None:
    # A provider's event, or a worker that took over a lapsed claim, may have settled it meanwhile.
    unchanged = {"state": State.QUEUED, "attempts": mail.attempts, "deferrals": mail.deferrals}
    ours = OutgoingMail.objects.filter(pk=mail.pk, **unchanged)
    if not ours.select_for_update().exists():
        return
    error = error_text(failure.words, failure.fault)
    is_counted = failure.cause == Cause.LATER and failure.fault not in SENDERS_FAULTS
    deferrals = mail.deferrals + is_counted
    logger.warning("%s %s was not sent (%s).", mail.kind, mail.pk, failure.cause.name.lower())
    if failure.cause == Cause.NEVER or (is_counted and deferrals >= MOST_DEFERRALS):
        note_failure(mail, error, failure.fault)
    else:
        delay = timedelta(seconds=settings.XBOAT_SWEEP_SECONDS) * 2 ** min(mail.attempts - 1, 20)
        lanes.release(
            mail, retry_in=min(delay, SLOWEST_RETRY[failure.cause]), deferrals=deferrals, error=error
        )
