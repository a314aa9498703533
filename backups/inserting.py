"""Stores rows as they are, in bulk. `bulk_create` is several times slower, and stamps `auto_now` afresh."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from sqlite3 import sqlite_version_info
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import BinaryField, JSONField

from backups.rows import Row
from backups.schema import Column, Table, columns, plain_type

Batch = list[list[Any]]
"""Rows as the database's driver takes them."""

BATCH_BYTES = 4 * 2**20
# Before 3.32, SQLite took 999 values in a statement.
BATCH_VALUES = 10_000 if sqlite_version_info >= (3, 32) else 999


@contextmanager
def large_cache() -> Iterator[None]:
    """Enlarge SQLite's cache for a while. Its usual 2 MB cannot hold a large campaign's indexes."""
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor != "sqlite":
        yield
        return
    with database.cursor() as cursor:
        (usual,) = cursor.execute("PRAGMA cache_size").fetchone()
        cursor.execute("PRAGMA cache_size = -32000")
        try:
            yield
        finally:
            cursor.execute(f"PRAGMA cache_size = {usual}")


def insert_rows(table: Table, rows: Iterable[Row]) -> None:
    fields = columns(table)
    for batch in batches(fields, rows):
        write(table, fields, batch)


def batches(fields: Sequence[Column], rows: Iterable[Row]) -> Iterator[Batch]:
    """Convert rows for the database's driver, and group them for `write`. This needs no transaction."""
    database, names = connections[DEFAULT_DB_ALIAS], [field.attname for field in fields]
    texts = [at for at, field in enumerate(fields) if plain_type(field) is str]
    bulky = [at for at, field in enumerate(fields) if isinstance(field, BinaryField | JSONField)]
    adapted = [(at, field.get_db_prep_save) for at, field in enumerate(fields) if not plain_type(field)]
    batch, size, most = Batch(), 0, BATCH_VALUES // len(fields)
    for row in rows:
        values = [row[name] for name in names]
        for at in texts:
            if text := values[at]:
                size += len(text)
                # SQLite can hold a NUL in text, and PostgreSQL cannot.
                values[at] = text.replace("\0", "\ufffd")
        for at in bulky:
            size += len(values[at] if isinstance(values[at], bytes | memoryview) else repr(values[at]))
        for at, adapt in adapted:
            if values[at] is not None:
                values[at] = adapt(values[at], database)
        batch.append(values)
        if len(batch) == most or size >= BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def write(table: Table, fields: Sequence[Column], batch: Batch) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    quote = database.ops.quote_name
    into = f"{quote(table._meta.db_table)} ({', '.join(quote(str(field.column)) for field in fields)})"
    with database.cursor() as cursor, database.wrap_database_errors:
        if database.vendor == "postgresql":
            with cursor.copy(f"COPY {into} FROM STDIN") as copy:
                for values in batch:
                    copy.write_row(values)
        else:
            # One statement, since SQLite writes out its full-text index after each.
            marks = ", ".join([f"({', '.join('?' * len(fields))})"] * len(batch))
            database.connection.execute(f"INSERT INTO {into} VALUES {marks}", list(chain(*batch)))
