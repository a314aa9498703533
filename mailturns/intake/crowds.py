"""Keeps one campaign's flood of mail from holding up the others, by sending it to an overflow queue."""

from functools import cache

from django.db.models import QuerySet

from campaign.prepared import Prepared
from mailturns.jobs import lanes
from mailturns.jobs.triggers import FILE_CROWD, FILE_MAIL
from mailturns.models import IncomingMail

SHARE = 20


@Prepared
def _last_of_share(campaign: int) -> QuerySet[IncomingMail, int]:
    """Select the campaign's unfiled mail number SHARE, which exists only if its share is used up."""
    unfiled = IncomingMail.objects.filter(campaign=campaign, state=IncomingMail.State.NEW)
    return unfiled.values_list("pk", flat=True)[SHARE - 1 : SHARE]


def task_for(campaign_id: int | None) -> str:
    """Return the task for a campaign's next mail. Mail with no campaign always goes to the overflow queue."""
    return FILE_CROWD if campaign_id is None or _last_of_share(campaign_id) else FILE_MAIL


def due_tasks() -> list[tuple[str, int]]:
    task_of = cache(task_for)
    return [(task_of(campaign_id), mail_id) for mail_id, campaign_id in lanes.due_heads(IncomingMail)]
