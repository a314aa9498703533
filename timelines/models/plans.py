"""Meetings that have not happened yet. A plan constrains nothing and blocks nobody's play."""

from django.db import models
from django.utils import timezone

from campaign.models import Campaign
from characters.models import Character
from timelines.models.events import Meeting
from traveller.places import Place
from traveller.space.parties import Terms


class Plan(models.Model):
    """A meeting that two characters mean to have: an offer or, while they cannot meet yet, a rendezvous."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="plans")
    place = models.CharField(max_length=200, blank=True)
    world = models.TextField(blank=True)
    # How they are to travel there.
    by_passage = models.BooleanField(default=False)
    needs_fuel = models.BooleanField(default=False)
    avoid_red = models.BooleanField(default=False)
    stay_together = models.BooleanField(default=False)
    meeting = models.ForeignKey(Meeting, models.SET_NULL, null=True, related_name="plans")
    made_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True)

    @property
    def characters(self) -> list[Character]:
        return [wish.character for wish in self.wishes.all()]

    @property
    def venue(self) -> Place | None:
        return Place(self.place, self.world) if self.world else None

    @property
    def terms(self) -> Terms:
        return Terms(self.by_passage, self.needs_fuel, self.avoid_red)

    @property
    def agreed(self) -> bool:
        return all(wish.answer == Wish.Answer.YES for wish in self.wishes.all())


class Wish(models.Model):
    """One character's part in a plan, with their player's answer."""

    class Answer(models.TextChoices):
        UNASKED = "unasked", "not asked yet"
        ASKED = "asked", "asked, no answer yet"
        YES = "yes", "wishes it"
        NO = "no", "declined"

    plan = models.ForeignKey(Plan, models.CASCADE, related_name="wishes")
    character = models.ForeignKey(Character, models.CASCADE, related_name="wishes")
    answer = models.CharField(max_length=10, choices=Answer, default=Answer.UNASKED)
    # What this player calls the other: the name they asked for, or the words of the referee's offer.
    # Empty while the player knows nothing of the plan.
    known_as = models.CharField(max_length=200, blank=True)
    # The player asked for it, and was not offered it.
    is_own = models.BooleanField(default=False)
    # The time on the character's own clock that their downtime was drafted to reach, if it has been drafted.
    meets_at = models.BigIntegerField(null=True)

    class Meta:
        ordering = ["id"]
