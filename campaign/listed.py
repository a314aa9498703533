"""Any number of ids as one argument, since a statement can take only so many."""

from collections.abc import Iterable
from typing import Any

from django.db.models import BigIntegerField, Func


def listed(ids: Iterable[int]) -> str:
    return ",".join([f"{pk:d}" for pk in ids])


class Listed(Func):
    """For an `__in` lookup, as in `Listed(Value(listed(ids)))`."""

    template = "(SELECT value FROM json_each('[' || %(expressions)s || ']'))"
    output_field = BigIntegerField()

    def as_postgresql(self, compiler: Any, connection: Any, **extra: Any) -> Any:
        template = "(SELECT unnest(string_to_array(%(expressions)s, ',')::bigint[]))"
        return self.as_sql(compiler, connection, template=template, **extra)
