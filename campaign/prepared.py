"""Statements that are compiled once, for those that every mail and the busiest pages run.

Django takes ten times as long to build such a statement as the database takes to run it. Elsewhere, use
its querysets as they are.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache
from inspect import signature
from itertools import product
from operator import itemgetter
from types import NoneType
from typing import Any, Generic, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import (
    BigAutoField,
    BooleanField,
    CharField,
    DateTimeField,
    EmailField,
    Expression,
    Field,
    ForeignKey,
    Model,
    OneToOneField,
    PositiveIntegerField,
    QuerySet,
    TextField,
)
from django.db.models.base import ModelState
from django.db.models.query import FlatValuesListIterable
from django.db.models.signals import post_save

Arguments = ParamSpec("Arguments")
Row = TypeVar("Row")
AnyModel = TypeVar("AnyModel", bound=Model)


# Values that these fields hand to the database as they are.
_UNCHANGED = {
    *product((CharField, EmailField, TextField), (str,)),
    *product((BigAutoField, ForeignKey, OneToOneField, PositiveIntegerField), (int,)),
    *product((CharField, DateTimeField, ForeignKey, OneToOneField), (NoneType,)),
    (BooleanField, bool),
}


class _Slot(Expression):
    def __init__(self, position: int) -> None:
        super().__init__(output_field=Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return "%s", [self]


@cache
def _with_question_marks(sql: str, count: int) -> str:
    return sql % (("?",) * count)


def _execute(connection: Any, sql: str, values: list[Any]) -> Any:
    """On the driver's own cursor, with the checks that Django's would make.

    On PostgreSQL that binds on the server, which can then keep its plan for the statement too.
    """
    connection.close_if_health_check_failed()
    if connection.connection is None:
        connection.ensure_connection()
    connection.validate_no_broken_transaction()
    if connection.queries_logged:
        connection.queries_log.append({"sql": sql, "time": "0.000"})
    with connection.wrap_database_errors:
        if connection.vendor == "sqlite":
            return connection.connection.execute(_with_question_marks(sql, len(values)), values)
        return connection.Database.Cursor(connection.connection).execute(sql, values)


class _Loader:
    """Makes an instance from its part of a row, without the slow `__init__`, as unpickling does."""

    def __init__(self, selected: dict[str, Any], columns: list[Any]) -> None:
        self._model, positions = selected["model"], selected["select_fields"]
        self._names = [columns[n].target.attname for n in positions]
        self._own = slice(positions[0], positions[-1] + 1)
        self._key = positions[self._names.index(self._model._meta.pk.attname)]
        self._related = [(one, _Loader(one, columns)) for one in selected.get("related_klass_infos", [])]

    def load(self, row: Sequence[Any]) -> Any:
        if row[self._key] is None:
            return None
        instance, state = self._model.__new__(self._model), ModelState()
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        vars(instance).update(zip(self._names, row[self._own], strict=True), _state=state)
        for link, loader in self._related:
            link["local_setter"](instance, related := loader.load(row))
            if related is not None:
                link["remote_setter"](related, instance)
        return instance


class _Compiled:
    def __init__(self, rows: Any, connection: Any) -> None:
        self._compiler = compiler = rows.query.get_compiler(connection=connection)
        self._sql, self._parameters = compiler.as_sql()
        columns = [column for column, _, _ in compiler.select]
        self._converters = compiler.get_converters(columns)
        self._result: Callable[[Any], Any]
        if rows.query.values_select or rows.query.selected:
            self._result = itemgetter(0) if rows._iterable_class is FlatValuesListIterable else tuple
        else:
            self._result = _Loader(compiler.klass_info, columns).load

    def run(self, arguments: Sequence[Any], connection: Any) -> list[Any]:
        adapt = connection.ops.adapt_datetimefield_value
        given = [adapt(value) if isinstance(value, datetime) else value for value in arguments]
        values = [given[it.position] if type(it) is _Slot else it for it in self._parameters]
        rows = _execute(connection, self._sql, values).fetchall()
        if rows and self._converters:
            rows = self._compiler.apply_converters(rows, self._converters)
        return list(map(self._result, rows))


class Prepared(Generic[Arguments, Row]):
    """Decorates a function that returns a queryset. Calling it then gives the rows, as a list.

    The function runs once, with stand-ins for its arguments, so it may only hand them to lookups. They are
    positional: numbers, strings or times. None matches nothing. `prefetch_related` has no effect.
    """

    def __init__(self, build: Callable[Arguments, QuerySet[Any, Row]]) -> None:
        self._build = build
        self._by_vendor: dict[str, _Compiled] = {}

    def __call__(self, *arguments: Arguments.args, **none: Arguments.kwargs) -> list[Row]:
        connection = connections[DEFAULT_DB_ALIAS]
        if connection.vendor not in self._by_vendor:
            slots: Any = map(_Slot, range(len(signature(self._build).parameters)))
            self._by_vendor[connection.vendor] = _Compiled(self._build(*slots, **none), connection)
        return self._by_vendor[connection.vendor].run(arguments, connection)

    def first(self, *arguments: Arguments.args, **none: Arguments.kwargs) -> Row | None:
        """The queryset should be sliced, unless it can match only one row."""
        return next(iter(self(*arguments, **none)), None)


def insert(row: AnyModel) -> AnyModel:
    """As `save` on a new row. It sends `post_save`, which feeds the search index."""
    connection = connections[DEFAULT_DB_ALIAS]
    sql, fields = _insert_sql(type(row))
    values = _for_saving(fields, [field.pre_save(row, True) for field in fields], connection)
    if connection.vendor == "sqlite":  # which has RETURNING only from 3.35
        key = _execute(connection, sql, values).lastrowid
    else:
        [key] = _execute(connection, f'{sql} RETURNING "{row._meta.pk.column}"', values).fetchone()
    if row.pk is None:
        row.pk = key
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    post_save.send(
        type(row), instance=row, created=True, raw=False, using=DEFAULT_DB_ALIAS, update_fields=None
    )
    return row


def update(row: Model, unless_changed: tuple[str, ...] = (), /, **changes: Any) -> bool:
    """Store these changes, and give them to the row. It sends no signal, so it is not for searchable text.

    False, and nothing is changed, if the row is gone or another writer has changed one of `unless_changed`.
    """
    connection = connections[DEFAULT_DB_ALIAS]
    sql, fields = _update_sql(type(row), tuple(changes), unless_changed)
    given = [*changes.values(), *(getattr(row, name) for name in unless_changed), row.pk]
    values = [value.pk if isinstance(value, Model) else value for value in given]
    if not _execute(connection, sql, _for_saving(fields, values, connection)).rowcount:
        return False
    for name, value in changes.items():
        setattr(row, name, value)
    return True


def _for_saving(fields: list[Any], values: list[Any], connection: Any) -> list[Any]:
    return [
        value if (type(field), type(value)) in _UNCHANGED else field.get_db_prep_save(value, connection)
        for field, value in zip(fields, values, strict=True)
    ]


# SQLite and PostgreSQL spell these two alike.


@cache
def _insert_sql(model: Any) -> tuple[str, list[Any]]:
    table = model._meta
    fields = [field for field in table.concrete_fields if field is not table.auto_field]
    columns, slots = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    return f'INSERT INTO "{table.db_table}" ({columns}) VALUES ({slots})', fields


@cache
def _update_sql(model: Any, changed: tuple[str, ...], kept: tuple[str, ...]) -> tuple[str, list[Any]]:
    table = model._meta
    fields = [*map(table.get_field, changed + kept), table.pk]
    pairs = [f'"{field.column}" = %s' for field in fields]
    changes, conditions = ", ".join(pairs[: len(changed)]), " AND ".join(pairs[len(changed) :])
    return f'UPDATE "{table.db_table}" SET {changes} WHERE {conditions}', fields
