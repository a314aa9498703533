"""The points of a GURPS character: what each thing costs, and the limits on them."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from traveller.figures import format_number
from traveller.procedures import Play
from traveller.rules.gurps.designs import GurpsDesign
from traveller.rules.gurps.entries import GurpsEntry, repeated, total
from traveller.rules.gurps.names import is_a
from traveller.rules.gurps.prices import ADVANTAGES, ATTRIBUTE_COSTS, SHIPS, UNUSUAL_BACKGROUND, Advantage
from traveller.rules.gurps.skills import NEW_SKILLS, cost_of

MOST_ON_ATTRIBUTES = 90
MOST_DISADVANTAGES = 30
MOST_QUIRKS = 5
SKILL_POINTS_A_YEAR = 2


def _listed(play: Play, entry: GurpsEntry) -> Advantage | None:
    return next((row for row in play.table(ADVANTAGES) if is_a(entry.name, row.advantage)), None)


def _advantage_price(play: Play, entry: GurpsEntry) -> Decimal | None:
    row = _listed(play, entry)
    return None if row is None else Decimal(row.points * (1 if entry.level is None else entry.level))


def _skill_price(play: Play, design: GurpsDesign, entry: GurpsEntry) -> Decimal | None:
    row = next((row for row in play.table(NEW_SKILLS) if is_a(entry.name, row.skill)), None)
    if row is None:
        return None
    return cost_of(row, (entry.level or 0) - design.attributes["DX" if row.kind == "physical" else "IQ"])


def is_share(play: Play, entry: GurpsEntry) -> bool:
    """Whether an advantage pays only part of a ship's price, which several players may pool."""
    is_ship = any(is_a(entry.name, ship) for ship in SHIPS)
    return is_ship and (entry.points or 0) < (_advantage_price(play, entry) or 0)


def priced(play: Play, design: GurpsDesign) -> GurpsDesign:
    """Fill in the points that were left out, where the conversion gives a price."""

    def filled(entry: GurpsEntry, price: Decimal | None) -> GurpsEntry:
        return replace(entry, points=price) if entry.points is None else entry

    return replace(
        design,
        advantages=[filled(it, _advantage_price(play, it)) for it in design.advantages],
        skills=[filled(it, _skill_price(play, design, it)) for it in design.skills],
    )


def spending(play: Play, design: GurpsDesign) -> dict[str, Decimal]:
    costs = play.table(ATTRIBUTE_COSTS)
    return {
        "attributes": Decimal(sum(costs.at(score).points for score in design.bought.values())),
        "alien package": Decimal((design.alien and design.alien.points) or 0),
        "advantages": total(design.advantages),
        "powers": total(design.powers),
        "skills": total(design.skills),
        "disadvantages": -total(design.disadvantages),
        "quirks": Decimal(-len(design.quirks)),
    }


def over_limits(play: Play, design: GurpsDesign, points: int) -> Iterator[str]:
    spent = spending(play, design)
    limits = (
        ("The character comes to", sum(spent.values()), points, ""),
        ("Attributes come to", spent["attributes"], MOST_ON_ATTRIBUTES, ""),
        ("Disadvantages come to", -spent["disadvantages"], MOST_DISADVANTAGES, ""),
        ("Quirks come to", -spent["quirks"], MOST_QUIRKS, ""),
        ("Skills come to", spent["skills"], SKILL_POINTS_A_YEAR * design.age, f" at age {design.age}"),
    )
    for what, sum_, limit, when in limits:
        if sum_ > limit:
            yield f"{what} {format_number(sum_)} points, and the limit{when} is {limit}."
    for name, score in design.attributes.items():
        if score < 1:
            yield f"The alien package takes {name} down to {score}, and it must be at least 1."


def mispriced(play: Play, design: GurpsDesign) -> Iterator[str]:
    for entries in (design.advantages, design.disadvantages, design.powers, design.skills):
        yield from (f"{name} is listed more than once." for name in repeated(entries))
        for entry in entries:
            if entry.points is None:
                yield f"{entry} has no points. Add them in brackets, such as [2]."
    for entry in design.advantages:
        row, price = _listed(play, entry), _advantage_price(play, entry)
        if row is None or price is None:
            continue
        if (entry.level or 0) > row.levels:
            yield f"{row.advantage} goes no higher than level {row.levels}."
        # A background may be dearer for being stranger.
        dearer = row.advantage == UNUSUAL_BACKGROUND and (entry.points or 0) > price
        if entry.points != price and not dearer and not is_share(play, entry):
            yield _costs(entry, price)
    for entry in design.skills:
        if (price := _skill_price(play, design, entry)) is None:
            if entry.points == 0:
                yield f"{entry} needs at least half a point."
        elif (entry.points or 0) < price:
            yield _costs(entry, price)


def _costs(entry: GurpsEntry, price: Decimal) -> str:
    return f"The points for {entry} are {format_number(price)}, not {format_number(entry.points or 0)}."
