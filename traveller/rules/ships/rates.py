"""What running a ship costs, and what carrying earns."""

from decimal import Decimal
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.procedures import Play
from traveller.ships.ship import Ship
from traveller.tables import Table


class Rate(NamedTuple):
    name: str
    credits: Annotated[Decimal | int, Ask("Credits", low=0, high=10**9, unit="credits")]


RATES = Table(
    "ship-rates",
    "Ships' costs and fares",
    (
        *(Rate("stateroom", 1000), Rate("life support", 1000), Rate("low berth", 100)),
        *(Rate("refined fuel", 500), Rate("unrefined fuel", 100)),
        *(Rate("civilian maintenance", 200), Rate("military maintenance", 500)),
        *(Rate("high passage", 10_000), Rate("middle passage", 8000), Rate("low passage", 1000)),
        *(Rate("freight", 1000), Rate("mail", 25_000)),
    ),
    note="From Fast Traveller. Fuel, maintenance and freight go by the ton. Costs are for four weeks, and "
    "fares for one jump.",
    keeps_names=True,
)
SALARIES = Table(
    "salaries",
    "Salaries of a ship's crew",
    (
        *(Rate("Pilot", 6000), Rate("Navigator", 5000), Rate("Engineer", 4000), Rate("Medic", 3000)),
        *(Rate("Steward", 2000), Rate("Gunner", 1000), Rate("Trooper", 1000)),
    ),
    note="From Fast Traveller. For four weeks.",
)


def rate(play: Play, name: str) -> Decimal:
    return Decimal(play.table(RATES).named(name).credits)


def maintenance_cost(play: Play, ship: Ship) -> Decimal:
    return ship.tons * rate(play, f"{'military' if ship.role == 'military' else 'civilian'} maintenance")
