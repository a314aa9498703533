"""Distances between ships, and how far sensors and weapons reach."""

from typing import Annotated, Literal, NamedTuple, get_args

from traveller.arguments import Ask
from traveller.everyday import alternatives
from traveller.procedures import Play
from traveller.rules.asking import recognise_row
from traveller.tables import Table

Band = Literal["close", "short", "medium", "long", "distant"]
BANDS: tuple[Band, ...] = get_args(Band)
CLOSE, SHORT, MEDIUM, LONG, DISTANT = range(len(BANDS))
FIRST_KM = (0, 2, 10_000, 100_000, 1_000_000)


def band_at(km: int) -> int:
    return max(band for band, first in enumerate(FIRST_KM) if first <= km)


class ShipWeapon(NamedTuple):
    name: str
    kind: Literal["beam", "missile", "sand"]
    dice: Annotated[int, Ask("Dice", low=0, high=10)]
    reach: Band


SHIP_WEAPONS = Table(
    "ship-weapons",
    "Ships' weapons",
    (
        ShipWeapon("Beam laser", "beam", 1, "medium"),
        ShipWeapon("Pulse laser", "beam", 2, "medium"),
        ShipWeapon("Particle beam", "beam", 3, "medium"),
        ShipWeapon("Fusion gun", "beam", 5, "medium"),
        ShipWeapon("Missile rack", "missile", 1, "distant"),
        ShipWeapon("Nuclear missile rack", "missile", 2, "distant"),
        ShipWeapon("Sandcaster", "sand", 1, "close"),
    ),
    origin="borrowed",
    note="The reach of beams and missiles is from Fast Traveller, and the dice of damage are from the "
    "Cepheus Engine. A sandcaster takes its dice off one beam that hits, each round.",
)
OTHER_NAMES = alternatives(
    {
        "Beam laser": "laser, laser turret, beam laser turret",
        "Pulse laser": "pulse laser turret",
        "Particle beam": "particle accelerator",
        "Missile rack": "missile, missile launcher, missile turret",
        "Nuclear missile rack": "nuclear missile, nuclear missile launcher",
        "Sandcaster": "sand",
    }
)


def recognise_ship_weapon(play: Play, typed: str) -> ShipWeapon | None:
    return recognise_row(play, SHIP_WEAPONS, typed, OTHER_NAMES)
