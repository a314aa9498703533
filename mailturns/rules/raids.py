"""Whether piracy has put a subsector on alert."""

from collections.abc import Iterable

from characters.models import Character
from mailturns.models import Entry
from timelines.checker import load_network
from traveller.calendar import MONTH
from traveller.places import parse_place
from traveller.space.atlas import Atlas


def _district(atlas: Atlas, place: str) -> object:
    """A subsector or, off the map, the place itself."""
    world = atlas.locate(place)
    return (world.sector, world.subsector) if world else parse_place(place).world or None


def raids_nearby(
    character: Character, clock: int, place: str, atlas: Atlas, *, drafted: Iterable[str] = ()
) -> bool:
    """Whether a raid there surely lies in the month before this moment of the character's own time.

    The raid of someone whose clock is not tied to theirs has no date for them, and so does not count.
    """
    if (here := _district(atlas, place)) is None:
        return False
    if any(where and _district(atlas, where) == here for where in drafted):
        return True
    raids = Entry.objects.filter(change__character__campaign=character.campaign_id, change__kind="raid")
    rows = raids.exclude(change__to="").values_list("change__to", "span__character", "span__ends")
    near = [(raider, at) for where, raider, at in rows if _district(atlas, where) == here]
    if not near:
        return False
    network = load_network(character.campaign_id)
    for raider, at in near:
        least, most = network.lead_range(character.pk, raider)
        if least is not None and most is not None and clock - MONTH <= at + least and at + most <= clock:
            return True
    return False
