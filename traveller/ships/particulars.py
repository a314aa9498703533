"""Reads lists such as `200 tons, jump 1, 1G`. Stored lines are read again, so never drop a phrase."""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any, TypeVar

from traveller.errors import Refusal
from traveller.figures import parse_credits, parse_number, parse_whole
from traveller.names import clean_name, loose_key

Number = TypeVar("Number", int, Decimal)
Phrases = Mapping[str, tuple[str, Callable[[str], Any]]]
"""By pattern, a field and how to read the pattern's group."""

MOST = 10_000_000


def bounded(number: Number, most: int = MOST) -> Number:
    if not 0 <= number <= most:
        raise Refusal(f"The figure must be from 0 to {most:,}.")
    return number


def count(typed: str) -> int:
    return bounded(parse_whole(typed))


def tons(typed: str) -> Decimal:
    return bounded(parse_number(re.sub(r"(?i) ?d?tons?$", "", typed)))


def money(typed: str) -> Decimal:
    if (amount := parse_credits(typed)) < 0:
        raise Refusal("The sum cannot be negative.")
    return amount


def name_for_a_line(typed: str) -> str:
    name = clean_name(typed, longest=60)
    if re.search(r"=|(^| )[-+−–]", name) or not loose_key(name):
        raise Refusal(
            "A name needs a letter or a digit, no equals sign, and no word that starts with + or -."
        )
    return name


def _rating(typed: str) -> int:
    return bounded(parse_whole(typed), 36)


def _model(typed: str) -> int:
    if not 1 <= (model := parse_whole(typed)) <= 9:
        raise Refusal("A computer's model is from 1 to 9.")
    return model


SHIP: Phrases = {
    r"(?:re)?named (.+)": ("name", name_for_a_line),
    r"type (.+)": ("design", str),
    r"([\d,]+)[ -]?d?tons?": ("tons", count),
    r"(?:jump|j)[ -]?(\d+)": ("jump", _rating),
    r"(\d+)[ -]?g": ("thrust", _rating),
    r"hold (.+)": ("hold", tons),
    r"tanks? (.+)": ("tank", tons),
    r"([\d,]+) staterooms?": ("staterooms", count),
    r"([\d,]+) low berths?": ("low_berths", count),
    r"armou?r (.+)": ("armour", count),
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
    r"(?:model[/ ]?)?(\d+)": ("model", _model),
    r"tl[ -]?(\d+)": ("tl", _rating),
    r"capacity (.+)": ("capacity", count),
    r"([\d.]+) tons?": ("tons", tons),
}


def split_list(typed: str) -> list[str]:
    """The comma in 1,000 parts nothing."""
    return [part.strip() for part in re.split(r";|(?<!\d),|,(?!\d{3}\b)", typed) if part.strip()]


def read_phrases(typed: str, phrases: Phrases, *, example: str) -> dict[str, Any]:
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
