"""Who may write to a character's turn, and in which role."""

import base64
import secrets
from urllib.parse import quote

from django.db import models
from django.utils.crypto import salted_hmac

from campaign.models import Campaign, Person
from characters.models import Character
from mailturns.models.turns import Part
from mailturns.setup import mail_setup

TOKEN_PATTERN = r"[a-z2-7]{24}"


def new_token() -> str:
    """Return 120 random bits, in lower case only, since mail servers may change an address's case."""
    return base64.b32encode(secrets.token_bytes(15)).decode().lower()


def plus_address(value: str) -> str:
    return mail_setup().address.replace("@", f"+{value}@")


def mailto(address: str, subject: str) -> str:
    """Return a mailto: link to a plus-address or, if those fail, to the plain address with this subject."""
    setup = mail_setup()
    if setup.has_plus_addresses:
        return f"mailto:{address}"
    return f"mailto:{setup.address}?subject={quote(subject)}"


class Token(models.Model):
    """The secret in a reply address, which says who is writing and for which character.

    A player's lasts until it is replaced. A referee's has a `part`, and answers that turn once.
    """

    value = models.CharField(max_length=24, unique=True, default=new_token)
    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, related_name="tokens")
    part = models.ForeignKey(Part, models.CASCADE, null=True, related_name="tokens")
    # The turn's stamp when the referee's copy was written.
    stamp = models.CharField(max_length=16, blank=True)
    used_at = models.DateTimeField(null=True)
    revoked_at = models.DateTimeField(null=True)
    # If the referee changed its player's address: the same player, under the new one.
    moved_to = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+", db_index=False)

    @property
    def is_referees(self) -> bool:
        return self.part_id is not None

    @property
    def address(self) -> str:
        return plus_address(self.value)


class OptOut(models.Model):
    """The secret in a List-Unsubscribe header. It ends a character's nudges, or else a referee's digest."""

    value = models.CharField(max_length=24, unique=True, default=new_token)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")

    @property
    def address(self) -> str:
        return plus_address(self.value)

    @property
    def mailto(self) -> str:
        link = mailto(self.address, f"unsubscribe {self.value}")
        return link if "?" in link else f"{link}?subject=unsubscribe"


class KnownSender(models.Model):
    """Another address that a person may write from. It counts in one campaign only."""

    class Trust(models.TextChoices):
        # The person says that it is theirs. Mail from it is filed if it has their reply address or code.
        CLAIMED = "claimed"
        # A referee has accepted mail from it, so the referee may see its other mail to the game too.
        ACCEPTED = "accepted"
        # The person has typed a code that was mailed to it. Only now is it theirs, and erased with them.
        PROVED = "proved"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    address = models.TextField(db_index=True)
    trust = models.CharField(max_length=10, choices=Trust, default=Trust.ACCEPTED)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "person", "address"], name="known_once")]

    @property
    def is_proved(self) -> bool:
        return self.trust == self.Trust.PROVED

    @property
    def code(self) -> str:
        """The code that is mailed to prove the address. Its 48 bits are too many to guess."""
        claim = f"{self.campaign_id} {self.person_id} {self.address}"
        digest = salted_hmac("address code", claim, algorithm="sha256").hexdigest()
        return f"{digest[:4]}-{digest[4:8]}-{digest[8:12]}"
