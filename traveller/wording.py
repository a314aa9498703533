"""Joins words into lists, sentences and paragraphs, leaving out any blank part."""

import re
from collections.abc import Mapping

FOR_YOU_ALONE = "For you alone:"
"""Begins a paragraph of a referee's account that the editor shows even when it folds the rest away."""

# Each keeps its capital, and is its own plural.
PEOPLES = "Aslan|Droyne|K'kree|Solomani|Vargr|Vilani|Zhodani"


def listed(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def plural(noun: str) -> str:
    """Guess the plural of a noun that a referee has typed."""
    if re.search(rf"(?i)(men|people|crew|police|{PEOPLES})$", noun):
        return noun
    if re.search(r"(?i)(?<!hu)(?<!sha)man$", noun):
        return f"{noun[:-2]}en"
    if re.search(r"[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    if ending := re.search(r"(?<=l)f$|(?<=ie)f$|(?<=ni)fe$", noun):
        return f"{noun[: ending.start()]}ves"
    return f"{noun}es" if re.search(r"(ss|x|ch|sh)$", noun) else noun if noun.endswith("s") else f"{noun}s"


def tally(counts: Mapping[str, int]) -> str:
    """List things with their counts, such as `Cutlass, Rope ×2`."""
    return listed(*(name if count == 1 else f"{name} ×{count}" for name, count in counts.items()))
