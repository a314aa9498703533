"""The command `xboat character new`, which adds a character."""

from argparse import ArgumentParser
from typing import Any

from campaign.actions import campaign_named
from campaign.commandline import GameCommand
from campaign.maps.atlases import resolve_place
from mailturns.actions.players import add_character
from mailturns.models import OutgoingMail
from traveller.calendar import parse_date

FATES: dict[str, str] = {
    OutgoingMail.State.SENT: "The welcome is sent.",
    OutgoingMail.State.PRACTICE: "No mail is leaving: the welcome is in the practice mailbox.",
    OutgoingMail.State.QUEUED: "The welcome is in the outbox, and leaves while Xboat runs.",
    OutgoingMail.State.FAILED: "The outgoing server refused the welcome.",
}


class Command(GameCommand):
    help = "Add a character and mail the welcome."

    def add_arguments(self, parser: ArgumentParser) -> None:
        new = parser.add_subparsers(required=True, metavar="{new}").add_parser("new", help=self.help)
        new.add_argument("slug", help="the campaign's short name")
        new.add_argument("name")
        new.add_argument("--player", required=True, metavar="EMAIL")
        new.add_argument("--at", required=True, metavar="PLACE", help="where the character starts")
        new.add_argument("--start", metavar="DATE", help="their first date (default: the campaign's)")
        new.add_argument("--json", action="store_true", help="print a JSON line")

    def run(self, **options: Any) -> None:
        campaign = campaign_named(options["slug"])
        character = add_character(
            campaign,
            options["name"],
            player=options["player"],
            at=resolve_place(campaign, options["at"]),
            start_date=parse_date(options["start"]) if options["start"] else None,
            by=campaign.founder,
        )
        welcome = campaign.outgoing.filter(character=character).earliest("id")
        if options["json"]:
            self.write_json(character=character.name, player=welcome.to, welcome=welcome.state)
        else:
            self.stdout.write(
                f"Added {character} for {welcome.to}. {FATES[welcome.state]} {welcome.error}".strip()
            )
