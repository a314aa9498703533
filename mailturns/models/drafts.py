"""Drafts: replies that have not been sent. Nothing in one has taken effect."""

from math import ceil
from uuid import uuid4

from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaign.models import Person
from characters.models import Character, Working
from mailturns.models.files import Attachment
from mailturns.models.turns import Turn
from timelines.models import Appearance, Letter, News, Npc


class NotDiscarded(models.Manager["Draft"]):
    def get_queryset(self) -> "models.QuerySet[Draft]":
        return super().get_queryset().filter(discarded_at=None)


class Draft(models.Model):
    """An unsent reply. A turn may have several, so that a mail or a second tab never overwrites one."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="drafts")
    key = models.UUIDField(default=uuid4, unique=True)
    version = models.PositiveIntegerField(default=0)
    author = models.ForeignKey(Person, models.PROTECT, related_name="+")
    prose = models.TextField(blank=True)
    # As typed, so that a typo is kept for the referee to mend.
    time = models.TextField(blank=True)
    place = models.TextField(blank=True)
    # The legs of the journey before that time and place, one a line.
    way = models.TextField(blank=True)
    # The events that the reply will set on worlds, one a line.
    events = models.TextField(blank=True, default="", db_default="")
    files = models.ManyToManyField(Attachment, related_name="+")
    letters = models.ManyToManyField(Letter, related_name="+")
    news = models.ManyToManyField(News, related_name="+")
    # The characters whom the reply will charge for their ships' upkeep, as it stands on sending.
    charged = models.ManyToManyField(Character, related_name="+")
    # The characters whose upkeep was proposed, and unticked by the referee.
    put_off = models.ManyToManyField(Character, related_name="+")
    # The rules whose results were put in, however they have been edited since.
    workings = models.ManyToManyField(Working, related_name="drafts")
    # A hash of the content as last typed, before any rule's result was put in. It detects a second click.
    typed_digest = models.CharField(max_length=64, blank=True)
    # The turn's stamp when its author last saw it.
    stamp = models.CharField(max_length=16, blank=True)
    # The referee's mail that this came from, until it is edited on the page.
    mail = models.ForeignKey("IncomingMail", models.SET_NULL, null=True, related_name="+")
    # Whom it was written for, if others have joined since. The reply page opens it only when asked.
    written_for = models.TextField(blank=True)
    # Why it was not sent.
    warning = models.TextField(blank=True)
    send_at = models.DateTimeField(null=True, db_index=True)
    saved_at = models.DateTimeField(auto_now=True)
    # A discarded draft can be brought back until its turn is answered.
    discarded_at = models.DateTimeField(null=True)

    objects = NotDiscarded()
    with_discarded = models.Manager["Draft"]()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["turn"], condition=Q(send_at__isnull=False), name="one_on_its_way"
            )
        ]

    @property
    def seconds_to_go(self) -> int:
        """How many seconds are left of its send delay."""
        return max(0, ceil((self.send_at - timezone.now()).total_seconds())) if self.send_at else 0

    @property
    def is_timed(self) -> bool:
        return bool(self.time or self.way)


class Aside(models.Model):
    """A draft's private words for one member of a shared scene."""

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="asides")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    text = models.TextField()


class Adjustment(models.Model):
    """The changes that the reply will make to one character's sheet, as typed."""

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="adjustments")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    text = models.TextField()


class Sighting(models.Model):
    """A tracked NPC's appearance that the reply will record."""

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="sightings")
    npc = models.ForeignKey(Npc, models.CASCADE, related_name="+")
    before = models.ForeignKey(Appearance, models.SET_NULL, null=True, related_name="+")
    travel = models.TextField(blank=True)
    state = models.TextField(blank=True)
