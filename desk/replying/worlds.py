"""The worlds whose profiles the reply page shows."""

import re

from campaign.maps.atlases import atlas_of
from characters.models import Character
from traveller.space.atlas import Atlas
from traveller.space.worlds import World

_DESTINATION = re.compile(r"\b(?:to|for|towards?) (.+)", re.IGNORECASE)


def world_at(atlas: Atlas, key: str, place: str) -> World | None:
    """Return a place's world on the map or, for one such as `in jump to Efate`, the world ahead."""
    if key:
        return atlas.by_key(key)
    ahead = _DESTINATION.search(place)
    return atlas.locate(ahead[1]) if ahead else None


def worlds_of(cast: list[Character]) -> list[World]:
    atlas, presents = atlas_of(cast[0].campaign), (one.clock.present for one in cast)
    return list(dict.fromkeys(filter(None, (world_at(atlas, now.world, now.place) for now in presents))))
