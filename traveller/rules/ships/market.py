"""A port's market in one view: what is on offer, what the hold would fetch, and who is waiting to travel.

The view rolls nothing. It is worked out from the stay's dice by the functions that settle a deal.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Annotated

from traveller.arguments import Ask
from traveller.effects import Effect, apply_effects
from traveller.errors import Refusal
from traveller.figures import counted, format_credits, to_cents
from traveller.odds import spread
from traveller.procedures import NextRule, Outcome, Play, procedure
from traveller.rules.ships.carrying import fares_for, full_load
from traveller.rules.ships.goods import GOODS, good_called, good_rolled
from traveller.rules.ships.overruling import Anyway, ship_of
from traveller.rules.ships.ports import port_for, trade_trouble
from traveller.rules.ships.rates import rate
from traveller.rules.ships.speculation import (
    ECONOMIES,
    Wares,
    haggling,
    local_modifier,
    price_for,
    wares_called,
)
from traveller.rules.ships.stays import BUYING, SELLING, TRAFFIC, Stay, stay_here
from traveller.rules.ships.traffic import as_load, waiting_for
from traveller.rules.ships.whereabouts import need_world
from traveller.ships.describing import bookings
from traveller.space.routes import LONGEST_JUMP
from traveller.space.worlds import World
from traveller.summaries import brief, summarise
from traveller.wording import paragraphs, sentences

GOODS_ROLLED = 4
MOST_COMMON_GOODS = 10

_PURPOSES = {BUYING: "Prices for buying", SELLING: "Prices for selling", TRAFFIC: "Passengers and freight"}


def _section(heading: str, rows: Iterator[str]) -> str:
    listing = "\n".join(f"- {row}" for row in rows)
    return f"**{heading}**\n\n{listing}" if listing else ""


@dataclass(frozen=True)
class MarketView:
    """Describes a market that has been rolled."""

    play: Play

    def __str__(self) -> str:
        ends: Sequence[World | None] = self._in_reach or (None,)
        return paragraphs(
            _section("The hold would fetch here", self._hold()),
            _section("On offer, by the ton", self._offers()),
            _section("Worlds in reach", map(self.prospects, ends)),
            "A price on another world is an average. It is rolled on arrival." if self._in_reach else "",
        )

    def price_here(self, wares: Wares, *, selling: bool) -> Decimal:
        dice = stay_here(self.play).dice(SELLING if selling else BUYING) or 0
        local = local_modifier(wares, self.play.here, selling=selling)
        return price_for(self.play, wares, dice + self._haggling + local.total, selling=selling)

    def prospects(self, end: World | None) -> str:
        """Say what waits to go to a world, and what the hold would fetch there."""
        play, ship = self.play, ship_of(self.play)
        waiting = waiting_for(play, end)
        load = bookings(as_load(*waiting[1:])) if waiting else ""
        fares = fares_for(play, full_load(ship, waiting))
        away = f", {counted(play.atlas.parsecs(play.here, end), 'parsec')}" if end and play.here else ""
        return sentences(
            f"**{end or 'Any world'}**{away}.",
            f"Waiting: {load}." if load else "No passengers or freight are waiting.",
            f"All that fits would pay {format_credits(fares)}." if fares else "",
            self.worth_at(end) if end else "",
            trade_trouble(end),
            f"It is {'an' if end.zone == 'amber' else 'a'} {end.zone} zone." if end and end.zone else "",
        )

    def worth_at(self, end: World) -> str:
        worth = sum(tons * self._likely_price(wares, end) for wares, tons in self.for_sale.items())
        return f"The hold would fetch about {format_credits(Decimal(round(worth)))} there." if worth else ""

    @cached_property
    def for_sale(self) -> dict[Wares, Decimal]:
        """The tons of each cargo aboard that the open market has a price for."""
        found = ((self._wares(name), tons) for name, tons in ship_of(self.play).cargo.items())
        return {wares: tons for wares, tons in found if wares and not wares.is_stolen}

    def _wares(self, name: str) -> Wares | None:
        try:
            return wares_called(self.play, name, False)
        except Refusal:
            return None

    @cached_property
    def _haggling(self) -> int:
        return haggling(self.play).total

    @cached_property
    def _in_reach(self) -> list[World]:
        return worlds_in_reach(self.play)

    @cached_property
    def _averages(self) -> dict[tuple[Wares, int], Decimal]:
        return {}

    def _likely_price(self, wares: Wares, world: World) -> Decimal:
        """Return the average selling price of a ton, over every roll of the dice."""
        plus = self._haggling + local_modifier(wares, world, selling=True).total
        if (wares, plus) not in self._averages:
            shares = (
                price_for(self.play, wares, dice + plus, selling=True) * odds.numerator / odds.denominator
                for dice, odds in spread(2).items()
            )
            self._averages[wares, plus] = Decimal(round(sum(shares)))
        return self._averages[wares, plus]

    def _best_market(self, wares: Wares) -> str:
        if not self._in_reach:
            return ""
        best = max(self._in_reach, key=lambda end: (not trade_trouble(end), self._likely_price(wares, end)))
        return f"Sells for about {format_credits(self._likely_price(wares, best))} at {best}."

    def _hold(self) -> Iterator[str]:
        for name, tons in ship_of(self.play).cargo.items():
            lot, wares = f"{name}, {counted(tons, 'ton')}", self._wares(name)
            if not wares or wares.is_stolen:
                yield f"{lot}: {'only a fence will buy it' if wares else 'no listed price'}."
                continue
            price = self.price_here(wares, selling=True)
            worth = f"{lot}: **{format_credits(to_cents(tons * price))}**, at {format_credits(price)} a ton."
            yield sentences(worth, self._best_market(wares), "Contraband." if wares.illegal else "")

    def _offers(self) -> Iterator[str]:
        play = self.play
        named = {
            name: tons for name, tons in (stay_here(play).offers or {}).items() if good_called(play, name)
        }
        for name in (*ECONOMIES, *named):
            wares = wares_called(play, name, False)
            lot = f", up to {counted(named[name], 'ton')}" if name in named else ""
            offer = f"{wares.name}: **{format_credits(self.price_here(wares, selling=False))}**{lot}."
            yield sentences(offer, self._best_market(wares), "Contraband." if wares.illegal else "")
        port, ship = port_for(play, ship_of(play)), ship_of(play)
        for grade in port.grades:
            is_free = port.free_fuel or ship.accounts == "flat"
            price = "at no extra cost" if is_free else f"**{format_credits(rate(play, f'{grade} fuel'))}**"
            yield f"{grade.capitalize()} fuel: {price}."


def _roll_offers(play: Play) -> dict[str, int]:
    """Roll the named goods that are for sale, and the tons of each. The common ones always are."""
    rolled = [good_rolled(play, play.dice.d66(purpose="Goods on offer").total) for _ in range(GOODS_ROLLED)]
    common = [good for good in play.table(GOODS) if not good.d66][:MOST_COMMON_GOODS]
    goods = dict.fromkeys(good for good in (*rolled, *common) if good)
    return {good.name: play.dice.throw(good.lot, purpose=f"Tons of {good.name}").total for good in goods}


def worlds_in_reach(play: Play) -> list[World]:
    here, jump = play.here, min(ship_of(play).jump, LONGEST_JUMP)
    return play.atlas.within(here, jump) if here and jump else []


@procedure("market", "Look at the market", group="Trade", is_local=True, is_view=True)
def market(
    play: Play,
    *,
    afresh: Annotated[bool, Ask("Roll a new market, as after a long stay", key="reroll")] = False,
    anyway: Anyway = False,
) -> Outcome:
    """Shows what is on offer, what the hold would fetch here and on the worlds in reach, and the passengers
    and freight for each. Nothing is bought or sold. It is rolled once for each stay in port."""
    need_world(play, anyway)
    ship_of(play)
    stay, effects = Stay(play, play.here, afresh), list[Effect]()
    for name, purpose in _PURPOSES.items():
        if stay.dice(name) is None:
            effects += stay.record_dice(name, play.dice.roll(2, purpose=purpose).natural)
    if stay.offers is None:
        effects += stay.record_offers(_roll_offers(play))
    view = MarketView(replace(play, sheet=apply_effects(play.sheet, effects)))
    worth = sum(to_cents(tons * view.price_here(it, selling=True)) for it, tons in view.for_sale.items())
    looks = f"{brief(play.name)} looks over the market at {brief(stay.port)}"
    offer = f"Buyers offer {format_credits(Decimal(worth))} for the cargo aboard." if worth else ""
    return Outcome(
        str(view),
        f"Nothing is bought or sold. Prices are worked out{haggling(play).clause.removeprefix(',')}.",
        {"hold": worth, "offers": stay_here(view.play).offers},
        effects=tuple(effects),
        then=(NextRule.of("voyage"),),
        summary=summarise(f"{looks}.", offer) if effects else summarise(f"{looks} once more."),
        warning=trade_trouble(play.here),
    )
