"""Lists the tasks that are due, and corrects due times after the computer's clock is set back."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from mailturns.intake import crowds, filing
from mailturns.jobs import lanes
from mailturns.jobs.triggers import PUBLISH_DRAFT, SEND_MAIL
from mailturns.models import Draft, IncomingMail, Mailbox, OutgoingMail
from mailturns.outbox.failures import LONGEST_WAIT

# For a time that is being written at this moment, or by a host whose clock is a little ahead.
TOLERANCE = timedelta(seconds=5)
# A reply may have been given a longer delay than this process is set to, and is not hurried for that alone.
OTHER_DELAYS = timedelta(hours=1)
AT_ONCE = timedelta()


def due_tasks(most_sends: int | None = None) -> Iterator[tuple[str, int]]:
    """Yield each task and its row's id: mail to file, then replies to publish, then mail to send.

    Each kind is looked up only when the kind before it has been dealt with.
    """
    yield from crowds.due_tasks()
    for draft_id in list(Draft.objects.filter(send_at__lte=timezone.now()).values_list("pk", flat=True)):
        yield PUBLISH_DRAFT, draft_id
    for mail_id, _ in lanes.due_heads(OutgoingMail)[:most_sends]:
        yield SEND_MAIL, mail_id


def mend_due_times() -> None:
    """Bring forward each time that lies further ahead than it could have been set.

    A retry becomes due now. A send delay or a lease starts afresh, since nothing says how much of it has
    passed: the reply can still be taken back, and the lease's worker may be alive.
    """
    delay, lease = timedelta(seconds=settings.XBOAT_SEND_DELAY), lanes.lease()
    incoming, outgoing = lanes.pending(IncomingMail), lanes.pending(OutgoingMail)
    _mend(Draft.objects.filter(saved_at__gt=timezone.now() + TOLERANCE), "send_at", delay, delay)
    _mend(Draft.objects.all(), "send_at", max(delay, OTHER_DELAYS), delay)
    _mend(Mailbox.objects.all(), "claimed_until", lease, lease)
    _mend(incoming.filter(claimed=True), "due_at", lease, lease)
    _mend(outgoing.filter(claimed=True), "due_at", lease, lease)
    _mend(incoming.filter(claimed=False), "due_at", filing.RETRY * (filing.MOST_ATTEMPTS + 1), AT_ONCE)
    _mend(outgoing.filter(claimed=False, error=""), "due_at", AT_ONCE, AT_ONCE)
    _mend(outgoing.filter(claimed=False), "due_at", LONGEST_WAIT, AT_ONCE)


def _mend(rows: QuerySet[Any], column: str, furthest: timedelta, due_in: timedelta) -> None:
    now = timezone.now()
    too_far = rows.filter(**{f"{column}__gt": now + furthest + TOLERANCE})
    if too_far.exists():  # on SQLite, even an update of no rows waits for the write lock
        too_far.update(**{column: now + due_in})
