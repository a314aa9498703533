"""The price of a cargo on one world. A port call has one roll for buying and one for selling."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.effects import Effect
from traveller.figures import format_credits
from traveller.names import choose, find, loose_key
from traveller.procedures import Play
from traveller.rules.fast.checks import Modifier, modifier_for
from traveller.rules.ships.goods import GOODS, Good, good_called, market_modifier, price_at
from traveller.rules.ships.smuggling import inspect
from traveller.rules.ships.whereabouts import system_of
from traveller.space.worlds import World
from traveller.tables import Table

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


def wares_called(play: Play, typed: str, illegal: bool) -> Wares:
    if generic := re.fullmatch(r"(illegal)?(industrial|agricultural)(goods|cargo)?", loose_key(typed)):
        illegal = illegal or bool(generic[1])
        return Wares(f"{'illegal ' if illegal else ''}{generic[2]} goods".capitalize(), generic[2], illegal)
    if not (good := good_called(play, typed)):
        names = [*ECONOMIES, *play.table(GOODS).names]
        good = play.table(GOODS).named(choose(typed, names, what="industrial, agricultural or a listed good"))
    is_stolen = loose_key(typed) != loose_key(good.name)
    return Wares(f"Stolen {good.name}" if is_stolen else good.name, good, illegal or good.illegal)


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

    def price(self, wares: Wares, population: int | None, economy: str | None, mod: int) -> Decimal:
        modifier = modifier_for(self.play, "Intelligence", "Trade") + self._local(wares, population, economy)
        modifier, side = modifier.plus("circumstances", mod), "Selling" if self.selling else "Buying"
        if rolled := re.fullmatch(r"rolled (\d{1,2})", self.recalled(side)):
            total = int(rolled[1]) + modifier.total
            # That roll may have been secret.
            self.for_referee.append(f"This port call's roll of {rolled[1]} stands, and comes to {total}.")
            working = "This port call's market stands"
        else:
            roll = self.play.dice.roll(2, plus=modifier.total, purpose=f"{side} cargo")
            self._record(side, f"rolled {roll.natural}")
            total, working = roll.total, str(roll)
        if isinstance(wares.kind, Good):
            price = price_at(self.play, wares.kind, total, selling=self.selling)
        else:
            row = self.play.table(CARGO_PRICES).at(total)
            price = Decimal(row.selling if self.selling else row.buying)
        self.sentences.append(f"{working}{modifier.clause}. {wares.name}: **{format_credits(price)} a ton**.")
        return price

    def passes_customs(self, law: int | None) -> bool:
        if verdict := self.recalled("Customs"):
            if verdict != "passed":
                self.sentences.append("The authorities here already know of the contraband.")
            return verdict == "passed"
        result = inspect(self.play, self.world, law)
        self._record("Customs", "passed" if result.unnoticed else "caught")
        self.sentences.append(result.account)
        return result.unnoticed

    def recalled(self, name: str) -> str:
        """Return what this port call has recorded under a name. A record from elsewhere is ignored."""
        ship = self.play.sheet.ship
        words = (find(ship.market, name) if ship and not self.afresh else None) or ""
        return words.removesuffix(self._where) if words.endswith(self._where) else ""

    @property
    def _where(self) -> str:
        return f" at {self.world or system_of(self.play) or 'this port'}"

    def _record(self, name: str, words: str) -> None:
        if self.play.sheet.ship:
            self.effects.append(Effect("market", name, to=words + self._where))

    def _local(self, wares: Wares, population: int | None, economy: str | None) -> Modifier:
        if isinstance(wares.kind, Good):
            return market_modifier(wares.kind, self.world, selling=self.selling)
        if self.world:
            population = self.world.standard_population if population is None else population
            codes = self.world.trade_codes
            economy = economy or next((name for name, code in ECONOMIES.items() if code in codes), None)
        is_poor_market = economy in ECONOMIES and (economy == wares.kind) == self.selling
        modifier = Modifier().plus(f"{economy} world", -SWING * is_poor_market)
        if population is not None:
            modifier = modifier.plus("low population", -SWING * (population <= FEW_PEOPLE))
            modifier = modifier.plus("high population", SWING * (population >= MANY_PEOPLE))
        return modifier.plus("contraband", SWING * wares.illegal)
