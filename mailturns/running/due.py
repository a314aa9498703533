"""Lists the tasks whose rows are due."""

from collections.abc import Iterator

from django.utils import timezone

from mailturns.intake import crowds
from mailturns.jobs import lanes
from mailturns.jobs.triggers import PUBLISH_DRAFT, SEND_MAIL
from mailturns.models import Draft, OutgoingMail


def due_tasks(most_sends: int | None = None) -> Iterator[tuple[str, int]]:
    """Yield each task and its row's id: mail to file, then replies to publish, then mail to send.

    Each kind is looked up only when the kind before it has been dealt with.
    """
    yield from crowds.due_tasks()
    for draft_id in list(Draft.objects.filter(send_at__lte=timezone.now()).values_list("pk", flat=True)):
        yield PUBLISH_DRAFT, draft_id
    for mail_id, _ in lanes.due_heads(OutgoingMail)[:most_sends]:
        yield SEND_MAIL, mail_id
