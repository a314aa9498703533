"""The changes that make up an NPC's sheet."""

from django.db import models

from characters.models import Character
from characters.models.sheets import ChangeLine
from mailturns.models.turns import Reply
from timelines.models import Appearance, Npc


class NpcChange(ChangeLine):
    """One stored change to an NPC's sheet. They are replayed in the order of the NPC's appearances."""

    npc = models.ForeignKey(Npc, models.CASCADE, related_name="changes")
    # Null for what holds from the start of their life.
    appearance = models.ForeignKey(Appearance, models.CASCADE, null=True, related_name="changes")
    # The reply that made it, and the character among whose changes it was typed. Null if made on a page.
    reply = models.ForeignKey(Reply, models.SET_NULL, null=True, related_name="npc_changes")
    typed_for = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["id"]
