"""What a hit does to a ship. Fast Traveller gives no rule, so this one is borrowed."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal
from math import ceil
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.procedures import Play
from traveller.rules.ships.programs import SELECT, program
from traveller.rules.space_combat.vessels import TONS_A_POINT, Vessel
from traveller.ships.describing import the_ship
from traveller.ships.ship import (
    ARMOUR,
    BRIDGE,
    CREW,
    HOLD,
    HULL,
    JUMP_DRIVE,
    MANOEUVRE_DRIVE,
    POWER_PLANT,
    SENSORS,
    STRUCTURE,
    TANKS,
    TURRETS,
    Ship,
)
from traveller.summaries import and_list
from traveller.tables import Table
from traveller.wording import listed, tally

OUTER = (ARMOUR, TURRETS, SENSORS, MANOEUVRE_DRIVE)
SYSTEMS = (HULL, STRUCTURE, *OUTER, JUMP_DRIVE, POWER_PLANT, BRIDGE, TANKS, HOLD, CREW)
WRECKED = 3
SHARE_SPOILED = Decimal("0.2")


class DamageBand(NamedTuple):
    points: int
    hits: Annotated[tuple[int, ...], Ask("Hits", low=1, high=10)]


_HITS = ((1,), (1, 1), (2,), (1, 1, 1), (1, 1, 2), (2, 2), (3,), (3, 1), (3, 2), (3, 2, 1), (3, 3))
HARM = Table(
    "ship-damage",
    "Damage to ships",
    tuple(map(DamageBand, range(1, 42, 4), _HITS)),
    origin="borrowed",
    note="From the Cepheus Engine. By the least damage that gets past the armour. Each number is so many "
    "hits on one location.",
)


class Location(NamedTuple):
    roll: int
    outer: str
    inner: str


def _names_systems(table: Table[Location]) -> None:
    if unknown := [name for row in table for name in row[1:] if name not in SYSTEMS]:
        raise Refusal(f"“{unknown[0]}” is not one of these: {listed(*SYSTEMS)}.")


LOCATIONS = Table(
    "ship-hits",
    "Where a ship is hit",
    (
        *(Location(2, HULL, STRUCTURE), Location(3, SENSORS, POWER_PLANT)),
        *(Location(4, MANOEUVRE_DRIVE, JUMP_DRIVE), Location(5, TURRETS, STRUCTURE)),
        *(Location(6, HULL, STRUCTURE), Location(7, ARMOUR, CREW), Location(8, HULL, STRUCTURE)),
        *(Location(9, TANKS, HOLD), Location(10, MANOEUVRE_DRIVE, JUMP_DRIVE)),
        *(Location(11, SENSORS, POWER_PLANT), Location(12, HULL, BRIDGE)),
    ),
    origin="borrowed",
    note="From the Cepheus Engine, with Structure in place of weapon bays. Roll 2D. The inner column counts "
    "once the hull is gone. Hull and structure each take a hit for every 50 tons.",
    check=_names_systems,
)


def suffer(play: Play, vessel: Vessel, points: int, by: Vessel | None = None) -> Counter[str]:
    """Damage a ship and return the hits by system. The rolls are secret: they would reveal armour."""
    struck = Counter[str]()
    for hits in play.table(HARM).at(points - vessel.armour).hits if points > vessel.armour else ():
        place = _place_hit(play, vessel, by)
        for _ in range(hits):
            system = _system(vessel, place)
            vessel.mark(system, 1)
            _spill(vessel, system)
            struck[system] += 1
    return struck


def _place_hit(play: Play, vessel: Vessel, by: Vessel | None) -> Location:
    """Roll where a hit falls. The shooter's Select may put it on a part that is not yet wrecked."""
    most = program(play, by.ship, SELECT) if by else 0
    wanted = ((by.aim,) if by.aim else (MANOEUVRE_DRIVE, TURRETS)) if by and most else ()
    aim = next((it for it in wanted if _system(vessel, Location(0, it, it)) == it), None)
    purpose = f"Select places the hit on {most} or less"
    if aim and play.dice.roll(1, purpose=purpose, secret=True).total <= most:
        return Location(0, aim, aim)
    return play.table(LOCATIONS).at(play.dice.roll(2, purpose=f"Where {vessel} is hit", secret=True).total)


def _system(vessel: Vessel, row: Location) -> str:
    """Return the system that is hit. A wrecked one passes the hit to the hull or the structure."""
    ship = vessel.ship
    limits = {ARMOUR: ship.armour, TURRETS: sum(ship.weapons.values()), JUMP_DRIVE: WRECKED * bool(ship.jump)}
    has_hull = ship.hits(HULL) < ship.tons // TONS_A_POINT
    system = row.outer if has_hull else row.inner
    if system in (HULL, STRUCTURE, CREW) or ship.hits(system) < limits.get(system, WRECKED):
        return system
    return HULL if system in OUTER and has_hull else STRUCTURE


def unspoiled(tons: Decimal, hits: int = 1) -> Decimal:
    """Return the tons of fuel or cargo that are left after so many hits."""
    for _ in range(min(hits, WRECKED)):
        tons = max(tons - ceil(tons * SHARE_SPOILED), Decimal(0))
    return tons


def _spill(vessel: Vessel, system: str) -> None:
    ship = vessel.ship
    if system == TANKS:
        vessel.ship = replace(ship, fuel=unspoiled(ship.fuel))
    elif system == HOLD:
        vessel.ship = replace(ship, cargo={name: unspoiled(tons) for name, tons in ship.cargo.items()})


def harm_told(before: Ship, after: Ship, *, just_named: bool = False) -> str:
    """Tell for a summary what new damage a ship has, or return a blank if it has none."""
    hit = [system for system in SYSTEMS if after.hits(system) > before.hits(system)]
    whose = "its" if just_named else f"{the_ship(after.name)}'s"
    parts = and_list((system.lower() for system in hit if system != CREW), most=5)
    if not parts:
        return f"Someone in {whose} crew is hurt." if hit else ""
    return f"There is damage to {whose} {parts}{', and someone aboard is hurt' if CREW in hit else ''}."


def hit_list(struck: Counter[str]) -> str:
    return tally(struck).lower()
