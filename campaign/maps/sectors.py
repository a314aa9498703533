"""Adding, moving and removing sectors. `timelines.actions.maps` also updates the places in timelines."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from django.db import transaction

from campaign.access import lock_as_referee
from campaign.maps.atlases import atlas_of
from campaign.maps.worlds import WorldCounts, restamp, store_worlds
from campaign.models import Campaign, MappedRoute, Person, Sector
from traveller.dice import Dice
from traveller.errors import Refusal
from traveller.figures import counted
from traveller.names import choose, clean_name, name_key
from traveller.procedures import Play
from traveller.rules.worlds.generation import DENSITIES, mail_routes, roll_subsector
from traveller.space.hexes import parse_subsector
from traveller.space.reading.metadata import Metadata, read_metadata
from traveller.space.reading.sectors import SectorFile, read_sector
from traveller.space.worlds import LONGEST_NAME
from traveller.tables import Table, caveats

MOST_SECTORS = 100


@dataclass(frozen=True)
class SectorReport:
    """What importing or generating a sector did, as the referee is told it."""

    sector: Sector
    stored: WorldCounts
    warnings: list[str]

    def __str__(self) -> str:
        sector, (added, changed, _) = self.sector, self.stored
        where = f"{sector} lies at {sector.x},{sector.y} and is read in {sector.scheme} codes"
        return f"{where}: {counted(added, 'world')} added, {changed:,} changed."


@dataclass(frozen=True)
class Upload:
    """A sector's file and metadata, parsed beforehand so that the campaign is not locked meanwhile."""

    file: SectorFile
    metadata: Metadata | None
    name: str

    @classmethod
    def read(cls, data: bytes, file_name: str, metadata: bytes | None = None, *, name: str = "") -> "Upload":
        file, path = read_sector(data), PurePath(file_name)
        about = None if metadata is None else read_metadata(metadata, name, file.name, path.name, path.stem)
        return cls(file, about, name.strip() or (about and about.name) or file.name or path.stem[:100])


@transaction.atomic
def store_sector(
    campaign: Campaign,
    upload: Upload,
    *,
    position: tuple[int, int] | None = None,
    scheme: str = "",
    by: Person,
) -> SectorReport:
    """Add a sector, or update the one of that name. It keeps its position and scheme unless given others."""
    lock_as_referee(campaign, by)
    about, worlds = upload.metadata, upload.file.worlds.values()
    warnings = [*upload.file.warnings, *(about.warnings if about else ())]
    position = position or (about and about.position) or upload.file.position
    sector = _sector_for(campaign, upload.name, position)
    if not position and not sector.pk:
        warnings.append("No position was given. Move it from 0,0 if it is to lie beside published sectors.")
    sector.scheme = (
        choose(scheme, Sector.Scheme.values, what="a scheme of codes") if scheme else sector.scheme
    )
    sector.name_subsectors(about.subsectors if about else {})
    restamp(sector)
    stored = store_worlds(sector, worlds)
    if about and about.routes:
        sector.routes.all().delete()
        MappedRoute.objects.bulk_create(MappedRoute.between(sector, *ends) for ends in sorted(about.routes))
    if stored.unlisted:
        warnings.append(
            f"The file lacks {counted(stored.unlisted, 'world')} of this sector, which the map keeps."
        )
    if sector.scheme == "standard" and any(world.port in ("S", "N", "R") for world in worlds):
        warnings.append("Some ports are of class S, N or R, which only the house codes have.")
    return SectorReport(sector, stored, warnings)


@transaction.atomic
def store_subsector(
    campaign: Campaign,
    sector_name: str,
    letter: str = "A",
    *,
    position: tuple[int, int] | None = None,
    name: str = "",
    density: str = "standard",
    world_names: Sequence[str] = (),
    seed: str = "",
    replaced: Mapping[str, Table[Any]] | None = None,
    by: Person,
) -> SectorReport:
    """Generate a subsector where no world lies. A seed makes the result repeatable."""
    lock_as_referee(campaign, by)
    sector, letter = _sector_for(campaign, sector_name, position), parse_subsector(letter)
    atlas = atlas_of(campaign)
    if sector.pk and sector.scheme != "house":
        raise Refusal(
            f"{sector} is in standard codes, and generated worlds are in house codes. Name a new sector."
        )
    if any(world.sector == sector.name and world.subsector == letter for world in atlas):
        raise Refusal(f"Subsector {letter} of {sector} has worlds already. Choose another letter.")
    generator = random.Random(f"{seed} {letter}" if seed else None)
    play = Play(Dice(lambda sides: generator.randint(1, sides)), replaced=replaced or {})
    worlds = roll_subsector(
        play,
        letter,
        density=choose(density, DENSITIES, what="a density"),
        names=[clean_name(one, what="A world's name", longest=LONGEST_NAME) for one in world_names],
        taken=(world.name for world in atlas),
    )
    sector.scheme = Sector.Scheme.HOUSE
    sector.name_subsectors({letter: clean_name(name)} if name.strip() else {})
    restamp(sector)
    MappedRoute.objects.bulk_create(
        MappedRoute.between(sector, *ends) for ends in sorted(mail_routes(worlds))
    )
    caveat = caveats(play.used.values())
    return SectorReport(sector, store_worlds(sector, worlds), [caveat] if caveat else [])


@transaction.atomic
def change_sector(sector: Sector, *, name: str, position: tuple[int, int], scheme: str, by: Person) -> None:
    lock_as_referee(sector.campaign, by)
    if not (current := Sector.objects.filter(pk=sector.pk).first()):
        raise Refusal(f"{sector} has been removed.")
    current.name = _sector_name(name)
    if _named(sector.campaign, current.name) not in (None, current):
        raise Refusal(f"Another sector is named {current.name}.")
    current.scheme = choose(scheme, Sector.Scheme.values, what="a scheme of codes")
    _move(current, position)
    restamp(current)


@transaction.atomic
def remove_sector(sector: Sector, *, by: Person) -> None:
    """Remove a sector with its worlds. Timelines keep their places, which are free text again."""
    lock_as_referee(sector.campaign, by)
    sector.delete()


def _sector_name(typed: str) -> str:
    """Clean a name and drop its brackets, which would break a label like `Aramis (Deneb 3110)`."""
    return clean_name(typed.translate(str.maketrans("()", "  ")), what="The sector's name")


def _named(campaign: Campaign, name: str) -> Sector | None:
    return next(
        (sector for sector in campaign.sectors.all() if name_key(sector.name) == name_key(name)), None
    )


def _sector_for(campaign: Campaign, name: str, position: tuple[int, int] | None) -> Sector:
    """Return the sector of this name, or an unsaved new one, moved to the position if there is one."""
    name = _sector_name(name)
    if not (sector := _named(campaign, name)):
        others = list(campaign.sectors.all())
        if len(others) >= MOST_SECTORS:
            raise Refusal(f"A map may have {MOST_SECTORS} sectors at most.")
        if others and not position:
            raise Refusal(
                f"{name} needs a position beside the other sectors: {others[0]} lies at {others[0].x},"
                f"{others[0].y}. Give its X and Y or its metadata or, to update a sector, that sector's name."
            )
        sector = Sector(campaign=campaign, name=name, x=0, y=0)
    _move(sector, position or (sector.x, sector.y))
    return sector


def _move(sector: Sector, position: tuple[int, int]) -> None:
    sector.x, sector.y = position
    if there := sector.campaign.sectors.filter(x=sector.x, y=sector.y).exclude(pk=sector.pk).first():
        raise Refusal(
            f"{there} lies at {sector.x},{sector.y}. Give another position or, to update it, that name."
        )
