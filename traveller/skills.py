"""The names of traits and skills, and their equivalents in Fast Traveller, Classic and GURPS."""

from traveller.names import find, loose_key

TRAITS = ("Strength", "Dexterity", "Endurance", "Intelligence", "Education", "Social Standing")
GURPS_TRAITS = {"Strength": "ST", "Dexterity": "DX", "Intelligence": "IQ", "Endurance": "HT"}

CHOICES = {
    "Gun Combat": (
        *("Auto Pistol", "Revolver", "Carbine", "Rifle", "Auto Rifle", "Body Pistol", "Shotgun", "SMG"),
        *("Laser Carbine", "Laser Rifle"),
    ),
    "Blade Combat": (
        *("Dagger", "Foil", "Cutlass", "Sword", "Broadsword", "Bayonet", "Spear", "Halberd", "Pike"),
        "Cudgel",
    ),
    "Vehicle": ("Air/Raft", "ATV", "Ground Car", "Hovercraft", "Helicopter", "Aircraft", "Watercraft"),
}
"""The Classic skills that stand for a choice, and what may be chosen."""

SKILLS = {
    "Administration": ("Admin", "Bribery", "Diplomacy"),
    "Brawling/Blades": (
        *("Brawling", "Blades", "Blade Combat", *CHOICES["Blade Combat"]),
        *("Shortsword", "Knife", "Fencing", "Karate"),
    ),
    "Engineering": ("Mechanical", "Electronic", "Engineer", "Mechanic", "Electronics"),
    "Heavy Weaponry": ("Gunnery", "Gunner"),
    "Medical": ("Physician", "First Aid"),
    "Personal Weaponry": ("Gun Combat", *CHOICES["Gun Combat"], "Guns", "Beam Weapons"),
    "Planetary Vehicle Ops": ("Vehicle", *CHOICES["Vehicle"], "Driving", "Piloting (Grav Vehicle)"),
    "Starship Ops": (
        *("Pilot", "Navigation", "Ship's Boat", "Astrogation", "Interstellar Astrogation"),
        *("Piloting (Spaceship)", "Piloting (Interstellar)"),
    ),
    "Streetwise": ("Gambling", "Carousing"),
    "Survival": ("Recon",),
    "Tactics": ("Leader", "Leadership", "Small Ship Tactics", "Strategy"),
    "Trade": ("Broker", "Merchant"),
}
"""Fast Traveller's twelve skills. A sheet that lacks one uses its best of the equivalents listed."""

_TRAIT_ALIASES = {loose_key(name)[:length]: name for name in TRAITS for length in (3, None)} | {
    "social": "Social Standing",
    "socialstatus": "Social Standing",
    **{short.lower(): short for short in GURPS_TRAITS.values()},
}
_SKILL_ALIASES = {loose_key(name): name for name in SKILLS} | {
    "medicine": "Medical",
    "navigator": "Navigation",
}


def trait_name(typed: str) -> str:
    """Return a trait's full name, such as Dexterity for `dex`. An unknown name stays as typed."""
    return _TRAIT_ALIASES.get(loose_key(typed), typed)


def skill_name(typed: str) -> str:
    return _SKILL_ALIASES.get(loose_key(typed), typed)


def kin_of(skill: str) -> tuple[str, ...]:
    """Return the skills that serve on a sheet that lacks this one, as Rifle does for Gun Combat."""
    return SKILLS.get(skill) or find(CHOICES, skill) or ()


def covers(held: str, wanted: str) -> bool:
    """Whether a skill on a sheet is the wanted one. `Guns (Pistol)` is Guns."""
    return loose_key(wanted) in (loose_key(held), loose_key(held.partition("(")[0]))


def to_gurps(level: int) -> int:
    return 10 + 2 * level


def from_gurps(level: int) -> int:
    """Return the modifier for a GURPS skill level: half of what it has over 10, rounded down."""
    return max((level - 10) // 2, 0)
