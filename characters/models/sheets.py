"""Changes to sheets, and a campaign's own tables. A sheet is not stored, but replayed from its changes."""

import re
from decimal import Decimal
from typing import Any, Self

from django.db import models

from campaign.models import Campaign
from characters.models.characters import Character
from traveller.effects import KINDS, Effect
from traveller.errors import Refusal
from traveller.figures import format_number, parse_whole

_AMOUNT = re.compile(r"-?\d[\d,]{0,18}(?P<fraction>\.\d{1,6})?")


class ChangeLine(models.Model):
    """One stored change to a sheet, whether a character's or an NPC's."""

    kind = models.CharField(max_length=20)
    name = models.TextField(blank=True)
    # As text, since SQLite keeps a decimal as a float. Blank if the change sets a value.
    by = models.CharField(max_length=40, blank=True)
    to = models.TextField(blank=True)
    note = models.TextField(blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        """Return the line as a referee would type it, even if it can no longer be read."""
        sign = "" if self.by.startswith("-") else "+"
        change = sign + self.by if self.by else f"= {self.to}"
        return " ".join(filter(None, [self.kind, self.name, change, self.note])).strip()

    @classmethod
    def of(cls, effect: Effect, **owners: Any) -> Self:
        """Return an effect as an unsaved row."""
        by = "" if effect.by is None else format_number(effect.by)
        return cls(kind=effect.kind, name=effect.name, by=by, to=effect.to, note=effect.note, **owners)

    @property
    def effect(self) -> Effect:
        """The change as an `Effect`. Raises Refusal if this release cannot read it."""
        if self.kind not in KINDS:
            raise Refusal(f"“{self.kind}” is not a kind of change.")
        if not self.by:
            return Effect(self.kind, self.name, None, self.to, self.note)
        read, amount = KINDS[self.kind].amount, _AMOUNT.fullmatch(self.by)
        if not read or not amount or (read is parse_whole and amount["fraction"]):
            raise Refusal(f"“{self.kind}” cannot change by {self.by}.")
        by = Decimal(self.by.replace(",", ""))
        return Effect(self.kind, self.name, int(by) if read is parse_whole else by, self.to, self.note)


class Change(ChangeLine):
    """One stored change to a character's sheet. Those of kind `credits` make up the ledger."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="changes")

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["character", "kind"], name="changes_of_a_kind")]


class OwnTable(models.Model):
    """A campaign's replacement for one of the rules' tables or, if it has a title, a table that it added."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="own_tables")
    # An added table's begins with `added-`, as no standard one's does, and outlasts a change of title.
    name = models.CharField(max_length=100)
    text = models.TextField()
    title = models.CharField(max_length=100, blank=True, default="")
    is_rumours = models.BooleanField(default=False)
    # Pairs of a rumour's earlier wording and its latest, so that one that was heard stays heard.
    reworded = models.JSONField(default=list, blank=True)
    place = models.CharField(max_length=200, blank=True, default="")
    world = models.TextField(blank=True, default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "name"], name="table_replaced_once")]
