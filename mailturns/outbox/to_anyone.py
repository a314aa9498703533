"""Mail to a person in no particular role."""

from campaign.models import Campaign, Person
from characters.models import Character
from mailturns.links import page_url
from mailturns.models import IncomingMail, KnownSender
from mailturns.outbox.queueing import UNVOUCHED_SHARE, queue_mail


def not_filed(mail: IncomingMail, why: str) -> None:
    """From may be forged, so this carries no token and repeats none of the mail."""
    queue_mail(
        "not_filed",
        {"why": why},
        to=mail.sender,
        subject="Your mail has not been filed",
        automatic=True,
        share=UNVOUCHED_SHARE,
        references=[mail.message_id],
        answers=mail,
        campaign=mail.campaign,
    )


def farewell(character: Character, player: Person, *, erasing: bool) -> None:
    queue_mail(
        "farewell",
        {"name": character.name, "erasing": erasing},
        to=player.email,
        subject=f"Re: [{character.campaign}] {character}",
        automatic=False,
        campaign=character.campaign,
        character=character,
    )


def character_deleted(character: Character, player: Person) -> None:
    """It has no link to the character, with whom it would be deleted."""
    queue_mail(
        "deleted",
        {"name": character.name},
        to=player.email,
        subject=f"Re: [{character.campaign}] {character}",
        automatic=False,
        campaign=character.campaign,
    )


def asked_to_take_over(campaign: Campaign, successor: Person, *, by: Person) -> None:
    """The address may be mistyped, so this holds nothing of the game."""
    queue_mail(
        "hand_over",
        {"referee": by.email, "link": page_url("home"), "link_text": "Accept or decline"},
        to=successor.email,
        subject=f"[{campaign}] Will you take over as referee?",
        automatic=False,
        campaign=campaign,
    )


def address_code(character: Character, known: KnownSender) -> None:
    """The address may be a stranger's, so this carries no token and names neither player nor character."""
    queue_mail(
        "address_code",
        {"address_code": known.code},
        to=known.address,
        subject=f"[{character.campaign}] Is this your address?",
        automatic=True,
        share=UNVOUCHED_SHARE,
        campaign=character.campaign,
        character=character,
    )
