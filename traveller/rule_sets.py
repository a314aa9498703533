"""The groups of rules: which a campaign can switch off, and whom each rule suits."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from traveller.errors import Refusal
from traveller.procedures import Play, Procedure

Test = Callable[[Play], bool]


def anyone(play: Play) -> bool:
    return True


def has_ship(play: Play) -> bool:
    return bool(play.sheet.ships)


def has_deadline(play: Play) -> bool:
    return bool(play.sheet.deadlines)


def is_gurps(play: Play) -> bool:
    return play.sheet.system == "gurps"


def is_at_a_world(play: Play) -> bool:
    return not play.in_transit


def has_ship_at_a_world(play: Play) -> bool:
    return has_ship(play) and is_at_a_world(play)


class RuleSet(NamedTuple):
    needs: Test = anyone
    """Whether its rules are worth listing for a character. One that is not listed still runs."""
    except_for: dict[str, Test] = {}
    """What single rules need instead."""
    is_optional: bool = True


RULE_SETS = {
    "Dice and tasks": RuleSet(is_optional=False),
    "Deadlines": RuleSet(anyone, dict.fromkeys(["settle", "put-off"], has_deadline), is_optional=False),
    "Combat": RuleSet(),
    "Health": RuleSet(),
    "Hazards": RuleSet(),
    "People": RuleSet(),
    "Money": RuleSet(),
    "Characters": RuleSet(is_optional=False),
    "Psionics": RuleSet(),
    "GURPS": RuleSet(is_gurps),
    "Travel": RuleSet(has_ship, dict.fromkeys(["walk", "passage", "route", "travel-time"], anyone)),
    "Ships": RuleSet(
        has_ship,
        dict.fromkeys(["award-ship", "new-ship", "computer"], anyone)
        | dict.fromkeys(["refuel", "maintain", "repair-ship", "buy-computer"], has_ship_at_a_world),
    ),
    "Trade": RuleSet(
        is_at_a_world,
        dict.fromkeys(["book-load", "market", "voyage"], has_ship_at_a_world)
        | {"merchant-captain": has_ship},
    ),
    "Space combat": RuleSet(has_ship),
    "Piracy": RuleSet(has_ship),
    "Reference": RuleSet(),
}
"""By a procedure's `group`, in the order in which they are listed."""

OPTIONAL = [name for name, rule_set in RULE_SETS.items() if rule_set.is_optional]


def suits(rule: Procedure, play: Play) -> bool:
    rule_set = RULE_SETS.get(rule.group, RuleSet())
    return rule_set.except_for.get(rule.name, rule_set.needs)(play)


def timely(play: Play) -> list[str]:
    """Return the names of the rules that the character's state calls for."""
    sheet, ship = play.sheet, play.sheet.ship
    called_for = {
        "settle": any(one.at <= play.clock and not one.is_routine for one in sheet.deadlines),
        "repair" if sheet.is_machine else "heal": sheet.damage > 0,
        "repair-ship": ship and ship.damage,
        "market": ship and ship.cargo and not ship.market,
        "voyage": ship and (ship.cargo or ship.market),
        "refuel": ship and ship.fuel < ship.tank,
        "jump": ship,
    }
    return [name for name, is_called_for in called_for.items() if is_called_for]


def check_is_on(rule: Procedure, sets_off: Collection[str]) -> None:
    if rule.group in sets_off:
        raise Refusal(
            f"The {rule.group} rules are switched off in this campaign. "
            "A referee can switch them on in its settings."
        )
