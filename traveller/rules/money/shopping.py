"""Buying and selling gear, which changes the gear and the cash together."""

from decimal import Decimal
from typing import Annotated

from traveller.arguments import Ask
from traveller.effects import Effect, ledger_line
from traveller.errors import Refusal
from traveller.everyday import recognise
from traveller.figures import format_credits
from traveller.names import suggestion
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.asking import Where
from traveller.rules.money.gear import Carried, Number, carried, name_on, so_many_of
from traveller.rules.money.lines import read_purchase
from traveller.rules.money.prices import OTHER_NAMES, PRICES, Item
from traveller.rules.ships.overruling import Anyway, afford
from traveller.ships.particulars import name_for_a_line
from traveller.summaries import brief, capital, summarise
from traveller.wording import sentences

Price = Annotated[
    Decimal | None, Ask("Price of each", low=0, unit="credits", hint="If blank, from the price list")
]


@procedure("buy", "Buy gear", group="Money", reads_words=read_purchase)
def buy(
    play: Play,
    *,
    item: Annotated[str, Ask("Item", among=PRICES)],
    number: Number = 1,
    price: Price = None,
    world: Where = "",
    anyway: Anyway = False,
) -> Outcome:
    """Adds gear to the sheet and takes its price, as in /buy 2 Medkit Cr900. It says if the world's law or
    tech level is against it."""
    row, is_exact = _listed(play, item, needs_price=price is None)
    name = row.name if row and is_exact else capital(item.removeprefix("a ").removeprefix("an "))
    name = name_for_a_line(name_on(play.sheet, name) or name)
    each = Decimal(row.price) if row and price is None else price or Decimal(0)
    afford(play, each * number, anyway)
    return _deal(play, name, number, each, _objections(play, row, world), anyway)


@procedure("sell", "Sell gear", group="Money", reads_words=read_purchase)
def sell(
    play: Play,
    *,
    item: Carried,
    number: Number = 1,
    price: Price = None,
    world: Where = "",
    anyway: Anyway = False,
) -> Outcome:
    """Takes gear from the sheet and adds what it fetches, as in /sell Cutlass Cr80. It says if the world's
    law or tech level is against it."""
    name = carried(play, item, number)
    row, _ = _listed(play, name, needs_price=price is None)
    each = Decimal(row.resale) if row and price is None else price or Decimal(0)
    return _deal(play, name, -number, each, _objections(play, row, world), anyway)


def _listed(play: Play, typed: str, *, needs_price: bool) -> tuple[Item | None, bool]:
    """Return the item's row in the price list, if it has one, and whether that very name was typed."""
    # The caveat about made-up figures belongs only in an account that uses some.
    table = play.replaced.get(PRICES.name, PRICES)
    if not (found := recognise(typed, table.names, OTHER_NAMES)):
        if needs_price:
            advice = suggestion(typed, table.names) or " Give the price of each, such as Cr100."
            raise Refusal(f"“{typed[:40]}” is not on the price list.{advice}")
        return None, False
    if not found.is_exact:
        play.remark(f"“{typed}” counts as “{found.name}”.")
    return (play.table(PRICES) if needs_price else table).named(found.name), found.is_exact


def _objections(play: Play, row: Item | None, typed_world: str) -> list[tuple[str, str]]:
    """Return what stands against dealing in the item here: each in words for the story, and with figures."""
    if play.in_transit and not typed_world:
        play.remark(f"{play.name} is in transit, so the deal must be with someone aboard.")
        return []
    if not (row and (world := play.world_if_known(typed_world))):
        unknown = "The world is not on the map" if row else "The item is not on the price list"
        play.remark(f"{unknown}, so law and tech level were not checked.")
        return []
    found, where = [], world.name or "This world"
    if row.law is not None and world.law is not None and world.law >= row.law:
        figures = f"{where} has law level {world.law}, and “{row.name}” is banned from level {row.law}."
        found.append(("Such things are against the law here.", figures))
    if world.tech_level is not None and world.tech_level < row.tl:
        figures = f"{where} has tech level {world.tech_level}, and “{row.name}” needs level {row.tl}."
        found.append(("Nobody here can make or mend such things.", figures))
    if found:
        play.table(PRICES)
    return found


def _deal(
    play: Play, name: str, gained: int, each: Decimal, objections: list[tuple[str, str]], anyway: bool
) -> Outcome:
    """Return the outcome of buying so many or, if `gained` is negative, of selling them."""
    number, total = abs(gained), each * abs(gained)
    verb, noun = ("buys", "purchase") if gained > 0 else ("sells", "sale")
    what, apiece = so_many_of(name, number), f", at {format_credits(each)} each" if number > 1 else ""
    told = summarise(
        f"{brief(play.name)} {verb} {what} for {format_credits(total)}{apiece}.",
        *(words for words, _ in objections),
    )
    against = sentences(*(figures for _, figures in objections))
    return Outcome(
        told,
        against if anyway else "",
        {"item": name, "number": number, "price": each, "total": total},
        effects=(Effect("gear", name, gained), *ledger_line(-each * gained, f"{noun} of {what}")),
        summary=told,
        warning="" if anyway else against,
    )
