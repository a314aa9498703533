"""The steps of a trading voyage, each taken by the rule that does it alone."""

from dataclasses import dataclass, field, replace
from decimal import Decimal

from traveller.effects import apply_effects, ledger_line
from traveller.errors import Refusal
from traveller.figures import counted, format_credits
from traveller.names import find
from traveller.procedures import Outcome, Play
from traveller.rules.ships import fuel as fuelling
from traveller.rules.ships.carrying import book_load
from traveller.rules.ships.jumps import jump
from traveller.rules.ships.overruling import afford, insist, ship_of
from traveller.rules.ships.speculation import buy_cargo, sell_cargo, too_little, wares_called
from traveller.rules.ships.stays import CUSTOMS, stay_here
from traveller.ships.describing import bookings
from traveller.ships.ship import Ship
from traveller.summaries import brief, capital


@dataclass
class Dealings:
    """The steps of a voyage so far. Each works on the sheet as the one before it left it."""

    play: Play
    anyway: bool
    steps: list[Outcome] = field(default_factory=list)
    bill: list[tuple[str, Decimal]] = field(default_factory=list)
    """Each item, and what it brings in or costs."""
    deeds: dict[str, list[str]] = field(default_factory=dict)
    """What the summary tells: each verb, and what it was done with."""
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

    def take(self, step: Outcome, item: str = "", verb: str = "", *things: str) -> None:
        before = self.play.sheet.credits
        self.play = replace(self.play, sheet=apply_effects(self.play.sheet, step.effects))
        self.steps.append(step)
        if item:
            self.bill.append((item, self.play.sheet.credits - before))
            self.deeds.setdefault(verb, []).extend(things)

    def sell(self, tons: Decimal | None, goods: str) -> None:
        wares = wares_called(self.play, goods, False)
        self.has_contraband |= wares.illegal
        tons = tons or find(self.ship.cargo, wares.name)  # all of it was asked for, even at a loss
        sale = sell_cargo.function(self.play, goods=goods, tons=tons, anyway=self.anyway)
        if sale.values["tons"]:
            self._deal(sale, "sell", wares.name)
        else:
            self.take(sale)

    def buy(self, tons: Decimal | None, goods: str) -> None:
        if tons is None or tons % 1:
            raise Refusal(f"buy: Give a whole number of tons for “{goods[:40]}”.")
        wares = wares_called(self.play, goods, False)
        self.has_contraband |= wares.illegal
        if not isinstance(wares.kind, str):
            lot = find(stay_here(self.play).offers or {}, wares.name) or 0
            insist(tons <= lot, too_little(wares, lot), self.anyway)
        purchase = buy_cargo.function(self.play, goods=goods, tons=int(tons), anyway=self.anyway)
        if (most := purchase.values["tons"]) < tons:
            limit = "The hold has room for" if most == int(self.ship.free_hold) else "The cash runs to"
            insist(False, f"{limit} {counted(most, 'ton')} of {wares.name.lower()} only.", self.anyway)
        self._deal(purchase, "buy", wares.name)

    def _deal(self, deal: Outcome, verb: str, goods: str) -> None:
        lot = f"{counted(deal.values['tons'], 'ton')} of {goods.lower()}"
        item = f"{capital(verb)} {lot}, at {format_credits(deal.values['price_per_ton'])}"
        self.take(deal, item, f"{verb}s", brief(lot, 7))

    def book(self, to: str, **load: int) -> None:
        """Book the load or, if it is empty, all that waits and fits."""
        booking = book_load.function(self.play, to=to, anyway=self.anyway, **load)
        empty = replace(self.ship, passengers={}, freight=Decimal(0), mail=False)
        booked = apply_effects(replace(self.play.sheet, ships=(empty,)), booking.effects).ship or empty
        kinds = {"passengers": booked.passengers, "freight": booked.freight, "the mail": booked.mail}
        taken = (name for name, some in kinds.items() if some)
        self.take(booking, f"Fares for {bookings(booked)}", "takes on", *taken)

    def refuel(self, tons: Decimal | None, grade: str | None) -> None:
        bought = fuelling.refuel.function(self.play, tons=tons, grade=grade, anyway=self.anyway)
        self.take(
            bought,
            f"{counted(bought.values['tons'], 'ton')} of {bought.values['grade']} fuel",
            "takes on",
            "fuel",
        )

    def pay_fees(self, fees: Decimal) -> None:
        afford(self.play, fees, self.anyway)
        paid = Outcome(f"Port fees come to {format_credits(fees)}.", effects=ledger_line(-fees, "port fees"))
        self.take(paid, "Port fees", "pays", "the port's fees")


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
        """Jump. Fuel that the jump would buy by itself is refused, since the totals must show it."""
        terms = {"observations": self.observations, "parsecs": self.parsecs, "anyway": self.anyway}
        journey = jump.function(play, to=self.to, **terms)
        if cost := -sum(Decimal(line.by or 0) for line in journey.effects if line.kind == "credits"):
            short = f"The ship is short of fuel for the jump. The rest costs {format_credits(cost)} here."
            raise Refusal(f"{short} To fill the tanks, add refuel=yes.")
        return journey
