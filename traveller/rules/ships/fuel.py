"""Fuel: bought in port, or skimmed from a gas giant."""

from dataclasses import dataclass
from decimal import Decimal
from math import ceil
from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.calendar import HOUR
from traveller.durations import rough_duration
from traveller.effects import Effect, ledger_line
from traveller.errors import Refusal
from traveller.figures import counted, format_credits
from traveller.procedures import JourneyLeg, Outcome, Play, procedure
from traveller.rules.ships.flight import Orbit, Thrust, flight_to
from traveller.rules.ships.overruling import Anyway, afford, insist, ship_of
from traveller.rules.ships.ports import Arranged, Port, PortClass, port_for
from traveller.rules.ships.rates import rate
from traveller.rules.ships.whereabouts import (
    need_gas_giant,
    need_port,
    need_world,
    own_ship,
    spot_of,
    system_of,
)
from traveller.ships.ship import Ship
from traveller.summaries import and_list, roughly, summarise
from traveller.wording import sentences

TONS_A_DIE = 40
MOST_SKIMMED = 4000

Tons = Annotated[
    Decimal | None, Ask("Tons", low=0, high=1_000_000, hint="If blank, enough to fill the tanks")
]


@dataclass(frozen=True)
class Purchase:
    cost: Decimal
    effects: tuple[Effect, ...]
    account: str


def buy_fuel(play: Play, ship: Ship, port: Port, tons: Decimal, grade: str, anyway: bool) -> Purchase:
    cost, amount = Decimal(0), f"{counted(tons, 'ton')} of {grade} fuel"
    if port.free_fuel:
        terms = "free to a scout ship"
    elif ship.accounts == "flat":
        terms = "which its four-weekly running costs cover"
    else:
        cost = tons * rate(play, f"{grade} fuel")
        terms = f"for {format_credits(cost)}"
    afford(play, cost, anyway)
    effects = (Effect("fuel", by=tons, note=grade), *ledger_line(-cost, f"for {amount}"))
    return Purchase(cost, effects, f"The {ship.name} takes on {amount}, {terms}.")


def _wanted(play: Play, tons: Decimal | None, anyway: bool) -> Decimal:
    if tons is None:
        if not (tons := ship_of(play).free_tank):
            raise Refusal("The tanks are full. To overrule this, give the tons and add anyway=yes.")
    elif ship := play.sheet.ship:
        insist(tons <= ship.free_tank, f"The tanks have room for {counted(ship.free_tank, 'ton')}.", anyway)
    return tons


@procedure("refuel", "Buy fuel", group="Ships")
def refuel(
    play: Play,
    *,
    tons: Tons = None,
    grade: Annotated[
        Literal["refined", "unrefined"] | None, Ask("Grade", hint="If blank, the best on sale")
    ] = None,
    port: PortClass = "",
    arranged: Arranged = False,
    anyway: Anyway = False,
) -> Outcome:
    """Fills the tanks with what the port's class allows. Scout ships pay nothing at a scout base."""
    ship, tons = play.sheet.ship or Ship("ship"), _wanted(play, tons, anyway)
    seller = port_for(play, ship, port, arranged=arranged)
    need_port(play, ship, anyway)
    insist(seller.grades, f"{seller.lacks('fuel')} A gas giant can be skimmed with skim.", anyway)
    chosen = grade or (*seller.grades, "unrefined")[0]
    insist(chosen in seller.grades, seller.lacks(f"{chosen} fuel"), anyway)
    bought = buy_fuel(play, ship, seller, tons, chosen, anyway or not play.sheet.ship)
    effects = tuple(effect for effect in bought.effects if play.sheet.ship or effect.kind != "fuel")
    values = {"tons": tons, "grade": chosen, "cost": bought.cost}
    price = f", for {format_credits(bought.cost)}" if bought.cost else ""
    summary = summarise(f"{own_ship(play)} takes on {counted(tons, 'ton')} of {chosen} fuel{price}.")
    return Outcome(bought.account, seller.note, values, effects=effects, summary=summary)


@procedure("skim", "Skim fuel from the gas giant", group="Ships")
def skim(
    play: Play,
    *,
    tons: Tons = None,
    then: Annotated[
        Literal["stay", "port"], Ask("Afterwards", hint="A ship that stays can jump from there")
    ] = "stay",
    orbit: Orbit = "near",
    g: Thrust = None,
    anyway: Anyway = False,
) -> Outcome:
    """Fills the tanks for nothing, at the cost of time. The ship flies to the gas giant, if the ship is not
    there yet, and scoops unrefined fuel: 1D hours for each 40 tons."""
    need_world(play, anyway)
    need_gas_giant(play.here, anyway)
    if (tons := _wanted(play, tons, anyway)) > MOST_SKIMMED:
        raise Refusal(f"Skim {MOST_SKIMMED:,} tons at most at a time, by giving the tons.")
    out = flight_to(play, spot_of(play), "gas giant", g, orbit)
    back = flight_to(play, "gas giant", "port" if then == "port" else "gas giant", g, orbit)
    roll = play.dice.roll(ceil(tons / TONS_A_DIE), purpose="Hours spent skimming fuel")
    legs = tuple(leg for leg in (out, JourneyLeg(roll.total * HOUR, out.place), back) if leg.seconds)
    account = [
        f"The flight to the gas giant takes {rough_duration(out.seconds)}." if out.seconds else "",
        f"{play.name} skims {counted(tons, 'ton')} of unrefined fuel. {roll}.",
        f"The flight to the port takes {rough_duration(back.seconds)}." if back.seconds else "",
    ]
    seconds = sum(leg.seconds for leg in legs)
    skims = f"skims {counted(tons, 'ton')} of fuel from {'its clouds' if out.seconds else 'the gas giant'}"
    deeds = (
        "flies out to the gas giant" if out.seconds else "",
        skims,
        "returns to port" if back.seconds else "",
    )
    return Outcome(
        sentences(*account),
        values={"tons": tons, "hours": roll.total},
        seconds=seconds,
        legs=legs if system_of(play) else (),
        effects=(Effect("fuel", by=tons, note="unrefined"),) if play.sheet.ship else (),
        summary=summarise(f"{own_ship(play)} {and_list(deeds)}.", f"It all takes {roughly(seconds)}."),
    )
