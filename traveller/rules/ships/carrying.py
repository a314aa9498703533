"""What a ship earns by carrying: passengers, freight and mail, and the merchant captain's roll."""

from decimal import Decimal
from fractions import Fraction
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.effects import Effect, ledger_line
from traveller.errors import Refusal
from traveller.figures import counted, format_credits, to_cents
from traveller.odds import spread
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.asking import Mod
from traveller.rules.fast.checks import modifier_for
from traveller.rules.ships.overruling import Anyway, insist, ship_of
from traveller.rules.ships.ports import trade_trouble
from traveller.rules.ships.rates import rate
from traveller.rules.ships.traffic import Traffic, as_load, waiting_for
from traveller.rules.ships.whereabouts import destination, need_world, own_ship
from traveller.ships.describing import bookings
from traveller.ships.ship import MAIL_TONS, Ship
from traveller.summaries import and_list, brief, summarise
from traveller.tables import Table


class Business(NamedTuple):
    total: int
    percent: Annotated[int, Ask("Percent", low=0, high=10_000)]


BUSINESS = Table(
    "merchant-revenue",
    "A merchant captain's revenue",
    tuple(map(Business, (2, 6, 8, 12, 14, 16), (0, 50, 100, 150, 200, 300))),
    note="From Fast Traveller. The percentage of the listed revenue, by the lowest total that earns it.",
)


def _free_berths(ship: Ship) -> tuple[int, int]:
    """Count the free staterooms and low berths. The character and the crew each take a stateroom."""
    return max(ship.staterooms - ship.awake - 1, 0), max(ship.low_berths - ship.sleepers, 0)


def full_load(ship: Ship, waiting: Traffic | None) -> Ship:
    """Return all that fits of what is waiting. If that is not known, there is no end to it."""
    mail = bool(ship.weapons) and not ship.mail and ship.free_hold >= MAIL_TONS
    (rooms, berths), tons = _free_berths(ship), int(ship.free_hold) - MAIL_TONS * mail
    if waiting is None:
        return as_load(rooms, 0, berths, tons, mail=mail)
    high = min(rooms, waiting.high)
    middle = min(rooms - high, waiting.middle)
    return as_load(high, middle, min(berths, waiting.low), min(tons, waiting.freight), mail=mail)


def fares_for(play: Play, load: Ship) -> Decimal:
    fares = load.freight * rate(play, "freight") + load.mail * rate(play, "mail")
    return fares + sum(number * rate(play, f"{name} passage") for name, number in load.passengers.items())


def _check_waiting(load: Ship, waiting: Traffic, anyway: bool) -> None:
    wanted = as_load(*waiting[1:])
    fits = all(number <= wanted.passengers.get(name, 0) for name, number in load.passengers.items())
    problem = f"That is more than is waiting to go there: {bookings(wanted) or 'nothing'}."
    insist(fits and load.freight <= wanted.freight, problem, anyway)


def _check_room(ship: Ship, load: Ship, anyway: bool) -> None:
    rooms, berths = _free_berths(ship)
    has = f"The {ship.name} has"
    insist(load.awake <= rooms, f"{has} {counted(rooms, 'stateroom')} free.", anyway)
    insist(load.sleepers <= berths, f"{has} {counted(berths, 'low berth')} free.", anyway)
    insist(load.load <= ship.free_hold, f"{has} {counted(ship.free_hold, 'ton')} of hold free.", anyway)
    insist(not load.mail or ship.weapons, "Only an armed ship may carry the mail.", anyway)
    insist(not (load.mail and ship.mail), "The mail is already aboard.", anyway)


Freight = Annotated[int, Ask("Tons of freight", low=0, high=1_000_000)]
High = Annotated[int, Ask("High passengers", low=0, high=10_000)]
Middle = Annotated[int, Ask("Middle passengers", low=0, high=10_000)]
Low = Annotated[int, Ask("Low passengers", low=0, high=10_000)]
Mail = Annotated[bool, Ask("Carry the mail")]


@procedure("book-load", "Take on passengers, freight and mail", group="Trade")
def book_load(
    play: Play,
    *,
    freight: Freight = 0,
    high: High = 0,
    middle: Middle = 0,
    low: Low = 0,
    mail: Mail = False,
    to: Annotated[str, Ask("Destination", hint="To take only what the market has waiting")] = "",
    anyway: Anyway = False,
) -> Outcome:
    """Takes the fares for the next jump, at whose end all go ashore. With nothing given, the ship is booked
    full. Given a destination after a look at the market, it takes no more than is waiting."""
    need_world(play, anyway)
    waiting = waiting_for(play, destination(play, to, off_map=True)) if to else None
    if not bookings(load := as_load(high, middle, low, freight, mail=mail)):
        load = full_load(ship_of(play), waiting)
    if not bookings(load):
        why = "Nothing that waits to go there has room aboard" if waiting else "The ship is full"
        raise Refusal(f"{why}. To overrule this, say what it takes on and add anyway=yes.")
    if waiting:
        _check_waiting(load, waiting, anyway)
    fares = fares_for(play, load)
    effects = list(ledger_line(fares, f"fares for {bookings(load)}"))
    if ship := play.sheet.ship:
        _check_room(ship, load, anyway)
        effects += [Effect("passengers", name, number) for name, number in load.passengers.items()]
        if load.freight:
            effects.append(Effect("freight", by=load.freight))
        if load.mail:
            effects.append(Effect("mail", to="yes"))
        if ship.revenue:
            effects.append(Effect("fares", by=to_cents(fares)))
    account = f"{play.name} takes on {bookings(load)}, for **{format_credits(fares)}**."
    if ship and ship.accounts == "flat" and ship.revenue:
        account += " That is part of the ship's usual revenue for these four weeks, and not on top of it."
    booked = and_list(bookings(load).split(", "), most=5)
    summary = summarise(f"{own_ship(play)} takes on {booked}, for {format_credits(fares)}.")
    return Outcome(
        account,
        values={"fares": fares},
        effects=tuple(effects),
        summary=summary,
        warning=trade_trouble(play.here),
    )


@procedure("merchant-captain", "Drum up four weeks' business", group="Trade")
def merchant_captain(
    play: Play,
    *,
    revenue: Annotated[
        Decimal | None, Ask("Listed revenue", low=0, high=10**10, unit="credits", hint="If the ship has none")
    ] = None,
    mod: Mod = 0,
    anyway: Anyway = False,
) -> Outcome:
    """How well the ship's ordinary trade goes. 2D plus Intelligence and Trade decides how much of the flat
    revenue the next upkeep brings. A revenue that is given here is paid at once."""
    ship = play.sheet.ship
    if ship and ship.accounts == "flat" and ship.revenue:
        if revenue is not None:
            raise Refusal(f"The {ship.name}'s upkeep pays its revenue. Leave the revenue blank.")
        insist(ship.business is None, "Business has already been rolled for these four weeks.", anyway)
        listed = ship.revenue
    elif revenue is None:
        raise Refusal(
            "The sheet does not say what the ship usually earns. Give a sum, as in revenue=380,000."
        )
    else:
        counts_twice = ship and ship.accounts == "itemised"
        insist(
            not counts_twice, "This ship earns only the fares that it books, with no fixed revenue.", anyway
        )
        listed = revenue
    table = play.table(BUSINESS)
    modifier = modifier_for(play, "Intelligence", "Trade").plus("circumstances", mod)
    roll = play.dice.roll(2, plus=modifier.total, purpose="Four weeks' business as a merchant captain")
    percent = table.at(roll.total).percent
    earned = to_cents(listed * percent / 100)
    at_period_end = (Effect("business", to=f"{percent}%"),)
    trade = "brisk" if percent > 100 else "steady" if percent == 100 else "slow" if percent else "dead"
    takings = format_credits(earned) if earned else "nothing"
    summary = summarise(
        f"{brief(play.name)} looks for business, and trade is {trade}: these four weeks "
        f"{'will bring' if revenue is None else 'bring'} in {takings}."
    )
    enough = (odds for total, odds in spread(2).items() if table.at(total + modifier.total).percent >= 100)
    return Outcome(
        f"{roll}{modifier.clause}. These four weeks bring {percent}% of the usual revenue: "
        f"**{format_credits(earned)}**{', paid at their end' if revenue is None else ''}.",
        values={"total": roll.total, "percent": percent, "revenue": earned},
        effects=at_period_end if revenue is None else ledger_line(earned, "a period's revenue"),
        odds=sum(enough, Fraction(0)),
        summary=summary,
    )
