"""What every page's frame shows."""

from collections import Counter
from functools import cache, partial
from typing import Any

from django.db.models import QuerySet, Value
from django.http import HttpRequest

from campaign.models import Campaign
from campaign.site_problems import site_problems
from mailturns.actions.unsent import stuck
from mailturns.models import OutgoingMail
from mailturns.outbox.queueing import is_practice
from mailturns.queue import held_mail
from mailturns.transports.mailbox.state import mailbox_error, mailbox_in_use


def _mail_troubles(campaign: Campaign) -> Counter[str]:
    """Count, in one query, the mail that is held, restored or stuck, and a mailbox that cannot be read."""
    outgoing = OutgoingMail.objects.filter(campaign=campaign)
    kinds: dict[str, QuerySet[Any]] = {
        "held": held_mail(campaign),
        "restored": outgoing.filter(state=OutgoingMail.State.RESTORED),
        "stuck": stuck(outgoing),
        "mailbox": mailbox_in_use().exclude(error=""),
    }
    first, *others = (rows.order_by().values_list(Value(kind), flat=True) for kind, rows in kinds.items())
    return Counter(first.union(*others, all=True))


def site(request: HttpRequest) -> dict[str, Any]:
    """The counts are functions, which a template calls only if it shows them."""
    campaign = getattr(request, "campaign", None)
    context: dict[str, Any] = {"campaign": campaign, "practice": is_practice(campaign)}
    context["site_problems"] = site_problems
    if campaign:
        troubles = cache(partial(_mail_troubles, campaign))
        context["held_count"] = lambda: troubles()["held"]
        context["restored_count"] = lambda: troubles()["restored"]
        context["unsent_count"] = lambda: troubles()["stuck"]
        context["mailbox_error"] = lambda: mailbox_error() if troubles()["mailbox"] else ""
    return context
