"""Checks on the character's ship and cash. Each refusal says how the referee can overrule it."""

from decimal import Decimal
from typing import Annotated

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.figures import format_credits
from traveller.names import loose_key
from traveller.procedures import Play
from traveller.ships.ship import Ship, system_named

Anyway = Annotated[bool, Ask("Go ahead anyway", is_rare=True)]


def insist(holds: object, problem: str, anyway: bool) -> None:
    """Refuse with `problem`, unless the condition holds or the referee has said `anyway`."""
    if not holds and not anyway:
        raise Refusal(f"{problem} To overrule this, add anyway=yes.")


def afford(play: Play, cost: Decimal, anyway: bool) -> None:
    problem = f"It costs {format_credits(cost)}, and {play.name} has {format_credits(play.sheet.credits)}."
    insist(not cost or cost <= play.sheet.credits, problem, anyway)


def ship_of(play: Play) -> Ship:
    if ship := play.sheet.ship:
        return ship
    if play.sheet.ships:
        raise Refusal(f"No ship is in use. Make the change “aboard = {play.sheet.ships[0].name}” first.")
    raise Refusal(f"{play.name} has no ship. Give one with new-ship.")


def remark_on_damage(play: Play) -> None:
    """Tell the referee of any damage on the ship's sheet whose name is unknown or inexact."""
    for name in play.sheet.ship.damage if play.sheet.ship else ():
        if not (system := system_named(name)):
            play.remark(f"“{name}” is not recognised as a part of a ship, so its damage has no effect.")
        elif loose_key(system) != loose_key(name):
            play.remark(f"Damage to “{name}” counts as damage to “{system}”.")
