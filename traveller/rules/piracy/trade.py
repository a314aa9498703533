"""What a world imports and exports, and so what the ships that come and go there carry."""

import re

from traveller.everyday import alternatives, recognise
from traveller.procedures import Play
from traveller.rules.ships.goods import GOODS, Good, market_modifier
from traveller.space.worlds import World

FOOD = "Grocery Products"
GROWS_NO_FOOD = {"As", "De", "Ic", "Na", "Va"}
_OTHER_NAMES = alternatives(
    {FOOD: "food, groceries", "Basic Ore": "ore", "Crystals & Gems": "gems, crystals"}
)


def goods_traded(play: Play, world: World, *, imports: bool) -> list[Good]:
    """Return the goods that the world's remarks name, or else those that its trade codes suggest.

    It exports what its codes make cheap, and imports what they make dear.
    """
    if stated := _in_remarks(play, world, "imports" if imports else "exports"):
        return stated
    is_hungry = imports and not GROWS_NO_FOOD.isdisjoint(world.trade_codes)
    return [
        good
        for good in play.table(GOODS)
        if market_modifier(good, world, selling=imports).total > 0 or (is_hungry and good.name == FOOD)
    ]


def _in_remarks(play: Play, world: World, word: str) -> list[Good]:
    """Read a remark such as `Imports food and textiles; exports precious metals`."""
    found = re.search(rf"(?i)\b{word}\b:?(.*?)(?:[.;]|\b(?:im|ex)ports\b|$)", world.remarks)
    table, goods = play.table(GOODS), []
    for words in filter(None, map(str.strip, re.split(r",|\band\b", found[1] if found else ""))):
        if good := recognise(words, table.names, _OTHER_NAMES):
            goods.append(table.named(good.name))
        else:
            play.remark(f"“{words}”, among the {word} of {world}, is not in the table “{GOODS.title}”.")
    return goods
