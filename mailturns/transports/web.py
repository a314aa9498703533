"""Makes a mail of a turn or an application typed on a page, so that it is filed like any other."""

from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from campaign.limits import HourlyLimit
from campaign.models import Person
from characters.actions import lock_as_player
from characters.models import Character
from mailturns.intake.accepting import accept
from mailturns.models import Door, IncomingMail, OutgoingMail
from mailturns.outbox.to_players import player_token
from mailturns.reading.reader import PAGE_DOMAIN
from mailturns.text_limit import refuse_long_text

# Each application mails its sender and the referees, so these stay well under the cap on automatic mail.
FROM_A_CLIENT = HourlyLimit(5, "applications have come from your network")
FOR_A_SENDER = HourlyLimit(3, "applications have named that address")
TO_A_CAMPAIGN = HourlyLimit(10, "applications have come through this page")


def submit(character: Character, text: str, *, key: UUID, by: Person) -> IncomingMail:
    """Submit a player's turn. `key` comes with the form, so that a second click makes a duplicate."""
    refuse_long_text("Your turn", text)
    with transaction.atomic():
        lock_as_player(character, by)
        address = player_token(character).address
    return _as_mail(text, sender=by.email, to=address, subject="A turn from the web", key=key)


def receipt_for(character: Character, key: UUID) -> list[str]:
    """Return the receipt's lines for the turn submitted with this key, or none if it is not processed yet."""
    receipts = OutgoingMail.objects.filter(character=character, token__part=None)
    found = receipts.filter(answers__message_id=_message_id(key)).values_list("lines", flat=True)
    return next(filter(None, found), [])  # the receipt may be part of another mail


def apply(door: Door, text: str, *, sender: str, client: str, key: UUID) -> IncomingMail:
    """Submit an application. Anyone can type any `sender`, so it is trusted no more than a From header."""
    refuse_long_text("Your application", text)
    FROM_A_CLIENT.spend(client)
    FOR_A_SENDER.spend(sender)
    TO_A_CAMPAIGN.spend(str(door.campaign_id))
    return _as_mail(text, sender=sender, to=door.address, subject="An application from the web", key=key)


def _message_id(key: UUID) -> str:
    return f"<{key}@{PAGE_DOMAIN}>"


def _as_mail(text: str, *, sender: str, to: str, subject: str, key: UUID) -> IncomingMail:
    message = EmailMessage(policy=SMTP)
    message["From"], message["To"], message["Subject"] = sender, to, subject
    message["Date"], message["Message-ID"] = format_datetime(timezone.now()), _message_id(key)
    message.set_content(text)
    return accept(message.as_bytes(), [to])
