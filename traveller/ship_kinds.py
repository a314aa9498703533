"""The kinds of change to ships. These replay stored lines, so none may read a table or check a limit."""

import re
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from typing import Any

from traveller.errors import Refusal
from traveller.figures import format_number, parse_credits, parse_number, parse_whole
from traveller.kinds import Effect, Kind
from traveller.names import choose, find, with_entry
from traveller.sheets import Sheet
from traveller.ships.particulars import (
    COMPUTER,
    SHIP,
    any_count,
    any_tons,
    money,
    name_for_a_line,
    parse_phrases,
    read_counts,
)
from traveller.ships.ship import Computer, Mortgage, Ship

Change = Callable[[Ship, Effect], dict[str, Any]]
"""A function that returns the new values of the ship's fields that an effect changes."""

PASSAGES = ("High", "Middle", "Low")

_SHIP = "ship Beowulf = type Free Trader, 200 tons, jump 1, 1G, hold 88, tank 30, 10 staterooms"
_COMPUTER = "computer = Model/3, TL 11, capacity 50"
_MORTGAGE = "mortgage = 240 payments of Cr154,500"


def _with(sheet: Sheet, name: str, ship: Ship | None) -> Sheet:
    return replace(sheet, ships=tuple(with_entry({it.name: it for it in sheet.ships}, name, ship).values()))


def owned(sheet: Sheet, name: str) -> Ship:
    """Return the sheet's ship of this name, or refuse."""
    ships = {ship.name: ship for ship in sheet.ships}
    return ships[choose(name, ships, what="a ship on the sheet")]


def _ship(sheet: Sheet, effect: Effect) -> Sheet:
    """Add, change or remove a ship. A new one is put in use. An old one keeps what the line leaves out."""
    if not effect.to:
        left = _with(sheet, owned(sheet, effect.name).name, None)
        return left if left.ship else replace(left, aboard="")
    known = sheet.ship_named(effect.name)
    ship = replace(known or Ship(effect.name), **parse_phrases(effect.to, SHIP, example=_SHIP))
    if known and known.accounts == "none" != ship.accounts:
        # Nothing is owed for the time in which no accounts were kept.
        ship = replace(ship, charged=None)
    if sheet.ship_named(ship.name) not in (None, known):
        raise Refusal(f"There is already a ship called {ship.name}.")
    aboard = ship.name if known in (None, sheet.ship) else sheet.aboard
    return replace(_with(sheet, effect.name, ship), aboard=aboard)


def _check_new_name(sheet: Sheet, effect: Effect) -> Effect:
    if name := parse_phrases(effect.to, SHIP, example=_SHIP).get("name"):
        name_for_a_line(name)
    return effect


def without_line(sheet: Sheet, kind: str, name: str, to: str) -> Sheet:
    """Return the sheet after a stored line that could not be applied.

    If the line would have put another ship in use, none is now. The lines that follow were meant for that
    ship, and must not fill the hold of the last one.
    """
    is_new_ship = kind == "ship" and to and not sheet.ship_named(name)
    return replace(sheet, aboard="") if is_new_ship or kind == "aboard" else sheet


def _aboard(sheet: Sheet, effect: Effect) -> Sheet:
    return replace(sheet, aboard=owned(sheet, effect.to).name if effect.to else "")


def _upkeep(sheet: Sheet, effect: Effect) -> Sheet:
    """Mark upkeep as paid up to a period. This also counts mortgage payments and clears fares."""
    ship = owned(sheet, effect.name)
    period = any_count(re.sub(r"(?i)^(paid to )?(period )?", "", effect.to))
    if ship.charged is not None and period > ship.charged:
        left = max(ship.mortgage.payments - (period - ship.charged), 0)
        ship = replace(ship, mortgage=replace(ship.mortgage, payments=left), fares=Decimal(0), business=None)
    return _with(sheet, ship.name, replace(ship, charged=period))


def _in_use(change: Change) -> Callable[[Sheet, Effect], Sheet]:
    def apply(sheet: Sheet, effect: Effect) -> Sheet:
        if not (ship := sheet.ship):
            example = f"aboard = {sheet.ships[0].name}" if sheet.ships else _SHIP
            raise Refusal(f"No ship is in use. Put a line like “{example}” before it.")
        return _with(sheet, ship.name, replace(ship, **change(ship, effect)))

    return apply


def _after(held: Any, effect: Effect, read: Callable[[str], Any]) -> Any:
    if effect.by is None:
        return read(effect.to or "0")
    if held + effect.by < 0:
        raise Refusal(f"The ship has only {format_number(held)}." if held else "The ship has none.")
    return held + effect.by


def _figure(name: str, read: Callable[[str], Any]) -> Change:
    return lambda ship, effect: {name: _after(getattr(ship, name), effect, read)}


def _tally(name: str, read: Callable[[str], Any] = any_count) -> Change:
    def change(ship: Ship, effect: Effect) -> dict[str, Any]:
        held = getattr(ship, name)
        count = _after(find(held, effect.name) or 0, effect, read)
        return {name: with_entry(held, effect.name, count or None)}

    return change


def _fuel(ship: Ship, effect: Effect) -> dict[str, Any]:
    """Set or change the fuel. Unless a grade is named, new fuel is refined, and unrefined is used first."""
    words = (effect.to or effect.note).lower()
    is_raw = bool(re.search(r"\b(unrefined|skimmed)\b", words))
    if effect.by is None:
        amount = re.sub(r",? ?(refined|unrefined|skimmed)$", "", words)
        fuel = ship.tank if amount == "full" else any_tons(amount or "0")
        return {"fuel": fuel, "unrefined": fuel * is_raw}
    fuel = _after(ship.fuel, effect, any_tons)
    moves_raw = is_raw or (effect.by < 0 and not re.search(r"\brefined\b", words))
    return {"fuel": fuel, "unrefined": min(max(ship.unrefined + effect.by * moves_raw, Decimal(0)), fuel)}


def _jumps(ship: Ship, effect: Effect) -> dict[str, Any]:
    return {"jumps": _after(ship.jumps, effect, any_count), "market": {} if effect.by else ship.market}


def _mail(ship: Ship, effect: Effect) -> dict[str, Any]:
    return {"mail": choose(effect.to or "no", ("yes", "no"), what="yes or no") == "yes"}


def _market(ship: Ship, effect: Effect) -> dict[str, Any]:
    return {"market": with_entry(ship.market, effect.name, effect.to or None)}


def _cost(ship: Ship, effect: Effect) -> dict[str, Any]:
    return {"costs": with_entry(ship.costs, effect.name, money(effect.to) if effect.to else None)}


def _business(ship: Ship, effect: Effect) -> dict[str, Any]:
    return {"business": any_count(effect.to.removesuffix("%")) if effect.to else None}


def _mortgage(ship: Ship, effect: Effect) -> dict[str, Any]:
    if not effect.to:
        return {"mortgage": Mortgage()}
    if not (match := re.fullmatch(r"(?i)([\d,]+) payments? of (.+)", effect.to)):
        raise Refusal(f"Write it like “{_MORTGAGE}”.")
    return {"mortgage": Mortgage(any_count(match[1]), money(match[2]))}


def _computer(ship: Ship, effect: Effect) -> dict[str, Any]:
    fields = parse_phrases(effect.to, COMPUTER, example=_COMPUTER)
    return {"computer": Computer(**fields) if effect.to else None}


def _ai(ship: Ship, effect: Effect) -> dict[str, Any]:
    if not ship.computer:
        raise Refusal(f"The ship has no computer. Give it one, like “{_COMPUTER}”.")
    mind = effect.name if effect.to else ""
    return {"computer": replace(ship.computer, mind=mind, skills=read_counts(effect.to))}


def _passage(typed: str) -> str:
    return choose(typed, PASSAGES, what="a class of passage")


SHIP_KINDS = {
    "ship": Kind(_SHIP, _ship, named=str, amount=None, on_entry=_check_new_name),
    "aboard": Kind("aboard = Beowulf", _aboard, amount=None),
    "fuel": Kind("fuel +20 unrefined", _in_use(_fuel), amount=parse_number),
    "cargo": Kind("cargo Textiles +10", _in_use(_tally("cargo", any_tons)), named=str, amount=parse_number),
    "crew": Kind("crew Pilot +1", _in_use(_tally("crew")), named=str),
    "weapon": Kind("weapon Beam laser +1", _in_use(_tally("weapons")), named=str),
    "damage": Kind("damage Jump drive +1", _in_use(_tally("damage")), named=str),
    "jumps": Kind("jumps +1", _in_use(_jumps), amount=parse_whole),
    "passengers": Kind("passengers High +2", _in_use(_tally("passengers")), named=_passage),
    "freight": Kind("freight +40", _in_use(_figure("freight", any_tons)), amount=parse_number),
    "mail": Kind("mail = yes", _in_use(_mail), amount=None),
    "market": Kind("market Buying = rolled 7 at Efate", _in_use(_market), named=str, amount=None),
    "computer": Kind(_COMPUTER, _in_use(_computer), amount=None),
    "ai": Kind("ai Athena = Gunnery, Jump, Medical", _in_use(_ai), named=str, amount=None),
    "mortgage": Kind(_MORTGAGE, _in_use(_mortgage), amount=None),
    "cost": Kind("cost Insurance = Cr5,000", _in_use(_cost), named=str, amount=None),
    "fares": Kind("fares +8,000", _in_use(_figure("fares", money)), amount=parse_credits),
    "business": Kind("business = 150%", _in_use(_business), amount=None),
    "upkeep": Kind("upkeep Beowulf = paid to period 3", _upkeep, named=str, amount=None),
}
