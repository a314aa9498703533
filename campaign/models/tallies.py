"""What is recorded of requests, to turn away floods and repeats."""

from django.db import models
from django.utils import timezone


class Tally(models.Model):
    """How many tries someone has made this hour against one rate limit. See `campaign.limits`."""

    key = models.CharField(max_length=64, unique=True)
    count = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)


class SentForm(models.Model):
    """A form that was posted, recorded so that posting it again does nothing. See `desk.repeats`."""

    digest = models.CharField(max_length=64, unique=True)
    sent_at = models.DateTimeField(default=timezone.now, db_index=True)
    # The address that it redirected to. Blank while its view is still at work.
    landing = models.TextField(blank=True)
