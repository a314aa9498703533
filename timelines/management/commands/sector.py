"""The `xboat sector` command."""

import re
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from campaign.actions import campaign_named
from campaign.commandline import GameCommand, read_file
from campaign.maps.sectors import SectorReport, Upload
from campaign.models import MappedWorld, Sector
from timelines.actions.maps import generate_subsector, import_sector
from traveller.figures import counted
from traveller.rules.worlds.generation import DENSITIES
from traveller.space.hexes import parse_sector_position
from traveller.space.reading.decoding import MAX_BYTES
from traveller.space.reading.sectors import read_sector


class Command(GameCommand):
    help = "Read a sector file, add it to a campaign's map, or generate a subsector."

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        read = actions.add_parser("read", help="list a sector file's worlds, and store nothing")
        read.add_argument("file", help="in Traveller Map's tab, column or legacy format")
        add = actions.add_parser("import", help="add a sector to the campaign's map, or update it")
        add.add_argument("slug")
        add.add_argument("file")
        add.add_argument("metadata", nargs="?", metavar="METADATA.xml")
        add.add_argument("--name", default="", help="the sector's name (default: from the files)")
        add.add_argument("--codes", default="", choices=Sector.Scheme.values, help="default: standard")
        generate = actions.add_parser("generate", help="roll a subsector by the house rules")
        generate.add_argument("slug")
        generate.add_argument("sector", help="the name of a new sector, or of one in house codes")
        generate.add_argument("subsector", nargs="?", default="A", help="a letter from A to P")
        generate.add_argument("--name", default="", help="the subsector's name")
        generate.add_argument("--density", default="standard", choices=DENSITIES)
        generate.add_argument("--world", action="append", default=[], help="a name to give to a world")
        generate.add_argument("--seed", default="", help="the same seed gives the same worlds")
        for action in (add, generate):
            action.add_argument("--position", metavar="X,Y", help="the sector's position, such as -4,-1")
            # Otherwise argparse takes -4,-1 for an option.
            action._negative_number_matcher = re.compile(r"-\d")
        for action in (read, add, generate):
            action.add_argument("--json", action="store_true", help="print JSON Lines")

    def needs_database(self, **options: Any) -> bool:
        return options["action"] != "read"

    def run(self, **options: Any) -> None:
        if options["action"] == "read":
            self._read(options["file"], options["json"])
            return
        report = self._store(**options)
        self._warn(report.warnings)
        if options["json"]:
            sector = report.sector
            where = {"sector": sector.name, "x": sector.x, "y": sector.y, "codes": sector.scheme}
            counts = {"worlds": sector.worlds.count(), **report.stored._asdict()}
            self.write_json(**where, **counts, warnings=report.warnings)
        else:
            self.write_text(str(report))

    def _store(self, *, action: str, slug: str, name: str, **options: Any) -> SectorReport:
        campaign = campaign_named(slug)
        position = parse_sector_position(options["position"]) if options["position"] else None
        if action == "generate":
            return generate_subsector(
                campaign,
                options["sector"],
                options["subsector"],
                position=position,
                name=name,
                density=options["density"],
                world_names=options["world"],
                seed=options["seed"],
                by=campaign.founder,
            )
        data = read_file(options["file"], MAX_BYTES)
        metadata = read_file(options["metadata"], MAX_BYTES) if options["metadata"] else None
        upload = Upload.read(data, Path(options["file"]).name, metadata, name=name)
        return import_sector(
            campaign, upload, position=position, scheme=options["codes"], by=campaign.founder
        )

    def _read(self, file: str, as_json: bool) -> None:
        read = read_sector(read_file(file, MAX_BYTES))
        self._warn(read.warnings)
        for hex, world in read.worlds.items():
            if as_json:
                self.write_json(hex=hex, **{fact: getattr(world, fact) for fact in MappedWorld.FACTS})
            else:
                self.write_text(
                    f"{hex}  {world.name:20}  {world.uwp}  {world.bases:2}  {world.zone}".rstrip()
                )
        if not as_json:
            self.write_text(f"{counted(len(read.worlds), 'world')}, in the {read.layout} format.")

    def _warn(self, warnings: list[str]) -> None:
        for warning in warnings:
            self.stderr.write(warning, style_func=str)
