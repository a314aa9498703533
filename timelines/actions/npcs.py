"""Tracked NPCs, whose appearances follow one another like a letter passed from hand to hand."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import F

from campaign.access import lock_as_referee
from campaign.maps.atlases import atlas_of
from campaign.models import Campaign, Person
from characters.models import Character
from timelines.accounts import whereabouts
from timelines.actions.binding import TooEarly, bind, check_cast
from timelines.checker import present
from timelines.journeys import mapped_seconds
from timelines.models import Appearance, History, Npc, Span, Tie
from timelines.models.events import ONE_JUMP
from timelines.verdicts import in_one_place
from traveller.durations import format_duration
from traveller.errors import Refusal
from traveller.names import clean_name, name_key
from traveller.places import Place
from traveller.space.atlas import Atlas


@transaction.atomic
def track_npc(campaign: Campaign, name: str, *, by: Person) -> Npc:
    lock_as_referee(campaign, by)
    name = clean_name(name, what="The NPC's name")
    return Npc.objects.get_or_create(campaign=campaign, name_key=name_key(name), defaults={"name": name})[0]


@transaction.atomic
def describe_npc(
    npc: Npc, *, name: str, description: str, at: Place | None, characters: Iterable[Character], by: Person
) -> None:
    lock_as_referee(npc.campaign, by)
    name = clean_name(name, what="The NPC's name")
    if npc.campaign.npcs.filter(name_key=name_key(name)).exclude(pk=npc.pk).exists():
        raise Refusal(f"Another NPC is named {name}.")
    npc.name, npc.name_key, npc.description = name, name_key(name), description
    npc.place, npc.world = (at.text, at.world) if at else ("", "")
    npc.save()
    npc.characters.set(characters)


def journey(appearance: Appearance, source: Span, target: Span, atlas: Atlas | None = None) -> Tie:
    """Return the unsaved tie for an NPC's journey between this appearance and the one before or after."""
    stayed = source == target or in_one_place(source.presence, target.presence)
    campaign_id, jump, gap = appearance.npc.campaign_id, appearance.jump, 0
    if not stayed:
        atlas = atlas_of(campaign_id) if atlas is None else atlas
        gap = mapped_seconds(atlas, source.world, target.world, jump, appearance.travel)
    return Tie(
        campaign_id=campaign_id,
        kind=Tie.Kind.NPC,
        source=source,
        target=target,
        gap=gap,
        appearance=appearance,
    )


@transaction.atomic
def record_appearance(
    npc: Npc,
    seen_by: Character,
    *,
    before: Appearance | None = None,
    travel: int | None = None,
    state: str = "",
    by: Person,
) -> Appearance:
    """Record that a character sees the NPC now: after every known appearance, or just before one.

    With no `travel` the NPC's journeys go by the map, and take a week to any place that the map lacks.
    """
    lock_as_referee(npc.campaign, by)
    check_cast(npc.campaign_id, seen_by)
    now, known = present(seen_by), list(npc.appearances.select_related("span__character"))
    if before is not None and before not in known:
        raise Refusal(f"That appearance of {npc} has been withdrawn. Choose its place again.")
    index = known.index(before) if before else len(known)
    position = known[index - 1].position + 1 if index else 0
    npc.appearances.filter(position__gte=position).update(position=F("position") + 1)
    appearance = npc.appearances.create(
        span=now,
        position=position,
        state=state.strip(),
        travel=ONE_JUMP if travel is None else travel,
        jump=npc.campaign.travel_jump if travel is None else None,
        order=History.advance(npc.campaign_id),
    )
    # The tie between the two neighbours stays, so their order survives if this appearance is withdrawn.
    if index:
        last = known[index - 1].span
        try:
            bind(journey(appearance, last, now))
        except TooEarly as early:
            raise Refusal(
                f"{seen_by} cannot yet see {npc} as {last.character} left them {whereabouts(last)}. Play "
                f"{format_duration(early.shortfall.seconds)} more, or put this appearance earlier."
            ) from None
    if before:
        following = known[index].span
        try:
            bind(journey(appearance, now, following))
        except TooEarly as early:
            raise Refusal(
                f"{npc} would be {format_duration(early.shortfall.seconds)} too late for "
                f"{following.character} {whereabouts(following)}. Put this appearance later."
            ) from None
    return appearance
