"""`xboat route`, which plans a journey on a campaign's map."""

from argparse import ArgumentParser
from typing import Any

from campaign.actions import campaign_named
from campaign.commandline import GameCommand
from campaign.maps.atlases import atlas_of
from traveller.space.routes import no_route


class Command(GameCommand):
    help = "Plan the route with the fewest jumps between two worlds of a campaign's map."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("start", metavar="FROM", help='a name, or a sector and hex such as "Deneb 1925"')
        parser.add_argument("end", metavar="TO")
        parser.add_argument("--jump", type=int, metavar="N", help="the jump rating (default: the campaign's)")
        parser.add_argument(
            "--fuel", action="store_true", help="stop only where there is fuel or a gas giant"
        )
        parser.add_argument("--avoid-red", action="store_true", help="stop in no red zone")
        parser.add_argument("--json", action="store_true", help="print a JSON line")

    def run(self, **options: Any) -> None:
        campaign = campaign_named(options["slug"])
        atlas = atlas_of(campaign)
        start, end = atlas.find(options["start"]), atlas.find(options["end"])
        jump = campaign.travel_jump if options["jump"] is None else options["jump"]
        limits = {"needs_fuel": options["fuel"], "avoid_red": options["avoid_red"]}
        route = atlas.route(start, end, jump, **limits)
        if options["json"]:
            path = route and [{"sector": it.sector, "hex": it.hex, "name": it.name} for it in route.worlds]
            self.write_json(parsecs=atlas.parsecs(start, end), jumps=route and route.jumps, path=path)
        elif route:
            stops = (f"{number:3}. {stop}" for number, stop in enumerate(route.stops, 1))
            self.write_text("\n".join([route.summary, *stops]))
        else:
            self.write_text(no_route(start, end, jump, **limits))
