"""Saves worlds, gives them keys and keeps their old names. The caller must lock the campaign first."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple
from uuid import uuid4

from campaign.maps.atlases import atlas_of
from campaign.models import MappedWorld, Sector
from traveller.space.atlas import Atlas, world_key
from traveller.space.keys import new_keys
from traveller.space.worlds import World


class Stored(NamedTuple):
    """How many worlds `store_worlds` added, changed and left alone."""

    added: int
    changed: int
    unlisted: int
    """Worlds of the sector that were not given, and stay as they were."""


def restamp(sector: Sector) -> None:
    """Save the sector, and tell every process that its atlas is out of date."""
    sector.stamp = uuid4()
    sector.save()


def store_worlds(sector: Sector, worlds: Iterable[World]) -> Stored:
    """Add or update worlds, matching them by hex. One that is there already keeps its key."""
    atlas, rows = atlas_of(sector.campaign_id), {row.hex: row for row in sector.worlds.all()}
    new, changed = [], []
    for world in worlds:
        if not (row := rows.pop(world.position.hex, None)):
            new.append(replace(world, sector=sector.name))
        elif any(getattr(row, fact) != getattr(world, fact) for fact in MappedWorld.FACTS):
            if world_key(row.name) != world_key(world.name):
                _keep_former_name(atlas, row)
            changed.append(_with_facts(row, world))
    MappedWorld.objects.bulk_create(
        changed, update_conflicts=True, unique_fields=["id"], update_fields=MappedWorld.FACTS
    )
    MappedWorld.objects.bulk_create(
        _with_facts(MappedWorld(sector=sector, hex=world.hex, key=key), world)
        for world, key in zip(new, new_keys(new, atlas), strict=True)
    )
    restamp(sector)
    return Stored(len(new), len(changed), len(rows))


def _with_facts(row: MappedWorld, world: World) -> MappedWorld:
    for fact in MappedWorld.FACTS:
        setattr(row, fact, getattr(world, fact))
    return row


def _keep_former_name(atlas: Atlas, row: MappedWorld) -> None:
    """Let a renamed world still be found by its old name, if that name used to find it."""
    if row.name and (meant := atlas.locate(row.name)) and meant.key == row.key:
        row.other_names.get_or_create(key=world_key(row.name), defaults={"is_former": True})
