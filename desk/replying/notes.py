"""The notes and NPCs of the reply page: those linked to the turn's characters or to where they are."""

from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaign.listed import Listed, listed
from campaign.models import Note
from campaign.prepared import Prepared
from characters.models import Character
from desk.cards import with_appearances, with_links
from mailturns.models import Part, Turn
from mailturns.writing import Writing
from timelines.models import Appearance, Clock, Npc

MOST_NOTES, MOST_THREADS = 20, 50
NPC_CARDS = 5

_OfCharacter = Character.notes.through
_OfNpc = Npc.notes.through


def _cast(turn: int) -> "QuerySet[Part, Any]":
    return Part.objects.filter(turn=turn).values("character")


def _here(turn: int) -> Q:
    worlds = Clock.objects.filter(pk__in=_cast(turn), present__world__gt="").values("present__world")
    return Q(world__in=worlds)


def _theirs(turn: int) -> Q:
    """NPCs who are in these characters' stories, or whom they have seen."""
    linked = Npc.characters.through.objects.filter(character__in=_cast(turn))
    met = Appearance.objects.filter(span__character__in=_cast(turn))
    return Q(pk__in=linked.values("npc")) | Q(pk__in=met.values("npc"))


@Prepared
def _npcs(campaign: int, turn: int) -> QuerySet[Npc, Any]:
    npcs = Npc.objects.filter(campaign=campaign).annotate(theirs=_theirs(turn), here=_here(turn))
    return npcs.order_by("-theirs", "-here", "name_key").values_list("pk", "name", "theirs", "here")


@Prepared
def _chosen(npcs: str) -> QuerySet[Npc]:
    return Npc.objects.filter(pk__in=Listed(npcs))


def _linked(turn: int) -> Q:
    return Q(pk__in=_OfCharacter.objects.filter(character__in=_cast(turn)).values("note")) | _here(turn)


@Prepared
def _threads(campaign: int, turn: int) -> QuerySet[Note]:
    """A thread linked to nothing concerns everyone."""
    near = Npc.objects.filter(_theirs(turn) | _here(turn), campaign=campaign)
    loose = [~Exists(links.objects.filter(note=OuterRef("pk"))) for links in (_OfCharacter, _OfNpc)]
    return Note.objects.filter(
        _linked(turn) | Q(pk__in=_OfNpc.objects.filter(npc__in=near).values("note")) | Q(*loose, world=""),
        campaign=campaign,
        is_thread=True,
        closed_at=None,
    )[: MOST_THREADS + 1]


@Prepared
def _notes(campaign: int, turn: int) -> QuerySet[Note]:
    return Note.objects.filter(_linked(turn), campaign=campaign, is_thread=False)[:MOST_NOTES]


def notes_context(turn: Turn, writing: Writing) -> dict[str, Any]:
    """The nearest NPCs and those in the draft get a card. Any other can be chosen by name."""
    threads, notes = _threads(turn.campaign_id, turn.pk), _notes(turn.campaign_id, turn.pk)
    with_links(threads + notes)
    everyone = _npcs(turn.campaign_id, turn.pk)
    near = {pk for pk, _, theirs, here in everyone if theirs or here}
    seen = {sighting.npc_id: sighting for sighting in writing.sightings}
    wanted = [pk for rank, (pk, *_) in enumerate(everyone) if rank < NPC_CARDS or pk in seen]
    cards = {npc.pk: npc for npc in _chosen(listed(wanted))} if wanted else {}
    npcs = with_appearances(cards[pk] for pk in wanted if pk in cards)
    return {
        "threads": threads[:MOST_THREADS],
        "has_more_threads": len(threads) > MOST_THREADS,
        "notes": notes,
        "near_npcs": [npc for npc in npcs if npc.pk in near],
        "more_near_npcs": len(near - cards.keys()),
        "npcs": [(npc, seen.get(npc.pk)) for npc in npcs],
        "other_npcs": [(pk, name) for pk, name, *_ in everyone if pk not in cards],
    }
