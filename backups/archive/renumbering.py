"""Checks an archive's rows and gives them new ids. No id, key or path in an archive is used as it stands."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any
from uuid import UUID, uuid4, uuid5

from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.db.models import FileField

from backups.archive.contents import WITHHELD, archived_tables, is_dropped
from backups.packing import file_columns
from backups.rows import Row, bad_value
from backups.schema import Column, Table, columns, plain_type, references
from backups.unpacking import Bundle
from campaign.models import Campaign, Person

# Only the transaction that stores the campaign can say what ids these get, so they keep the archive's.
NUMBERED_LAST = (Campaign, Person)
# Far enough from the ends of Python's calendar that adding a pace or a time zone cannot overflow.
YEARS = range(1000, 9000)


class _Unusable(Exception):
    pass


class Renumbering:
    """Gives an archive's rows new ids. It reserves them first, so no writer waits while rows are read."""

    def __init__(self, tables: Bundle, digests: dict[str, str]) -> None:
        self._bundle, self._digests, self._salt = tables, digests, uuid4()
        self._paths = archived_tables()
        self.files: dict[str, str] = {}
        """For each path in storage, the member of the zip that goes there."""
        surveyed: list[Table] = [*self._paths, Person]
        self._old = {table: self._survey(table) for table in surveyed}
        self._ids: dict[Table, dict[int, int]] = {}
        with transaction.atomic():
            self._reserved = {
                table: _reserve_ids(table, len(old))
                for table, old in self._old.items()
                if old and table not in NUMBERED_LAST and not table._meta.pk.is_relation
            }

    def rows(self, table: Table) -> Iterator[Row]:
        fields = columns(table)
        withheld = [field for field in fields if field.attname in WITHHELD.get(table._meta.label, ())]
        # With that null, a row would belong to no campaign, or to all.
        towards_campaign = self._paths[table].partition("__")[0]
        steps = [
            (field.attname, not field.null or field.name == towards_campaign, self._step(table, field))
            for field in fields
            if field not in withheld
        ]
        for number, row in enumerate(self._bundle.rows(table), 1):
            for column, is_needed, step in steps:
                try:
                    if (value := row[column]) is not None:
                        row[column] = step(value)
                    elif is_needed:
                        raise _Unusable("is missing")
                except KeyError:
                    raise bad_value(
                        table, number, column, "refers to a row that is not in the archive"
                    ) from None
                except _Unusable as fault:
                    raise bad_value(table, number, column, str(fault)) from None
            for field in withheld:
                row[field.attname] = field.get_default()
            yield row

    def _survey(self, table: Table) -> list[int]:
        """Note the table's files, and return its ids in order, since ids break ties and order lists."""
        key, files, seen = table._meta.pk.attname, file_columns(table), set[int]()
        for number, row in enumerate(self._bundle.lines(table), 1):
            if type(row.get(key)) is not int or row[key] in seen:
                raise bad_value(table, number, key, "is not a whole number, or is used twice")
            seen.add(row[key])
            for column in files:
                if (member := f"files/{row.get(column)}") in self._digests:
                    self.files[self._path(row[column])] = member
        return sorted(seen)

    def _step(self, table: Table, field: Column) -> Callable[[Any], Any]:
        """Return the function that checks a value of this column, and gives the value to store."""
        if target := {table._meta.pk.attname: table, **references(table)}.get(field.attname):
            return (lambda _: None) if is_dropped(target) else self._ids_of(target).__getitem__
        if isinstance(field, FileField):
            return lambda name: self._path(name) if name else ""
        choices = set(dict(field.flatchoices))

        def checked(value: Any) -> Any:
            if choices and value not in choices and not (field.blank and value == ""):
                raise _Unusable("is not one of its choices")
            if isinstance(value, datetime) and (value.tzinfo is None or value.year not in YEARS):
                raise _Unusable("has no time zone, or is out of range")
            try:
                if field.validators:
                    field.run_validators(value)
            except ValidationError as error:
                raise _Unusable(f"cannot be used: {error.messages[0].rstrip('.')}") from None
            # Equal keys stay equal, and none is equal to a key in another campaign.
            return uuid5(self._salt, value.hex) if isinstance(value, UUID) else value

        # Short values recur, and Django's validators are slow.
        return lru_cache(1024)(checked) if plain_type(field) and field.validators else checked

    def _path(self, name: object) -> str:
        digest = self._digests.get(f"files/{name}") or f"missing-{uuid5(self._salt, ascii(name)).hex}"
        return f"import-{self._salt.hex}/{digest}"

    def _ids_of(self, table: Table) -> dict[int, int]:
        if table not in self._ids:
            old = self._old[table]
            if owner := references(table).get(table._meta.pk.attname):
                owners = self._ids_of(owner)
                self._ids[table] = {pk: owners[pk] for pk in old if pk in owners}
            else:
                self._ids[table] = dict(zip(old, self._reserved.get(table, old), strict=True))
        return self._ids[table]


def _reserve_ids(table: Table, count: int) -> Sequence[int]:
    name = table._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT nextval(pg_get_serial_sequence(%s, %s)) FROM generate_series(1, %s) ORDER BY 1",
                [name, table._meta.pk.column, count],
            )
            return [pk for (pk,) in cursor.fetchall()]
        # With AUTOINCREMENT, which Django declares, SQLite gives out no id up to the one noted here.
        cursor.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = %s", [name])
        (last,) = cursor.fetchone()
        cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [name])
        cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [name, last + count])
        return range(last + 1, last + 1 + count)
