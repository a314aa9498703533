"""Joins words into lists, sentences and paragraphs, leaving out any blank part."""

from collections.abc import Mapping

FOR_YOU_ALONE = "For you alone:"
"""Begins a paragraph of a referee's account that the editor shows even when it folds the rest away."""


def listed(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def tally(counts: Mapping[str, int]) -> str:
    """List things with their counts, such as `Cutlass, Rope ×2`."""
    return listed(*(name if count == 1 else f"{name} ×{count}" for name, count in counts.items()))
