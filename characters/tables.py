"""A campaign's own versions of the rules' tables."""

from functools import lru_cache
from typing import Any

from django.db import transaction

from campaign.access import lock_as_referee
from campaign.models import Campaign, Person
from traveller.catalogue import replacement, tables
from traveller.tables import Table


@lru_cache(maxsize=200)
def _read(standard: Table[Any], text: str) -> Table[Any]:
    return standard.reopened(text)


def own_tables(campaign: Campaign) -> dict[str, Table[Any]]:
    """Return the campaign's own tables by name. Most have none, and then the rules are not loaded.

    A table that no longer fits the rules gives way to the standard one, with `misfit` saying why.
    """
    kept = (own for own in campaign.own_tables.all() if own.name in tables())
    return {own.name: _read(tables()[own.name], own.text) for own in kept}


@transaction.atomic
def replace_table(campaign: Campaign, name: str, text: str, *, by: Person) -> None:
    """Store the campaign's version of a table. A blank text, or the standard rows, removes it."""
    lock_as_referee(campaign, by)
    if text.strip() and (table := replacement(name, text, own_tables(campaign))).rows != tables()[name].rows:
        campaign.own_tables.update_or_create(name=name, defaults={"text": table.as_text()})
    else:
        campaign.own_tables.filter(name=name).delete()
