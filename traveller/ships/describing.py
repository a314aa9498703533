"""Describes a ship in words. None of it is secret from the ship's owner."""

from collections.abc import Mapping
from decimal import Decimal

from traveller.figures import counted, format_credits, format_number
from traveller.ships.ship import Computer, Ship
from traveller.summaries import brief
from traveller.wording import listed, tally


def describe_ship(ship: Ship) -> list[tuple[str, str]]:
    """Return the ship as rows of a label and its text, without blank rows."""
    loan = "on loan from the Scout Service" if ship.on_loan else ""
    payments, payment = ship.mortgage.payments, format_credits(ship.mortgage.payment)
    lines = {
        "Type": listed(ship.design, counted(ship.tons, "ton"), ship.role, loan),
        "Drives": listed(f"jump {ship.jump}" if ship.jump else "no jump drive", f"{ship.thrust}G"),
        "Berths": listed(_some(ship.staterooms, "stateroom"), _some(ship.low_berths, "low berth")),
        "Fuel": _fuel(ship),
        "Hold": f"{format_number(ship.load)} of {counted(ship.hold, 'ton')} filled",
        "Cargo": listed(*(f"{name} ({counted(tons, 'ton')})" for name, tons in ship.cargo.items())),
        "Carrying": bookings(ship),
        "Hired crew": tally(ship.crew),
        "Weapons": tally(ship.weapons),
        "Armour": str(ship.armour or ""),
        "Computer": describe_computer(ship.computer) if ship.computer else "",
        "Damage": listed(*(f"{name} ({counted(hits, 'hit')})" for name, hits in ship.damage.items())),
        "Jumps since maintenance": str(ship.jumps),
        "Price": format_credits(ship.price) if ship.price else "",
        "Mortgage": f"{counted(payments, 'payment')} of {payment} to go" if payments else "",
        "Accounts": _accounts(ship),
    }
    return [(label, words) for label, words in lines.items() if words]


def ship_line(ship: Ship) -> str:
    """Return one line about the ship, for the status block of a player's mail."""
    return f"{ship.name}: " + listed(
        f"fuel {_fuel(ship)}",
        f"hold {format_number(ship.load)} of {counted(ship.hold, 'ton')}",
        _some(sum(ship.passengers.values()), "passenger"),
        f"{counted(ship.jumps, 'jump')} since maintenance" if ship.jumps else "",
        "damaged" if ship.damage else "",
    )


def the_ship(name: str) -> str:
    """Return a ship's name as a summary tells it, such as `the Beowulf`."""
    return brief(name) if name.lower().startswith("the ") else f"the {brief(name)}"


def a_ship(design: str) -> str:
    return f"{'an' if design[0] in 'AEIOU' else 'a'} {brief(design)}"


def describe_computer(computer: Computer) -> str:
    words = listed(
        f"Model/{computer.model}",
        f"TL {computer.tl}" if computer.tl is not None else "",
        f"capacity {computer.capacity}" if computer.capacity else "",
        _some(computer.tons, "ton"),
    )
    if computer.mind:
        return f"{words}; the AI {computer.mind}, with {skill_list(computer.skills)}"
    return f"{words}; an AI" if computer.is_ai else words


def skill_list(skills: Mapping[str, int]) -> str:
    return listed(*(name if level == 1 else f"{name} {level}" for name, level in skills.items()))


def bookings(ship: Ship) -> str:
    return listed(
        *(counted(number, f"{passage.lower()} passenger") for passage, number in ship.passengers.items()),
        f"{counted(ship.freight, 'ton')} of freight" if ship.freight else "",
        "the mail" if ship.mail else "",
    )


def _some(number: int | Decimal, thing: str) -> str:
    return counted(number, thing) if number else ""


def _fuel(ship: Ship) -> str:
    grade = "unrefined" if ship.unrefined == ship.fuel else f"{format_number(ship.unrefined)} unrefined"
    level = f"{format_number(ship.fuel)} of {counted(ship.tank, 'ton')}"
    return f"{level} ({grade})" if ship.unrefined else level


def _accounts(ship: Ship) -> str:
    if ship.accounts == "none":
        return ""
    flat = {"expenses": ship.expenses, "revenue": ship.revenue} if ship.accounts == "flat" else {}
    sums = [f"{name} {format_credits(amount)}" for name, amount in {**flat, **ship.costs}.items() if amount]
    kept = "fixed sums" if ship.accounts == "flat" else "worked out item by item"
    return f"{kept}, every four weeks" + (f": {listed(*sums)}" if sums else "")
