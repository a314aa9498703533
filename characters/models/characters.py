"""The player characters."""

from django.db import models
from django.utils import timezone

from campaign.models import Campaign, Note, Person


class Character(models.Model):
    """One player character in one campaign. Their sheet, timeline and turns are in other tables."""

    class State(models.TextChoices):
        """Whether the character is in play. In any state, their past still limits the others' timelines."""

        ACTIVE = "active", "In play"
        PAUSED = "paused"
        RETIRED = "retired"
        DEAD = "dead"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    name = models.CharField(max_length=100)
    name_key = models.TextField()
    # A character that came from a chronicle has no player until the referee attaches one.
    player = models.ForeignKey(Person, models.PROTECT, null=True, related_name="characters")
    state = models.CharField(max_length=10, choices=State, default=State.ACTIVE)
    start_date = models.BigIntegerField()
    notes = models.ManyToManyField(Note, related_name="characters")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "name_key"], name="one_name_a_campaign")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_active(self) -> bool:
        return self.state == self.State.ACTIVE

    @property
    def why_no_turns(self) -> str:
        """What a player reads wherever they would otherwise be asked for a turn. Empty while in play."""
        if self.is_active:
            return ""
        fate = "is paused" if self.state == self.State.PAUSED else "has ended"
        return f"{self}’s story {fate}, so no turn is expected."
