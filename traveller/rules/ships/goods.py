"""Named trade goods, and the prices that they fetch."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.effects import Effect, ledger_line
from traveller.errors import Refusal
from traveller.figures import counted, format_credits, to_cents
from traveller.names import find
from traveller.notation import Notation, parse_notation
from traveller.procedures import Play
from traveller.rules.asking import row_called
from traveller.rules.fast.checks import Modifier, modifier_for
from traveller.space.codes import TRADE_CODES
from traveller.space.worlds import World
from traveller.tables import Table

_MODIFIER = re.compile(r"([A-Z][a-z]) ?([-+]\d{1,2})")


class Good(NamedTuple):
    name: str
    d66: int
    price: Annotated[Decimal | int, Ask("Price a ton", low=0, high=10**9, unit="credits")]
    lot: Notation
    buying: str
    selling: str
    illegal: bool


def _good(d66: int, name: str, price: int, lot: str, buy: str, sell: str, *, illegal: bool = False) -> Good:
    return Good(name, d66, price, parse_notation(lot), buy, sell, illegal)


def _can_be_traded(table: Table[Good]) -> None:
    rolls = [good.d66 for good in table if good.d66]
    for good in table:
        if good.d66 and (not re.fullmatch("[1-6]{2}", str(good.d66)) or rolls.count(good.d66) > 1):
            raise Refusal(f"{good.name} needs a d66 of its own, from 11 to 66, or else 0.")
        for typed in (good.buying, good.selling):
            codes = {code for code, _ in _MODIFIER.findall(typed)}
            if codes - TRADE_CODES.keys() or _MODIFIER.sub("", typed).strip(" ,;-–—"):
                raise Refusal(
                    f"“{typed[:40]}” is not a list of modifiers such as Ht +2, In +3. "
                    f"The trade codes are: {', '.join(TRADE_CODES)}."
                )


GOODS = Table(
    "trade-goods",
    "Trade goods",
    (
        _good(11, "Advanced Electronics", 100_000, "1D×5", "Ht +2, In +3", "Ni +2, Po +1"),
        _good(12, "Advanced Manufactured Goods", 200_000, "1D×5", "In +3, Ri +2", "Ag +1, Ni +2"),
        _good(13, "Agricultural Equipment", 150_000, "1D", "In +3, Ri +2", "Ag +2, Ga +1"),
        _good(14, "Animal Products", 1_500, "4D×5", "Ag +2, Ga +3", "Hi +2, Ri +1"),
        _good(15, "Collectibles", 50_000, "1D", "In +2, Ri +3", "Hi +2, Ni +1"),
        _good(16, "Computers & Computer Parts", 150_000, "2D", "Ht +3, In +2", "Na +1, Ni +2"),
        _good(21, "Crystals & Gems", 20_000, "1D×5", "Ni +3, Na +2", "In +1, Ri +2"),
        _good(22, "Cybernetic Parts", 250_000, "1D×5", "Ht +3, Ri +2", "Na +1, Ni +2"),
        _good(23, "Food Service Equipment", 4_000, "2D", "In +3, Na +2", "Ag +1, Ni +2"),
        _good(24, "Furniture", 5_000, "4D", "Ag +2, Ga +3", "Hi +1, Ri +2"),
        _good(25, "Gambling Devices & Equipment", 4_000, "1D", "Hi +2, Ri +3", "Na +2, Ni +1"),
        _good(26, "Grav Vehicles", 160_000, "1D", "Ht +3, Ri +2", "Ni +2, Po +1"),
        _good(31, "Grocery Products", 6_000, "1D×5", "Ag +3, Ga +2", "Hi +1, Ri +2"),
        _good(32, "Household Appliances", 12_000, "4D", "Hi +2, In +3", "Na +1, Ni +2"),
        _good(33, "Industrial Supplies", 75_000, "2D", "In +3, Ri +2", "Na +1, Ni +2"),
        _good(34, "Liquor & Other Intoxicants", 15_000, "1D×5", "Ag +3, Ga +2", "In +1, Ri +2"),
        _good(35, "Luxury Goods", 150_000, "1D", "Ag +2, Ga +3", "In +1, Ri +2"),
        _good(36, "Manufacturing Equipment", 750_000, "1D×5", "In +3, Ri +2", "Na +1, Ni +2"),
        _good(41, "Medical Equipment", 50_000, "1D×5", "Ht +2, Ri +3", "Hi +1, In +2"),
        _good(42, "Petrochemicals", 10_000, "2D×5", "Na +2, Ni +3", "Ag +1, In +2"),
        _good(43, "Pharmaceuticals", 100_000, "1D", "Ht +3, Wa +2", "In +2, Ri +1"),
        _good(44, "Polymers", 7_000, "4D×5", "In +2, Ri +3", "Ni +2, Va +1"),
        _good(45, "Precious Metals", 50_000, "1D", "As +3, Ic +2", "In +1, Ri +2"),
        _good(46, "Radioactives", 1_000_000, "1D", "As +2, Ni +3", "In +2, Ht +1"),
        _good(51, "Robots & Drones", 500_000, "1D×5", "Ht +3, In +2", "Ni +1, Ri +2"),
        _good(52, "Scientific Equipment", 50_000, "1D×5", "Ht +3, Ri +2", "Hi +2, Ni +1"),
        _good(53, "Survival Gear", 4_000, "2D", "Ga +3, Ri +2", "Fl +2, Va +1"),
        _good(54, "Textiles", 3_000, "3D×5", "Ag +3, Ni +2", "Na +1, Ri +2"),
        _good(55, "Uncommon Raw Materials", 50_000, "2D×5", "Ag +3, Ni +2", "In +2, Na +1"),
        _good(56, "Uncommon Unrefined Ores", 20_000, "2D×5", "As +2, Va +1", "In +2, Na +1"),
        _good(61, "Illicit Luxury Goods", 150_000, "1D", "Ag +2, Ga +3", "In +4, Ri +6", illegal=True),
        _good(62, "Illicit Pharmaceuticals", 100_000, "1D", "Ht +3, Wa +2", "In +6, Ri +4", illegal=True),
        _good(63, "Medical Research Material", 50_000, "1D×5", "Ht +2, Ri +3", "In +6, Na +4", illegal=True),
        _good(64, "Military Equipment", 150_000, "2D", "Ht +3, In +2", "Hi +6, Ni +4", illegal=True),
        _good(65, "Personal Weapons & Armor", 30_000, "2D", "In +3, Ri +2", "Ni +6, Po +4", illegal=True),
        _good(0, "Basic Consumables", 1_000, "2D×5", "", ""),
        _good(0, "Basic Ore", 2_000, "2D×5", "", ""),
        _good(0, "Basic Raw Materials", 5_000, "2D×5", "", ""),
        _good(0, "Basic Machine Parts", 10_000, "2D×5", "", ""),
        _good(0, "Basic Manufactures", 20_000, "2D×5", "", ""),
        _good(0, "Basic Electronics", 25_000, "2D×5", "", ""),
    ),
    origin="borrowed",
    note="From the Cepheus Engine, whose table Pirates of the Spinward Main uses. A lot is in tons, and the "
    "modifiers go by a world's trade codes. A roll with no row, such as 66, is the referee's special. Goods "
    "with a d66 of 0 are on sale everywhere.",
    check=_can_be_traded,
)


class PriceLevel(NamedTuple):
    total: int
    buying: Annotated[int, Ask(low=0, high=1000)]
    selling: Annotated[int, Ask(low=0, high=1000)]


PRICE_LEVELS = Table(
    "goods-prices",
    "Prices of trade goods",
    tuple(
        map(
            PriceLevel,
            range(2, 17),
            (200, 180, 160, 140, 120, 110, 100, 90, 80, 70, 60, 50, 40, 30, 20),
            (40, 50, 60, 70, 80, 90, 100, 110, 120, 140, 160, 180, 200, 300, 400),
        )
    ),
    origin="borrowed",
    note="From the Cepheus Engine. The percentage of the base price, by the total of a Trade check.",
)


@dataclass(frozen=True)
class Sale:
    proceeds: Decimal
    effects: tuple[Effect, ...]
    account: str


def good_rolled(play: Play, d66: int) -> Good | None:
    """Return the good for a D66 roll, or None where the referee is to invent one."""
    return next((good for good in play.table(GOODS) if good.d66 == d66), None)


def good_called(play: Play, name: str) -> Good | None:
    """Return the good of this name, stolen or not."""
    return row_called(play, GOODS, re.sub(r"(?i)^stolen ", "", name))


def stolen(name: str) -> str:
    return f"Stolen {name.removeprefix('Stolen ')}"


def market_modifier(good: Good, world: World | None, *, selling: bool) -> Modifier:
    codes = world.trade_codes if world else ()
    supply, demand = (
        max((int(amount) for code, amount in _MODIFIER.findall(listed) if code in codes), default=0)
        for listed in (good.buying, good.selling)
    )
    sign = 1 if selling else -1
    return Modifier().plus("local demand", sign * demand).plus("local supply", -sign * supply)


def price_at(play: Play, good: Good, total: int, *, selling: bool) -> Decimal:
    level = play.table(PRICE_LEVELS).at(total)
    return to_cents(Decimal(good.price) * (level.selling if selling else level.buying) / 100)


def sell_goods(play: Play, cargo: str, tons: Decimal, world: World | None, *, discount: int = 0) -> Sale:
    """Roll a price and sell at `discount` percent off. The cargo leaves the hold, if it is there."""
    if not (good := good_called(play, cargo)):
        raise Refusal(f"“{cargo[:40]}” has no price in the table “{GOODS.title}”.")
    modifier = modifier_for(play, "Intelligence", "Trade") + market_modifier(good, world, selling=True)
    roll = play.dice.roll(2, plus=modifier.total, purpose=f"Selling {cargo}")
    price = to_cents(price_at(play, good, roll.total, selling=True) * (100 - discount) / 100)
    proceeds, ship = to_cents(price * tons), play.sheet.ship
    effects = [*ledger_line(proceeds, f"sale of {counted(tons, 'ton')} of {cargo}")]
    if ship and (held := find(ship.cargo, cargo)):
        effects.insert(0, Effect("cargo", cargo, -min(held, tons)))
    terms = f"{format_credits(price)} a ton" + (f" ({discount}% off)" if discount else "")
    deal = f"{play.name} sells {counted(tons, 'ton')} at {terms}, for **{format_credits(proceeds)}**."
    return Sale(proceeds, tuple(effects), f"{roll}{modifier.clause}. {deal}")
