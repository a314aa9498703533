"""The `xboat sheet` command."""

from argparse import ArgumentParser
from typing import Any

from campaign.commandline import GameCommand, read_file
from traveller.figures import format_credits
from traveller.pasted.reader import MOST_BYTES, read_sheet, text_of_file
from traveller.pasted.result import PastedSheet
from traveller.pasted.systems import propose_system
from traveller.sheets import SYSTEMS
from traveller.wording import listed, tally


class Command(GameCommand):
    help = "Show what is understood of a character sheet."

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        read = actions.add_parser("read", help="show what is understood of a sheet, and store nothing")
        read.add_argument("file", help="a text file, or - for standard input")
        read.add_argument("--json", action="store_true", help="print one line of JSON")

    def needs_database(self, **options: Any) -> bool:
        return False

    def run(self, **options: Any) -> None:
        pasted = read_sheet(text_of_file(read_file(options["file"], MOST_BYTES)))
        if options["json"]:
            self._write_as_json(pasted)
        else:
            self._write_as_text(pasted)

    def _write_as_json(self, pasted: PastedSheet) -> None:
        cash = pasted.credits
        self.write_json(
            name=pasted.name or None,
            traits=pasted.traits,
            skills=pasted.skills,
            credits=None if cash is None else int(cash) if cash == int(cash) else float(cash),
            gear=pasted.gear,
            unread=pasted.unread,
            system=propose_system(pasted).system,
            **{part: getattr(pasted, part) for part in ("tas", "fields", "secrets", "history", "conflicts")},
        )

    def _write_as_text(self, pasted: PastedSheet) -> None:
        system, why = propose_system(pasted)
        rows = [
            ("name", pasted.name),
            ("traits", listed(*(f"{name} {score}" for name, score in pasted.traits.items()))),
            ("skills", listed(*(f"{name}-{level}" for name, level in pasted.skills.items()))),
            ("credits", "" if pasted.credits is None else format_credits(pasted.credits)),
            ("gear", listed(tally(pasted.gear), "TAS membership" if pasted.tas else "")),
            ("system", f"{SYSTEMS[system]}, since {why}"),
            *(("field", f"{name}: {text}") for name, text in pasted.fields.items()),
            *(("secret", f"{name}: {text}") for name, text in pasted.secrets.items()),
            *(("history", line) for line in pasted.history),
            *(("conflict", line) for line in pasted.conflicts),
            *(("unread", line) for line in pasted.unread or [""]),
        ]
        for label, text in rows:
            self.write_text(f"{label + ':':10}{text or '(none)'}")
