"""Keeps one campaign's flood of mail from holding up the others: past its share, it queues apart."""

from collections import Counter
from collections.abc import Iterator

from django.db.models import QuerySet

from campaign.prepared import Prepared
from mailturns import lanes
from mailturns.models import IncomingMail
from mailturns.triggers import FILE_CROWD, FILE_MAIL

SHARE = 20


@Prepared
def _last_of_share(campaign: int) -> QuerySet[IncomingMail, int]:
    unfiled = IncomingMail.objects.filter(campaign=campaign, state=IncomingMail.State.NEW)
    return unfiled.values_list("pk", flat=True)[SHARE - 1 : SHARE]


def task_for(campaign_id: int | None) -> str:
    """For one more mail. Strangers' mail has no campaign, and no share."""
    return FILE_CROWD if campaign_id is None or _last_of_share(campaign_id) else FILE_MAIL


def due_tasks() -> Iterator[tuple[str, int]]:
    taken = Counter[int | None]()
    for mail_id, campaign_id in lanes.due_heads(IncomingMail):
        taken[campaign_id] += 1
        yield FILE_MAIL if campaign_id and taken[campaign_id] <= SHARE else FILE_CROWD, mail_id
