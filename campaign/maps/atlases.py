"""Loads a campaign's stored map as an Atlas, and looks up typed places in it."""

from functools import lru_cache
from typing import Any
from uuid import UUID

from campaign.models import Campaign, MappedRoute, MappedWorld, OtherName, Sector
from traveller.places import Place
from traveller.space.atlas import Atlas
from traveller.space.codes import UNKNOWN_UWP
from traveller.space.hexes import COLUMNS, ROWS, Position
from traveller.space.worlds import World

NO_MAP = Atlas()


def atlas_of(campaign: Campaign | int) -> Atlas:
    """Return the campaign's map, with one small query, or none if its `sectors` are prefetched.

    Each process keeps its copy, and reads the worlds again only when a sector's stamp has changed.
    """
    owner = Campaign(pk=campaign) if isinstance(campaign, int) else campaign
    stamps = frozenset(sector.stamp for sector in owner.sectors.all())
    return _load(owner.pk, stamps) if stamps else NO_MAP


@lru_cache(maxsize=8)
def _load(campaign_id: int, stamps: frozenset[UUID]) -> Atlas:
    sectors = Sector.objects.filter(campaign=campaign_id).in_bulk()
    rows = MappedWorld.objects.filter(sector__in=list(sectors)).order_by("sector", "hex")
    worlds = []
    for row in rows.values("sector", "hex", "key", *MappedWorld.FACTS):
        facts: dict[str, Any] = dict(row)
        sector = sectors[facts.pop("sector")]
        # A damaged archive may hold a blank hex or UWP, since Django's validators skip blanks.
        position = Position.of(facts.pop("hex").zfill(4), sector.x, sector.y)
        facts |= {"uwp": facts["uwp"] or UNKNOWN_UWP, "scheme": sector.scheme}
        worlds.append(World(sector=sector.name, position=position, **facts))
    others = OtherName.objects.filter(world__sector__in=list(sectors))
    return Atlas(worlds, dict(others.values_list("key", "world__key")))


def resolve_place(campaign: Campaign | int, typed: str, *, was: Place | None = None) -> Place:
    """Read a typed place. Free text stays free, and a name that two worlds share is refused.

    `was` is the stored place that a form showed. If that was not edited, it is kept as it is.
    """
    if was and was.text == " ".join(typed.split()):
        return was
    return atlas_of(campaign).place(typed)


def routes_of(campaign: Campaign) -> set[tuple[Position, Position]]:
    """Return the two ends of each route on the map, once, even if two sectors both list it."""
    rows = MappedRoute.objects.filter(sector__campaign=campaign).values_list(
        "sector__x", "sector__y", "start_column", "start_row", "end_column", "end_row"
    )
    routes = set()
    for x, y, *ends in rows:
        start, end = sorted(
            Position(COLUMNS * x + column, ROWS * y + row) for column, row in (ends[:2], ends[2:])
        )
        routes.add((start, end))
    return routes
