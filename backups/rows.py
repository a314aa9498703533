"""Turns a table's rows into JSON Lines, and back."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, time
from io import BytesIO
from typing import Any

from django.core.exceptions import ValidationError
from django.db import connection
from django.db.models import BinaryField, QuerySet
from django.db.models.expressions import RawSQL

from backups.schema import Column, Table, columns, plain_type
from traveller.errors import Refusal

Row = dict[str, Any]

# A multiple of three, so that the pieces in Base64 join up with no padding between them.
PIECE = 3 * 2**16


def _as_text(value: object) -> str:
    # Django's own encoder would cut times to milliseconds.
    return value.isoformat() if isinstance(value, date | time) else str(value)


_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_as_text, check_circular=False)


def select(rows: QuerySet[Any]) -> Iterator[Row]:
    """Yield rows as dicts. Bytes, up to 25 MB of mail, come as an iterator: read it before the next row."""
    table, names = rows.model, [field.attname for field in columns(rows.model)]
    binary = [field for field in columns(table) if isinstance(field, BinaryField)]
    wanted: dict[str, Any] = {name: name for name in names}
    if connection.vendor == "sqlite":
        for field in binary:
            # Only a large one is opened by its rowid, since a connection remembers every blob that it opens.
            column, rowid = f'"{field.column}"', f'"{table._meta.db_table}".rowid'
            choice = f"CASE WHEN length({column}) > {PIECE} THEN {rowid} ELSE {column} END"
            wanted[field.attname] = RawSQL(choice, [], output_field=BinaryField())
    for values in rows.order_by("pk").values_list(*wanted.values()).iterator(1 if binary else 100):
        row = dict(zip(names, values, strict=True))
        for field in binary:
            if row[field.attname] is not None:
                row[field.attname] = _pieces(field, row[field.attname])
        yield row


def _pieces(field: Column, selected: Any) -> Iterator[bytes]:
    if isinstance(selected, int):
        source = connection.connection.blobopen(
            field.model._meta.db_table, field.column, selected, readonly=True
        )
    else:
        source = BytesIO(selected)
    with source:
        while piece := source.read(PIECE):
            yield piece


def encode(row: Row, binary: Sequence[str]) -> Iterator[bytes]:
    """Yield the row's line of JSON, in parts. `binary` names the columns that `select` gives in pieces."""
    streams = {column: row.pop(column) for column in binary if row[column] is not None}
    yield _ENCODER.encode(row)[:-1].encode(errors="backslashreplace")
    for column, pieces in streams.items():
        yield f',"{column}":"'.encode()
        yield from map(b64encode, pieces)
        yield b'"'
    yield b"}\n"


def decode(table: Table, rows: Iterable[Row]) -> Iterator[Row]:
    """Convert each row's JSON values to Python's, in place. A column that a row lacks takes its default."""
    fields = [(field.attname, plain_type(field), field) for field in columns(table)]
    for number, row in enumerate(rows, 1):
        for column, plain, field in fields:
            if column not in row:
                row[column] = field.get_default()
            value = row[column]
            if value is not None and type(value) is not plain:
                try:
                    row[column] = field.to_python(value)
                except (ValidationError, ValueError, TypeError, OverflowError):
                    raise bad_value(table, number, column, "is of the wrong kind") from None
        yield row


def bad_value(table: Table, number: int, column: str, fault: str) -> Refusal:
    return Refusal(f"In {table._meta.label_lower}, line {number}, “{column}” {fault}.")
