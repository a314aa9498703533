"""The notes and NPCs of the reply page: those linked to the turn's characters or to where they are."""

from typing import Any

from django.db.models import Exists, OuterRef, Q

from campaign.models import Note
from characters.models import Character
from desk.cards import with_appearances, with_links
from mailturns.models import Turn
from mailturns.writing import Writing
from timelines.models import Appearance, Npc

MOST_NOTES, MOST_THREADS = 20, 50
NPC_CARDS = 5

_OfCharacter = Character.notes.through
_OfNpc = Npc.notes.through


def _npcs(campaign_id: int, cast: list[Character], worlds: set[str]) -> tuple[list[Npc], set[int]]:
    """Return all NPCs, nearest first, and the ids of those who are in these stories or on these worlds."""
    linked = Npc.characters.through.objects.filter(character__in=cast).values("npc")
    met = Appearance.objects.filter(span__character__in=cast).values("npc")
    everyone = Npc.objects.filter(campaign=campaign_id).annotate(is_theirs=Q(pk__in=linked) | Q(pk__in=met))
    npcs = sorted(everyone.order_by("name_key"), key=lambda npc: (not npc.is_theirs, npc.world not in worlds))
    return list(npcs), {npc.pk for npc in npcs if npc.is_theirs or npc.world in worlds}


def _notes(campaign_id: int, cast: list[Character], worlds: set[str], npcs: set[int]) -> list[Note]:
    """Return the newest notes, and then the open threads, with one more than the page shows."""
    ours = Note.objects.filter(campaign=campaign_id)
    linked = Q(pk__in=_OfCharacter.objects.filter(character__in=cast).values("note")) | Q(world__in=worlds)
    of_npcs = Q(pk__in=_OfNpc.objects.filter(npc__in=npcs).values("note"))
    # A thread linked to nothing concerns everyone.
    loose = Q(
        *(~Exists(links.objects.filter(note=OuterRef("pk"))) for links in (_OfCharacter, _OfNpc)), world=""
    )
    threads = Q(linked | of_npcs | loose, is_thread=True, closed_at=None)
    notes = Q(pk__in=ours.filter(linked, is_thread=False)[:MOST_NOTES])
    return list(ours.filter(notes | threads).order_by("is_thread", "-id")[: MOST_NOTES + MOST_THREADS + 1])


def notes_context(turn: Turn, writing: Writing) -> dict[str, Any]:
    """The nearest NPCs and those in the draft get a card. Any other can be chosen by name."""
    cast = turn.characters
    worlds = {one.clock.present.world for one in cast} - {""}
    everyone, near = _npcs(turn.campaign_id, cast, worlds)
    notes = with_links(_notes(turn.campaign_id, cast, worlds, near))
    threads = [note for note in notes if note.is_thread]
    seen = {sighting.npc_id: sighting for sighting in writing.sightings}
    npcs = with_appearances(npc for rank, npc in enumerate(everyone) if rank < NPC_CARDS or npc.pk in seen)
    cards = {npc.pk for npc in npcs}
    return {
        "threads": threads[:MOST_THREADS],
        "has_more_threads": len(threads) > MOST_THREADS,
        "notes": [note for note in notes if not note.is_thread],
        "near_npcs": [npc for npc in npcs if npc.pk in near],
        "more_near_npcs": len(near - cards),
        "npcs": [(npc, seen.get(npc.pk)) for npc in npcs],
        "other_npcs": [(npc.pk, npc.name) for npc in everyone if npc.pk not in cards],
    }
