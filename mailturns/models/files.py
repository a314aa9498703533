"""Files that come with a submission, or go with a reply."""

from django.db import models

from campaign.models import Campaign

# Formats that are safe to show in a page. SVG is left out, since it can hold scripts.
PICTURES = ("image/png", "image/jpeg", "image/gif", "image/webp")


class Attachment(models.Model):
    """One attached file. Its bytes are in Django's storage, under the name of their hash."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="attachments")
    file = models.FileField(max_length=200)
    name = models.CharField(max_length=200)
    content_type = models.CharField(max_length=200)
    size = models.PositiveIntegerField()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "file", "name"], name="attached_once")]

    @property
    def is_picture(self) -> bool:
        return self.content_type in PICTURES
