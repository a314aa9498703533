"""The `xboat migrate` command."""

import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.core.management.commands import migrate
from django.db import connection
from django.db.models.signals import pre_migrate
from filelock import FileLock

from backups.rotation import back_up_before_migration
from campaign.commandline import UNUSABLE_INPUT
from campaign.damage import check_anew
from campaign.progress import ConsoleProgress
from traveller.errors import Refusal

MIGRATION_LOCK = int.from_bytes(b"xboat")


@contextmanager
def _alone_among_hosts() -> Iterator[None]:
    """Hold PostgreSQL's lock on migrating. A lock file would not do, as hosts need not share a folder."""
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


class Command(migrate.Command):
    """Django's `migrate`, with a backup first. Every other command runs it when the database is behind."""

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--no-backup", dest="backup", action="store_false", help="Skips the backup that is made first."
        )

    def run_from_argv(self, argv: list[str]) -> None:
        """Check for damage, but only when run by hand: a restore may migrate where there is no file yet."""
        with FileLock(settings.XBOAT_HOME / "migrate.lock"):
            check_anew()
        super().run_from_argv(argv)

    def handle(self, *args: Any, **options: Any) -> None:
        if options["backup"] and (connection.vendor == "sqlite" or not settings.CELERY_BROKER_URL):
            pre_migrate.connect(self.back_up, sender=apps.get_app_config("desk"))
        try:
            with _alone_among_hosts():
                super().handle(*args, **options)
        finally:
            pre_migrate.disconnect(self.back_up, sender=apps.get_app_config("desk"))

    def migration_progress_callback(self, *args: Any, **options: Any) -> None:
        """Also free the models that each migration builds. A first `serve` would keep their 50 MB."""
        super().migration_progress_callback(*args, **options)
        gc.collect()

    def back_up(self, plan: list[Any], **_: Any) -> None:
        try:
            path = back_up_before_migration(ConsoleProgress()) if plan else None
        except (Refusal, OSError) as cause:
            raise CommandError(
                f"The database needs migrating, and could not be backed up first. {cause} "
                "Mend that, or run `xboat migrate --no-backup`.",
                returncode=UNUSABLE_INPUT,
            ) from None
        if path:
            self.stderr.write(f"Backed up to {path} before migrating.", style_func=str)
