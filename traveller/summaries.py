"""Wording for a rule's summary: the few plain sentences that go into the story.

A summary is in the present tense, and calls the character by name or "they". It has no dice, modifiers or
targets, and tells nothing that the player's account does not.
"""

from collections.abc import Iterable

from traveller.durations import rough_duration
from traveller.figures import format_number
from traveller.wording import sentences

MOST_WORDS = 60

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)


def summarise(first: str, *others: str, last: str = "") -> str:
    """Join sentences, each with a capital, and skip any of `others` that would pass the limit of words."""
    summary, room = capital(first), MOST_WORDS - len(last.split())
    for sentence in others:
        if len((longer := sentences(summary, capital(sentence))).split()) <= room:
            summary = longer
    return sentences(summary, capital(last))


def unmarked(account: str) -> str:
    """Return a sentence of an account without its bold type."""
    return account.replace("**", "")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def brief(typed: str, most: int = 8) -> str:
    """Cut typed words, such as a name, to their first few."""
    words = typed.split()
    return " ".join(words) if len(words) <= most else " ".join(words[:most]).rstrip(",;:.") + "…"


def so_many(count: int, one: str, many: str = "") -> str:
    """Count as prose does: `no hits`, `one thug`, `three thugs`, `14 thugs`."""
    number = _NUMBERS[count] if 0 <= count < len(_NUMBERS) else format_number(count)
    return f"{number} {one if count == 1 else many or one + 's'}"


def and_list(parts: Iterable[str], most: int = 4, rest: str = "more") -> str:
    """List as prose does: `a, b and c`. Past `most` parts it ends `and more`. Blank parts are left out."""
    named = [part for part in parts if part]
    *first, last = [*named[: most - 1], rest] if len(named) > most else named or [""]
    return f"{', '.join(first)} and {last}" if first else last


def roughly(seconds: int) -> str:
    """Round a length of time to one unit: `an hour`, `40 minutes`, `8 days`."""
    count, unit = rough_duration(seconds).split()
    return f"{'an' if unit == 'hour' else 'a'} {unit}" if count == "1" else f"{count} {unit}"
