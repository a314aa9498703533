"""Buying cargo on one world in the hope of selling it dearer on another.

A port call has one roll for the price of buying, and one for selling.
"""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import pairwise
from typing import Annotated, Literal, NamedTuple

from traveller.arguments import Ask
from traveller.effects import Effect, ledger_line
from traveller.errors import Refusal
from traveller.figures import counted, format_credits, format_number, to_cents
from traveller.names import choose, find, loose_key, with_entry
from traveller.procedures import NextRule, Outcome, Play, procedure
from traveller.rules.asking import Mod, Where, ask_digit
from traveller.rules.fast.checks import Modifier, modifier_for
from traveller.rules.ships.goods import GOODS, Good, good_called, market_modifier, price_at
from traveller.rules.ships.overruling import Anyway, insist
from traveller.rules.ships.ports import trade_trouble
from traveller.rules.ships.smuggling import Law, inspect
from traveller.rules.ships.stays import BUYING, CUSTOMS, SELLING, Stay
from traveller.rules.ships.whereabouts import need_world
from traveller.space.worlds import World
from traveller.summaries import brief, summarise
from traveller.tables import Table
from traveller.wording import sentences

ECONOMIES = {"industrial": "In", "agricultural": "Ag"}
SWING = 3
FEW_PEOPLE, MANY_PEOPLE = 3, 9

Price = Annotated[Decimal | int, Ask(low=0, high=10**9, unit="credits")]


class CargoPrice(NamedTuple):
    total: int
    buying: Price
    selling: Price


_STEPS = (1000, 2500, 5000, 10_000, 20_000)
CARGO_PRICES = Table(
    "cargo-prices",
    "Prices of generic cargo",
    tuple(map(CargoPrice, (2, 6, 8, 12, 14), reversed(_STEPS), _STEPS)),
    note="From Fast Traveller. Credits a ton, by the lowest total of a Trade check that gets them.",
)


class Wares(NamedTuple):
    name: str
    """The name under which the hold lists it."""
    kind: str | Good
    illegal: bool

    @property
    def is_stolen(self) -> bool:
        return self.name.startswith("Stolen ")


def wares_called(play: Play, typed: str, illegal: bool) -> Wares:
    if generic := re.fullmatch(r"(illegal)?(industrial|agricultural)(goods|cargo)?", loose_key(typed)):
        illegal = illegal or bool(generic[1])
        return Wares(f"{'illegal ' if illegal else ''}{generic[2]} goods".capitalize(), generic[2], illegal)
    if not (good := good_called(play, typed)):
        names = [*ECONOMIES, *play.table(GOODS).names]
        good = play.table(GOODS).named(choose(typed, names, what="industrial, agricultural or a listed good"))
    is_stolen = loose_key(typed) != loose_key(good.name)
    return Wares(f"Stolen {good.name}" if is_stolen else good.name, good, illegal or good.illegal)


def local_modifier(
    wares: Wares,
    world: World | None,
    *,
    selling: bool,
    population: int | None = None,
    economy: str | None = None,
) -> Modifier:
    """Return what a world adds to the check for a price."""
    if isinstance(wares.kind, Good):
        return market_modifier(wares.kind, world, selling=selling)
    if world:
        population = world.standard_population if population is None else population
        codes = world.trade_codes
        economy = economy or next((name for name, code in ECONOMIES.items() if code in codes), None)
    is_poor_market = economy in ECONOMIES and (economy == wares.kind) == selling
    modifier = Modifier().plus(f"{economy} world", -SWING * is_poor_market)
    if population is not None:
        modifier = modifier.plus("low population", -SWING * (population <= FEW_PEOPLE))
        modifier = modifier.plus("high population", SWING * (population >= MANY_PEOPLE))
    return modifier.plus("contraband", SWING * wares.illegal)


def haggling(play: Play) -> Modifier:
    """Return what the character adds to the check for a price."""
    return modifier_for(play, "Intelligence", "Trade")


def price_for(play: Play, wares: Wares, total: int, *, selling: bool) -> Decimal:
    """Return the price of a ton, for the total of that check."""
    if isinstance(wares.kind, Good):
        return price_at(play, wares.kind, total, selling=selling)
    row = play.table(CARGO_PRICES).at(total)
    return Decimal(row.selling if selling else row.buying)


@dataclass
class Market:
    """One visit to buy or sell cargo. It collects the account and the changes to the sheet."""

    play: Play
    world: World | None
    selling: bool
    afresh: bool
    sentences: list[str] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    for_referee: list[str] = field(default_factory=list)
    told: list[str] = field(default_factory=list)
    """The summary's sentences."""
    is_price_told: bool = False

    @property
    def stay(self) -> Stay:
        return Stay(self.play, self.world, self.afresh)

    def recalled(self, name: str) -> str:
        return self.stay.recalled(name)

    def price(
        self, wares: Wares, population: int | None, economy: str | None, mod: int, *, is_deal: bool = False
    ) -> Decimal:
        """Find the price of a ton. A deal at a price that is known already does not tell it again."""
        world, side = self.world, SELLING if self.selling else BUYING
        local = local_modifier(wares, world, selling=self.selling, population=population, economy=economy)
        modifier = (haggling(self.play) + local).plus("circumstances", mod)
        if (dice := self.stay.dice(side)) is not None:
            total = dice + modifier.total
            # That roll may have been secret.
            self.for_referee.append(
                f"Prices are rolled once for each stay in port. The dice showed {dice}, "
                f"which makes {total} for these goods{modifier.clause}."
            )
            working = "" if is_deal else "The market is as it was earlier in this stay."
        else:
            roll = self.play.dice.roll(2, plus=modifier.total, purpose=f"{side} cargo")
            self.effects += self.stay.record_dice(side, roll.natural)
            total, working = roll.total, f"{roll}{modifier.clause}."
        price = price_for(self.play, wares, total, selling=self.selling)
        self.sentences += [working, f"{wares.name}: **{format_credits(price)} a ton**."]
        self.is_price_told = dice is None or not is_deal
        if self.is_price_told:
            dealers = "Buyers here offer" if self.selling else "Sellers here ask"
            self.told.append(f"{dealers} {format_credits(price)} a ton for {brief(wares.name.lower())}.")
        return price

    def passes_customs(self, law: int | None) -> bool:
        if verdict := self.recalled(CUSTOMS):
            if verdict != "passed":
                self.sentences.append("The authorities here already know of the contraband.")
                self.told.append(self.sentences[-1])
            return verdict == "passed"
        result = inspect(self.play, self.world, law)
        self.effects += self.stay.record(CUSTOMS, "passed" if result.unnoticed else "caught")
        self.sentences.append(result.account)
        self.told.append("Customs notice nothing." if result.unnoticed else "Customs find the contraband.")
        return result.unnoticed


Goods = Annotated[
    str,
    Ask("Goods", among=(*ECONOMIES, *GOODS.names), hint="Industrial, agricultural, or a named trade good"),
]
Population = Annotated[
    int | None,
    ask_digit("Population, as in the world's profile", hint="If blank, from the map", is_rare=True),
]
Economy = Annotated[
    Literal["industrial", "agricultural", "neither"] | None,
    Ask("The world's economy", hint="If blank, from the map", is_rare=True),
]
Illegal = Annotated[bool, Ask("Contraband")]
Afresh = Annotated[
    bool, Ask("Roll a new price, though one was rolled at this port", is_rare=True, key="reroll")
]

CAUGHT = "What the authorities do about the contraband is yours to say."
_SAME_PORT = "The character also asked about buying here. The rules mean cargo to be sold on another world."


def _deal(market: Market, wares: Wares, tons: Decimal, price: Decimal) -> Decimal:
    play, sign, total = market.play, 1 if market.selling else -1, to_cents(tons * price)
    amount = f"{counted(tons, 'ton')} of {wares.name.lower()}"
    market.sentences.append(
        f"{play.name} {'sells' if market.selling else 'buys'} {amount} for {format_credits(total)}."
    )
    what = counted(tons, "ton") if market.is_price_told else brief(amount, 11)
    deal = f"{'sells' if market.selling else 'buys'} {what}, for {format_credits(total)}"
    market.told.append(f"{brief(play.name)} {deal}.")
    if ship := play.sheet.ship:
        moved = min(tons, find(ship.cargo, wares.name) or Decimal(0)) if market.selling else tons
        if moved:
            market.effects.append(Effect("cargo", wares.name, -sign * moved))
    market.effects += ledger_line(sign * total, f"{'sale' if market.selling else 'purchase'} of {amount}")
    return total


def too_little(wares: Wares, lot: int) -> str:
    return f"The market has {counted(lot, 'ton') if lot else 'none'} of the {wares.name.lower()}."


def _paid_for(play: Play, wares: Wares, held: Decimal) -> Decimal:
    """Return what the ledger says that the latest `held` tons cost. Any that were not bought cost nothing."""
    paid = Decimal(0)
    for following, line in pairwise(reversed([*play.history(), None])):
        if not line or line.kind != "cargo" or loose_key(line.name) != loose_key(wares.name):
            continue
        gained = max(Decimal(line.by or 0), Decimal(0))
        tons = min(gained, held)
        held -= tons
        if tons and following and following.kind == "credits" and following.note.startswith("purchase of"):
            paid -= Decimal(following.by or 0) * tons / gained
    return to_cents(paid)


def _outcome(market: Market, advice: str, values: dict[str, Decimal], then: tuple[NextRule, ...]) -> Outcome:
    account, advice = sentences(*market.sentences), sentences(*market.for_referee, advice)
    return Outcome(
        account,
        advice,
        values,
        effects=tuple(market.effects),
        then=then,
        summary=summarise(*market.told),
        warning=trade_trouble(market.world),
    )


@procedure("buy-cargo", "Buy cargo", group="Trade", is_local=True)
def buy_cargo(
    play: Play,
    *,
    goods: Goods = "industrial",
    tons: Annotated[
        int, Ask("Tons", low=0, high=100_000, hint="0, to learn the price first", is_asked_next=True)
    ] = 0,
    illegal: Illegal = False,
    world: Where = "",
    population: Population = None,
    economy: Economy = None,
    law: Law = None,
    mod: Mod = 0,
    afresh: Afresh = False,
    anyway: Anyway = False,
) -> Outcome:
    """Finds what goods cost here, and buys them to sell elsewhere. 2D plus Intelligence and Trade sets the
    price a ton, once for each stay in port. A ship takes as much as its hold and the character's cash
    allow."""
    need_world(play, anyway)
    wares, ship = wares_called(play, goods, illegal), play.sheet.ship
    market = Market(play, play.world_if_known(world), selling=False, afresh=afresh)
    lots = market.stay.offers if isinstance(wares.kind, Good) else None
    lot = find(lots or {}, wares.name) or 0
    if lots is not None and tons > lot:
        play.remark(too_little(wares, lot))
    insist(not ship or not tons or ship.free_hold >= 1, "The hold is full.", anyway)
    price, bought = market.price(wares, population, economy, mod, is_deal=bool(tons)), Decimal(tons)
    if ship and not anyway:
        room, means = int(ship.free_hold), max(int(play.sheet.credits // price), 0) if price else tons
        if (bought := Decimal(min(tons, room, means))) < tons:
            limit = "The hold has room for" if room <= means else "The cash runs to"
            market.sentences.append(f"{limit} {counted(bought, 'ton')} only.")
            market.told.append(market.sentences[-1] if bought else f"{limit} none of it.")
    cost = _deal(market, wares, bought, price) if bought else Decimal(0)
    if lots and lot and bought:
        market.effects += market.stay.record_offers(with_entry(lots, wares.name, max(lot - int(bought), 0)))
    is_caught = bool(bought) and wares.illegal and not market.passes_customs(law)
    shortfall = "To buy past the hold or the cash, add anyway=yes." if bought < tons else ""
    advice = sentences(shortfall, CAUGHT if is_caught else "")
    terms = {"world": world, "population": population, "economy": economy, "law": law, "mod": mod or None}
    purchase = NextRule.of("buy-cargo", goods=wares.name, illegal=wares.illegal or None, **terms)
    later = (purchase,) if ship and not tons else ()
    return _outcome(market, advice, {"price_per_ton": price, "tons": bought, "total": cost}, later)


@procedure("sell-cargo", "Sell cargo", group="Trade", is_local=True)
def sell_cargo(
    play: Play,
    *,
    goods: Goods = "",
    tons: Annotated[
        Decimal | None,
        Ask("Tons", low=0, high=100_000, hint="If blank, all, unless at a loss. 0, to learn the price"),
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
    """Finds what goods fetch here, and sells them from the hold. 2D plus Intelligence and Trade sets the
    price a ton, once for each stay in port. Contraband must first get past customs. Nothing is sold for less
    than it cost unless you give the tons."""
    need_world(play, anyway)
    ship = play.sheet.ship
    if ship and not goods and len(ship.cargo) != 1:
        raise Refusal(f"Say which goods. The hold has: {', '.join(ship.cargo) or 'no cargo'}.")
    wares = wares_called(play, goods or (next(iter(ship.cargo)) if ship else "industrial"), illegal)
    held = (find(ship.cargo, wares.name) if ship else None) or Decimal(0)
    sold = held if tons is None else tons
    insist(not wares.is_stolen, "Stolen goods need a buyer found with fence-cargo.", anyway)
    if ship and tons != 0:
        problem = f"The hold has {counted(held, 'ton')} of {wares.name.lower()}."
        insist(0 < sold <= held, problem, anyway)
    market = Market(play, play.world_if_known(world), selling=True, afresh=afresh)
    price = market.price(wares, population, economy, mod, is_deal=bool(tons))
    # A look at the whole market rolls both prices.
    advice = _SAME_PORT if market.recalled(BUYING) and not market.stay.is_known else ""
    later: tuple[NextRule, ...] = ()
    worth = to_cents(held * price)
    if tons is None and not anyway and worth < (paid := _paid_for(play, wares, held)):
        sold, sums = Decimal(0), f"would fetch {format_credits(worth)}, and cost {format_credits(paid)}"
        market.sentences.append(f"The {counted(held, 'ton')} aboard {sums}. Nothing is sold.")
        market.told.append("That would be a loss, so nothing is sold yet.")
        advice = sentences(f"To sell at that loss, give the tons: tons={format_number(held)}.", advice)
        terms = {"world": world, "population": population, "economy": economy, "law": law, "mod": mod or None}
        later = (NextRule.of("sell-cargo", goods=wares.name, illegal=wares.illegal or None, **terms),)
    if sold and wares.illegal and not market.passes_customs(law):
        sold, advice = Decimal(0), f"Nothing is sold. {CAUGHT}"
        market.told.append("Nothing is sold.")
    proceeds = _deal(market, wares, sold, price) if sold else Decimal(0)
    return _outcome(market, advice, {"price_per_ton": price, "tons": sold, "total": proceeds}, later)
