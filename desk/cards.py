"""Loads what the card of a note or an NPC shows."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import F, Value

from campaign.models import Note
from characters.models import Character
from mailturns.models import Part
from timelines.models import Appearance, Npc

# Each gives the note, the kind of link, a key to sort by, and the rest of a `Link`.
_LINKS = (
    Character.notes.through.objects.values_list(
        "note", Value("character"), "character__name_key", "character", "character__name", Value(0)
    ),
    Npc.notes.through.objects.values_list(
        "note", Value("npc"), "npc__name_key", "npc", "npc__name", Value(0)
    ),
    Part.notes.through.objects.values_list(
        "note", Value("turn"), Value(""), "part__span", Value(""), "part__number"
    ),
)
_APPEARANCES = Appearance.objects.annotate(
    who=F("span__character__name"),
    date=F("span__character__start_date") + F("span__ends"),
    place=F("span__place"),
    world=F("span__world"),
).values_list("pk", "npc", "span", "state", "who", "date", "place", "world", named=True)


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
    characters, npcs, turns = (rows.filter(note__in=ids) for rows in _LINKS)
    rows = characters.union(npcs, turns, all=True)
    for note_id, kind, _, *link in sorted(rows, key=lambda row: (row[1:3], row[-1])):
        links[note_id].append(Link(kind, *link))
    for note in found:
        note.links = links[note.pk]  # type: ignore[attr-defined]
    return found


def with_appearances(npcs: Iterable[Npc]) -> list[Npc]:
    """Set `seen` on each NPC to a list of their appearances, and return the NPCs as a list."""
    found = list(npcs)
    appearances = list(_APPEARANCES.filter(npc__in=found))
    for npc in found:
        npc.seen = [one for one in appearances if one.npc == npc.pk]  # type: ignore[attr-defined]
    return found
