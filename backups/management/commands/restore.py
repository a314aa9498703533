"""The `xboat restore` command."""

import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings

from backups.restore import restore
from campaign.commandline import GameCommand
from campaign.progress import ConsoleProgress


class Command(GameCommand):
    help = "Replace the whole site with a backup. Stop Xboat first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", type=Path, help="a file that `xboat backup` wrote, or the name of an automatic backup"
        )
        parser.add_argument(
            "--overwrite", action="store_true", help="replace a site that has data, keeping a safety copy"
        )
        parser.add_argument("--json", action="store_true", help="print a JSON line")

    def needs_database(self, **options: Any) -> bool:
        """Skip the usual migration. The backup is checked first, and the database may be past use."""
        return False

    def run(self, **options: Any) -> None:
        file = options["file"]
        # Pages name a backup without its folder, which is not for strangers to know.
        automatic = settings.XBOAT_HOME / "backups" / file
        if not os.path.lexists(file) and os.path.lexists(automatic):
            file = automatic
        done = restore(file, overwrite=options["overwrite"], progress=ConsoleProgress())
        if options["json"]:
            self.write_json(
                made_at=done.made_at,
                campaigns=done.campaigns,
                held_mail=done.held.mails,
                unscheduled=done.held.drafts,
                safety_copy=done.safety_copy and str(done.safety_copy),
            )
            return
        self.write_text(f"Restored the backup of {done.made_at}. Campaigns: {done.campaigns}.")
        if any(done.held):
            self.write_text(str(done.held))
        if done.safety_copy:
            self.write_text(f"The site as it was is kept in {done.safety_copy}.")
