"""The search for a world where two characters can meet, before `traveller.space.parties`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from traveller.calendar import WEEK
from traveller.space.atlas import Atlas
from traveller.space.worlds import World

if TYPE_CHECKING:
    from campaign.models import Campaign
    from timelines.models import Span
    from timelines.verdicts import Verdict


@dataclass(frozen=True)
class Venue:
    world: World
    jumps: tuple[int, int]
    """How many jumps each of the two characters makes."""
    seconds: int
    """The time until they meet, by the clock of the one who is ahead."""


def soonest_venue(atlas: Atlas, one: World, other: World, jump: int, *, lead: int = 0) -> Venue | None:
    """Return where two characters can meet soonest. `lead` is how far ahead the first is, in seconds.

    Only the stops of a shortest route are tried, since no other world is nearer to both than one of those.
    """
    route = atlas.route(one, other, jump)
    if not route:
        return None
    venues = (
        Venue(
            world,
            (jumps, route.jumps - jumps),
            max(jumps * WEEK - max(-lead, 0), (route.jumps - jumps) * WEEK - max(lead, 0), 0),
        )
        for jumps, world in enumerate(route.worlds)
    )
    return min(venues, key=lambda it: (it.seconds, it.world.zone == "red", it.jumps[lead < 0]))


def propose_venue(campaign: "Campaign", first: "Span", second: "Span", verdict: "Verdict") -> Venue | None:
    """Return the world where two characters can meet soonest, if both are at worlds that a route joins."""
    # Imported here so that `soonest_venue` works without Django.
    from campaign.maps.atlases import atlas_of

    atlas, shortfall = atlas_of(campaign), verdict.shortfall
    one, other = atlas.by_key(first.world), atlas.by_key(second.world)
    if not one or not other:
        return None
    lead = shortfall.seconds * (1 if shortfall.ahead == first.character_id else -1) if shortfall else 0
    return soonest_venue(atlas, one, other, campaign.travel_jump, lead=lead)
