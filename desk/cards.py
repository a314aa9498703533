"""Loads what the card of a note or an NPC shows."""

from django.db.models import Prefetch, QuerySet

from campaign.models import Note
from timelines.models import Appearance, Npc

LINKS = ("characters", "npcs", "parts")
APPEARANCES = Prefetch("appearances", Appearance.objects.select_related("span__character"))


def with_links(notes: QuerySet[Note]) -> QuerySet[Note]:
    return notes.prefetch_related(*LINKS)


def with_appearances(npcs: QuerySet[Npc]) -> QuerySet[Npc]:
    return npcs.prefetch_related(APPEARANCES)
