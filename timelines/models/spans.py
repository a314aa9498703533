"""Each character's own timeline."""

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from campaign.models import Campaign, Person
from characters.models import Character
from timelines.constraints import RowReference
from timelines.verdicts import Presence


class History(models.Model):
    """A campaign's count of changes to its timelines. Each event's `order` is its place in this count."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True)
    changes = models.BigIntegerField(default=0)

    @classmethod
    def advance(cls, campaign_id: int, by: int = 1) -> int:
        """Count more changes and return the number of the last. The campaign must be locked."""
        history = cls.objects.get_or_create(campaign_id=campaign_id)[0]
        history.changes += by
        history.save(update_fields=["changes"])
        return history.changes


class Span(models.Model):
    """A stretch of one character's time, in seconds from their start, and the place where it ends."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="spans", db_index=False)
    number = models.PositiveIntegerField()
    follows = models.PositiveIntegerField(null=True)
    starts = models.BigIntegerField()
    ends = models.BigIntegerField()
    place = models.CharField(max_length=200)
    world = models.TextField()
    # No place was given, so this span follows when the place of the one before is amended.
    stays = models.BooleanField(default=False)
    # Shared by the spans of one reply to a scene, which are amended and withdrawn together.
    together = models.UUIDField(null=True, db_index=True)
    ref = models.CharField(max_length=100, blank=True)
    # What a chronicle's notes column said of it. Only referees see it.
    text = models.TextField(blank=True, default="", db_default="")
    order = models.BigIntegerField()

    class Meta:
        indexes = [models.Index(fields=["world", "character", "ends", "number"], name="spans_at_a_world")]
        constraints = [
            models.CheckConstraint(
                name="span_is_first_or_next",
                condition=Q(number=0, follows__isnull=True, starts=0, ends=0)
                | Q(follows__isnull=False, number=F("follows") + 1, ends__gte=F("starts")),
            ),
            models.UniqueConstraint(name="span_numbered_once", fields=["character", "number"]),
            models.UniqueConstraint(name="span_followed_once", fields=["character", "follows"]),
            models.UniqueConstraint(name="span_end", fields=["character", "number", "ends"]),
            RowReference(
                name="span_starts_where_the_last_ends",
                columns=["character_id", "follows", "starts"],
                references=["character_id", "number", "ends"],
            ),
        ]

    @property
    def length(self) -> int:
        return self.ends - self.starts

    @property
    def date(self) -> int:
        """The character's own date at the end of this span."""
        return self.character.start_date + self.ends

    @property
    def presence(self) -> Presence:
        return Presence(self.character_id, self.ends, self.world, self.together, self.character.state)


class Clock(models.Model):
    """A character's last span, and their group and offset in the solver, which the ties can rebuild."""

    character = models.OneToOneField(Character, models.CASCADE, primary_key=True, related_name="clock")
    present = models.OneToOneField(Span, models.RESTRICT, related_name="+")
    group = models.BigIntegerField(db_index=True)
    offset = models.BigIntegerField(default=0)


class Amendment(models.Model):
    """One correction to a span, with its old and new versions. A withdrawn span has no new version."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="amendments")
    span = models.ForeignKey(Span, models.SET_NULL, null=True, related_name="amendments")
    number = models.PositiveIntegerField()
    old_length = models.BigIntegerField()
    old_place = models.CharField(max_length=200)
    new_length = models.BigIntegerField(null=True)
    new_place = models.CharField(max_length=200, blank=True)
    by = models.ForeignKey(Person, models.PROTECT, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    @classmethod
    def of(cls, span: Span, length: int | None, place: str, by: Person | None = None) -> "Amendment":
        """Return the unsaved record of a change to a span. Call it before the span is changed."""
        return cls(
            character=span.character,
            span=span,
            number=span.number,
            old_length=span.length,
            old_place=span.place,
            new_length=length,
            new_place=place,
            by_id=by.pk if by else None,
        )
