"""A trading voyage as one form. It runs the rules for selling, buying, booking, fuel and the jump in turn."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.effects import apply_effects, ledger_line
from traveller.errors import Refusal
from traveller.figures import counted, format_credits, format_number, parse_number
from traveller.names import loose_key
from traveller.procedures import Outcome, Play, procedure
from traveller.rows import Column, Rows
from traveller.rules.ships import fuel as fuelling
from traveller.rules.ships.carrying import Freight, High, Low, Mail, Middle, book_load
from traveller.rules.ships.jumps import Parsecs, jump
from traveller.rules.ships.market import MarketView, market
from traveller.rules.ships.navigation import USUAL_OBSERVATIONS, Observations
from traveller.rules.ships.overruling import Anyway, afford, insist, ship_of
from traveller.rules.ships.ports import port_for, trade_trouble
from traveller.rules.ships.speculation import CAUGHT, ECONOMIES, buy_cargo, sell_cargo, wares_called
from traveller.rules.ships.stays import CUSTOMS, goods_on_offer, stay_here
from traveller.rules.ships.whereabouts import destination, need_world, spot_of
from traveller.ships.describing import bookings
from traveller.ships.ship import Ship
from traveller.space.worlds import World
from traveller.summaries import MOST_WORDS, and_list, brief, capital, summarise
from traveller.wording import paragraphs, sentences

BERTHING = Decimal(100)
MOST_TONS = 100_000

_TONS = r"all|\d[\d.]*"
_LOT = re.compile(rf"({_TONS}) (?:tons? |t )?(?:of )?(?:the )?(.+)", re.IGNORECASE)


def _lots(label: str, add: str, hint: str) -> Ask:
    columns = (Column("Tons", matches=_TONS), Column("Goods", is_needed=True))
    return Ask(label, hint=hint, rows=(Rows(add, columns),), syntax="Like 20 Textiles, 5 industrial")


Sales = Annotated[
    tuple[str, ...],
    replace(
        _lots("Sell", "Sell some cargo", "For the tons, “all” will do"),
        among_for=lambda sheet: tuple(sheet.ship.cargo) if sheet.ship else (),
    ),
]
Purchases = Annotated[
    tuple[str, ...],
    replace(
        _lots("Buy", "Buy some cargo", ""),
        among_for=lambda sheet: (*(f"{it.capitalize()} goods" for it in ECONOMIES), *goods_on_offer(sheet)),
    ),
]


def _read_lot(argument: str, typed: str) -> tuple[Decimal | None, str]:
    """Read `20 Textiles` as its tons and goods. The tons of `all Textiles` are None."""
    if not (lot := _LOT.fullmatch(typed)):
        raise Refusal(f"{argument}: “{typed[:40]}” needs both the tons and the goods, like 20 Textiles.")
    tons = None if lot[1].lower() == "all" else parse_number(lot[1])
    if tons is not None and not 0 < tons <= MOST_TONS:
        raise Refusal(f"{argument}: The tons must be more than 0, and {MOST_TONS:,} at most.")
    return tons, lot[2]


@dataclass
class Dealings:
    """The steps of a voyage so far. Each works on the sheet as the one before it left it."""

    play: Play
    anyway: bool
    steps: list[Outcome] = field(default_factory=list)
    bill: list[tuple[str, Decimal]] = field(default_factory=list)
    """Each item, and what it brings in or costs."""
    deeds: list[str] = field(default_factory=list)
    """What the summary tells."""
    has_contraband: bool = False

    @property
    def ship(self) -> Ship:
        return ship_of(self.play)

    @property
    def net(self) -> Decimal:
        return sum((amount for _, amount in self.bill), Decimal(0))

    @property
    def is_caught(self) -> bool:
        return self.has_contraband and stay_here(self.play).recalled(CUSTOMS) == "caught"

    def take(self, step: Outcome, item: str = "", deed: str = "") -> None:
        before = self.play.sheet.credits
        self.play = replace(self.play, sheet=apply_effects(self.play.sheet, step.effects))
        self.steps.append(step)
        if item:
            self.bill.append((item, self.play.sheet.credits - before))
            self.deeds.append(deed)

    def sell(self, tons: Decimal | None, goods: str) -> None:
        wares = wares_called(self.play, goods, False)
        self.has_contraband |= wares.illegal
        sale = sell_cargo.function(self.play, goods=goods, tons=tons, everything=True, anyway=self.anyway)
        if sale.values["tons"]:
            self._deal(sale, "sell", wares.name)
        else:
            self.take(sale)

    def buy(self, tons: Decimal | None, goods: str) -> None:
        if tons is None or tons % 1:
            raise Refusal(f"buy: Give a whole number of tons for “{goods[:40]}”.")
        wares = wares_called(self.play, goods, False)
        self.has_contraband |= wares.illegal
        purchase = buy_cargo.function(self.play, goods=goods, tons=int(tons), anyway=self.anyway)
        if (most := purchase.values["tons"]) < tons:
            limit = "The hold has room for" if most == int(self.ship.free_hold) else "The cash runs to"
            insist(False, f"{limit} {counted(most, 'ton')} of {wares.name.lower()} only.", self.anyway)
        self._deal(purchase, "buy", wares.name)

    def _deal(self, deal: Outcome, verb: str, goods: str) -> None:
        lot = f"{counted(deal.values['tons'], 'ton')} of {goods.lower()}"
        item = f"{capital(verb)} {lot}, at {format_credits(deal.values['price_per_ton'])}"
        self.take(deal, item, f"{verb}s {brief(lot, 7)}")

    def book(self, to: str, **load: int) -> None:
        """Book the load or, if it is empty, all that waits and fits."""
        booking = book_load.function(self.play, to=to, anyway=self.anyway, **load)
        empty = replace(self.ship, passengers={}, freight=Decimal(0), mail=False)
        booked = apply_effects(replace(self.play.sheet, ships=(empty,)), booking.effects).ship or empty
        kinds = {"passengers": booked.passengers, "freight": booked.freight, "the mail": booked.mail}
        deed = f"takes on {and_list(name for name, some in kinds.items() if some)}"
        self.take(booking, f"Fares for {bookings(booked)}", deed)

    def refuel(self, tons: Decimal | None, grade: str | None) -> None:
        bought = fuelling.refuel.function(self.play, tons=tons, grade=grade, anyway=self.anyway)
        self.take(
            bought, f"{counted(bought.values['tons'], 'ton')} of {bought.values['grade']} fuel", "refuels"
        )

    def pay_fees(self, fees: Decimal) -> None:
        afford(self.play, fees, self.anyway)
        paid = Outcome(f"Port fees come to {format_credits(fees)}.", effects=ledger_line(-fees, "port fees"))
        self.take(paid, "Port fees", "pays the port's fees")


@dataclass(frozen=True)
class Orders:
    """What the form asks for."""

    to: str
    sales: list[tuple[Decimal | None, str]]
    purchases: list[tuple[Decimal | None, str]]
    load: dict[str, int] | None
    """What to book, as `book-load` takes it, or None to book nothing."""
    refuel: bool
    fuel: Decimal | None
    grade: str | None
    fees: Decimal
    observations: int
    parsecs: int | None
    anyway: bool

    def carry_out(self, play: Play) -> Dealings:
        """Take each step. Nothing more is done once customs have found contraband."""
        dealings = Dealings(play, self.anyway)
        for deal, lots in ((dealings.sell, self.sales), (dealings.buy, self.purchases)):
            for tons, goods in lots:
                deal(tons, goods)
                if dealings.is_caught:
                    return dealings
        if self.load is not None:
            dealings.book(self.to, **self.load)
        if self.fuel or (self.refuel and dealings.ship.free_tank):
            dealings.refuel(self.fuel, self.grade)
        if self.fees:
            dealings.pay_fees(self.fees)
        return dealings

    def leave(self, play: Play) -> Outcome:
        terms = {"observations": self.observations, "parsecs": self.parsecs, "anyway": self.anyway}
        return jump.function(play, to=self.to, **terms)


def _berthing(play: Play) -> Decimal:
    """Return the usual fee. Flat running costs include it, and a port that sells no fuel has no berths."""
    ship = ship_of(play)
    port = port_for(play, ship)
    is_charged = ship.accounts == "itemised" and port.grades and not port.free_fuel
    return BERTHING if is_charged and spot_of(play) == "port" else Decimal(0)


def _totals(play: Play, orders: Orders, end: World | None) -> Iterator[str]:
    """Yield the paragraphs of the totals, from a trial that gets past customs. It refuses what it must."""
    stay, trial = stay_here(play), play.on_trial()
    if not stay.recalled(CUSTOMS):
        trial = replace(trial, sheet=apply_effects(play.sheet, stay.record(CUSTOMS, "passed")))
    after = orders.carry_out(trial)
    if after.is_caught:
        raise Refusal("Customs here know of the contraband, so none can be bought or sold.")
    yield "\n".join(
        f"- {item}: {format_credits(amount, signed=True) if amount else 'no extra cost'}"
        for item, amount in after.bill
    )
    if after.has_contraband and not stay.recalled(CUSTOMS):
        yield "The contraband must get past customs. If it is found, the voyage stops there."
    free = f"{counted(after.ship.free_hold, 'ton')} of hold free"
    if end:
        parsecs = counted(orders.leave(after.play).values["parsecs"], "parsec")
        fuel = f"{format_number(after.ship.fuel)} tons of fuel"
        yield sentences(
            f"The ship leaves for {end}, {parsecs} away, with {fuel} and {free}.",
            MarketView(after.play).worth_at(end),
        )
    else:
        yield f"The ship stays here, with {free}."
    cash = format_credits(after.play.sheet.credits)
    yield f"**In all: {format_credits(after.net, signed=bool(after.net))}.** That leaves {cash}."


def _summary(play: Play, dealings: Dealings, journey: Outcome | None) -> str:
    net, deeds = dealings.net, and_list(dealings.deeds, most=5, rest="does other business")
    result = f", and is {format_credits(abs(net))} {'richer' if net > 0 else 'poorer'} for it" if net else ""
    ending = journey.summary if journey else "Customs find the contraband." if dealings.is_caught else ""
    name = brief(play.name, 4)
    for business in (f"{name} {deeds}{result}.", f"{name} does business in port{result}.") if deeds else ():
        if len(f"{business} {ending}".split()) <= MOST_WORDS:
            return summarise(business, last=ending)
    return ending


@procedure("voyage", "Trade, and jump to another world", group="Trade", is_local=True, view=market)
def voyage(
    play: Play,
    *,
    to: Annotated[str, Ask("Destination", hint="If blank, the ship trades and stays")] = "",
    sell: Sales = (),
    buy: Purchases = (),
    fill: Annotated[bool, Ask("Take all the passengers, freight and mail that wait and fit")] = False,
    high: High = 0,
    middle: Middle = 0,
    low: Low = 0,
    freight: Freight = 0,
    mail: Mail = False,
    refuel: Annotated[bool, Ask("Fill the tanks")] = False,
    fees: Annotated[
        Decimal | None,
        Ask("Port fees", low=0, high=10**9, unit="credits", hint="If blank, any usual berthing"),
    ] = None,
    fuel: Annotated[
        Decimal | None, Ask("Tons of fuel, if not a full tank", low=0, high=10**6, is_rare=True)
    ] = None,
    grade: Annotated[
        Literal["refined", "unrefined"] | None, Ask("Grade of fuel", hint="If blank, the best", is_rare=True)
    ] = None,
    observations: Observations = USUAL_OBSERVATIONS,
    parsecs: Parsecs = None,
    anyway: Anyway = False,
) -> Outcome:
    """Sells, buys, books, refuels and jumps in one step, at the market's prices. You see the totals first,
    and only what you fill in is bought or sold."""
    need_world(play, anyway)
    ship_of(play)
    end = destination(play, to, off_map=bool(parsecs)) if to else None
    load = {"high": high, "middle": middle, "low": low, "freight": freight, "mail": mail}
    books = fill or any(load.values())
    if fill and any(load.values()):
        raise Refusal("fill: Either take all that fits, or give the numbers.")
    if books and not to:
        raise Refusal("to: Say where the passengers and freight are going.")
    if not (to or sell or buy or refuel or fuel or fees):
        raise Refusal("Say where the ship goes, or what it buys or sells.")
    if (sell or buy or books) and not stay_here(play).is_known:
        raise Refusal("Nobody has looked at the market here. That comes first.")
    if any(loose_key(lot) in ("all", "everything") for lot in sell):
        sell = tuple(f"all {wares.name}" for wares in MarketView(play).for_sale)
    orders = Orders(
        to,
        [_read_lot("sell", lot) for lot in sell],
        [_read_lot("buy", lot) for lot in buy],
        load if books else None,
        refuel,
        fuel or None,
        grade,
        (_berthing(play) if end else Decimal(0)) if fees is None else fees,
        observations,
        parsecs,
        anyway,
    )
    totals = paragraphs(*_totals(play, orders, end))
    dealings = orders.carry_out(play)
    journey = orders.leave(dealings.play) if end and not dealings.is_caught else None
    if not dealings.steps and not journey:
        raise Refusal("There is nothing to sell, and no room for fuel.")
    steps = [*dealings.steps, *filter(None, [journey])]
    stopped = f"{CAUGHT} The rest of the voyage is not settled." if dealings.is_caught else ""
    return replace(
        journey or Outcome(""),
        player=paragraphs(*(step.player for step in steps)),
        referee=journey.referee if journey else stopped,
        values={**(journey.values if journey else {}), "net": dealings.net},
        effects=tuple(effect for step in steps for effect in step.effects),
        summary=_summary(play, dealings, journey),
        totals=totals,
        warning=sentences(trade_trouble(play.here) if sell or buy or books else "", trade_trouble(end)),
    )
