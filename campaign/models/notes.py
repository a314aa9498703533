"""What referees write for themselves."""

from django.db import models
from django.utils import timezone

from campaign.models.campaigns import Campaign
from campaign.models.people import Person


class Note(models.Model):
    """A note that only referees see. Characters, NPCs and turns link to it from their own tables."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="notes")
    author = models.ForeignKey(Person, models.PROTECT, related_name="+")
    text = models.TextField()
    # A plot thread stays beside the draft until it is closed.
    is_thread = models.BooleanField(default=False)
    closed_at = models.DateTimeField(null=True)
    place = models.CharField(max_length=200, blank=True)
    world = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-id"]


class Snippet(models.Model):
    """A named piece of text that a referee often puts in replies."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="snippets")
    name = models.CharField(max_length=100)
    text = models.TextField()

    class Meta:
        ordering = ["name"]
