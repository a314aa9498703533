"""The mailings offered after the mail set-up has changed, on the set-up page and above each queue."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.contrib import messages

from campaign.models import Campaign
from desk.views.guards import Request
from mailturns.actions.new_mailbox import (
    Missed,
    missed_in_practice,
    send_what_was_missed,
    stranded,
    tell_new_address,
)
from traveller.figures import counted

# For each button: its action, and what is said of the people that it has mailed.
MAILINGS = {
    "welcome": (send_what_was_missed, "What stayed in the practice mailbox is on its way to {people}."),
    "tell": (tell_new_address, "The new address is on its way to {people}."),
}


@dataclass(frozen=True)
class Offers:
    """Who missed mail while the game was in practice mode, and who has only the game's old address."""

    missed: list[Missed]
    stranded: list[str]


def offers(campaigns: Iterable[Campaign]) -> Offers:
    missed, addresses = [], set()
    for campaign in campaigns:
        missed += missed_in_practice(campaign)
        addresses |= stranded(campaign).addresses
    return Offers(missed, sorted(addresses))


def take_offer(request: Request, campaigns: Iterable[Campaign]) -> None:
    """Send the mailing that the pressed button names."""
    send, done = MAILINGS[request.POST["do"]]
    if count := sum(send(campaign, by=request.user) for campaign in campaigns):
        messages.success(request, done.format(people=counted(count, "person", "people")))
    else:
        messages.success(request, "Everyone has been mailed already.")
