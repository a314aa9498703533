"""The passengers and freight that wait at a port for each destination."""

from decimal import Decimal
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.procedures import Play
from traveller.rules.ships.ports import trade_trouble
from traveller.rules.ships.stays import TRAFFIC, stay_here
from traveller.ships.ship import Ship
from traveller.space.worlds import World
from traveller.tables import Table

USUAL_POPULATION = 6
SHUNNED = 4

Count = Annotated[int, Ask(low=0, high=10_000)]


class Traffic(NamedTuple):
    total: int
    high: Count
    middle: Count
    low: Count
    freight: Annotated[int, Ask("Tons of freight", low=0, high=100_000)]


PORT_TRAFFIC = Table(
    "port-traffic",
    "Passengers and freight waiting in port",
    (
        *(Traffic(0, 0, 0, 0, 0), Traffic(1, 0, 0, 2, 5), Traffic(3, 0, 2, 5, 15), Traffic(4, 1, 2, 8, 30)),
        *(Traffic(5, 2, 3, 12, 50), Traffic(6, 3, 4, 16, 70), Traffic(7, 4, 6, 20, 90)),
        *(Traffic(8, 6, 8, 24, 120), Traffic(10, 9, 12, 30, 200), Traffic(12, 14, 20, 40, 400)),
    ),
    origin="invented",
    note="The texts give fares only, and take a Free Trader to be fully booked between populated worlds. "
    "A stay has one roll of 2D. For each destination, add half of what the two population digits exceed 12 "
    "by. Each end that is a red zone, or has a port of class X, Y or R, gives -4. Nobody travels to or from "
    "an empty world.",
)


def waiting_for(play: Play, end: World | None) -> Traffic | None:
    """Return what still waits here for a destination, or None if nobody has looked at the market."""
    if (dice := stay_here(play).dice(TRAFFIC)) is None or not play.sheet.ship:
        return None
    worlds = [world for world in (play.here, end) if world]
    people = [world.standard_population for world in worlds if world.standard_population is not None]
    if 0 in people:
        return Traffic(0, 0, 0, 0, 0)
    crowds = sum(digit - USUAL_POPULATION for digit in people) // 2
    shunned = sum(world.zone == "red" or bool(trade_trouble(world)) for world in worlds)
    return _still_waiting(play.table(PORT_TRAFFIC).at(dice + crowds - SHUNNED * shunned), play.sheet.ship)


def _still_waiting(traffic: Traffic, ship: Ship) -> Traffic:
    """Leave out what the ship has booked already. All that is aboard is for its next jump."""
    booked = [*(ship.passengers.get(name, 0) for name in ("High", "Middle", "Low")), int(ship.freight)]
    return Traffic(
        traffic.total, *(max(all_ - gone, 0) for all_, gone in zip(traffic[1:], booked, strict=True))
    )


def as_load(high: int, middle: int, low: int, freight: int, *, mail: bool = False) -> Ship:
    """Return a ship that has only this aboard."""
    people = {name: number for name, number in {"High": high, "Middle": middle, "Low": low}.items() if number}
    return Ship("", passengers=people, freight=Decimal(freight), mail=mail)
