"""A sheet is not stored. Its changes are, and replaying them gives it."""

from django.db import models

from campaign.models import Campaign
from characters.models.characters import Character
from traveller.effects import KINDS, Effect


class Change(models.Model):
    """An `Effect` that has been made. Those of kind `credits` are the ledger."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="changes")
    kind = models.CharField(max_length=20)
    name = models.TextField(blank=True)
    # As text, since SQLite keeps a decimal as a float. Blank if the change sets a value.
    by = models.CharField(max_length=40, blank=True)
    to = models.TextField(blank=True)
    note = models.TextField(blank=True)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["character", "kind"], name="changes_of_a_kind")]

    @property
    def effect(self) -> Effect:
        """Its amount has the type that it had when it was read: a count is an int."""
        read = KINDS[self.kind].amount
        return Effect(self.kind, self.name, read(self.by) if read and self.by else None, self.to, self.note)


class OwnTable(models.Model):
    """A campaign's replacement for one of the rules' tables."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="own_tables")
    name = models.CharField(max_length=100)
    text = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "name"], name="table_replaced_once")]
