"""Prefetching from `Prepared` statements, since Django's own builds its statements afresh each time."""

from collections.abc import Iterable, Sequence

from django.db.models import Model


def set_prefetched(owners: Sequence[Model], name: str, rows: Iterable[tuple[int, Model]]) -> None:
    """Each row comes with its owner's id. The relation's `all()` then gives a list, which has no `filter`."""
    lists: dict[int, list[Model]] = {owner.pk: [] for owner in owners}
    for pk, row in rows:
        lists[pk].append(row)
    for owner in owners:
        vars(owner).setdefault("_prefetched_objects_cache", {})[name] = lists[owner.pk]
