"""Lengths of time as people type and read them. A length is a whole number of seconds."""

import re
from fractions import Fraction

from traveller.calendar import DAY, HOUR, MINUTE, MONTH, WEEK, YEAR
from traveller.errors import Refusal

LONGEST = 10_000 * YEAR
MAX_TYPED = 200

_NAMES = {
    YEAR: ("year", "years", "y", "yr", "yrs"),
    MONTH: ("month", "months", "mo", "mos", "mon", "mth", "mths"),
    WEEK: ("week", "weeks", "w", "wk", "wks"),
    DAY: ("day", "days", "d"),
    HOUR: ("hour", "hours", "h", "hr", "hrs"),
    MINUTE: ("minute", "minutes", "min", "mins"),
    1: ("second", "seconds", "s", "sec", "secs"),
}
_UNITS = {name: size for size, names in _NAMES.items() for name in names}
_UNITS |= {"fortnight": 2 * WEEK, "fortnights": 2 * WEEK}
_COUNTING = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WORDS = {word: count for count, word in enumerate((*_COUNTING, "eleven", "twelve"))} | {"a": 1, "an": 1}
_NOTHING = ("0", "none", "no time", "zero")

_TERM = re.compile(
    r"(?:(?P<fraction>(?:\d+ )?[1-9]/[2-9])|(?P<figure>\d+(?:[.,]\d+)?|\.\d+)"
    rf"|(?P<half>(?:a )?half (?:an? )?)|(?P<word>{'|'.join(_WORDS)}) )"
    r"(?P<half_before> ?and a half)? ?(?P<unit>[a-z]+)?\.?"
    r"(?P<half_after> and a half(?! [a-z]))?(?:,? and |, ?| ?\+ ?| )?"
)
_THOUSANDS_OR_DECIMAL = re.compile(r"[1-9]\d{0,2}(,\d{3}|\.\d\d0)")
_FRACTIONS = str.maketrans({"½": " 1/2", "¼": " 1/4", "¾": " 3/4"})
# Without this, `2d6 days` would be read as 2 days and 6 days.
_DICE = re.compile(r"\dd\d+(?![\d.,]*[a-z])")
_EXAMPLES = "Write it like 2 weeks, 3 days 4 hours or 90 min."
# The unit in which a length of at least so much is told.
_TOLD_IN = (
    (18 * MONTH, YEAR),
    (3 * MONTH, MONTH),
    (4 * WEEK, WEEK),
    (2 * DAY, DAY),
    (2 * HOUR - 15 * MINUTE, HOUR),
    (2 * MINUTE - 15, MINUTE),
    (0, 1),
)
_MOMENT = re.compile(
    r"\b(?:\d{1,3} (?:year|month|week|day|hour|minute|second)s? ){1,6}\d{1,2} "
    r"(?:month|week|day|hour|minute|second)s?(?= into play)"
)

START = "the start of play"


def parse_duration(typed: str) -> int:
    """Read a length such as `2 wks 3 days`, to the nearest second."""
    if len(typed) > MAX_TYPED:
        raise Refusal(f"A length of time may have {MAX_TYPED} characters at most. {_EXAMPLES}")
    shown = " ".join(typed.split())
    text = " ".join(shown.lower().removeprefix("+").translate(_FRACTIONS).split())
    if not text:
        raise Refusal(f"No length of time was given. {_EXAMPLES}")
    if text.removesuffix(".") in _NOTHING:
        return 0
    if text[0] in "-−":
        raise Refusal(f"“{shown}” is negative, and time only runs forward.")
    if _DICE.search(text):
        raise Refusal(f"“{shown}” looks like dice. Roll them, and give the result. {_EXAMPLES}")
    total, position = Fraction(0), 0
    while position < len(text):
        term = _TERM.match(text, position)
        if not term:
            raise Refusal(f"“{shown}” is not a length of time. {_EXAMPLES}")
        total += _amount(term, shown) * _unit(term["unit"], shown)
        position = term.end()
    if total > LONGEST:
        raise Refusal(f"“{shown}” is past the limit of {LONGEST // YEAR:,} years.")
    return round(total)


def _amount(term: re.Match[str], shown: str) -> Fraction:
    if term["half"]:
        return Fraction(1, 2)
    if term["fraction"]:
        return sum(map(Fraction, term["fraction"].split()), Fraction(0))
    extra = Fraction(1, 2) if term["half_before"] or term["half_after"] else Fraction(0)
    if term["word"]:
        return _WORDS[term["word"]] + extra
    if _THOUSANDS_OR_DECIMAL.fullmatch(term["figure"]):
        raise Refusal(f"“{shown}” could mean thousands or a fraction. Write it like 1500 or like 1.5.")
    return Fraction(term["figure"].replace(",", ".")) + extra


def _unit(name: str | None, shown: str) -> int:
    if name is None:
        raise Refusal(f"“{shown}” needs a unit, such as minutes, hours, days, weeks, months or years.")
    if name == "m":
        raise Refusal(f"“{shown}” needs a clearer unit: write min for minutes or mo for months.")
    if name not in _UNITS:
        raise Refusal(f"“{name}” in “{shown}” is not a unit of time. {_EXAMPLES}")
    return _UNITS[name]


def format_duration(seconds: int) -> str:
    """Write a length exactly, largest unit first, in a form that `parse_duration` reads back."""
    terms = []
    for size, (one, many, *_) in _NAMES.items():
        count, seconds = divmod(seconds, size)
        if count:
            terms.append(f"{count} {one if count == 1 else many}")
    return " ".join(terms) or "no time"


def rough_duration(seconds: int) -> str:
    """Write a length as a story would tell it, in one unit: `8 days`, `20 minutes`, `2½ hours`.

    This is for words that a player reads. Whatever is stored or read back needs `format_duration`.
    """
    exact = format_duration(seconds)
    if len(exact.split()) == 2:
        return exact
    size = next(size for least, size in _TOLD_IN if seconds >= least)
    step = Fraction(1, 2) if seconds < 5 * size else Fraction(1)
    count = round(seconds / (size * step)) * step
    rounded = format_duration(int(count * size))
    if len(rounded.split()) == 2:
        return rounded
    return f"{int(count)}{'½' if count % 1 else ''} {_NAMES[size][1]}"


def rough_moments(text: str) -> str:
    """Return a sheet's field with each time that `write_moment` put in it told roughly."""
    return _MOMENT.sub(lambda found: rough_duration(parse_duration(found[0])), text)


def write_moment(clock: int) -> str:
    """Write a time on the character's own clock, such as `3 weeks into play`, for a sheet's fields."""
    return f"{format_duration(clock)} into play" if clock else START


def read_moment(written: str) -> int:
    return 0 if written == START else parse_duration(written.removesuffix(" into play"))
