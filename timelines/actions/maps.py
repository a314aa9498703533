"""Changes to the map that can bear on places already played.

A stored key is only ever rewritten whole, so that those who were in one place stay in one place.
Times that have been played are not reckoned again.
"""

from dataclasses import replace
from typing import Any

from django.db import transaction
from django.db.models import Q

from campaign.access import lock_as_referee
from campaign.maps.atlases import atlas_of
from campaign.maps.sectors import SectorReport, Upload, store_sector, store_subsector
from campaign.maps.worlds import lock_sector, restamp, store_world
from campaign.models import Campaign, MappedWorld, OtherName, Person, Sector
from characters.tables import own_tables
from timelines.actions.corrections import check_meetings
from timelines.models import History, Span
from timelines.places import Loose, loose_places, rows_with_places
from traveller.errors import Refusal
from traveller.places import bare_key, parse_place
from traveller.space.worlds import World


@transaction.atomic
def import_sector(
    campaign: Campaign,
    upload: Upload,
    *,
    position: tuple[int, int] | None = None,
    scheme: str = "",
    by: Person,
) -> SectorReport:
    return _settled(store_sector(campaign, upload, position=position, scheme=scheme, by=by))


@transaction.atomic
def generate_subsector(
    campaign: Campaign, sector_name: str, letter: str = "A", *, by: Person, **options: Any
) -> SectorReport:
    """Roll a subsector and add it to the map. The options are those of `store_subsector`."""
    tables = own_tables(campaign)
    return _settled(store_subsector(campaign, sector_name, letter, replaced=tables, by=by, **options))


@transaction.atomic
def edit_world(sector: Sector, world: World, *, by: Person) -> None:
    store_world(sector, world, by=by)
    _adopt(sector.campaign)


@transaction.atomic
def tie_place(campaign: Campaign, key: str, world: str, *, by: Person) -> World:
    """Declare that a free-text place is, and always was, this world. Its name now finds the world."""
    lock_as_referee(campaign, by)
    if key not in [loose.key for loose in loose_places(campaign)]:
        raise Refusal("That place is on the map already, or no longer in use.")
    found = atlas_of(campaign).find(world)
    row = MappedWorld.objects.get(sector__campaign=campaign, key=found.key)
    OtherName.objects.filter(world__sector__campaign=campaign, key=key).delete()
    row.other_names.create(key=key)
    restamp(row.sector)
    _rekey(campaign, Q(world=key), found.key)
    return found


@transaction.atomic
def forget_name(name: OtherName, *, by: Person) -> None:
    """Delete a world's other name. A place that was tied by it becomes free text again."""
    sector, key = name.world.sector, name.world.key
    lock_sector(sector, by)
    name.delete()
    restamp(sector)
    if name.is_former:
        return
    atlas, texts = atlas_of(sector.campaign), set[str]()
    for rows in rows_with_places(sector.campaign):
        texts.update(rows.filter(world=key).values_list("place", flat=True))
    freed = [text for text in texts if parse_place(text).world == name.key and not atlas.locate(text)]
    _rekey(sector.campaign, Q(world=key, place__in=freed), name.key)


def _settled(report: SectorReport) -> SectorReport:
    """Match played places to the changed map, and add a warning to the report for each doubtful one."""
    asked = [f"{loose.question} Tie it to one." for loose in _adopt(report.sector.campaign)]
    return replace(report, warnings=[*asked, *report.warnings])


def _adopt(campaign: Campaign) -> list[Loose]:
    """Tie each free-text place that now names one world to it. Return those that might name several."""
    atlas, doubtful = atlas_of(campaign), []
    for loose in loose_places(campaign):
        world, *others = {atlas.locate(text) for text in loose.texts}
        # Such a name still matches its other bearer, even if that has been renamed.
        is_shared = sum(bare_key(choice.key) == loose.key for choice in loose.choices) > 1
        if world and not others and not is_shared:
            _rekey(campaign, Q(world=loose.key), world.key)
        elif loose.choices:
            doubtful.append(loose)
    return doubtful


def _rekey(campaign: Campaign, which: Q, key: str) -> None:
    moved = list(Span.objects.filter(which, character__campaign=campaign).values_list("pk", flat=True))
    for rows in rows_with_places(campaign):
        rows.filter(which).update(world=key)
    check_meetings(moved)
    History.advance(campaign.pk)
