"""`xboat campaign new`, which creates a campaign."""

from argparse import ArgumentParser
from typing import Any

from campaign.actions import create_campaign
from campaign.commandline import GameCommand
from traveller.calendar import parse_date


class Command(GameCommand):
    help = "Create a campaign."

    def add_arguments(self, parser: ArgumentParser) -> None:
        new = parser.add_subparsers(required=True, metavar="{new}").add_parser("new", help=self.help)
        new.add_argument("slug", help="a short name for commands and page addresses")
        new.add_argument("--referee", required=True, metavar="EMAIL")
        new.add_argument("--name", default="", help="the name that players see (default: from the slug)")
        new.add_argument("--start", default="001-1107", metavar="DATE", help="new characters' first date")
        new.add_argument("--json", action="store_true", help="print a JSON line")

    def run(self, **options: Any) -> None:
        campaign = create_campaign(
            options["slug"],
            referee=options["referee"],
            name=options["name"],
            start_date=parse_date(options["start"]),
            by=None,
        )
        if options["json"]:
            self.write_json(slug=campaign.slug, name=campaign.name, referee=campaign.founder.email)
        else:
            self.stdout.write(f"Created {campaign} ({campaign.slug}), refereed by {campaign.founder.email}.")
