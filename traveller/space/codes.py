"""What a world's codes mean, in plain words.

A map's scheme says whether the house rules redefine ports and population.
"""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from traveller.errors import Refusal
from traveller.wording import listed

Scheme = Literal["standard", "house"]
Fuel = Literal["refined", "unrefined", ""]

DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"
UWP = r"[A-Z?][0-9A-Z?]{6}-[0-9A-Z?]"
WRITTEN_UWP = r"[A-Z?][-0-9A-Z?*_]{6}[-‐‑−–—](?:[-–—0-9A-Z?*_]|(?!\S))"
"""A profile as files write it: an unknown digit may be a dash or star, and the tech level left out."""
UNKNOWN_UWP = "???????-?"
KM_A_SIZE = 1600

_VALUES = {digit: value for value, digit in enumerate(DIGITS) if digit != "X"} | {"O": 0, "I": 1}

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
# What each law level bans, besides all that the lower ones do.
BANS = (
    *("", "concealed pistols, explosives and poison gas", "energy weapons", "military weapons"),
    *("submachine guns", "handguns", "all firearms but shotguns", "shotguns", "long blades worn openly"),
    "any weapon outside the home",
)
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


def digit_value(digit: str) -> int | None:
    """Return a digit's value, or None for `?` and for the `X` that some files write in its place."""
    return _VALUES.get(digit)


def parse_uwp(typed: str) -> str:
    """Return a world profile in its stored form, in which `?` stands for any unknown digit."""
    uwp = re.sub("[‐‑−–—]", "-", typed.strip().upper())
    if not re.fullmatch(WRITTEN_UWP, uwp):
        raise Refusal(f"“{typed.strip()[:20]}” is not a world profile. Write it like B564500-B.")
    return "-".join(re.sub("[-*_]", "?", part) for part in (uwp[:7], uwp[8:] or "?"))


class Services(NamedTuple):
    """What a starport offers."""

    title: str
    fuel: Fuel = ""
    """The best grade that anyone may buy."""
    shipyard: bool = False
    """Whether it has a shipyard that anyone may use."""
    repairs: bool = False
    for_scouts: bool = False
    """Whether scout ships get free fuel and the use of a shipyard."""
    by_arrangement: bool = False
    """Whether it is private or restricted, so that anything but `fuel` must be arranged beforehand."""


UNKNOWN_PORT = Services("starport unknown")

PORTS: dict[Scheme, dict[str, Services]] = {
    "standard": {
        "A": Services("excellent starport", "refined", shipyard=True, repairs=True),
        "B": Services("good starport", "refined", shipyard=True, repairs=True),
        "C": Services("routine starport", "unrefined", repairs=True),
        "D": Services("poor starport", "unrefined"),
        "E": Services("frontier landing ground"),
        "X": Services("no starport"),
        "F": Services("good spaceport", "unrefined"),
        "G": Services("poor spaceport", "unrefined"),
        "H": Services("primitive spaceport"),
        "Y": Services("no spaceport"),
    },
    "house": {
        "A": Services("Imperial starport", "refined", shipyard=True, repairs=True, for_scouts=True),
        "B": Services("subsector starport", "refined", shipyard=True, repairs=True, for_scouts=True),
        "C": Services("commercial starport", "refined", shipyard=True, repairs=True),
        "D": Services("private starport", "unrefined", by_arrangement=True),
        "F": Services("fuelling station", "refined"),
        "S": Services("scout base", "unrefined", for_scouts=True),
        "N": Services("navy and scout base", "unrefined", for_scouts=True),
        "E": Services("primitive landing ground"),
        "X": Services("no starport"),
        "R": Services("special installation", by_arrangement=True),
    },
}

HOUSE_PORT_BASES = {"A": "NS", "B": "S", "S": "S", "N": "NS"}

HOUSE_POPULATIONS = (
    *(100, 5_000, 10_000, 100_000, 250_000, 500_000, 1_000_000, 10_000_000, 25_000_000, 50_000_000),
    *(100_000_000, 500_000_000, 1_000_000_000, 5_000_000_000, 10_000_000_000),
)
"""The most people under each house digit. F is any number above these."""

BASES = {
    **{"N": "naval base", "K": "naval base", "S": "scout base", "V": "exploration base"},
    **{"M": "military base", "W": "way station", "D": "naval depot", "C": "corsair base"},
    **{"P": "pirate base", "E": "embassy", "R": "clan base", "T": "Tlaukhu base"},
}

PIRATE_BASES = "PC"
_TWO_BASES = str.maketrans({"A": "NS", "2": "NS", "B": "NW", "F": "KM", "Z": "KM"})


def parse_bases(typed: str) -> str:
    """Return one letter for each base. In older files one letter can stand for two."""
    return "".join(dict.fromkeys(re.findall("[A-Z]", typed.upper().translate(_TWO_BASES))))


def standard_population(house_digit: int) -> int:
    """Convert a house population digit to the standard digit for a head count just under its limit."""
    if house_digit >= len(HOUSE_POPULATIONS):
        return 10
    return len(str(HOUSE_POPULATIONS[house_digit] - 1)) - 1 if house_digit else 0


TRADE_CODES: dict[str, tuple[str, dict[str, range | tuple[int, ...]]]] = {
    "Ag": ("agricultural", {"atmosphere": range(4, 10), "water": range(4, 9), "people": range(5, 8)}),
    "As": ("asteroid belt", {"size": (0,), "atmosphere": (0,), "water": (0,)}),
    "Ba": ("barren", {"people": (0,), "government": (0,), "law": (0,)}),
    "De": ("desert", {"atmosphere": range(2, 34), "water": (0,)}),
    "Fl": ("fluid oceans", {"atmosphere": range(10, 34), "water": range(1, 34)}),
    "Ga": ("garden", {"atmosphere": (5, 6, 8), "water": range(4, 10), "people": range(4, 9)}),
    "Hi": ("high population", {"people": range(9, 34)}),
    "Ht": ("high technology", {"tech_level": range(12, 34)}),
    "Ic": ("ice-capped", {"atmosphere": (0, 1), "water": range(1, 34)}),
    "In": ("industrial", {"atmosphere": (0, 1, 2, 4, 7, 9), "people": range(9, 34)}),
    "Lo": ("low population", {"people": range(1, 4)}),
    "Lt": ("low technology", {"tech_level": range(6), "people": range(1, 34)}),
    "Na": ("non-agricultural", {"atmosphere": range(4), "water": range(4), "people": range(6, 34)}),
    "Ni": ("non-industrial", {"people": range(4, 7)}),
    "Po": ("poor", {"atmosphere": range(2, 6), "water": range(4)}),
    "Ri": ("rich", {"atmosphere": (6, 8), "people": range(6, 9)}),
    "Va": ("vacuum", {"atmosphere": (0,)}),
    "Wa": ("water world", {"water": (10,)}),
}
"""Each code's words, and the digits that earn it. `people` is the standard population digit."""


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


def describe_bans(law: int | None) -> str:
    """Say which weapons a law level usually bans, the most everyday ones first."""
    if law is None:
        return UNKNOWN
    return BANS[-1] if law >= len(BANS) - 1 else "; ".join(BANS[law:0:-1]) or "nothing"


def describe_level(words: Sequence[str], digit: int | None) -> str:
    return UNKNOWN if digit is None else f"{words[digit]} (level {digit})"
