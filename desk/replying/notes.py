"""The notes and NPCs of the reply page: those linked to the turn's characters or to where they are."""

from typing import Any

from django.db.models import Q

from campaign.models import Note
from characters.models import Character
from desk.cards import with_appearances, with_links
from mailturns.models import Turn
from mailturns.writing import Writing
from timelines.models import Appearance, Npc

MOST_NOTES, MOST_THREADS = 20, 50
NPC_CARDS = 5


def _npcs(campaign_id: int, cast: list[Character], worlds: set[str]) -> tuple[list[Any], set[int]]:
    """Return a row for each NPC, nearest first, and the ids of those in these stories or on these worlds."""
    linked = Npc.characters.through.objects.filter(character__in=cast).values("npc")
    met = Appearance.objects.filter(span__character__in=cast).values("npc")
    everyone = Npc.objects.filter(campaign=campaign_id).annotate(is_theirs=Q(pk__in=linked) | Q(pk__in=met))
    rows = everyone.values_list("pk", "name", "place", "description", "world", "is_theirs", named=True)
    npcs = sorted(rows, key=lambda npc: (not npc.is_theirs, npc.world not in worlds))
    return npcs, {npc.pk for npc in npcs if npc.is_theirs or npc.world in worlds}


def _notes(campaign_id: int, cast: list[Character], worlds: set[str], npcs: set[int]) -> list[Note]:
    """Return the notes on these characters and worlds, and the open threads on them or on these NPCs."""
    linked = Q(characters__in=cast) | Q(world__in=worlds)
    # A thread linked to nothing concerns everyone.
    threads = Q(Q(npcs__in=npcs) | Q(characters=None, npcs=None, world=""), is_thread=True)
    found = Note.objects.filter(
        linked | threads, Q(is_thread=False) | Q(closed_at=None), campaign=campaign_id
    )
    return list(dict.fromkeys(found))


def notes_context(turn: Turn, writing: Writing) -> dict[str, Any]:
    """Return the notes and NPCs to show. The nearest NPCs and those in the draft get a card each."""
    cast = turn.characters
    worlds = {one.clock.present.world for one in cast} - {""}
    everyone, near = _npcs(turn.campaign_id, cast, worlds)
    found = _notes(turn.campaign_id, cast, worlds, near)
    threads, notes = ([note for note in found if note.is_thread == wanted] for wanted in (True, False))
    with_links(threads[:MOST_THREADS] + notes[:MOST_NOTES])
    seen = {sighting.npc_id: sighting for sighting in writing.sightings}
    npcs = with_appearances(
        Npc(pk=npc.pk, name=npc.name, place=npc.place, description=npc.description)
        for rank, npc in enumerate(everyone)
        if rank < NPC_CARDS or npc.pk in seen
    )
    cards = {npc.pk for npc in npcs}
    return {
        "threads": threads[:MOST_THREADS],
        "has_more_threads": len(threads) > MOST_THREADS,
        "notes": notes[:MOST_NOTES],
        "near_npcs": [npc for npc in npcs if npc.pk in near],
        "more_near_npcs": len(near - cards),
        "npcs": [(npc, seen.get(npc.pk)) for npc in npcs],
        "other_npcs": [(npc.pk, npc.name) for npc in everyone if npc.pk not in cards],
    }
