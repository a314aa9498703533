"""Matches an everyday name to one that the rules know: `2 rusty cutlasses` means a cutlass."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from traveller.names import loose_key, name_key

_TECH_LEVEL = re.compile(r"\btl[ -]?(\d+)\b")
_TRIMMINGS = re.compile(r"\(.*?\)|(?:,| with ).*|^(?:an?|the|\d+ ?[x×]?) |[ -][x×]?\d+$")
_PLURALS = (("", ""), ("s", ""), ("es", ""), ("ves", "fe"), ("ves", "ff"), ("ies", "y"))
_NOT_THE_THING = {
    *("no", "not", "without", "broken", "toy", "fake", "replica", "empty", "unloaded"),
    *("for", "of", "and", "or", "in"),
}
"""With one of these words, a known name is not what is meant, as in `ammo for a rifle`."""


class Recognised(NamedTuple):
    name: str
    is_exact: bool
    """Whether the name itself, or its plural, was typed. Any other match is a guess, and must be reported."""


def recognise(typed: str, names: Iterable[str], other_names: Mapping[str, str]) -> Recognised | None:
    """Return the one of `names` that is meant, or None. `other_names` maps each synonym to its name."""
    known = {loose_key(name): name for name in names}
    others = {
        loose_key(other): known[loose_key(name)]
        for other, name in other_names.items()
        if loose_key(name) in known
    }
    for place, wording in enumerate(_wordings(typed)):
        key = loose_key(wording)
        singulars = [key.removesuffix(many) + one for many, one in _PLURALS if key.endswith(many)]
        for meanings in (known, others):
            if name := next((meanings[one] for one in singulars if one in meanings), None):
                return Recognised(name, is_exact=place == 0 and meanings is known)
    return None


def alternatives(by_name: Mapping[str, str]) -> dict[str, str]:
    """Turn `{"club": "cudgel, baton"}` into the `other_names` that `recognise` takes."""
    return {other: name for name, others in by_name.items() for other in others.split(", ")}


def _wordings(typed: str) -> Iterator[str]:
    """Yield the text, then shorter forms of it. Words go from the front, as English puts the noun last."""
    yield re.sub(r"(?i)^an? ", "", typed)
    text = name_key(typed)
    words = _TRIMMINGS.sub("", _TECH_LEVEL.sub("", text).strip()).split()
    if _NOT_THE_THING.intersection(re.findall(r"\w+", text)):
        return
    level = _TECH_LEVEL.search(text)
    for start in range(len(words)):
        rest = " ".join(words[start:])
        yield from [f"TL{level[1]} {rest}", rest] if level else [rest]
