"""GURPS skills by name. `Piloting, Interstellar` and `Pilot (interstellar)` are one skill."""

import re
from functools import lru_cache
from typing import NamedTuple

from traveller.names import loose_key
from traveller.tables import Table

_WHOLE = {
    "combatengineering": ("engineer", "combat"),
    "combatengineer": ("engineer", "combat"),
}
_ALIASES = {
    **{"engineering": "engineer", "pilot": "piloting", "gunnery": "gunner", "admin": "administration"},
    **{"electronicoperation": "electronicsoperation", "armory": "armoury", "starship": "spaceship"},
    **{"manoeuvredrive": "maneuverdrive", "powerplant": "spaceshippowerplant", "militaryrank": "rank"},
    **{"ta": "travellersaidsociety", "travellersaidsocietymembership": "travellersaidsociety"},
    **{"tasmembership": "travellersaidsociety", "scoutship": "scout"},
}


class Specialised(NamedTuple):
    skill: str
    specialisations: tuple[str, ...]


SHIP_GUNS = ("Beam Laser", "Pulse Laser", "Missile", "Sandcaster", "Particle Accelerator", "Meson Gun")
FIELD_GUNS = (
    *("Grenade Launcher", "Machine Gun", "Autocannon", "Howitzer", "Gauss Gun", "Mortar"),
    *("Rocket Launcher", "Meson Accelerator"),
)
SHIP_ENGINES = ("Spaceship Powerplant", "Maneuver Drive", "Jump Drive")
_DEVICES = ("Communications", "Computers", "Holographics", "Medical", "Security Systems", "Sensors")

SPECIALISATIONS = Table(
    "gurps-specialisations",
    "GURPS: specialisations",
    (
        Specialised(
            "Armoury",
            ("Hand Weapons", "Rifles/Handguns", "Beam Weapons", "Vehicle Weapons", "Spaceship Weapons"),
        ),
        Specialised("Beam Weapons", ("Laser", "Plasma Gun")),
        Specialised("Driving", ("Car", "ATV", "Hovercraft", "Tank")),
        Specialised("Electronics", (*_DEVICES, "Grav Vehicles", "Weapons")),
        Specialised("Electronics Operation", _DEVICES),
        Specialised("Engineer", (*SHIP_ENGINES, "Combat")),
        Specialised("Gunner", (*SHIP_GUNS, "Plasma Gun", *FIELD_GUNS)),
        Specialised(
            "Guns",
            (
                "Pistol",
                "Rifle",
                "Light Automatic",
                "Shotgun",
                "Gauss Rifle",
                "Accelerator Rifle",
                "Grenade Launcher",
            ),
        ),
        Specialised(
            "Mechanic",
            (
                "Fuel Cell/Electric Engine",
                "Gasoline Engine",
                "Jet Plane",
                "Robotics",
                "Hovercraft",
                "Spaceship",
            ),
        ),
        Specialised(
            "Piloting",
            ("Jet", "Helicopter", "Grav Vehicle", "Grav Belt", "Hovercraft", "Spaceship", "Interstellar"),
        ),
    ),
    note="From Summers' GURPS conversion.",
)


def parts(name: str) -> tuple[str, str]:
    """Split a name into the skill and its specialisation, which may be blank."""
    skill, *special = re.split(r"[(,]", name, maxsplit=1)
    return skill.strip(), "".join(special).strip(" )")


def _key(word: str) -> str:
    singular = loose_key(re.sub(r"/ ?TL ?\d*", "", word)).removesuffix("s")
    return _ALIASES.get(singular, singular)


@lru_cache(maxsize=2000)
def key_of(name: str) -> tuple[str, str]:
    skill, special = map(_key, parts(name))
    return _WHOLE.get(skill, (skill, special))


def is_a(held: str, wanted: str) -> bool:
    """Whether `held` counts as `wanted`. A wanted skill with no specialisation matches them all."""
    (skill, special), (wanted_skill, wanted_special) = key_of(held), key_of(wanted)
    return skill == wanted_skill and wanted_special in ("", special)
