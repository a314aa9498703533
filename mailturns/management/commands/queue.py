"""The command `xboat queue`, which lists the turns that await the referee."""

from argparse import ArgumentParser
from textwrap import indent
from typing import Any

from django.utils.timesince import timesince

from campaign.actions import campaign_named
from campaign.commandline import GameCommand
from mailturns.queue import decisions, open_turns, submissions_of, unanswered


class Command(GameCommand):
    help = "List the turns that await the referee, oldest first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help="the campaign's short name")
        parser.add_argument("--json", action="store_true", help="print a JSON line for each turn")

    def run(self, **options: Any) -> None:
        campaign = campaign_named(options["slug"])
        owed = unanswered(open_turns(campaign))
        turns = [(turn, turn.waiting_since) for turn in owed if turn.waiting_since]
        for turn, since in turns:
            texts = [submission.text for submission in submissions_of(turn)]
            if options["json"]:
                names = [character.name for character in turn.characters]
                self.write_json(
                    character=turn.names, characters=names, submissions=texts, since=since.isoformat()
                )
            else:
                self.write_text(f"{turn.names}, waiting {timesince(since)}")
                for text in texts:
                    self.write_text(indent(text, "    ") + "\n")
        if not options["json"]:
            if not turns:
                self.write_text("No turn awaits the referee.")
            if held := decisions(campaign).held:
                self.write_text(f"Held mail: {held}. See the Held mail page.")
