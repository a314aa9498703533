"""Mail to a person in no particular role."""

from django.db import transaction
from django.utils import timezone

from campaign.models import Campaign, Person
from campaign.signin import MAILED_LIFE, new_link
from characters.models import Character
from mailturns.links import page_url
from mailturns.models import IncomingMail, KnownSender
from mailturns.outbox.queueing import UNVOUCHED_SHARE, queue_mail
from mailturns.setup import mail_setup

MOST_UNUSED = 3


def not_filed(mail: IncomingMail, why: str) -> None:
    """Say why a mail was not filed. From may be forged, so this has no token and quotes nothing."""
    queue_mail(
        "not_filed",
        {"why": why},
        to=mail.sender,
        subject="Your mail has not been added to the game",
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
    """Tell a player that their character is deleted. A link to the character would delete this mail too."""
    queue_mail(
        "deleted",
        {"name": character.name},
        to=player.email,
        subject=f"Re: [{character.campaign}] {character}",
        automatic=False,
        campaign=character.campaign,
    )


def asked_to_take_over(campaign: Campaign, successor: Person, *, by: Person) -> None:
    """Ask someone to become the referee. The address may be mistyped, so this tells nothing of the game."""
    queue_mail(
        "hand_over",
        {"referee": by.email, "link": page_url("home"), "link_text": "Accept or decline"},
        to=successor.email,
        subject=f"[{campaign}] Will you take over as referee?",
        automatic=False,
        campaign=campaign,
    )


def address_code(character: Character, known: KnownSender) -> None:
    """Mail the code that proves an address. It may be a stranger's, so this has no token and no names."""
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


@transaction.atomic
def mail_link(address: str) -> None:
    """Mail a sign-in link, unless a few that still work are in the inbox already.

    Anyone can ask in anyone's name. Unlike the cap on automatic mail, this one cannot lock the owner out.
    """
    person = Person.objects.select_for_update(no_key=True).filter(email=address, is_demo=False).first()
    if person is None or not mail_setup().has_way_out:
        return
    now = timezone.now()
    # A printed link lasts longer, and is in no inbox.
    if person.signinlink_set.filter(expires_at__range=(now, now + MAILED_LIFE)).count() >= MOST_UNUSED:
        return
    context = {"link": page_url("signin-link", new_link(person, MAILED_LIFE)), "link_text": "Sign in"}
    # It belongs to no campaign, so no referee's practice mailbox or outbox shows it.
    queue_mail("signin", context, to=person.email, subject="Sign in to Xboat", automatic=False)
