"""Loads what the card of a note or an NPC shows."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Prefetch, Value, prefetch_related_objects

from campaign.models import Note
from characters.models import Character
from mailturns.models import Part
from timelines.models import Appearance, Npc


class Link(NamedTuple):
    """Something that a note is linked to: a character, an NPC or a turn. A turn's `pk` is its span's."""

    kind: str
    pk: int | None
    name: str
    number: int


def with_links(notes: Iterable[Note]) -> list[Note]:
    """Set `links` on each note to a list of all that it is linked to, in one query."""
    found = list(notes)
    ids, links = [note.pk for note in found], defaultdict(list)
    characters, npcs, turns = (
        model.objects.filter(notes__in=ids).order_by() for model in (Character, Npc, Part)
    )
    rows = characters.values_list("notes", Value("character"), "name_key", "pk", "name", Value(0)).union(
        npcs.values_list("notes", Value("npc"), "name_key", "pk", "name", Value(0)),
        turns.values_list("notes", Value("turn"), Value(""), "span", Value(""), "number"),
        all=True,
    )
    for note_id, kind, _, *link in sorted(rows, key=lambda row: (row[1:3], row[-1])):
        links[note_id].append(Link(kind, *link))
    for note in found:
        note.links = links[note.pk]  # type: ignore[attr-defined]
    return found


def with_appearances(npcs: Iterable[Npc]) -> list[Npc]:
    """Prefetch each NPC's appearances, and return the NPCs as a list."""
    found = list(npcs)
    appearances = Appearance.objects.select_related("span__character")
    prefetch_related_objects(found, Prefetch("appearances", appearances))
    return found
