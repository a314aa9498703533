"""What every page's frame shows."""

from typing import Any

from django.http import HttpRequest

from mailturns.actions.held import WAITING
from mailturns.actions.unsent import stuck
from mailturns.models import OutgoingMail
from mailturns.outbox.queueing import is_practice
from mailturns.transports.mailbox.state import mailbox_error


def site(request: HttpRequest) -> dict[str, Any]:
    """The counts are functions, which a template calls only if it shows them."""
    campaign = getattr(request, "campaign", None)
    context: dict[str, Any] = {"campaign": campaign, "practice": is_practice(campaign)}
    if campaign:
        context["held_count"] = campaign.incoming.filter(state__in=WAITING).count
        context["unsent_count"] = stuck(campaign.outgoing.all()).count
        context["restored_count"] = campaign.outgoing.filter(state=OutgoingMail.State.RESTORED).count
        context["mailbox_error"] = mailbox_error
    return context
