"""Ships' costs and revenue, which fall due every four weeks of their owner's time."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Annotated

from traveller.arguments import Ask
from traveller.bookkeeping import weeks_of
from traveller.calendar import MONTH, WEEK
from traveller.effects import Effect, apply_effects, ledger_line
from traveller.figures import format_credits, to_cents
from traveller.names import find, with_entry
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.ships.crew import post_named
from traveller.rules.ships.designs import DESIGNS, settled, ship_effects
from traveller.rules.ships.overruling import ship_of
from traveller.rules.ships.rates import SALARIES, maintenance_cost, rate
from traveller.sheets import Sheet
from traveller.ships.describing import the_ship
from traveller.ships.ship import Ship
from traveller.summaries import and_list, so_many


def periods_due(sheet: Sheet, clock: int) -> int:
    """Return the most periods of upkeep that any one of the sheet's ships owes."""
    return max((_due(ship, clock) for ship in sheet.ships), default=0)


def _due(ship: Ship, clock: int) -> int:
    return 0 if ship.accounts == "none" or ship.charged is None else max(clock // MONTH - ship.charged, 0)


def period_costs(play: Play, ship: Ship) -> dict[str, Decimal]:
    """Return four weeks' costs, without the mortgage. An itemised ship pays for fuel as it buys it."""
    costs = {"Running costs": ship.expenses}
    if ship.accounts == "itemised":
        awake = ship.awake + (ship.name == play.sheet.aboard)
        costs = {
            "Staterooms": ship.staterooms * rate(play, "stateroom"),
            "Life support": awake * rate(play, "life support"),
            "Low berths": ship.sleepers * rate(play, "low berth"),
            "Maintenance": maintenance_cost(play, ship),
        }
    costs["Salaries"] = sum(
        (number * (_salary(play, ship, post) or Decimal(0)) for post, number in ship.crew.items()), Decimal(0)
    )
    for name, cost in ship.costs.items():
        costs = with_entry(costs, name, cost)
    return costs


def _salary(play: Play, ship: Ship, post: str) -> Decimal | None:
    """Return a post's salary, or None if unknown. An unlisted post with a cost of its name has 0."""
    pay = {row.name: Decimal(row.credits) for row in play.table(SALARIES)}
    if (listed := find(pay, post)) is not None:
        return listed
    return Decimal(0) if find(ship.costs, post) is not None else find(pay, post_named(play, post) or post)


def _items(play: Play, ship: Ship, periods: int, percent: int) -> dict[str, Decimal]:
    items = {name: -cost * periods for name, cost in period_costs(play, ship).items()}
    mortgage = ship.mortgage.payment * min(periods, ship.mortgage.payments)
    items["Mortgage"] = items.get("Mortgage", 0) - mortgage
    if ship.accounts == "flat" and ship.name == play.sheet.aboard:
        shares = 100 * (periods - 1) + (100 if ship.business is None else ship.business)
        name = f"Revenue beyond the {format_credits(ship.fares)} taken in fares" if ship.fares else "Revenue"
        items[name] = max(to_cents(ship.revenue * shares * percent / 10_000) - ship.fares, Decimal(0))
    return {name: amount for name, amount in items.items() if amount}


def _advice(play: Play, ship: Ship) -> Iterator[str]:
    if find(ship.costs, "Salaries") is None:
        for post in (post for post in ship.crew if _salary(play, ship, post) is None):
            yield f"No salary is listed for a {post}. To pay one, make a change like “cost {post} = 2,000”."
    if ship.accounts == "flat" and ship.revenue:
        yield (
            f"If the {ship.name} could not trade for all of that time, lower its revenue."
            if ship.name == play.sheet.aboard
            else f"The {ship.name} is not in use, so it earns nothing."
        )


@procedure("upkeep", "Charge a ship's upkeep", group="Ships")
def upkeep(
    play: Play,
    *,
    periods: Annotated[
        int | None, Ask("Four-week periods to settle", low=1, high=1000, hint="If blank, those that are due")
    ] = None,
    percent: Annotated[int, Ask("Percentage of the flat revenue earned", low=0, high=1000)] = 100,
    design: Annotated[
        str, Ask("A design, for a ship that is not on the sheet", among=DESIGNS, is_rare=True)
    ] = "",
) -> Outcome:
    """Expenses, salaries, mortgage and revenue for each four-week period that is not settled yet. No period
    is charged twice."""
    if design:
        play = replace(play, sheet=Sheet(), clock=0)
        lines = ship_effects(play, play.table(DESIGNS).named(design).name, design)
        play, periods = replace(play, sheet=apply_effects(Sheet(), lines)), periods or 1
    ships = [ship_of(play)] if periods else [ship for ship in play.sheet.ships if ship.accounts != "none"]
    effects, accounts, advice = list[Effect](), [], list[str]()
    charged: dict[str, int] = {}
    for ship in ships:
        # A ship that was typed onto the sheet has no start, and owes nothing for the time before it.
        start = play.clock // MONTH if ship.charged is None else ship.charged
        if due := periods or _due(ship, play.clock):
            items = _items(play, ship, due, percent)
            when = f"period {start + 1}" if due == 1 else f"periods {start + 1} to {start + due}"
            for name, amount in items.items():
                effects += ledger_line(amount, f"for the {ship.name}, {when}: {name[0].lower()}{name[1:]}")
            rows = [*items.items(), ("In all", sum(items.values(), Decimal(0)))]
            listing = "\n".join(f"- {name}: {format_credits(sum_, signed=True)}" for name, sum_ in rows)
            accounts.append(
                f"The {ship.name}'s accounts for {weeks_of(start + 1, start + due)}:\n\n{listing}"
            )
            charged[ship.name] = due
            advice += _advice(play, ship)
        if (due or ship.charged is None) and not design:
            effects.append(settled(ship.name, start + due))
    net = sum((effect.by for effect in effects if effect.by), Decimal(0))
    return Outcome(
        "\n\n".join(accounts),
        " ".join(advice) if accounts else "No upkeep is due.",
        {"periods": periods or periods_due(play.sheet, play.clock), "net": net},
        effects=tuple(effects),
        summary=_summary(charged, Decimal(net)),
    )


def _summary(periods: dict[str, int], net: Decimal) -> str:
    """Tell how the accounts came out. `periods` is how many were settled, by the ship's name."""
    if not periods:
        return "No ship's bills are due yet."
    ships = and_list(map(the_ship, periods), most=3, rest="the other ships")
    result = (
        f"a {'profit' if net > 0 else 'loss'} of {format_credits(abs(net))}"
        if net
        else "neither profit nor loss"
    )
    span, *others = set(periods.values())
    time = "" if others else f" for {so_many(span * MONTH // WEEK, 'week')}"
    return f"The accounts of {ships} are settled{time}, and show {result}."
