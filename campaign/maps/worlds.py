"""Storing and removing worlds, and setting the jump ratings from which travel times are worked out."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple
from uuid import uuid4

from django.db import transaction

from campaign.access import lock_as_referee
from campaign.maps.atlases import atlas_of
from campaign.models import Campaign, MappedWorld, Person, Sector
from traveller.errors import Refusal
from traveller.names import clean_name
from traveller.space.atlas import Atlas, new_keys, world_key
from traveller.space.codes import parse_bases, parse_uwp
from traveller.space.routes import check_jump
from traveller.space.worlds import LONGEST_NAME, World


class WorldCounts(NamedTuple):
    """How many worlds `store_worlds` added, changed and left alone."""

    added: int
    changed: int
    unlisted: int
    """Worlds of the sector that were not given, and stay as they were."""


def restamp(sector: Sector) -> None:
    """Save the sector, and tell every process that its atlas is out of date."""
    sector.stamp = uuid4()
    sector.save()


def store_worlds(sector: Sector, worlds: Iterable[World]) -> WorldCounts:
    """Add or update worlds, matching them by hex. One that is there already keeps its key.

    Every world is stored through this. The caller must lock the campaign first.
    """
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
    return WorldCounts(len(new), len(changed), len(rows))


def _with_facts(row: MappedWorld, world: World) -> MappedWorld:
    for fact in MappedWorld.FACTS:
        setattr(row, fact, getattr(world, fact))
    return row


def _keep_former_name(atlas: Atlas, row: MappedWorld) -> None:
    """Let a renamed world still be found by its old name, if that name used to find it."""
    if row.name and (meant := atlas.locate(row.name)) and meant.key == row.key:
        row.other_names.get_or_create(key=world_key(row.name), defaults={"is_former": True})


def lock_sector(sector: Sector, by: Person) -> None:
    """Lock the sector's campaign as its referee, and reload the sector."""
    lock_as_referee(sector.campaign, by)
    try:
        sector.refresh_from_db()
    except Sector.DoesNotExist:
        raise Refusal(f"{sector} has been removed.") from None


@transaction.atomic
def store_world(sector: Sector, world: World, *, by: Person) -> None:
    """Change the world in that hex of the sector, or add one."""
    lock_sector(sector, by)
    name = world.name.strip() and clean_name(world.name, longest=LONGEST_NAME)
    store_worlds(
        sector, [replace(world, name=name, uwp=parse_uwp(world.uwp), bases=parse_bases(world.bases))]
    )


@transaction.atomic
def remove_world(world: MappedWorld, *, by: Person) -> None:
    lock_sector(world.sector, by)
    world.delete()
    restamp(world.sector)


@transaction.atomic
def set_jump_ratings(campaign: Campaign, *, mail: int, travel: int, by: Person) -> None:
    """Set the campaign's ratings. News and NPC appearances that are already recorded keep theirs."""
    lock_as_referee(campaign, by)
    campaign.mail_jump, campaign.travel_jump = check_jump(mail), check_jump(travel)
    campaign.save(update_fields=["mail_jump", "travel_jump"])
