"""Turns off work that Django and PostgreSQL would do for nothing."""

from typing import Any

from django.apps import AppConfig
from django.db.backends.signals import connection_created
from django.db.models.signals import post_migrate
from django.utils.module_loading import import_string


def _plan_for_short_queries(connection: Any, **_: Any) -> None:
    """Stop PostgreSQL from compiling a query or starting workers for it. Either outlasts the query."""
    if connection.vendor == "postgresql":
        connection.connection.execute("SET jit = off; SET max_parallel_workers_per_gather = 0", prepare=False)


class XboatConfig(AppConfig):
    name = "xboat"

    def ready(self) -> None:
        connection_created.connect(_plan_for_short_queries)
        # Xboat uses neither permissions nor content types, which Django makes after each migration.
        post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")
        post_migrate.disconnect(import_string("django.contrib.contenttypes.management.create_contenttypes"))
