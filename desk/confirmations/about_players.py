"""What is asked before seating, mailing or removing a player, or deciding on an applicant."""

from copy import copy
from uuid import uuid4

from campaign.models import Campaign, Person
from characters.models import Character
from desk.confirmations import FOR_GOOD, Confirmation, quoted
from mailturns.actions.applications import reject
from mailturns.actions.messages import announce
from mailturns.actions.players import replace_token, seat_player
from mailturns.models import (
    Application,
)
from mailturns.outbox.outcomes import claim_before
from traveller.figures import counted


def seating(character: Character, address: str, by: Person) -> Confirmation | None:
    if character.player and character.player.email == address:
        return None
    lines = [f"Whoever reads {address} can then read {character}’s whole story, and write for them."]
    if character.player:
        lines.append(f"{character.player.email} loses both, and their reply address stops working for good.")
    told = claim_before(
        "The welcome is mailed at once.", lambda: seat_player(copy(character), address, by=by)
    )
    return Confirmation(f"Give {character} to {address}?", [*lines, told], "Mail the welcome")


def replacing_token(character: Character, by: Person) -> Confirmation:
    told = claim_before("The player is mailed a new one.", lambda: replace_token(character, by=by))
    lost = "Replies to any earlier mail are then held for you to look at."
    return Confirmation(f"Replace {character}’s reply address?", [told, lost, FOR_GOOD], "Replace it")


def erasing(campaign: Campaign, person: Person) -> Confirmation:
    names = ", ".join(campaign.characters.filter(player=person).order_by("id").values_list("name", flat=True))
    left = [f"They give up {names}."] if names else []
    lost = "Their address, their original mails and the game’s mail to them are erased. The story stays."
    return Confirmation(f"Erase {person.email}?", [*left, lost, FOR_GOOD], "Erase the address")


def leaving(character: Character) -> Confirmation:
    lost = "You get no more mail about them, and lose these pages, so keep the e-book first."
    return Confirmation(
        f"Give up {character}?", [lost, "Only the referee can invite you back."], f"Give up {character}"
    )


def forgetting_address(address: str) -> Confirmation:
    lost = "Mail from it will wait for the referee. If you add it again, you must confirm it again."
    return Confirmation(f"Remove {address}?", [lost], "Remove it")


def announcing(campaign: Campaign, text: str, by: Person) -> Confirmation:
    players = campaign.characters.exclude(player=None).values("player").distinct().count()
    told = claim_before(
        f"It is mailed to {counted(players, 'player')} at once.",
        lambda: announce(campaign, text, key=uuid4(), by=by),
    )
    return Confirmation("Send this to all players?", [quoted(text), told, FOR_GOOD], "Send to all players")


def approving_without_sheet(application: Application) -> Confirmation | None:
    if not (made := [one for one in application.candidates.all() if one.may_be_approved]):
        return None
    unused = f"The applicant has {counted(len(made), 'character')} to play, and none is chosen under Sheet."
    lines = [unused, "The new character gets only the changes that you typed."]
    return Confirmation(f"Approve {application} without a sheet?", lines, "Approve without one")


def rejecting(application: Application, by: Person) -> Confirmation:
    told = claim_before(f"{application.email} is told at once.", lambda: reject(copy(application), "", by=by))
    closed = "The application is closed, and they would have to apply again."
    return Confirmation(f"Reject {application}?", [told, closed], "Reject it")
