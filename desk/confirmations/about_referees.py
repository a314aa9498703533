"""What is asked before changing who referees a campaign."""

from campaign.models import Campaign, Person
from desk.confirmations import Confirmation
from mailturns.actions.referees import hand_over
from mailturns.outbox.outcomes import claim_before


def adding_referee(address: str) -> Confirmation:
    sees = f"Whoever reads {address} can then see every secret of the campaign, and remove you."
    return Confirmation(f"Make {address} a referee?", [sees], "Make them a referee")


def handing_over(campaign: Campaign, address: str, by: Person) -> Confirmation:
    lines = [
        claim_before("They are asked by mail.", lambda: hand_over(campaign, address, by=by)),
        "Nothing changes until they accept, and until then you can call it off.",
        f"Whoever reads {address} can then see every secret of the campaign, and you cannot.",
    ]
    return Confirmation(f"Hand the campaign over to {address}?", lines, "Ask them to take over")


def answering_hand_over(campaign: Campaign, *, accept: bool) -> Confirmation:
    if accept:
        lines = ["Whoever asked you stops refereeing it, and you see all its secrets."]
        return Confirmation(f"Take over {campaign}?", lines, "Take it over")
    lines = ["You can then take it over only if they ask again."]
    return Confirmation(f"Decline to take over {campaign}?", lines, "Decline")


def removing_referee(person: Person, *, by: Person) -> Confirmation:
    stops = "copies of turns can no longer be answered, and a reply that is about to leave is held back."
    if person == by:
        lines = [f"Your {stops}", "You lose the campaign at once. Only another referee can let you back in."]
        return Confirmation("Stop refereeing this campaign?", lines, "Step down")
    lines = [f"They lose the campaign at once. Their {stops}"]
    return Confirmation(f"Remove the referee {person.email}?", lines, "Remove them")
