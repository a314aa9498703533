"""Finds every procedure and table that is declared under `traveller.rules`."""

from collections.abc import Collection
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from traveller import rules
from traveller.errors import Refusal
from traveller.names import choose
from traveller.procedures import Procedure
from traveller.rule_sets import RULE_SETS
from traveller.tables import Table, Tables

GROUPS = tuple(RULE_SETS)


@cache
def declared() -> list[Any]:
    modules = (import_module(found.name) for found in walk_packages(rules.__path__, f"{rules.__name__}."))
    return [thing for module in modules for thing in vars(module).values()]


@cache
def procedures() -> dict[str, Procedure]:
    found = (thing for thing in declared() if isinstance(thing, Procedure))
    return {it.name: it for it in sorted(found, key=_place_in_list)}


def procedures_without(sets_off: Collection[str]) -> list[Procedure]:
    """Return the rules of a campaign that has switched these groups off."""
    return [rule for rule in procedures().values() if rule.group not in sets_off]


def _place_in_list(rule: Procedure) -> tuple[int, str, bool]:
    """Return a rule's sort key: by group, with unknown groups last, and players' rules first."""
    return (*GROUPS, rule.group).index(rule.group), rule.group, not rule.for_players


@cache
def tables() -> dict[str, Table[Any]]:
    found = (thing for thing in declared() if isinstance(thing, Table))
    return {table.name: table for table in sorted(found, key=lambda table: table.title.casefold())}


def replacement(name: str, text: str, own: Tables) -> Table[Any]:
    """Read a campaign's own version of a table. Refuse one that would stop another table from working."""
    table = tables()[name].replaced_by(text, own)
    for other in tables().values():
        # A table that was already at fault must not keep the others from being changed.
        if (fault := _fault(other, {**own, name: table})) and fault != _fault(other, own):
            raise Refusal(f"Another table depends on this one. {fault}")
    return table


def _fault(table: Table[Any], own: Tables) -> str:
    try:
        if table.fits:
            table.fits(own)
    except Refusal as refusal:
        return str(refusal)
    return ""


def procedure_named(typed: str) -> Procedure:
    return procedures()[choose(typed, procedures(), what="a rule")]


def title_of(name: str) -> str:
    """Return a rule's title, or its name if it is gone, since an old log may still mention it."""
    return procedures()[name].title if name in procedures() else name
