"""Weapons and their ranges."""

import re
from decimal import Decimal
from typing import Annotated, Literal, NamedTuple

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.everyday import alternatives
from traveller.names import loose_key
from traveller.procedures import Play
from traveller.rules.asking import recognise_row
from traveller.table_trials import try_rows
from traveller.tables import Table

USES = {
    "melee": ("Strength", "Brawling/Blades"),
    "ranged": ("Dexterity", "Personal Weaponry"),
    "heavy": ("Dexterity", "Heavy Weaponry"),
}
FULL_POWER_METRES = 300
USUAL_RANGE = "close"


class Band(NamedTuple):
    name: str
    metres: Annotated[int, Ask("Metres", low=1, high=10**8)]


class Weapon(NamedTuple):
    name: str
    dice: Annotated[int, Ask("Dice", low=0, high=99)]
    kind: Literal["melee", "ranged", "heavy"]
    range: str
    far_dice: Annotated[int | None, Ask(low=0, high=99)] = None

    @property
    def typed(self) -> str:
        """The weapon in the words that `weapon_named` reads."""
        return f"{self.dice}D {self.name}" if self.far_dice is None else self.name

    def dice_at(self, metres: int) -> int:
        return self.dice if self.far_dice is None or metres <= FULL_POWER_METRES else self.far_dice


RANGES = Table(
    "personal-ranges",
    "Personal ranges",
    (
        *(Band("reach", 3), Band("close", 25), Band("short", 100), Band("medium", 300), Band("long", 750)),
        *(Band("very long", 3000), Band("distant", 25_000), Band("very distant", 250_000)),
        *(Band("orbit", 1_000_000), Band("far orbit", 100_000_000)),
    ),
    note="From Fast Traveller. Where each band ends.",
    needs=(USUAL_RANGE,),
)


def _alike(names: str, dice: int, kind: Literal["melee", "ranged", "heavy"], band: str) -> list[Weapon]:
    return [Weapon(name, dice, kind, band) for name in names.split(", ")]


WEAPONS: Table[Weapon] = Table(
    "fast-weapons",
    "Weapons in Fast Traveller",
    (
        *_alike("fists, small natural attack", 1, "melee", "reach"),
        *_alike("claws, teeth, dewclaw, dagger, knife, club, blade, small melee weapon", 2, "melee", "reach"),
        *_alike("venomous bite, cutlass, sword, foil, spear, large melee weapon", 3, "melee", "reach"),
        *_alike("broadsword, halberd, two-handed weapon", 4, "melee", "reach"),
        Weapon("thrown knife", 2, "ranged", "close"),
        Weapon("thrown spear", 3, "ranged", "close"),
        Weapon("bow", 3, "ranged", "medium"),
        *_alike("pistol, body pistol, auto pistol, revolver, SMG, light firearm", 3, "ranged", "long"),
        Weapon("shotgun", 4, "ranged", "medium"),
        *_alike("laser pistol, gauss pistol", 4, "ranged", "long"),
        *_alike("rifle, carbine, assault rifle, laser carbine, medium firearm", 4, "ranged", "very long"),
        *_alike("gauss rifle", 4, "ranged", "very long"),
        *_alike("machine gun, laser rifle, heavy firearm", 5, "ranged", "very long"),
        Weapon("grenade", 8, "ranged", "close"),
        Weapon("light cannon", 8, "heavy", "very long"),
        Weapon("heavy gauss gun", 10, "heavy", "very long"),
        *(Weapon(name, 10, "heavy", "long", 5) for name in ("plasma gun", "PGMP")),
        *(Weapon(name, 16, "heavy", "long", 8) for name in ("fusion gun", "FGMP")),
        Weapon("artillery", 20, "heavy", "distant"),
    ),
    origin="invented",
    note="Fast Traveller gives dice for classes of weapon, and the ranges of shotguns, pistols, rifles and "
    "artillery. Sorting named weapons into those classes, and the other ranges, are Xboat's. The far dice "
    "apply beyond 300 metres.",
    fits=lambda own: try_rows(WEAPONS, own, lambda play, row: band_limits(play, row.range)),
)

OTHER_NAMES = alternatives(
    {
        "fists": "fist, unarmed, bare hands, no weapon",
        "claws": "claw, talon",
        "teeth": "bite, fang",
        "club": "cudgel, baton, truncheon, staff, bat, crowbar, wrench, pipe, hammer",
        "knife": "bayonet, stiletto, switchblade",
        "sword": "sabre, saber, rapier, machete, katana, shortsword, longsword",
        "large melee weapon": "axe, mace",
        "halberd": "polearm, pike",
        "thrown knife": "throwing knife",
        "thrown spear": "javelin",
        "bow": "crossbow, longbow",
        "pistol": "gun, handgun, sidearm, firearm",
        "auto pistol": "automatic pistol, automatic",
        "SMG": "submachine gun, machine pistol",
        "assault rifle": "ACR, advanced combat rifle",
        "rifle": "autorifle, musket",
        "laser pistol": "laser, laser gun",
        "machine gun": "LMG",
        "light cannon": "cannon, autocannon, grenade launcher, rocket launcher",
        "heavy gauss gun": "gauss gun",
        "plasma gun": "plasma rifle",
        "fusion gun": "fusion rifle",
    }
)

_DISTANCE = re.compile(r"(?i)(\d{1,9}(?:,\d{3})?(?:\.\d{1,3})?) ?(?:(k|kilo)?(?:m|metres?|meters?))?")

WeaponName = Annotated[
    str,
    Ask("Weapon", among=WEAPONS, hint="If blank, the best in the gear. For other dice, write 5D rifle"),
]
Range = Annotated[
    str, Ask("Range", among=RANGES, hint="A band, or metres. Blank for close, or where the foes now stand")
]


def recognise_weapon(play: Play, typed: str) -> Weapon | None:
    """Return the row for an everyday name, such as `Gun` or `snub pistols`."""
    return recognise_row(play, WEAPONS, typed, OTHER_NAMES)


def weapon_named(play: Play, typed: str) -> Weapon:
    match = re.fullmatch(r"(?:(\d{1,2})[dD] )?(.*)", typed)
    assert match
    weapon = recognise_weapon(play, match[2]) or play.table(WEAPONS).named(match[2])
    if loose_key(weapon.range) not in map(loose_key, play.table(RANGES).names):
        raise Refusal(f"The range of the {weapon.name}, “{weapon.range}”, is not in the table of ranges.")
    return weapon._replace(dice=int(match[1]), far_dice=None) if match[1] else weapon


def weapons_carried(play: Play) -> list[Weapon]:
    found = (recognise_weapon(play, item) for item in play.sheet.gear)
    return list(dict.fromkeys(weapon for weapon in found if weapon))


def best_weapon(play: Play) -> str:
    """Name the weapon with the most dice in the character's gear, or else the table's weakest."""
    carried = weapons_carried(play)
    return max(carried, key=lambda row: row.dice).name if carried else weakest_weapon(play)


def weakest_weapon(play: Play) -> str:
    return min(play.table(WEAPONS), key=lambda row: row.dice).name


def band_limits(play: Play, name: str) -> tuple[int, int]:
    """Return the metres at which a range band begins and ends."""
    ranges = play.table(RANGES)
    far = ranges.named(name).metres
    return max((band.metres for band in ranges if band.metres < far), default=0), far


def metres_of(play: Play, typed: str) -> int:
    """Read a distance, or the name of a range band, which stands for its middle."""
    if number := _DISTANCE.fullmatch(typed):
        return int(Decimal(number[1].replace(",", "")) * (1000 if number[2] else 1))
    return sum(band_limits(play, typed)) // 2
