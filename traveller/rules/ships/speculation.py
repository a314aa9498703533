"""Buying cargo on one world in the hope of selling it dearer on another."""

from decimal import Decimal
from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.effects import Effect, ledger_line
from traveller.errors import Refusal
from traveller.figures import counted, format_credits, to_cents
from traveller.names import find
from traveller.procedures import NextRule, Outcome, Play, procedure
from traveller.rules.asking import Mod, Where, ask_digit
from traveller.rules.ships.goods import GOODS
from traveller.rules.ships.markets import ECONOMIES, Market, Wares, wares_called
from traveller.rules.ships.overruling import Anyway, insist
from traveller.rules.ships.smuggling import Law
from traveller.rules.ships.whereabouts import need_world
from traveller.wording import sentences

Goods = Annotated[str, Ask("Goods", among=(*ECONOMIES, *GOODS.names), hint="Generic, or a named trade good")]
Population = Annotated[int | None, ask_digit("Population digit", hint="From the map")]
Economy = Annotated[
    Literal["industrial", "agricultural", "neither"] | None, Ask("The world's economy", hint="From the map")
]
Illegal = Annotated[bool, Ask("Contraband")]
Afresh = Annotated[bool, Ask("Roll again, though this port call has had its roll")]

_CAUGHT = "What the authorities do about the contraband is yours to say."
_SAME_PORT = "Cargo was also priced for buying here, and the rule means it to be sold on another world."


def _deal(market: Market, wares: Wares, tons: Decimal, price: Decimal) -> Decimal:
    play, sign, total = market.play, 1 if market.selling else -1, to_cents(tons * price)
    amount = f"{counted(tons, 'ton')} of {wares.name.lower()}"
    market.sentences.append(
        f"{play.name} {'sells' if market.selling else 'buys'} {amount} for {format_credits(total)}."
    )
    if ship := play.sheet.ship:
        moved = min(tons, find(ship.cargo, wares.name) or Decimal(0)) if market.selling else tons
        if moved:
            market.effects.append(Effect("cargo", wares.name, -sign * moved))
    market.effects += ledger_line(sign * total, f"{'sale' if market.selling else 'purchase'} of {amount}")
    return total


def _outcome(market: Market, advice: str, values: dict[str, Decimal], then: tuple[NextRule, ...]) -> Outcome:
    account, advice = sentences(*market.sentences), sentences(*market.for_referee, advice)
    return Outcome(account, advice, values, effects=tuple(market.effects), then=then)


@procedure("buy-cargo", "Buy cargo", group="Trade", is_local=True)
def buy_cargo(
    play: Play,
    *,
    goods: Goods = "industrial",
    tons: Annotated[int, Ask("Tons", low=0, high=100_000, hint="None, to learn the price first")] = 0,
    illegal: Illegal = False,
    world: Where = "",
    population: Population = None,
    economy: Economy = None,
    law: Law = None,
    mod: Mod = 0,
    afresh: Afresh = False,
    anyway: Anyway = False,
) -> Outcome:
    """2D plus Intelligence and Trade sets the price a ton, once for each port call. A ship takes as much as
    its hold and the character's cash allow."""
    need_world(play, anyway)
    wares, ship = wares_called(play, goods, illegal), play.sheet.ship
    market = Market(play, play.world_if_known(world), selling=False, afresh=afresh)
    insist(not ship or not tons or ship.free_hold >= 1, "The hold is full.", anyway)
    price, bought = market.price(wares, population, economy, mod), Decimal(tons)
    if ship and not anyway:
        room, means = int(ship.free_hold), max(int(play.sheet.credits // price), 0) if price else tons
        if (bought := Decimal(min(tons, room, means))) < tons:
            limit = "The hold has room for" if room <= means else "The cash runs to"
            market.sentences.append(f"{limit} {counted(bought, 'ton')} only.")
    cost = _deal(market, wares, bought, price) if bought else Decimal(0)
    is_caught = bool(bought) and wares.illegal and not market.passes_customs(law)
    shortfall = "To buy past the hold or the cash, add anyway=yes." if bought < tons else ""
    advice = sentences(shortfall, _CAUGHT if is_caught else "")
    terms = {"world": world, "population": population, "economy": economy, "law": law, "mod": mod or None}
    purchase = NextRule.of("buy-cargo", goods=wares.name, illegal=wares.illegal or None, **terms)
    later = (purchase,) if ship and not tons else ()
    return _outcome(market, advice, {"price_per_ton": price, "tons": bought, "total": cost}, later)


@procedure("sell-cargo", "Sell cargo", group="Trade")
def sell_cargo(
    play: Play,
    *,
    goods: Goods = "",
    tons: Annotated[
        Decimal | None,
        Ask("Tons", low=0, high=100_000, hint="All that is aboard. 0, to learn the price first"),
    ] = None,
    illegal: Illegal = False,
    world: Where = "",
    population: Population = None,
    economy: Economy = None,
    law: Law = None,
    mod: Mod = 0,
    afresh: Afresh = False,
    anyway: Anyway = False,
) -> Outcome:
    """2D plus Intelligence and Trade sets the price a ton, once for each port call. Contraband must first get
    past customs."""
    need_world(play, anyway)
    ship = play.sheet.ship
    if ship and not goods and len(ship.cargo) != 1:
        raise Refusal(f"Say which goods. The hold has: {', '.join(ship.cargo) or 'no cargo'}.")
    wares = wares_called(play, goods or (next(iter(ship.cargo)) if ship else "industrial"), illegal)
    held = (find(ship.cargo, wares.name) if ship else None) or Decimal(0)
    sold = held if tons is None else tons
    insist(not wares.name.startswith("Stolen "), "Stolen goods need a buyer found with fence-cargo.", anyway)
    if ship and tons != 0:
        problem = f"The hold has {counted(held, 'ton')} of {wares.name.lower()}."
        insist(0 < sold <= held, problem, anyway)
    market = Market(play, play.world_if_known(world), selling=True, afresh=afresh)
    price = market.price(wares, population, economy, mod)
    advice = _SAME_PORT if market.recalled("Buying") else ""
    if sold and wares.illegal and not market.passes_customs(law):
        sold, advice = Decimal(0), f"Nothing is sold. {_CAUGHT}"
    proceeds = _deal(market, wares, sold, price) if sold else Decimal(0)
    return _outcome(market, advice, {"price_per_ton": price, "tons": sold, "total": proceeds}, ())
