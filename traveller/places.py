"""Where a character is: a world with an optional spot on it, or between worlds."""

import re
from dataclasses import dataclass

from traveller.errors import Refusal
from traveller.names import clean_name, name_key

_SPOT = re.compile(r"[,/:(]| [-–—] ")
_IN_TRANSIT = re.compile(r"(in[ -]transit|in jump|(in )?jump ?space|en route)\b|transit$")
_BOUND_FOR = re.compile(r"\b(?:to|towards?|for) (\w.*)", re.IGNORECASE)


@dataclass(frozen=True)
class Place:
    text: str
    world: str
    """The key for comparing places: a mapped world's key, or else its name folded. Empty between worlds."""

    def __str__(self) -> str:
        return self.text


def same_world(one: str, other: str) -> bool:
    """Compare two `Place.world` keys. Two places between worlds are not the same place.

    A name that was played before the map gave it to two worlds matches both, until it is tied to one.
    """
    return bool(one and other) and (one in (other, bare_key(other)) or other == bare_key(one))


def bare_key(key: str) -> str:
    """Return `aramis` for `aramis (spinward marches 3110)`. Only a key from the map has a bracket."""
    return key.partition("(")[0].rstrip()


def split_spots(text: str) -> list[str]:
    """Return each prefix that might name the world, longest first, since a world's name may hold a comma."""
    ends = {len(text), *(spot.start() for spot in _SPOT.finditer(text))}
    ends.update(bracket.end() for bracket in re.finditer(r"\)", text))
    return [text[:end] for end in sorted(ends, reverse=True)]


def parse_place(typed: str) -> Place:
    """Read `Efate`, `Efate, the downport` or `in transit to Efate`."""
    text = clean_name(typed, what="A place", longest=200)
    world = name_key(_SPOT.split(text, maxsplit=1)[0]).rstrip(". ")
    if not world:
        raise Refusal(f"“{text}” names no world. Write it like Efate, or Efate, the downport.")
    return Place(text, "" if _IN_TRANSIT.match(world) else world)


def destination_of(text: str) -> Place | None:
    """Return where a place such as `in transit to Efate` leads, if it says."""
    named = _BOUND_FOR.search(text)
    place = parse_place(named[1]) if named else None
    return place if place and place.world else None
