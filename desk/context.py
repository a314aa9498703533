"""The context processor for the header and notices that every page has."""

from collections import Counter
from functools import cache, partial
from typing import Any

from django.db import connection
from django.http import HttpRequest

from campaign.site_problems import site_problems
from mailturns.actions.unsent import stuck
from mailturns.outbox.queueing import is_practice
from mailturns.transports.mailbox.state import mailbox_error

# Every page of the desk runs this, and Django takes twenty times as long to build a union as to run it.
_STATES_OF_MAIL = """
    SELECT 'held' FROM mailturns_incomingmail WHERE campaign_id = %s AND state IN ('held', 'parked')
    UNION ALL
    SELECT state FROM mailturns_outgoingmail
        WHERE campaign_id = %s AND state IN ('queued', 'failed', 'restored')
    UNION ALL
    SELECT 'unfetched' FROM mailturns_mailbox WHERE error <> ''
"""


def _count_mail(campaign_id: int) -> Counter[str]:
    """Count the mail that is held or unsent, by state, and the mailboxes whose last fetch failed."""
    with connection.cursor() as cursor:
        cursor.execute(_STATES_OF_MAIL, [campaign_id, campaign_id])
        return Counter(state for (state,) in cursor.fetchall())


def site(request: HttpRequest) -> dict[str, Any]:
    """Return the context. The counts are functions, so a page that does not show them makes no query."""
    campaign = getattr(request, "campaign", None)
    context: dict[str, Any] = {"campaign": campaign, "practice": is_practice(campaign)}
    context["site_problems"] = site_problems
    if campaign:
        counts = cache(partial(_count_mail, campaign.pk))
        context["held_count"] = lambda: counts()["held"]
        context["restored_count"] = lambda: counts()["restored"]
        context["unsent_count"] = cache(
            lambda: stuck(campaign.outgoing.all()).count() if counts()["queued"] or counts()["failed"] else 0
        )
        context["mailbox_error"] = lambda: mailbox_error() if counts()["unfetched"] else ""
    return context
