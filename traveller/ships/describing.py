"""A ship in words. None of it is secret from the ship's owner."""

from collections.abc import Mapping
from decimal import Decimal

from traveller.figures import counted, format_credits, format_number
from traveller.ships.ship import Computer, Ship
from traveller.wording import listed, tally


def describe_ship(ship: Ship) -> list[tuple[str, str]]:
    """Labels and their words, without those that have nothing to say."""
    loan = "on loan from the Scout Service" * ship.on_loan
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
    """For the status block."""
    return f"{ship.name}: " + listed(
        f"fuel {_fuel(ship)}",
        f"hold {format_number(ship.load)} of {counted(ship.hold, 'ton')}",
        _some(sum(ship.passengers.values()), "passenger"),
        f"{counted(ship.jumps, 'jump')} since maintenance",
        "damaged" * bool(ship.damage),
    )


def describe_computer(computer: Computer) -> str:
    words = listed(
        f"Model/{computer.model}",
        f"TL {computer.tl}" * (computer.tl is not None),
        f"capacity {computer.capacity}" * bool(computer.capacity),
        _some(computer.tons, "ton"),
    )
    if computer.mind:
        return f"{words}; the AI {computer.mind}, with {skill_list(computer.skills)}"
    return words + "; an AI" * computer.is_ai


def skill_list(skills: Mapping[str, int]) -> str:
    return listed(*(name if level == 1 else f"{name} {level}" for name, level in skills.items()))


def bookings(ship: Ship) -> str:
    return listed(
        *(counted(number, f"{passage.lower()} passenger") for passage, number in ship.passengers.items()),
        f"{counted(ship.freight, 'ton')} of freight" * bool(ship.freight),
        "the mail" * ship.mail,
    )


def _some(number: int | Decimal, thing: str) -> str:
    return counted(number, thing) if number else ""


def _fuel(ship: Ship) -> str:
    grade = "unrefined" if ship.unrefined == ship.fuel else f"{format_number(ship.unrefined)} unrefined"
    return f"{format_number(ship.fuel)} of {counted(ship.tank, 'ton')}" + f" ({grade})" * bool(ship.unrefined)


def _accounts(ship: Ship) -> str:
    if ship.accounts == "none":
        return ""
    flat = {"expenses": ship.expenses, "revenue": ship.revenue} if ship.accounts == "flat" else {}
    sums = listed(
        *(f"{name} {format_credits(sum_)}" for name, sum_ in {**flat, **ship.costs}.items() if sum_)
    )
    return ship.accounts + f"; every four weeks, {sums}" * bool(sums)
