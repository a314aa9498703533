"""Describes a world's codes in plain words."""

from collections.abc import Sequence

from traveller.space.codes import HOUSE_POPULATIONS, KM_A_SIZE, Scheme, Services
from traveller.wording import listed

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


def describe_port(letter: str | None, port: Services) -> str:
    if letter is None:
        return UNKNOWN
    offers = [
        f"{port.fuel or 'no'} fuel",
        "a shipyard" if port.shipyard else "repairs" if port.repairs else "",
        f"free fuel{'' if port.shipyard else ' and a shipyard'} for scouts" if port.for_scouts else "",
        "other services only by arrangement" if port.by_arrangement else "",
    ]
    return f"{port.title} (class {letter}); {listed(*offers)}"


def describe_size(digit: int | None) -> str:
    if digit is None:
        return UNKNOWN
    return f"about {digit * KM_A_SIZE:,} km across" if digit else "an asteroid belt or a very small body"


def describe_water(digit: int | None) -> str:
    if digit is None:
        return UNKNOWN
    return "almost none" if not digit else "almost all ocean" if digit > 9 else f"about {digit}0% ocean"


def describe_population(digit: int | None, scheme: Scheme) -> str:
    if digit is None or scheme == "standard":
        return describe_code(POPULATIONS, digit)
    if digit < len(HOUSE_POPULATIONS):
        return f"up to {HOUSE_POPULATIONS[digit]:,}"
    return f"over {HOUSE_POPULATIONS[-1]:,}"


def describe_code(words: Sequence[str], digit: int | None) -> str:
    return UNKNOWN if digit is None else words[digit] if digit < len(words) else f"code {digit}"


def describe_level(words: Sequence[str], digit: int | None) -> str:
    return UNKNOWN if digit is None else f"{words[digit]} (level {digit})"
