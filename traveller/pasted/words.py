"""The words by which the parts of a sheet are known: labels, skills, careers, ranks and gear."""

import re

from traveller.names import loose_key
from traveller.skills import SKILLS


def _keys(names: str) -> frozenset[str]:
    return frozenset(loose_key(name) for name in names.split(","))


def _any_of(words: str) -> str:
    return "(?:" + "|".join(words.split()).replace("_", " ") + ")"


PSIONIC_STRENGTH = "Psionic strength"
_PARTS = {
    "name": "name, character, character name, full name, npc, pc, who, traveller",
    "traits": "upp, upp code, final upp, current upp, universal personality profile, characteristic, "
    "characteristics, stats, stat, attributes, attribute, traits, abilities",
    "skills": "skill, skills, skill list, skill name, final skills, skills and levels, talents, "
    "psionic talents, background skills, career skills, service skills",
    "cash": "cash, credits, credit, cr, money, funds, savings, cash on hand, balance, wealth, finances, bank",
    "gear": "gear, equipment, possessions, belongings, inventory, item, items, stuff, kit, benefits, "
    "weapon, weapons, armour, armor, assets, material benefits, mustering out benefits, muster benefits, "
    "carries, augments",
    "history": "history, service history, career history, service record, prior service, prior history, "
    "background, backstory, biography, bio, life events, events, lifepath, log, year by year, term, year",
}
_FIELDS = {
    "Age": "",
    "Terms": "terms served, terms of service",
    "Career": "careers, career path, service, occupation",
    "Rank": "final rank",
    "Homeworld": "home, birthworld, home planet",
    "Species": "race",
    "Sex": "gender",
    "Pension": "retirement pay, retirement",
    "Debt": "debts",
    "Notes": "note, comments, remarks",
    "Description": "desc, appearance",
    "Location": "where, world",
    PSIONIC_STRENGTH: "psi, psr, psionics, psi strength, psionic rating, psionic strength rating",
}
_PLAIN_FIELDS = (
    "Title Born Birthdate Height Weight Eyes Hair Role Branch Assignment Ship Contacts Allies Rivals "
    "Enemies Awards Medals Personality Motivation Goals Languages Player System Secret Secrets"
)
_FIELDS |= dict.fromkeys(_PLAIN_FIELDS.split(), "")
LABELS = {key: part for part, names in _PARTS.items() for key in _keys(names)} | {
    key: name for name, others in _FIELDS.items() for key in _keys(f"{name},{others}") if key
}
"""What each label introduces: a part of the sheet, in lower case, or a field of that name."""

CLASSIC_SKILLS = _keys(
    "Air/Raft, ATV, Blade Combat, Blade Cbt, Blade, Body Pistol, Brawling, Broadsword, Carbine, Cutlass, "
    "Combat Rifleman, Dagger, Electronic, Foil, Forgery, Forward Observer, Fwd Obsvr, Gun Cbt, Gunnery, "
    "Halberd, Handgun, Jack-o-T, Mechanical, Medical, Revolver, Rifle, Ship's Boat, Ship Tactics, Shotgun, "
    "SMG, Sword, Vehicle, Auto Pistol, Automatic Pistol, Laser Rifle, Laser Carbine, Leader, Instruction"
)
CEPHEUS_SKILLS = _keys(
    "Advocate, Animals, Art, Astrogation, Athletics, Carouse, Comms, Computers, Deception, Diplomat, Drive, "
    "Energy Pistol, Energy Rifle, Explosives, Flyer, Heavy Weapons, Investigate, Language, Life Science, "
    "Life Sciences, Linguistics, Mechanic, Mechanics, Medic, Medicine, Melee, Melee Combat, Natural Weapons, "
    "Persuade, Physical Science, Physical Sciences, Piloting, Profession, Remote Operations, Science, "
    "Seafarer, Sensors, Slug Pistol, Slug Rifle, Social Science, Space Science, Stealth, Zero-G"
)
KNOWN_SKILLS = (
    CLASSIC_SKILLS
    | CEPHEUS_SKILLS
    | {loose_key(name) for skill, others in SKILLS.items() for name in (skill, *others)}
    | _keys(
        "Battle Dress, Computer, Demolitions, Gambler, Grav Vehicle, Gravitics, Hunting, Interrogation, "
        "Jack-of-all-Trades, Jack of Trades, JoT, JoaT, Liaison, Prospecting, Recruiting, Steward, Survey, "
        "Vacc Suit, Vacc, Telepathy, Clairvoyance, Telekinesis, Awareness, Teleportation, Pistol, Legal"
    )
)
_WITH_SPECIALITIES = _keys(
    "Aircraft, Animals, Art, Athletics, Blade Combat, Blade Cbt, Drive, Electronics, Engineer, Flyer, "
    "Gun Combat, Gun Cbt, Gunner, Gunnery, Heavy Weapons, Language, Melee, Melee Combat, Pilot, Profession, "
    "Science, Sciences, Seafarer, Tactics, Trade, Vehicle, Watercraft"
)

CAREER = _any_of(
    "navy naval marines? army scouts? merchants? other agent belter barbarian bureaucrat citizen colonist "
    "diplomat doctor drifter entertainer flyer hunter mercenary noble physician pirate rogue sailor scholar "
    "scientist technician athlete"
)
RANK = _any_of(
    r"ensign (?:sub-?)?lieutenant lt\.? commander cmdr\.? cdr\.? captain capt\.? commodore admiral major "
    r"colonel col\.? brigadier general private corporal sergeant sgt\.? officer midshipman crewman trooper "
    r"lance force fleet petty chief senior gunnery [1-4](?:st|nd|rd|th) first second third fourth retired"
)
SERVICE = re.compile(rf"\b(?:ex-?|former )?(?:{CAREER}|{RANK})(?!\w)", re.IGNORECASE)
GEAR = re.compile(
    r"\b"
    + _any_of(
        "passage psg share pistol autopistol revolver rifle carbine shotgun smg gun laser stunner blade "
        "dagger knife sword cutlass foil rapier halberd armou?r cloth mesh jacket suit comm communicator "
        "computer medi?kit kit tool toolkit watch instrument scout_ship trader yacht air/raft weapon tas"
    )
    + r"s?\b",
    re.IGNORECASE,
)


def label_of(typed: str) -> str:
    """Return what a label introduces, or "" if it is not known."""
    return LABELS.get(loose_key(typed), "") if len(typed) < 50 else ""


def is_known_skill(name: str) -> bool:
    return loose_key(re.split(r"[(:]", name)[0]) in KNOWN_SKILLS


def has_specialities(skill: str) -> bool:
    return loose_key(skill) in _WITH_SPECIALITIES
