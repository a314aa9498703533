"""How the Cepheus Engine and Mongoose editions read a sheet: characteristics, skills and specialities."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from traveller.names import find, loose_key
from traveller.skills import SKILLS, TRAITS, trait_name

UNTRAINED = -3
JACK = "Jack-of-all-Trades"

_SKILLS_BY_TRAIT = {
    "Strength": "Melee",
    "Dexterity": "Athletics, Battle Dress, Drive, Flyer, Gun Combat, Gunner, Heavy Weapons, Pilot, Seafarer, "
    "Stealth, Vacc Suit, Vehicle, Zero-G",
    "Endurance": "Survival",
    "Intelligence": "Animals, Art, Broker, Deception, Gambler, Investigate, Navigation, Persuade, Recon, "
    "Sensors, Streetwise, Tactics",
    "Education": "Admin, Advocate, Astrogation, Comms, Computer, Electronics, Engineer, Explosives, "
    "Gravitics, Language, Mechanic, Medic, Profession, Science",
    "Social Standing": "Bribery, Carouse, Diplomat, Leadership, Steward",
}
USUAL_TRAITS = {skill: trait for trait, skills in _SKILLS_BY_TRAIT.items() for skill in skills.split(", ")}
"""The editions' skills, each with the characteristic that Xboat uses if none is named."""

_OTHER_NAMES = {
    "Admin": "Administration",
    "Astrogation": "Astrogator",
    "Carouse": "Carousing",
    "Computer": "Computers",
    "Diplomat": "Diplomacy, Liaison",
    "Engineer": "Engineering",
    "Explosives": "Demolitions",
    "Flyer": "Aircraft",
    "Gambler": "Gambling",
    "Gunner": "Gunnery",
    JACK: "Jack o' Trades, Jack of Trades, JoT, JoaT",
    "Language": "Languages, Linguistics",
    "Leadership": "Leader",
    "Mechanic": "Mechanics, Mechanical",
    "Medic": "Medical, Medicine",
    "Melee": "Melee Combat",
    "Navigation": "Navigator",
    "Pilot": "Piloting",
    "Science": "Sciences",
    "Seafarer": "Watercraft",
}
_SPECIALITIES = {
    "Animals": "Farming, Riding, Veterinary Medicine",
    "Drive": "Mole, Tracked Vehicle, Wheeled Vehicle",
    "Flyer": "Airship, Grav Vehicle, Rotor Aircraft, Winged Aircraft",
    "Gun Combat": "Archery, Energy Pistol, Energy Rifle, Shotgun, Slug Pistol, Slug Rifle",
    "Gunner": "Bay Weapons, Screens, Spinal Mounts, Turret Weapons",
    "Melee": "Bludgeoning Weapons, Natural Weapons, Piercing Weapons, Slashing Weapons",
    "Science": "Life Sciences, Physical Sciences, Social Sciences, Space Sciences",
    "Seafarer": "Motorboats, Ocean Ships, Sailing Ships, Submarine",
}
"""The Cepheus Engine writes these alone, where Mongoose puts a speciality in brackets after its skill."""

_STAND_INS = {
    "Astrogation": ("Navigation",),
    "Comms": ("Electronics (Comms)",),
    "Computer": ("Electronics (Computers)",),
    "Sensors": ("Electronics (Sensors)", "Comms"),
    "Vacc Suit": ("Zero-G",),
    "Vehicle": ("Drive", "Flyer", "Seafarer"),
    "Brawling/Blades": ("Melee", *SKILLS["Brawling/Blades"]),
    "Heavy Weaponry": ("Gunner", "Heavy Weapons"),
    "Personal Weaponry": SKILLS["Personal Weaponry"],
    "Planetary Vehicle Ops": ("Drive", "Flyer", "Seafarer", *SKILLS["Planetary Vehicle Ops"]),
    "Starship Ops": ("Pilot", "Astrogation", "Navigation"),
    "Trade": ("Broker",),
}
"""What serves on a sheet that lacks a skill: the other edition's name for it, or Fast Traveller's."""


def _by_key(groups: Mapping[str, str]) -> dict[str, str]:
    return {loose_key(name): skill for skill, names in groups.items() for name in names.split(", ")}


_SKILL_NAMED, _SKILL_OVER = _by_key(_OTHER_NAMES), _by_key(_SPECIALITIES)


class Training(NamedTuple):
    """The skill on a sheet that serves for a task, and the level that it gives."""

    name: str
    level: int


def characteristic_modifier(score: int) -> int:
    return score // 3 - 2


def _split(name: str) -> tuple[str, str]:
    """Return the keys of the skill and its speciality, the same in either edition's spelling."""
    skill, _, speciality = (loose_key(part) for part in name.partition("("))
    if skill in _SKILL_OVER:
        return loose_key(_SKILL_OVER[skill]), skill
    return loose_key(_SKILL_NAMED.get(skill, skill)), speciality


def _best(found: Iterable[Training | None]) -> Training | None:
    return max(filter(None, found), key=lambda one: one.level, default=None)


def held(skills: Mapping[str, int], *wanted: str) -> Training | None:
    """Return the best of these skills on a sheet. Another speciality of the same skill gives level 0."""
    found = []
    for name in wanted:
        skill, speciality = _split(name)
        for own, level in skills.items():
            own_skill, own_speciality = _split(own)
            # `Slug` takes in `Slug Rifle`, and a skill with no speciality takes in them all.
            fits = speciality.startswith(own_speciality) or own_speciality.startswith(speciality)
            if own_skill == skill:
                found.append(Training(own, level) if fits else Training(name, 0))
    return _best(found)


def training(skills: Mapping[str, int], wanted: str) -> Training | None:
    """Return the skill that serves for the wanted one, which may be a bare speciality such as `Slug`."""
    skill, speciality = _split(wanted)
    as_speciality = (
        Training(own, level) for own, level in skills.items() if skill and _split(own)[1] == skill
    )
    alone = (Training(own, level) for own, level in skills.items() if _split(own) == (speciality, ""))
    own = _best([held(skills, wanted), *alone])
    return own or _best(as_speciality) or held(skills, *(find(_STAND_INS, skill) or ()))


def untrained(skills: Mapping[str, int]) -> int:
    """Return the modifier for a skill that is lacking. Jack-of-all-Trades lessens it, to 0 at best."""
    jack = held(skills, JACK)
    return min(UNTRAINED + max(jack.level, 0), 0) if jack else UNTRAINED


def usual_trait(name: str) -> str:
    """Return the characteristic that goes with a skill, or "". `Athletics (Strength)` names its own."""
    skill, speciality = _split(name)
    return trait if (trait := trait_name(speciality)) in TRAITS else find(USUAL_TRAITS, skill) or ""


def is_jack(name: str) -> bool:
    return _split(name)[0] == loose_key(JACK)
