"""Loads what the card of a note or an NPC shows."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet

from campaign.listed import Listed, listed
from campaign.models import Note
from campaign.prepared import Prepared
from characters.models import Character
from desk.prefetching import set_prefetched
from mailturns.models import Part
from timelines.models import Appearance, Npc


def _links(model: Any, end: str, *order: str) -> "Prepared[[str], Any]":
    links = model.notes.through.objects.select_related(end).order_by(*order)
    return Prepared(lambda notes: links.filter(note__in=Listed(notes)))


_LINKS = {
    "character": _links(Character, "character", "character__name_key"),
    "npc": _links(Npc, "npc", "npc__name_key"),
    "part": _links(Part, "part", "part__character_id", "part__number"),
}


def with_links(notes: Iterable[Note]) -> list[Note]:
    found = list(notes)
    if ids := listed(note.pk for note in found):
        for end, links in _LINKS.items():
            set_prefetched(found, f"{end}s", ((link.note_id, getattr(link, end)) for link in links(ids)))
    return found


@Prepared
def _appearances(npcs: str) -> QuerySet[Appearance]:
    return Appearance.objects.filter(npc__in=Listed(npcs)).select_related("span__character")


def with_appearances(npcs: Iterable[Npc]) -> list[Npc]:
    found = list(npcs)
    if ids := listed(npc.pk for npc in found):
        set_prefetched(found, "appearances", ((one.npc_id, one) for one in _appearances(ids)))
    return found
