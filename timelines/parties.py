"""Reads characters' places, ships and clocks into a `Party`, which plans a meeting. For the referee alone."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import permutations

from campaign.maps.atlases import atlas_of
from campaign.models import Campaign
from characters.models import Character
from characters.sheets import sheets_of
from timelines.checker import load_network, presents
from timelines.journeys import SpanEnd, last_at_a_world, mapped_seconds
from timelines.models import Span
from timelines.models.events import ONE_JUMP
from timelines.solver import Network
from timelines.verdicts import Presence, in_one_place
from traveller.errors import Refusal
from traveller.places import Place, destination_of, split_spots
from traveller.sheets import Sheet
from traveller.ships.ship import Ship
from traveller.space.atlas import Atlas
from traveller.space.parties import Party, Terms, Traveller, completed
from traveller.space.routes import LONGEST_JUMP


def party_of(
    campaign: Campaign,
    characters: Sequence[Character],
    scenes: Mapping[Character, Sequence[Character]] | None = None,
    terms: Terms | None = None,
) -> Party:
    """Return the party as it stands now. `scenes` gives each one's whole scene, which travels as one."""
    terms = terms or Terms()
    company = {one: (scenes or {}).get(one, [one]) for one in characters}
    sheets = {} if terms.by_passage else sheets_of([member for scene in company.values() for member in scene])
    atlas, spans, travellers = atlas_of(campaign), presents(characters), []
    for one, now in zip(characters, spans, strict=True):
        ship = best_ship(sheets[member] for member in company[one] if member in sheets)
        left = last_at_a_world(now)
        travellers.append(
            traveller_at(now, SpanEnd(left.ends, left.world), ship, campaign, atlas, left_from=left.place)
        )
    mates = [
        (n, m) for (n, one), (m, other) in permutations(enumerate(characters), 2) if other in company[one]
    ]
    leads = leads_among(load_network(campaign.pk), [now.presence for now in spans], mates)
    if any(lead > 0 for (one, other), lead in leads.items() if one == other):
        raise Refusal(
            "Some of them share a scene although their times do not fit, so no wait can bring all of them "
            "level. Part that scene first."
        )
    is_in_one_place = all(in_one_place(one.presence, other.presence) for one, other in permutations(spans, 2))
    return Party(travellers, leads, atlas, terms, is_in_one_place)


def best_ship(sheets: Iterable[Sheet]) -> Ship | None:
    """Return the ship with the longest jump among those that these characters are aboard, if any can jump."""
    ships = (sheet.ship for sheet in sheets if sheet.ship and sheet.ship.can_jump)
    return max(ships, key=lambda ship: ship.jump, default=None)


def traveller_at(
    now: Span, left: SpanEnd, ship: Ship | None, campaign: Campaign, atlas: Atlas, *, left_from: str = ""
) -> Traveller:
    """Return a character as a traveller. `left` is their last stop at a world, and `left_from` its name."""
    name, aboard = now.character.name, ship.name if ship else ""
    jump = min(ship.jump, LONGEST_JUMP) if ship else campaign.travel_jump
    if now.world:
        return Traveller(name, _whole_world(atlas, Place(now.place, now.world)), jump, aboard)
    under_way = now.ends - left.at
    if bound_for := destination_of(now.place):
        world = atlas.locate(bound_for.text)
        start = _whole_world(atlas, Place(bound_for.text, world.key) if world else bound_for)
        whole = max(mapped_seconds(atlas, left.world, start.world, jump, ONE_JUMP), ONE_JUMP)
        return Traveller(name, start, jump, aboard, arrives_in=max(whole - under_way, 0))
    start = _whole_world(atlas, Place(left_from, left.world))
    return Traveller(name, start, jump, aboard, under_way=under_way)


def _whole_world(atlas: Atlas, place: Place) -> Place:
    """Drop the spot from a place. It may be one character's secret, and the others' drafts name the place."""
    world = atlas.by_key(place.world)
    return Place(world.label if world else split_spots(place.text)[-1].strip(), place.world)


def leads_among(
    network: Network, now: Sequence[Presence], mates: Collection[tuple[int, int]] = ()
) -> dict[tuple[int, int], int]:
    """Return a `Party`'s leads. `mates` are the pairs, by position, who must play equally long."""
    leads = dict.fromkeys(mates, 0)
    for (n, one), (m, other) in permutations(enumerate(now), 2):
        least, _ = network.lead_range(one.clock, other.clock)
        if least is not None:
            lead = other.at + least - one.at
            leads[n, m] = max(lead, leads.get((n, m), lead))
    return completed(leads, len(now)) if mates else leads
