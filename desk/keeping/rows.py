"""A table's rows as JSON Lines, and back."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from datetime import date, time
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import BinaryField, QuerySet

from desk.keeping.schema import Table, columns, plain_type
from traveller.errors import Refusal

Row = dict[str, Any]


def _as_text(value: object) -> str:
    # Django's own encoder would cut times to milliseconds.
    if isinstance(value, date | time):
        return value.isoformat()
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_as_text, check_circular=False)


def select(rows: QuerySet[Any]) -> Iterator[Row]:
    fields = columns(rows.model)
    names = [field.attname for field in fields]
    values = rows.order_by("pk").values_list(*names)
    # A stored mail may be 25 MB.
    at_once = 1 if any(isinstance(field, BinaryField) for field in fields) else 100
    return (dict(zip(names, row, strict=True)) for row in values.iterator(at_once))


def encode(row: Row) -> bytes:
    return f"{_ENCODER.encode(row)}\n".encode(errors="backslashreplace")


def decode(table: Table, rows: Iterable[Row]) -> Iterator[Row]:
    """Makes every column of the table a Python value, in place. One that a row lacks takes its default."""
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
