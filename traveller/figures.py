"""Reads and writes numbers and money. All are exact, never floats."""

import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from traveller.errors import Refusal

# With cents that is 15 digits, which any reader of JSON keeps exactly.
LARGEST = 10**13 - 1

_NUMBER = re.compile(r"([-+−–]?) ?(\d{1,3}(?:,\d{3})+|\d{1,3}(?: \d{3})+|\d+|(?=\.\d))(\.\d{1,6})?")
_CREDITS = re.compile(r"([-+−–]?) ?(mcr|kcr|cr)?\.? ?(.*?) ?(mcr|kcr|cr|credits?)?")
_UNITS = {"kcr": 1000, "mcr": 1_000_000}


def parse_number(typed: str) -> Decimal:
    text = " ".join(typed.split())
    match = _NUMBER.fullmatch(text) if len(text) < 40 else None
    if not match or re.match(r"0,", match[2]):
        raise Refusal(f"“{text[:40]}” is not a number. Write it like 1500, 1,500 or 0.25.")
    size = Decimal(re.sub(r"[, ]", "", match[2]) + (match[3] or ""))
    if size > LARGEST:
        raise Refusal(f"“{text}” is past the limit of {LARGEST:,}.")
    return -size if match[1] not in ("", "+") else size


def parse_whole(typed: str) -> int:
    number = parse_number(typed)
    if "." in typed:
        raise Refusal(f"“{typed.strip()}” must be a whole number, with no point in it.")
    return int(number)


def parse_credits(typed: str) -> Decimal:
    """Read `1500`, `Cr1,500`, `-250.50 cr` or `MCr2.5`."""
    text = " ".join(typed.split())
    match = _CREDITS.fullmatch(text.lower()[:40])
    assert match
    unit = _UNITS.get(match[2] or match[4], 1)
    if unit == 1 and re.search(r"\.\d{3}", match[3]):
        raise Refusal(f"“{text[:40]}” could mean thousands or a fraction. Write it like 1500 or like 1.50.")
    amount = parse_number(match[1] + match[3]) * unit
    if abs(amount) > LARGEST:
        raise Refusal(f"“{text}” is past the limit of Cr{LARGEST:,}.")
    return to_cents(amount)


def to_cents(amount: Decimal | Fraction | int) -> Decimal:
    if isinstance(amount, Fraction):
        amount = Decimal(amount.numerator) / amount.denominator
    cents = Decimal(amount).quantize(Decimal("0.01"), ROUND_HALF_UP)
    return Decimal(int(cents)) if cents == int(cents) else cents


def format_number(number: Decimal | int, *, signed: bool = False) -> str:
    return f"{Decimal(number).normalize():{'+' if signed else ''},f}"


def format_credits(amount: Decimal | int, *, signed: bool = False) -> str:
    sign = "-" if amount < 0 else "+" if signed else ""
    return f"{sign}Cr{abs(to_cents(amount)):,f}"


def counted(count: int | Decimal, one: str, many: str = "") -> str:
    """Return a number with its noun, singular or plural: `1 ton`, `3 tons`."""
    return f"{format_number(count)} {one if count == 1 else many or one + 's'}"
