"""The `xboat backup` command."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from backups.backup import back_up
from backups.management.writing import WritingCommand
from campaign.progress import ConsoleProgress


class Command(WritingCommand):
    help = "Copy the whole site to one file. Xboat may be serving meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the zip to write")
        parser.add_argument("--json", action="store_true", help="print a JSON line")

    def run(self, **options: Any) -> None:
        path = self.destination(options["file"])
        self.report(path, back_up(path, ConsoleProgress()), as_json=options["json"])
