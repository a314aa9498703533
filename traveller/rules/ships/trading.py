"""A trading voyage as one form: its orders, the totals that it shows first, and its account."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.effects import apply_effects
from traveller.errors import Refusal
from traveller.figures import counted, format_credits, format_number, parse_number
from traveller.names import loose_key
from traveller.procedures import Outcome, Play, procedure
from traveller.rows import Column, Rows
from traveller.rules.ships.carrying import Freight, High, Low, Mail, Middle
from traveller.rules.ships.dealings import Dealings, Orders
from traveller.rules.ships.jumps import Parsecs
from traveller.rules.ships.market import MarketView, market, worlds_in_reach
from traveller.rules.ships.navigation import USUAL_OBSERVATIONS, Observations
from traveller.rules.ships.overruling import Anyway, ship_of
from traveller.rules.ships.ports import port_for, trade_trouble
from traveller.rules.ships.speculation import CAUGHT, ECONOMIES
from traveller.rules.ships.stays import CUSTOMS, goods_on_offer, stay_here
from traveller.rules.ships.whereabouts import destination, need_world, spot_of
from traveller.space.worlds import World
from traveller.summaries import MOST_WORDS, and_list, brief
from traveller.wording import paragraphs, sentences

BERTHING = Decimal(100)
MOST_TONS = 100_000

_TONS = r"all|\d[\d.]*"
_LOT = re.compile(rf"({_TONS})(?: ?tons?| ?t)? (?:of )?(?:the )?(.+)", re.IGNORECASE)


def _lots(label: str, add: str, hint: str) -> Ask:
    columns = (Column("Tons", matches=_TONS), Column("Goods", is_needed=True))
    return Ask(label, hint=hint, rows=(Rows(add, columns),), syntax="Like 20 Textiles, 5 industrial")


Destination = Annotated[
    str,
    Ask(
        "Destination",
        hint="If blank, the ship trades and stays",
        among_in_play=lambda play: [world.name for world in worlds_in_reach(play) if world.name],
    ),
]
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
    yield "**Totals**"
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
    net, name = dealings.net, brief(play.name, 4)
    deeds = [f"{verb} {and_list(things)}" for verb, things in dealings.deeds.items()]
    result = f"In all they {'take in' if net > 0 else 'spend'} {format_credits(abs(net))}." if net else ""
    ending = journey.summary if journey else "Customs find the contraband." if dealings.is_caught else ""
    in_full = [
        f"{name} {', and '.join(deeds[:2])}.",
        f"{name} {', and '.join(deeds[2:])}." if deeds[2:] else "",
    ]
    for business in (sentences(*in_full), f"{name} does business in port.") if deeds else ():
        if len(sentences(business, result, ending).split()) <= MOST_WORDS:
            return sentences(business, result, ending)
    return ending


@procedure("voyage", "Trade, and jump to another world", group="Trade", is_local=True, view=market)
def voyage(
    play: Play,
    *,
    to: Destination = "",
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
    effects = [effect for step in steps for effect in step.effects]
    if any(effect.kind == "jumps" for effect in effects):  # the jump has left the market behind
        effects = [effect for effect in effects if effect.kind != "market"]
    stopped = f"{CAUGHT} The rest of the voyage is not settled." if dealings.is_caught else ""
    return replace(
        journey or Outcome(""),
        player=paragraphs(*(step.player for step in steps)),
        referee=journey.referee if journey else stopped,
        values={**(journey.values if journey else {}), "net": dealings.net},
        effects=tuple(effects),
        summary=_summary(play, dealings, journey),
        totals=totals,
        warning=sentences(trade_trouble(play.here) if sell or buy or books else "", trade_trouble(end)),
    )
