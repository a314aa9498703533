"""Reads the details of a ship or a computer from a list such as `200 tons, jump 1, 1G`.

Stored lines are read with `SHIP` and `COMPUTER`, so never drop a phrase, and put any limit in `limits.py`.
"""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any, TypeVar

from traveller.errors import Refusal
from traveller.figures import parse_credits, parse_number, parse_whole
from traveller.names import clean_name, loose_key
from traveller.ships.limits import MOST, check_limits

Number = TypeVar("Number", int, Decimal)
Phrases = Mapping[str, tuple[str, Callable[[str], Any]]]
"""For each pattern, the field that it sets and the function that reads the pattern's group."""


def bounded(number: Number, most: int = MOST) -> Number:
    if not 0 <= number <= most:
        raise Refusal(f"The figure must be from 0 to {most:,}.")
    return number


def count(typed: str) -> int:
    return bounded(any_count(typed))


def tons(typed: str) -> Decimal:
    return bounded(any_tons(typed))


def any_count(typed: str) -> int:
    return _not_negative(parse_whole(typed))


def any_tons(typed: str) -> Decimal:
    return _not_negative(parse_number(re.sub(r"(?i) ?d?tons?$", "", typed)))


def _not_negative(number: Number) -> Number:
    if number < 0:
        raise Refusal("The figure cannot be negative.")
    return number


def money(typed: str) -> Decimal:
    return _not_negative(parse_credits(typed))


def name_for_a_line(typed: str) -> str:
    name = clean_name(typed, longest=60)
    if re.search(r"=|(^| )[-+−–]", name) or not loose_key(name):
        raise Refusal(
            "A name needs a letter or a digit, no equals sign, and no word that starts with + or -."
        )
    return name


SHIP: Phrases = {
    r"(?:re)?named (.+)": ("name", str),
    r"type (.+)": ("design", str),
    r"([\d,]+)[ -]?d?tons?": ("tons", any_count),
    r"(?:jump|j)[ -]?(\d+)": ("jump", any_count),
    r"(\d+)[ -]?g": ("thrust", any_count),
    r"hold (.+)": ("hold", any_tons),
    r"tanks? (.+)": ("tank", any_tons),
    r"([\d,]+) staterooms?": ("staterooms", any_count),
    r"([\d,]+) low berths?": ("low_berths", any_count),
    r"armou?r (.+)": ("armour", any_count),
    r"price (.+)": ("price", money),
    r"(civilian|scout|military)": ("role", str.lower),
    r"(on loan|owned)": ("on_loan", lambda word: word.lower() != "owned"),
    r"(flat)(?: accounts| costs)?": ("accounts", str.lower),
    r"(itemi[sz]ed)(?: accounts| costs)?": ("accounts", lambda _: "itemised"),
    r"(no) (?:accounts|costs)": ("accounts", lambda _: "none"),
    r"expenses (.+)": ("expenses", money),
    r"revenue (.+)": ("revenue", money),
}
COMPUTER: Phrases = {
    r"(?:model[/ ]?)?(\d+)": ("model", any_count),
    r"tl[ -]?(\d+)": ("tl", any_count),
    r"capacity (.+)": ("capacity", any_count),
    r"([\d.]+) tons?": ("tons", any_tons),
}


def split_list(typed: str) -> list[str]:
    """Split a list at commas and semicolons, but not at the comma in a number such as 1,000."""
    return [part.strip() for part in re.split(r";|(?<!\d),|,(?!\d{3}\b)", typed) if part.strip()]


def read_phrases(typed: str, phrases: Phrases, *, example: str) -> dict[str, Any]:
    """Return the fields that newly typed words give, if they are within the limits."""
    fields = parse_phrases(typed, phrases, example=example)
    check_limits(fields, before={})
    return fields


def parse_phrases(typed: str, phrases: Phrases, *, example: str) -> dict[str, Any]:
    fields = {}
    for part in split_list(typed):
        for pattern, (name, read) in phrases.items():
            if match := re.fullmatch(pattern, part, re.IGNORECASE):
                fields[name] = read(match[1])
                break
        else:
            raise Refusal(f"“{part[:40]}” is not understood. Write it like “{example}”.")
    return fields


def read_counts(typed: str) -> dict[str, int]:
    """Read skills, crew or weapons, such as `Gunnery, Pilot 2`. One with no figure has 1."""
    counts = {}
    for part in split_list(typed):
        match = re.fullmatch(r"(.+?)[ -](\d{1,2})", part)
        counts[match[1] if match else part] = int(match[2]) if match else 1
    return counts
