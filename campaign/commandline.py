"""What all of Xboat's management commands share."""

import json
import logging
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from traveller.errors import Refusal

UNUSABLE_INPUT = 2
MIGRATION_LOCK = int.from_bytes(b"xboat")


def migrate() -> None:
    """Bring the database up to date, so that any command works on an empty home and beside any other."""
    with FileLock(settings.XBOAT_HOME / "migrate.lock"):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            with _alone_among_hosts():
                call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def _alone_among_hosts() -> Iterator[None]:
    """Hosts that share PostgreSQL need not share a folder. Whoever waits finds nothing left to do."""
    if connection.vendor != "postgresql":
        yield
        return

    def call(function: str) -> bool:
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT {function}(%s)", [MIGRATION_LOCK])
            return cursor.fetchone()[0]

    # A statement that waited would hold a snapshot, for which an index built concurrently waits in turn.
    while not call("pg_try_advisory_lock"):
        time.sleep(0.2)
    try:
        yield
    finally:
        call("pg_advisory_unlock")


def read_file(file: str, limit: int) -> bytes:
    """One byte more than the limit is enough to refuse a file of any size."""
    try:
        if file == "-":
            return sys.stdin.buffer.read(limit + 1)
        with Path(file).open("rb") as opened:
            return opened.read(limit + 1)
    except OSError as error:
        raise Refusal(f"“{file}” cannot be read: {error.strerror}.") from None


class GameCommand(BaseCommand):
    """Subclasses define `run`. A Refusal ends the command with its message and exit status 2."""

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
        except OperationalError as error:
            raise CommandError(f"The database cannot be used: {error}", returncode=UNUSABLE_INPUT) from None

    def write_json(self, **keys: Any) -> None:
        self.stdout.write(json.dumps(keys))

    def write_text(self, text: str) -> None:
        """Users' text stays text: a terminal would obey the control characters in it."""
        self.stdout.write(re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text) + "\n")
