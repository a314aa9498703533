"""Gathers those who are to meet, with the scenes that travel with them. For the referee alone."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, replace
from urllib.parse import urlencode

from campaign.models import Campaign
from characters.actions import character_meant
from characters.models import Character
from mailturns.links import page_url
from mailturns.models import Part
from timelines.actions.meetings import check_in_play
from timelines.parties import party_of
from traveller.errors import Refusal
from traveller.names import suggestion
from traveller.space.parties import Party, Terms

LARGEST_PARTY = 12

Scenes = dict[Character, list[Character]]


def scenes_of(characters: Sequence[Character]) -> Scenes:
    """Return everyone in each character's open turn, themselves included."""
    turns = Part.objects.filter(character__in=characters, is_open=True).values("turn")
    members = defaultdict(list)
    for part in Part.objects.filter(turn__in=turns).select_related("character").order_by("character"):
        members[part.turn_id].append(part.character)
    found = {one: scene for scene in members.values() for one in scene}
    return {one: found.get(one, [one]) for one in characters}


def gather(campaign: Campaign, characters: Sequence[Character], terms: Terms) -> tuple[Party, Scenes]:
    if not 2 <= len(characters) <= LARGEST_PARTY:
        raise Refusal(f"Choose from 2 to {LARGEST_PARTY} characters.")
    check_in_play(*characters)
    scenes = scenes_of(characters)
    return party_of(campaign, characters, scenes, terms), scenes


def planner_query(characters: Sequence[Character], terms: Terms, **more: str) -> str:
    """Return the query string that opens the planner's page on these characters."""
    ticked = {name: "on" for name, is_on in asdict(terms).items() if is_on}
    return urlencode({"who": [one.pk for one in characters], **ticked, **more}, doseq=True)


def party_named(character: Character, names: Sequence[str], terms: Terms) -> Party:
    """Return the party of a character and of those whom a referee has named. It is a rule's `Play.party`."""
    campaign = character.campaign
    cast, chosen = list(campaign.characters.all()), [character]
    for name in names:
        chosen += _meant(name, cast)
    if len(chosen := list(dict.fromkeys(chosen))) == 1:
        raise Refusal(f"Name someone for {character} to meet.")
    party, _ = gather(campaign, chosen, terms)
    return replace(party, page=f"{page_url('planner', campaign.slug)}?{planner_query(chosen, terms)}")


def _meant(typed: str, cast: list[Character]) -> list[Character]:
    """Return the character with this name or, for `Bo and Cy`, each of them."""
    if found := character_meant(typed, cast):
        return [found]
    one, _, other = typed.removeprefix("and ").partition(" and ")
    if one == typed:
        advice = suggestion(typed, [it.name for it in cast])
        raise Refusal(f"“{typed[:40]}” is not the name of one of this campaign’s characters.{advice}")
    return [found for name in (one, other) if name for found in _meant(name, cast)]
