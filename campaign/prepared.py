"""Querysets, inserts and updates that are compiled once, for the path of a mail only.

Django takes ten times as long to build such a statement as the database takes to run it. This is the one
module that uses Django's private parts. Whatever it cannot do as Django would, it refuses with a TypeError.
"""

import re
from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import cache
from itertools import product
from operator import itemgetter
from types import NoneType
from typing import Any, Generic, NoReturn, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.base import ModelState
from django.db.models.query import FlatValuesListIterable, ModelIterable, ValuesListIterable
from django.db.models.signals import post_init, post_save, pre_save
from django.db.transaction import TransactionManagementError

Arguments = ParamSpec("Arguments")
Row = TypeVar("Row")
AnyModel = TypeVar("AnyModel", bound=Model)

# Of this many runs, the first two are compared with the plain queryset.
_RUNS_PER_CHECK = 1000
_WRITTEN_DATE = re.compile(r"\d{4}-\d\d-\d\d")
# Values that these fields hand to the database as they are.
_UNCHANGED = {
    *product((models.CharField, models.EmailField, models.TextField), (str,)),
    *product((models.BigAutoField, models.ForeignKey, models.PositiveIntegerField), (int,)),
    *product((models.CharField, models.DateTimeField, models.ForeignKey, models.OneToOneField), (NoneType,)),
    (models.BooleanField, bool),
}


def _refuse(what: str) -> NoReturn:
    raise TypeError(f"A prepared statement cannot {what}. Use a plain queryset, or `save`.")


class _Slot(Expression):
    """Stands in for an argument while the queryset is built."""

    def __init__(self, position: int) -> None:
        super().__init__(output_field=Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return "%s", [self]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Expression) and other != "":  # Django itself compares each value with ""
            _refuse("branch on an argument")
        return self is other


@cache
def _with_question_marks(sql: str, count: int) -> str:
    return sql % (("?",) * count)


def _execute(connection: Any, sql: str, values: list[Any]) -> Any:
    """Run the statement on Django's cursor if anything watches the queries, and otherwise on the driver's.

    On PostgreSQL the driver's cursor sends the values apart from the SQL, so the server can reuse its plan.
    """
    connection.close_if_health_check_failed()
    if connection.connection is None or connection.execute_wrappers or connection.queries_logged:
        cursor = connection.cursor()
        cursor.execute(sql, values)
        return cursor
    connection.validate_no_broken_transaction()
    with connection.wrap_database_errors:
        if connection.vendor == "sqlite":
            return connection.connection.execute(_with_question_marks(sql, len(values)), values)
        return connection.Database.Cursor(connection.connection).execute(sql, values)


class _Loader:
    """Makes a model instance from its columns of a row. Like unpickling, it skips the slow `__init__`."""

    def __init__(self, selected: dict[str, Any], columns: list[Any]) -> None:
        self._model, positions = selected["model"], selected["select_fields"]
        if post_init.has_listeners(self._model) or _overrides(self._model, "__init__", "from_db"):
            _refuse(f"run the code that {self._model.__name__} adds to `__init__`")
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


def _overrides(model: Any, *methods: str) -> bool:
    own_classes = model.__mro__[: model.__mro__.index(Model)]
    return any(name in vars(one) for one in own_classes for name in methods)


def _row_maker(rows: Any, compiler: Any, columns: list[Any]) -> Callable[[Any], Any]:
    """Return the function that turns a row from the database into what the queryset would give."""
    if rows._iterable_class is FlatValuesListIterable:
        return itemgetter(0)
    if rows._iterable_class is ValuesListIterable:
        return lambda row: tuple(row[: len(columns)])  # `distinct` may add the columns of its order
    if rows._iterable_class is not ModelIterable:
        _refuse("give dictionaries or named tuples")
    if rows.query.annotation_select or rows.query.extra_select or rows._prefetch_related_lookups:
        _refuse("add annotations or prefetched rows to a model")
    return _Loader(compiler.klass_info, columns).load


class _Compiled:
    """One queryset's SQL for one kind of database."""

    def __init__(self, build: Callable[..., Any], count: int, connection: Any) -> None:
        with connection.execute_wrapper(lambda *_: _refuse("keep the result of another query")):
            rows = build(*map(_Slot, range(count)))
        if rows.db != DEFAULT_DB_ALIAS:
            _refuse("use another database")
        self._compiler = compiler = rows.query.get_compiler(connection=connection)
        self._sql, self._parameters = compiler.as_sql()
        if any(
            isinstance(it, date) or (type(it) is str and _WRITTEN_DATE.match(it)) for it in self._parameters
        ):
            _refuse("keep a date or time that is not one of its arguments")
        columns = [column for column, _, _ in compiler.select]
        self._converters = compiler.get_converters(columns)
        self._make_row = _row_maker(rows, compiler, columns)
        self._locks = rows.query.select_for_update and connection.features.has_select_for_update
        self._build, self._runs = build, 0

    def run(self, arguments: Sequence[Any], connection: Any) -> list[Any]:
        if self._locks and connection.get_autocommit():
            raise TransactionManagementError("select_for_update cannot be used outside of a transaction.")
        given = [_for_lookup(value, connection) for value in arguments]
        values = [given[it.position] if type(it) is _Slot else it for it in self._parameters]
        # A slot is always truthy, so a falsy argument might have taken another branch of the function.
        if self._runs % _RUNS_PER_CHECK < 2 or not all(arguments):
            self._compare(self._build(*arguments), values, connection)
        self._runs += 1
        rows = _execute(connection, self._sql, values).fetchall()
        if rows and self._converters:
            rows = self._compiler.apply_converters(rows, self._converters)
        return list(map(self._make_row, rows))

    def _compare(self, plain: Any, values: list[Any], connection: Any) -> None:
        sql, parameters = plain.query.get_compiler(connection=connection).as_sql()
        # Django puts brackets round a slot.
        if (self._sql.replace("(%s)", "%s"), values) != (sql.replace("(%s)", "%s"), list(parameters)):
            _refuse("work out a value while it is built, change an argument or branch on one")


def _for_lookup(value: Any, connection: Any) -> Any:
    if isinstance(value, int | str):
        return value
    if not (isinstance(value, datetime) and value.tzinfo):
        _refuse(f"take a {type(value).__name__}, only whole numbers, strings and times with a zone")
    return connection.ops.adapt_datetimefield_value(value)


class Prepared(Generic[Arguments, Row]):
    """Decorates a function that returns a queryset. Calling it then gives the rows, as a list.

    The function may only hand its arguments to lookups, and all else in it must be constant. The queryset may
    give models, with `select_related`, `only` or `defer`, or the tuples or flat values of `values_list`.
    """

    def __init__(self, build: Callable[Arguments, QuerySet[Any, Row]]) -> None:
        self._build = build
        self._compiled: dict[tuple[str, int], _Compiled] = {}

    def __call__(self, *arguments: Arguments.args, **named: Arguments.kwargs) -> list[Row]:
        if named:
            _refuse("take arguments by name")
        connection = connections[DEFAULT_DB_ALIAS]
        if (key := (connection.vendor, len(arguments))) not in self._compiled:
            self._compiled[key] = _Compiled(self._build, len(arguments), connection)
        return self._compiled[key].run(arguments, connection)

    def first(self, *arguments: Arguments.args, **named: Arguments.kwargs) -> Row | None:
        """Return the first row, or None. The queryset should be sliced, unless only one row can match."""
        return next(iter(self(*arguments, **named)), None)


def insert(row: AnyModel) -> AnyModel:
    """Save a new row. Like `save`, it sends `pre_save` and `post_save`, which feeds the search index."""
    connection = connections[DEFAULT_DB_ALIAS]
    sql, fields = _insert_sql(type(row))
    if row.pk is not None and row._meta.auto_field:
        _refuse("insert a row that has an id already")
    if any(getattr(row, f"{name}_id") is None for name, one in row._state.fields_cache.items() if one):
        _refuse("point at a row that was not saved first")
    pre_save.send(type(row), instance=row, raw=False, using=DEFAULT_DB_ALIAS, update_fields=None)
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
    """Store these changes and set them on the row. It sends no signal, so it is not for searchable text.

    Return False, and change nothing, if the row is gone or another writer changed one of `unless_changed`.
    """
    connection = connections[DEFAULT_DB_ALIAS]
    sql, fields = _update_sql(type(row), tuple(changes), unless_changed)
    watched = [*(getattr(row, name) for name in unless_changed), row.pk]
    if None in watched or any(isinstance(one, Model) and one.pk is None for one in changes.values()):
        _refuse("watch an empty field, or use a row that was not saved first")
    values = [value.pk if isinstance(value, Model) else value for value in [*changes.values(), *watched]]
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
    if _overrides(model, "save"):
        _refuse(f"run the code that {model.__name__} adds to `save`")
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
