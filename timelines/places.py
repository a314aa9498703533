"""Finds the places that a campaign has stored, and those of them that are not on its map."""

from collections import defaultdict
from typing import Any, NamedTuple

from django.db.models import QuerySet

from campaign.maps.atlases import atlas_of
from campaign.models import Campaign
from timelines.models import Span
from traveller.places import bare_key, split_spots
from traveller.space.worlds import World


def rows_with_places(campaign: Campaign) -> list[QuerySet[Any]]:
    """Return a queryset for each kind of row in the campaign that has a `place` and a `world`."""
    spans = Span.objects.filter(character__campaign=campaign)
    others = (campaign.news, campaign.plans, campaign.npcs, campaign.notes, campaign.own_tables)
    return [spans, *(rows.all() for rows in others)]


class Loose(NamedTuple):
    """A place that is on no map, with every way in which it was typed."""

    key: str
    texts: list[str]
    choices: list[World]
    """The worlds that its name might mean."""

    @property
    def name(self) -> str:
        return split_spots(self.texts[0])[-1].strip()

    @property
    def question(self) -> str:
        return f"“{self.name}” has been played, and could be {' or '.join(map(str, self.choices))}."


def loose_places(campaign: Campaign) -> list[Loose]:
    atlas, texts = atlas_of(campaign), defaultdict[str, set[str]](set)
    for rows in rows_with_places(campaign):
        for key, text in rows.exclude(world="").order_by().values_list("world", "place").distinct():
            if not atlas.by_key(key):
                texts[key].add(text)
    namesakes = defaultdict[str, list[World]](list)
    for world in atlas if texts else ():
        namesakes[bare_key(world.key)].append(world)
    return [
        Loose(key, sorted(texts[key]), namesakes.get(key) or atlas.matches(min(texts[key])))
        for key in sorted(texts)
    ]
