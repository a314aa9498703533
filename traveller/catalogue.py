"""Every procedure and table that is declared under `traveller.rules`."""

from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from traveller import rules
from traveller.names import choose
from traveller.procedures import Procedure
from traveller.tables import Table

GROUPS = (
    *("Dice and tasks", "Combat", "Health", "Hazards", "People", "Characters", "Psionics", "GURPS"),
    *("Travel", "Ships", "Trade", "Space combat", "Piracy", "Reference"),
)


@cache
def declared() -> list[Any]:
    modules = (import_module(found.name) for found in walk_packages(rules.__path__, f"{rules.__name__}."))
    return [thing for module in modules for thing in vars(module).values()]


@cache
def procedures() -> dict[str, Procedure]:
    found = (thing for thing in declared() if isinstance(thing, Procedure))
    return {it.name: it for it in sorted(found, key=_place_in_list)}


def _place_in_list(rule: Procedure) -> tuple[int, str, bool]:
    """A group that `GROUPS` lacks goes last."""
    return (*GROUPS, rule.group).index(rule.group), rule.group, not rule.for_players


@cache
def tables() -> dict[str, Table[Any]]:
    found = (thing for thing in declared() if isinstance(thing, Table))
    return {table.name: table for table in sorted(found, key=lambda table: table.title.casefold())}


def procedure_named(typed: str) -> Procedure:
    return procedures()[choose(typed, procedures(), what="a rule")]


def title_of(name: str) -> str:
    """A log may name a rule that is no longer declared."""
    return procedures()[name].title if name in procedures() else name
