"""A world's codes in plain words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from traveller.space.codes import BASES, HOUSE_POPULATIONS, KM_A_SIZE, TRADE_CODES
from traveller.wording import listed

if TYPE_CHECKING:
    from traveller.space.worlds import World

ATMOSPHERES = (
    *("none", "a trace", "very thin and tainted", "very thin", "thin and tainted", "thin", "standard"),
    *("standard but tainted", "dense", "dense and tainted", "exotic", "corrosive", "insidious"),
    *("dense, breathable only on high ground", "thin, breathable only on low ground", "unusual"),
)
POPULATIONS = (
    *("few or none", "tens", "hundreds", "thousands", "tens of thousands", "hundreds of thousands"),
    *("millions", "tens of millions", "hundreds of millions", "billions", "tens of billions"),
    *("hundreds of billions", "trillions"),
)
GOVERNMENTS = (
    *("none", "a company", "participating democracy", "self-perpetuating oligarchy"),
    *("representative democracy", "feudal technocracy", "ruled from another world", "rival states"),
    *("civil service bureaucracy", "impersonal bureaucracy", "charismatic dictator"),
    *("non-charismatic leader", "charismatic oligarchy", "religious dictatorship"),
    *("religious autocracy", "totalitarian oligarchy"),
)
LAWS = ("no restrictions", *["low"] * 3, *["moderate"] * 4, *["high"] * 2, *["extreme"] * 24)
TECH_LEVELS = (
    *["primitive"] * 4,
    *["industrial"] * 3,
    *["pre-stellar"] * 2,
    *["early stellar"] * 2,
    *["average stellar"] * 3,
    *["high stellar"] * 20,
)
ZONES = {"amber": "amber: travellers should take care", "red": "red: travel is forbidden"}
UNKNOWN = "unknown"


def profile(world: "World") -> list[tuple[str, str]]:
    """Headings and their words. What the map does not know is said to be unknown."""
    lines = {
        "Starport": _port(world),
        "Size": _size(world.size),
        "Atmosphere": _word(ATMOSPHERES, world.atmosphere),
        "Water": _water(world.water),
        "Population": _population(world),
        "Government": _word(GOVERNMENTS, world.government),
        "Law": _level(LAWS, world.law),
        "Technology": _level(TECH_LEVELS, world.tech_level),
        "Gas giants": UNKNOWN if world.gas_giants is None else str(world.gas_giants or "none"),
        "Bases": ", ".join(BASES.get(letter, f"base of type {letter}") for letter in world.all_bases),
        "Trade": ", ".join(TRADE_CODES[code][0] for code in world.trade_codes),
        "Travel zone": ZONES.get(world.zone, ""),
        "Remarks": " ".join(word for word in world.remarks.split() if word not in TRADE_CODES),
        "Allegiance": world.allegiance,
        "Stars": world.stars,
    }
    return [(heading, words) for heading, words in lines.items() if words]


def _port(world: "World") -> str:
    port = world.services
    if world.port is None:
        return UNKNOWN
    offers = [
        f"{port.fuel or 'no'} fuel",
        "a shipyard" if port.shipyard else "repairs" if port.repairs else "",
        f"free fuel{'' if port.shipyard else ' and a shipyard'} for scouts" if port.for_scouts else "",
        "other services only by arrangement" if port.by_arrangement else "",
    ]
    return f"{port.title} (class {world.port}); {listed(*offers)}"


def _size(digit: int | None) -> str:
    if digit is None:
        return UNKNOWN
    return f"about {digit * KM_A_SIZE:,} km across" if digit else "an asteroid belt or a very small body"


def _water(digit: int | None) -> str:
    if digit is None:
        return UNKNOWN
    return "almost none" if not digit else "almost all ocean" if digit > 9 else f"about {digit}0% ocean"


def _population(world: "World") -> str:
    digit = world.population
    if digit is None or world.scheme == "standard":
        return _word(POPULATIONS, digit)
    if digit < len(HOUSE_POPULATIONS):
        return f"up to {HOUSE_POPULATIONS[digit]:,}"
    return f"over {HOUSE_POPULATIONS[-1]:,}"


def _word(words: Sequence[str], digit: int | None) -> str:
    return UNKNOWN if digit is None else words[digit] if digit < len(words) else f"code {digit}"


def _level(words: Sequence[str], digit: int | None) -> str:
    return UNKNOWN if digit is None else f"{words[digit]} (level {digit})"
