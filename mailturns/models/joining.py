"""Applications to join a campaign."""

from django.db import models
from django.utils import timezone

from campaign.models import Campaign
from characters.models import Character, Working
from mailturns.models.files import Attachment
from mailturns.models.tokens import mailto, new_token, plus_address
from mailturns.setup import mail_setup
from traveller.effects import apply_effects, parse_effects
from traveller.errors import Refusal
from traveller.sheets import Sheet


class Door(models.Model):
    """A campaign's settings for applicants: whether it is open, to how many, and with what invitation."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="door")
    is_open = models.BooleanField(default=False)
    # How many characters may be in play. Null: no limit.
    places = models.PositiveIntegerField(null=True)
    invitation = models.TextField(blank=True)

    @property
    def address(self) -> str:
        """Where to apply. It has the campaign's slug, or its id if the local part would pass 64."""
        named = plus_address(f"join-{self.campaign.slug}")
        return named if named.index("@") <= 64 else plus_address(f"join.{self.campaign_id}")

    @property
    def subject(self) -> str:
        """The subject that marks a mail to the game's plain address as an application."""
        return f"Join {self.campaign.slug}"

    @property
    def mailto(self) -> str:
        return mailto(self.address, self.subject)

    @property
    def how_to_write(self) -> str:
        setup = mail_setup()
        if setup.has_plus_addresses:
            return self.address
        return f"{setup.address}, with the subject “{self.subject}”"


class Application(models.Model):
    """One person's request to join a campaign."""

    class State(models.TextChoices):
        OPEN = "open"
        APPROVED = "approved"
        REJECTED = "rejected"
        WITHDRAWN = "withdrawn"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="applications")
    # The secret in its reply address. Only mail to that address can change it, since From is easy to forge.
    value = models.CharField(max_length=24, unique=True, default=new_token)
    email = models.EmailField()
    name = models.CharField(max_length=100, blank=True)
    place = models.CharField(max_length=200, blank=True)
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    character = models.OneToOneField(Character, models.SET_NULL, null=True, related_name="application")
    # Since when it has been the referee's move. Null while it is the applicant's.
    waiting_since = models.DateTimeField(null=True)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name or self.email

    @property
    def address(self) -> str:
        return plus_address(self.value)


class Statement(models.Model):
    """One message in an application's correspondence, from the applicant or from the referee."""

    application = models.ForeignKey(Application, models.CASCADE, related_name="statements")
    mail = models.OneToOneField("IncomingMail", models.SET_NULL, null=True, related_name="+")
    from_referee = models.BooleanField(default=False)
    text = models.TextField()
    cut = models.TextField(blank=True)
    files = models.ManyToManyField(Attachment, related_name="+")
    remark = models.CharField(max_length=200, blank=True)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]


class Candidate(models.Model):
    """A character that the applicant or the referee has rolled or built for an application."""

    class State(models.TextChoices):
        KEPT_BACK = "kept-back", "Not offered"
        SHOWN = "shown", "Shown to the applicant"
        PICKED = "picked", "The applicant’s pick"
        DECLINED = "declined", "Turned down"

    application = models.ForeignKey(Application, models.CASCADE, related_name="candidates")
    working = models.OneToOneField(Working, models.CASCADE, related_name="candidate")
    # Given when the applicant first sees it, so that it shows nothing of those kept back.
    number = models.PositiveIntegerField(null=True)
    state = models.CharField(max_length=10, choices=State)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["application", "number"], name="candidate_numbered_once")
        ]

    def __str__(self) -> str:
        return f"Character {self.number}" if self.number else "A character"

    @property
    def may_be_approved(self) -> bool:
        """Whether the applicant has picked this character, or made it and not turned it down."""
        return self.state == self.State.PICKED or (self.state == self.State.SHOWN and self.working.by_player)

    @property
    def misfit(self) -> str:
        """Say why today's rules would refuse a sheet that an earlier release made, if they would."""
        try:
            apply_effects(Sheet(), parse_effects(self.working.effects))
        except Refusal as refusal:
            return (
                f"This sheet no longer fits the rules. {refusal} To approve it, choose no sheet, "
                "and copy its lines into the other changes, with that one mended."
            )
        return ""
