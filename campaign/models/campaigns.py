"""Campaigns and their referees."""

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone

from campaign.models.people import Person
from traveller.calendar import DEFAULT_START
from traveller.space.routes import LONGEST_JUMP

JUMP_RATING = [MinValueValidator(1), MaxValueValidator(LONGEST_JUMP)]


class Campaign(models.Model):
    """One game, with its own referees, characters, map and calendar."""

    class Receipts(models.TextChoices):
        FEW = "few", "Only when it is useful"
        EACH = "each", "For every turn"

    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=100)
    start_date = models.BigIntegerField(default=DEFAULT_START)
    fixed_calendar = models.BooleanField(default=False)
    # Real days that a player usually takes over a turn, unless agreed otherwise for their character.
    pace_days = models.PositiveSmallIntegerField(default=7)
    # Which of their mails players get a receipt for, unless they have chosen for themselves.
    receipts = models.CharField(max_length=10, choices=Receipts, default=Receipts.EACH)
    # The referee's own opening for a new player's welcome, in Markdown.
    welcome = models.TextField(blank=True, default="")
    # The groups of rules that it does not use, one a line.
    rules_off = models.TextField(blank=True, default="")
    # The jump ratings from which travel times are worked out: for letters and news, and for people.
    mail_jump = models.PositiveSmallIntegerField(default=4, validators=JUMP_RATING)
    travel_jump = models.PositiveSmallIntegerField(default=2, validators=JUMP_RATING)
    # Its addresses are made up, so its mail stays in the practice mailbox whatever the settings.
    is_demo = models.BooleanField(default=False)
    referees: "models.ManyToManyField[Person, Refereeship]" = models.ManyToManyField(
        Person, through="Refereeship", through_fields=("campaign", "person"), related_name="campaigns"
    )
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @property
    def rule_sets_off(self) -> list[str]:
        return self.rules_off.splitlines()

    @property
    def founder(self) -> Person:
        """The referee of longest standing. Commands act in this person's name."""
        return self.refereeships.select_related("person").earliest("id").person


class Refereeship(models.Model):
    """One person's place as a referee of one campaign, with how they wish to hear of new turns."""

    class Hears(models.TextChoices):
        EACH = "each", "Each submission, at once"
        DIGEST = "digest", "A daily digest"
        NOTHING = "nothing", "Nothing: I look at the queue"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="refereeships")
    person = models.ForeignKey(Person, models.PROTECT, related_name="refereeships")
    hears = models.CharField(max_length=10, choices=Hears, default=Hears.EACH)
    # The hour, and the day of the last digest, in the person's time zone.
    digest_hour = models.PositiveSmallIntegerField(default=18)
    digest_day = models.DateField(null=True)
    away_until = models.DateField(null=True)
    away_note = models.CharField(max_length=200, blank=True)
    # Who has been asked to take this referee's place, and has not answered yet.
    successor = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="hand_overs")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "person"], name="referee_once")]

    @property
    def is_away(self) -> bool:
        return self.away_until is not None and self.person.today() <= self.away_until
