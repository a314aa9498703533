"""Passes any number of ids to a statement as one argument."""

from collections.abc import Iterable
from typing import Any

from django.db.models import BigIntegerField, Func, Value


def listed(ids: Iterable[int]) -> str:
    return ",".join([f"{pk:d}" for pk in ids])


class Listed(Func):
    """For an `__in` lookup, as in `Listed(listed(ids))`."""

    template = "(SELECT value FROM json_each('[' || %(expressions)s || ']'))"
    output_field = BigIntegerField()

    def __init__(self, *ids: Any, **extra: Any) -> None:
        super().__init__(*(Value(one) if isinstance(one, str) else one for one in ids), **extra)

    def as_postgresql(self, compiler: Any, connection: Any, **extra: Any) -> Any:
        template = "(SELECT unnest(string_to_array(%(expressions)s, ',')::bigint[]))"
        return self.as_sql(compiler, connection, template=template, **extra)
