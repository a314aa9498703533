"""What all of Xboat's management commands share."""

import json
import logging
import re
import sys
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from campaign.damage import check_anew, damage_behind, note_in_use
from campaign.site_problems import full_disk
from traveller.errors import Refusal

UNUSABLE_INPUT = 2


def migrate() -> None:
    """Bring the database up to date, so that any command works on an empty home and beside any other."""
    with FileLock(settings.XBOAT_HOME / "migrate.lock"):
        check_anew()
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0)
        note_in_use()


def read_file(file: str, limit: int) -> bytes:
    """Read a file, or standard input for "-". Stop one byte past the limit, which shows it is too big."""
    try:
        if file == "-":
            return sys.stdin.buffer.read(limit + 1)
        with Path(file).open("rb") as opened:
            return opened.read(limit + 1)
    except OSError as error:
        raise Refusal(f"“{file}” cannot be read: {error.strerror}.") from None


class GameCommand(BaseCommand):
    """The base of Xboat's commands, which define `run`. A Refusal exits with its message and status 2."""

    requires_system_checks = []
    # A server logs each step of each mail. From any other command that would be noise.
    logs_mail = False
    suppressed_base_arguments = {
        "--version",
        "--verbosity",
        "--settings",
        "--pythonpath",
        "--traceback",
        "--no-color",
        "--force-color",
    }

    def run(self, **options: Any) -> None:
        raise NotImplementedError

    def needs_database(self, **options: Any) -> bool:
        return True

    def handle(self, *args: Any, **options: Any) -> None:
        if not self.logs_mail:
            logging.getLogger("xboat.mail").setLevel(logging.WARNING)
        try:
            if self.needs_database(**options):
                migrate()
            self.run(**options)
        except Refusal as refusal:
            raise CommandError(refusal, returncode=UNUSABLE_INPUT) from None
        except DatabaseError as error:
            if damage := damage_behind(error):
                raise CommandError(damage, returncode=UNUSABLE_INPUT) from None
            if not isinstance(error, OperationalError):
                raise
            cause = f"{error}. {disk.summary} {disk.fix}" if (disk := full_disk()) else error
            raise CommandError(f"The database cannot be used: {cause}", returncode=UNUSABLE_INPUT) from None

    def write_json(self, **keys: Any) -> None:
        self.stdout.write(json.dumps(keys))

    def write_text(self, text: str) -> None:
        """Print a line, with control characters replaced so that users' text cannot steer the terminal."""
        self.stdout.write(re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text) + "\n")
