from django.db import models


class Tally(models.Model):
    """How much of a rate limit someone has spent. See `campaign.limits`."""

    key = models.CharField(max_length=64, unique=True)
    count = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)
