"""A site for one benchmark, in a temporary folder. None of the user's own settings reaches it."""

import logging
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django
from django.core.management import call_command
from django.db import connection

from mailturns import tracing
from xboat.garbage import freeze_what_is_loaded

SETTINGS = ("XBOAT_", "EMAIL_URL", "IMAP_URL", "ANYMAIL_", "DATABASE_URL", "REDIS_URL", "CELERY_")


@contextmanager
def temporary_site(*app: str, **settings: str) -> Iterator[Path]:
    """Set Django up, with one app's tables or all. Processes that this one starts get the same settings."""
    with tempfile.TemporaryDirectory(prefix="xboat-benchmark-") as folder:
        for name in [name for name in os.environ if name.startswith(SETTINGS)]:
            del os.environ[name]
        os.environ.update(XBOAT_HOME=folder, DJANGO_SETTINGS_MODULE="xboat.settings", **settings)
        django.setup()
        freeze_what_is_loaded()
        # Written, as in real use, but not among the figures.
        tracing.logger.propagate = False
        tracing.logger.addHandler(handler := logging.FileHandler(Path(folder, "mail.log")))
        handler.setFormatter(logging.getLogger().handlers[0].formatter)
        call_command("migrate", *app, verbosity=0)
        yield Path(folder)
        connection.close()
