"""The command `xboat signin`, which prints a sign-in link."""

from argparse import ArgumentParser
from typing import Any

from campaign.commandline import GameCommand
from campaign.models import Person
from campaign.people import clean_address
from campaign.signin import CONSOLE_LIFE, new_link
from mailturns.links import page_url
from traveller.errors import Refusal


class Command(GameCommand):
    help = "Print a sign-in link that works once, within a day."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email", nargs="?", help="a referee or player (default: the site's operator)")
        parser.add_argument("--json", action="store_true", help="print a JSON line")

    def run(self, **options: Any) -> None:
        person = None
        if options["email"]:
            person = Person.objects.filter(email=clean_address(options["email"])).first()
            if person is None:
                raise Refusal(f"Nobody referees or plays as {options['email']}.")
        link = page_url("signin-link", new_link(person, CONSOLE_LIFE))
        if options["json"]:
            self.write_json(link=link)
        else:
            self.write_text(link)
