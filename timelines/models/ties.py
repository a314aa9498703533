"""The stored constraints between timelines. They point at spans, so they move when a span is amended."""

from typing import Any

from django.db import models

from campaign.models import Campaign
from timelines.models.events import Appearance, Letter, Meeting, News
from timelines.models.spans import Span
from timelines.solver import CALENDAR, Bound


class ClockOf(models.BigIntegerField):
    """The character id of a tie's `source` or `target`, filled in on saving so that reads need no join."""

    def pre_save(self, model_instance: models.Model, add: bool) -> int:
        span = getattr(model_instance, self.name.removesuffix("_clock"))
        return span.character_id if span else CALENDAR


class LeadOf(models.BigIntegerField):
    """The `lead` of a tie's `Bound`, filled in on saving so that the network is read without the spans."""

    def pre_save(self, model_instance: Any, add: bool) -> int:
        return model_instance.bound.lead


class Tie(models.Model):
    """One constraint: the end of `target` is `gap` after the end of `source`, exactly or at the earliest.

    With no source the tie is to the calendar, and `gap` is a date.
    """

    class Kind(models.TextChoices):
        MEETING = "meeting"
        SCENE = "scene"
        CALENDAR = "calendar"
        LETTER = "letter"
        NEWS = "news"
        NPC = "npc"

    EXACT = (Kind.MEETING, Kind.SCENE, Kind.CALENDAR)
    ONE_WAY = (Kind.LETTER, Kind.NEWS, Kind.NPC)

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="ties", db_index=False)
    kind = models.CharField(max_length=10, choices=Kind)
    source = models.ForeignKey(Span, models.RESTRICT, null=True, related_name="ties_out")
    target = models.ForeignKey(Span, models.RESTRICT, related_name="ties_in")
    source_clock = ClockOf(default=CALENDAR)
    target_clock = ClockOf(default=CALENDAR)
    gap = models.BigIntegerField(default=0)
    lead = LeadOf(default=0)
    # Other ties imply this one, so the network is read without it. Whatever moves a span or removes
    # a tie must call `store_links`, which works out this and `lead` again.
    is_implied = models.BooleanField(default=False)
    meeting = models.OneToOneField(Meeting, models.CASCADE, null=True, related_name="tie")
    letter = models.ForeignKey(Letter, models.RESTRICT, null=True, related_name="readings")
    news = models.ForeignKey(News, models.RESTRICT, null=True, related_name="tellings")
    appearance = models.ForeignKey(Appearance, models.CASCADE, null=True, related_name="ties")
    order = models.BigIntegerField()

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "kind", "source_clock", "target_clock"], name="ties_of_a_kind"),
            models.Index(fields=["campaign", "kind", "target_clock", "source_clock"], name="ties_by_target"),
            models.Index(
                fields=["campaign", "is_implied", "kind", "source_clock", "target_clock", "lead"],
                name="ties_in_the_network",
            ),
        ]

    @property
    def bound(self) -> Bound:
        source, left = (self.source.character_id, self.source.ends) if self.source else (CALENDAR, 0)
        lead = left + self.gap - self.target.ends
        return Bound(source, self.target.character_id, lead, self.kind in self.EXACT, self.pk or 0)
