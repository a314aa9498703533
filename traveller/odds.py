"""Exact chances on six-sided dice."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache


@cache
def spread(count: int) -> Mapping[int, Fraction]:
    """Return the chance of each total on this many dice."""
    ways = Counter({0: 1})
    for _ in range(count):
        before, ways = ways, Counter()
        for total, so_far in before.items():
            ways.update({total + face: so_far for face in range(1, 7)})
    return {total: Fraction(number, 6**count) for total, number in ways.items()}


def at_least(target: int, *, count: int = 2, plus: int = 0) -> Fraction:
    return sum((chance for total, chance in spread(count).items() if total + plus >= target), Fraction(0))


def format_odds(chance: Fraction) -> str:
    """Write a chance like `5 in 12 (41.7%)`. It is never rounded to 0% or 100%."""
    if chance in (0, 1):
        return "certain" if chance else "none"
    tenths = min(max(round(chance * 1000), 1), 999)
    return f"{chance.numerator:,} in {chance.denominator:,} ({tenths // 10}.{tenths % 10}%)"
