"""Loads what the card of a note or an NPC shows."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import Model, Prefetch, QuerySet

from campaign.listed import Listed, listed
from campaign.models import Note
from campaign.prepared import Prepared
from characters.models import Character
from mailturns.models import Part
from timelines.models import Appearance, Npc


def with_links(notes: QuerySet[Note]) -> QuerySet[Note]:
    return notes.prefetch_related("characters", "npcs", "parts")


def with_appearances(npcs: QuerySet[Npc]) -> QuerySet[Npc]:
    return npcs.prefetch_related(
        Prefetch("appearances", Appearance.objects.select_related("span__character"))
    )


def attach(owners: Sequence[Model], name: str, rows: Iterable[tuple[int, Model]]) -> None:
    """As a prefetch, from rows that are already read, each with its owner's id. `all()` then gives a list."""
    lists: dict[int, list[Model]] = {owner.pk: [] for owner in owners}
    for pk, row in rows:
        lists[pk].append(row)
    for owner in owners:
        vars(owner).setdefault("_prefetched_objects_cache", {})[name] = lists[owner.pk]


def _links(model: Any, end: str, *order: str) -> "Prepared[[str], Any]":
    links = model.notes.through.objects.select_related(end).order_by(*order)
    return Prepared(lambda notes: links.filter(note__in=Listed(notes)))


_LINKS = {
    "character": _links(Character, "character", "character__name_key"),
    "npc": _links(Npc, "npc", "npc__name_key"),
    "part": _links(Part, "part", "part__character_id", "part__number"),
}


def load_links(notes: Sequence[Note]) -> None:
    """As `with_links`, for notes that are already read."""
    if ids := listed(note.pk for note in notes):
        for end, links in _LINKS.items():
            attach(notes, f"{end}s", ((link.note_id, getattr(link, end)) for link in links(ids)))


@Prepared
def _appearances(npcs: str) -> QuerySet[Appearance]:
    return Appearance.objects.filter(npc__in=Listed(npcs)).select_related("span__character")


def load_appearances(npcs: Sequence[Npc]) -> None:
    """As `with_appearances`, for NPCs that are already read."""
    if ids := listed(npc.pk for npc in npcs):
        attach(npcs, "appearances", ((one.npc_id, one) for one in _appearances(ids)))
