"""The command `xboat story`, which prints a character's turns."""

from argparse import ArgumentParser
from textwrap import indent
from typing import Any

from campaign.actions import campaign_named
from campaign.commandline import GameCommand
from characters.actions import character_meant
from mailturns.story import Passage, passage, story_parts
from traveller.calendar import format_date
from traveller.errors import Refusal


class Command(GameCommand):
    help = "Print a character's story, with the turns that were brought in."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help="the campaign's short name")
        parser.add_argument("character")
        parser.add_argument("--json", action="store_true", help="print a JSON line for each turn")

    def run(self, **options: Any) -> None:
        cast = campaign_named(options["slug"]).characters.order_by("name_key")
        if not (character := character_meant(options["character"], cast)):
            names = ", ".join(one.name for one in cast) or "none yet"
            raise Refusal(f"No one character is called “{options['character']}”. The campaign has {names}.")
        turns = (told for told in map(passage, story_parts(character).iterator(200)) if told.has_begun)
        told = None
        for told in turns:
            if options["json"]:
                reply = told.prose if told.is_answered else None
                self.write_json(turn=told.number, submissions=told.submissions, reply=reply)
            else:
                self.write_text(_in_words(told))
        if not (told or options["json"]):
            self.write_text(f"{character}’s story has not begun.")


def _in_words(told: Passage) -> str:
    when = f"{told.step.place}, {format_date(told.step.date)}" if told.step else told.real_dates
    blocks = [
        f"Turn {told.number} ({when or 'with the referee'})",
        *(indent(text, "> ", lambda line: True) for text in told.submissions),
        told.prose,
        told.aside,
        *(f"{item.heading}: {item.text}" for item in told.heard),
        *(f"Attached: {file.name}" for file in (*told.own_files, *told.files)),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"
