"""Xboat's tables as they are after some set of migrations, which need not be all that this release has."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeAlias

from django.apps import apps as installed
from django.apps.registry import Apps
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import BooleanField, CharField, Field, ForeignKey, IntegerField, Model, TextField

Schema = frozenset[tuple[str, str]]
"""The app and the name of each migration."""

Table = type[Model]
Column: TypeAlias = "Field[Any, Any]"


def _is_ours(app: str) -> bool:
    """Check that an app is not Django's own, whose tables hold only sessions and what `migrate` makes."""
    return app not in {one.label for one in installed.get_app_configs() if one.name.startswith("django.")}


@cache
def newest_schema() -> Schema:
    return frozenset(node for node in MigrationLoader(None).graph.nodes if _is_ours(node[0]))


def applied_schema() -> Schema:
    applied = MigrationRecorder(connections[DEFAULT_DB_ALIAS]).applied_migrations()
    return frozenset(node for node in applied if _is_ours(node[0]))


def unknown_migration(schema: Schema) -> str:
    """Return the name of a migration in this schema that only a newer release has, or ""."""
    return ".".join(min(schema - newest_schema(), default=()))


def tables_of(apps: Apps = installed) -> list[Table]:
    """Return Xboat's tables, each after those it refers to. SQLite inserts slowly in any other order."""
    models = apps.get_models(include_auto_created=True)
    left = dict.fromkeys(one for one in models if _is_ours(one._meta.app_label) and not one._meta.proxy)

    def with_targets(table: Table) -> Iterator[Table]:
        if table in left:
            del left[table]
            for target in references(table).values():
                yield from with_targets(target)
            yield table

    return [one for table in list(left) for one in with_targets(table)]


def tables_at(schema: Schema) -> list[Table]:
    if schema == newest_schema():
        return tables_of()
    return tables_of(MigrationLoader(None).project_state(sorted(schema)).apps)


def columns(table: Table) -> list[Column]:
    return [field for field in table._meta.local_fields if field.concrete and not field.generated]


def plain_type(field: Column) -> type | None:
    """Return the type of a column's values if JSON, Python and the database all hold them alike."""
    if isinstance(field, ForeignKey):
        return plain_type(field.target_field)
    kinds = {IntegerField: int, BooleanField: bool, CharField: str, TextField: str}
    return next((plain for kind, plain in kinds.items() if isinstance(field, kind)), None)


def references(table: Table) -> dict[str, Table]:
    """Return the table to which each foreign key's column points."""
    return {one.attname: one.target_field.model for one in columns(table) if isinstance(one, ForeignKey)}


@contextmanager
def snapshot() -> Iterator[None]:
    """Make every query inside see the database at one moment, without making any writer wait."""
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "postgresql":
        with transaction.atomic(durable=True), database.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
        return
    # atomic() would begin IMMEDIATE, and so hold the write lock.
    with database.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            database.connection.rollback()
