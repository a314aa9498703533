"""Writes a million rows without making a model object of each, as `bulk_create` would."""

from datetime import datetime
from functools import lru_cache
from itertools import chain
from typing import Any

from django.core.management.color import no_style
from django.db import connections
from django.db.models import DateTimeField, JSONField, Max, Model, UUIDField

# SQLite takes 32,766 values in a statement.
BATCH = 1_000


@lru_cache(maxsize=1)
def _stored_time(at: datetime) -> Any:
    return connections["default"].ops.adapt_datetimefield_value(at)


class _Table:
    def __init__(self, model: type[Model]) -> None:
        self.database = connections["default"]
        fields = {field.attname: field for field in model._meta.concrete_fields}
        self.adapted = {
            name: field
            for name, field in fields.items()
            if isinstance(field, DateTimeField | JSONField | UUIDField)
        }
        self.defaults = {
            name: field.get_db_prep_save(field.get_default(), self.database) for name, field in fields.items()
        }
        self.last_id: int = model._default_manager.aggregate(last=Max("pk"))["last"] or 0
        self.waiting: list[tuple[Any, ...]] = []
        columns = ", ".join(f'"{field.column}"' for field in fields.values())
        self.into = f"{model._meta.db_table} ({columns})"

    def add(self, values: dict[str, Any]) -> int:
        self.last_id += 1
        for name in self.adapted.keys() & values.keys():
            value = values[name]
            if isinstance(value, datetime):
                values[name] = _stored_time(value)
            else:
                values[name] = self.adapted[name].get_db_prep_save(value, self.database)
        if "id" in self.defaults:
            values["id"] = self.last_id
        self.waiting.append(tuple((self.defaults | values).values()))
        if len(self.waiting) == BATCH:
            self.write()
        return self.last_id

    def write(self) -> None:
        with self.database.cursor() as cursor:
            if self.database.vendor == "postgresql":
                with cursor.copy(f"COPY {self.into} FROM STDIN") as copy:
                    for row in self.waiting:
                        copy.write_row(row)
            elif self.waiting:
                # One statement, since SQLite writes out its full-text index after each.
                marks = ", ".join([f"({', '.join(['%s'] * len(self.defaults))})"] * len(self.waiting))
                cursor.execute(f"INSERT INTO {self.into} VALUES {marks}", list(chain(*self.waiting)))
        self.waiting.clear()


class Rows:
    """Writes rows in bulk. Use it in a transaction, so that foreign keys are checked only at the end."""

    def __init__(self) -> None:
        self._tables: dict[type[Model], _Table] = {}

    def add(self, model: type[Model], **values: Any) -> int:
        """Queue a row, and return the id that it will have. A field's default is worked out only once."""
        if model not in self._tables:
            self._tables[model] = _Table(model)
        return self._tables[model].add(values)

    def __enter__(self) -> "Rows":
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if error:
            return
        for table in self._tables.values():
            table.write()
        database = connections["default"]
        with database.cursor() as cursor:
            for statement in database.ops.sequence_reset_sql(no_style(), list(self._tables)):
                cursor.execute(statement)
