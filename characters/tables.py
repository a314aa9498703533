"""A campaign's own tables: its versions of the rules', and those that it has added."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count
from typing import Any

from django.db import transaction
from django.utils.text import slugify

from campaign.access import lock_as_referee
from campaign.models import Campaign, Person
from characters.models import Change, OwnTable
from characters.sheets import replay
from traveller.catalogue import replacement, tables
from traveller.errors import Refusal
from traveller.names import clean_name, loose_key
from traveller.places import Place
from traveller.rumours import Heard, Rewordings, rewordings
from traveller.table_cells import truth_in
from traveller.table_lists import list_text, read_list
from traveller.table_rolls import Entry
from traveller.tables import Table, rolled_table

MOST_ADDED = 300


@lru_cache(maxsize=200)
def _read(standard: Table[Any], text: str) -> Table[Any]:
    return standard.reopened(text)


@lru_cache(maxsize=2 * MOST_ADDED)
def _read_added(name: str, title: str, text: str, is_rumours: bool, place: str, world: str) -> Table[Entry]:
    return rolled_table(name, title, text, origin="added", is_rumours=is_rumours, place=place, world=world)


def added_table(own: OwnTable) -> Table[Entry]:
    return _reworded(_read_added(own.name, own.title, own.text, own.is_rumours, own.place, own.world), own)


def _reworded(table: Table[Any], own: OwnTable) -> Table[Any]:
    return replace(table, reworded=tuple(map(tuple, own.reworded))) if own.reworded else table


def _rewordings(old: Table[Any], rows: Sequence[Entry]) -> Rewordings:
    if not old.is_rumours:
        return old.reworded
    return rewordings(old.reworded, [row.result for row in old], [row.result for row in rows])


def own_tables(campaign: Campaign) -> dict[str, Table[Any]]:
    """Return the campaign's own tables by name. Most have none, and then the rules are not loaded.

    A table that no longer fits the rules gives way to the standard one, with `misfit` saying why.
    """
    return {
        own.name: added_table(own) if own.title else _reworded(_read(tables()[own.name], own.text), own)
        for own in sorted(campaign.own_tables.all(), key=lambda own: own.pk)
        if own.title or own.name in tables()
    }


@transaction.atomic
def replace_table(campaign: Campaign, name: str, text: str, *, by: Person) -> None:
    """Store the campaign's version of a table. A blank text, or the standard rows, removes it."""
    lock_as_referee(campaign, by)
    standard, own = tables()[name], own_tables(campaign)
    table = replacement(name, text, own) if text.strip() else standard
    if (table.rows, table.dice) != (standard.rows, standard.dice):
        stored = {"text": table.as_text(), "reworded": _rewordings(own.get(name, standard), table.rows)}
        campaign.own_tables.update_or_create(name=name, defaults=stored)
    else:
        campaign.own_tables.filter(name=name).delete()


def read_added(own: OwnTable, *, title: str, text: str, at: Place | None, is_rumours: bool) -> Sequence[str]:
    """Fill in an added table from what was typed, unsaved. Return the lines that were taken for headings.

    A new table is one of rumours also if its name says so, or if most of its rows are marked true or false.
    """
    title = clean_name(title, what="A table’s name", longest=60)
    if not loose_key(title) or re.search(r"[=|\[\]]", title):
        raise Refusal("A table’s name needs a letter or a digit, and cannot hold =, | or square brackets.")
    if at and not at.world:
        raise Refusal(f"“{at}” is between worlds. Name a world, or leave it blank.")
    is_rumours |= not own.pk and bool(re.search("(?i)rumou?r", title))
    read = read_list(text, title=title, is_rumours=is_rumours)
    if not (own.pk or is_rumours) and 2 * sum(bool(truth_in(row.secret)) for row in read.rows) > len(
        read.rows
    ):
        is_rumours, read = True, read_list(text, title=title, is_rumours=True)
    own.reworded = _rewordings(added_table(own), read.rows) if own.pk else []
    own.title, own.text, own.is_rumours = title, list_text(read.rows, read.dice), is_rumours
    own.place, own.world = (at.text, at.world) if at else ("", "")
    return read.left_out


@transaction.atomic
def save_table(own: OwnTable, *, by: Person) -> None:
    """Store a new or changed table that `read_added` has filled in."""
    lock_as_referee(own.campaign, by)
    others = list(OwnTable.objects.filter(campaign=own.campaign).exclude(pk=own.pk).defer("text"))
    if any((loose_key(one.title), one.world) == (loose_key(own.title), own.world) for one in others):
        where = f" for {own.place}" if own.place else ""
        raise Refusal(f"You have a table called “{own.title}”{where} already. Give this one another name.")
    if not own.pk:
        if sum(bool(one.title) for one in others) >= MOST_ADDED:
            raise Refusal(f"A campaign may add {MOST_ADDED} tables.")
        stem, taken = f"added-{slugify(own.title)[:60] or 'table'}", {one.name for one in others}
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        own.name = next(name for name in names if name not in taken)
    own.save()


@transaction.atomic
def delete_table(own: OwnTable, *, by: Person) -> None:
    lock_as_referee(own.campaign, by)
    own.delete()


def rumours_heard(campaign: Campaign) -> dict[str, tuple[Heard, ...]]:
    """Return what each character has heard in replies that stand, by their name."""
    lines: dict[str, list[Change]] = {}
    for change in Change.objects.filter(character__campaign=campaign, kind="heard").select_related(
        "character"
    ):
        lines.setdefault(change.character.name, []).append(change)
    return {name: replay(lines[name]).sheet.heard for name in sorted(lines)}
