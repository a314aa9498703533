"""Reads a condition on a world, such as `law 7+ and port A or B`, with which a table's row can be limited."""

import re
from collections.abc import Callable
from functools import lru_cache

from traveller.errors import Refusal
from traveller.names import loose_key
from traveller.space.codes import TRADE_CODES
from traveller.space.worlds import World
from traveller.table_text import parse_range

Test = Callable[[World], bool]

_DIGITS = {
    **{name: name for name in ("size", "atmosphere", "water", "government", "law")},
    **dict.fromkeys(("population", "pop"), "standard_population"),
    **dict.fromkeys(("tech", "tl"), "tech_level"),
}
_FEATURES: dict[str, Test] = {
    "navalbase": lambda world: world.has_naval_base,
    "scoutbase": lambda world: world.has_scout_base,
    "gasgiant": lambda world: bool(world.gas_giants),
    "amberzone": lambda world: world.zone == "amber",
    "redzone": lambda world: world.zone == "red",
}
_TRADES = {loose_key(name): code for code, (words, _) in TRADE_CODES.items() for name in (code, words)}
_AND = re.compile(r",| and (?!more|higher|above|over|up)")
_OR = re.compile(r" or (?!more|higher|above|less|lower|below|under|[a-z]\b)")


def _test(words: str) -> Test:
    if feature := _FEATURES.get(loose_key(words)):
        return feature
    if code := _TRADES.get(loose_key(words)):
        return lambda world: code in world.trade_codes
    if port := re.fullmatch(r"(?:star)?port ([a-z](?: or [a-z])*)", words):
        return lambda world: world.port in port[1].upper().split(" OR ")
    name, _, amount = words.replace(" level", "").partition(" ")
    span = parse_range(f"{amount}-{amount}" if amount.isdecimal() else amount)
    if name not in _DIGITS or not span:
        raise Refusal(
            f"“{words[:40]}” is not something that a world’s profile tells. Write it like law 7+, "
            "population 4 or less, tech 5-8, port A or B, naval base or agricultural."
        )

    def is_within(world: World) -> bool:
        digit = getattr(world, _DIGITS[name])
        return digit is not None and (span.low or 0) <= digit and (span.high is None or digit <= span.high)

    return is_within


def _part(words: str) -> Callable[[World | None], bool]:
    """Read ways that `or` parts, of which one must hold or, after `not`, none."""
    ways = [_test(way.strip()) for way in _OR.split(words.removeprefix("not "))]
    return lambda world: bool(world and any(test(world) for test in ways)) != words.startswith("not ")


@lru_cache(maxsize=1000)
def parse_condition(typed: str) -> Callable[[World | None], bool]:
    """Return the test. Each part between commas or `and` must hold."""
    parts = [_part(words.strip()) for words in _AND.split(" ".join(typed.lower().split()))]
    return lambda world: all(part(world) for part in parts)


def holds(condition: str, world: World | None) -> bool:
    """Whether the world meets the condition. Without a world, only a blank one or a `not` holds."""
    return not condition or parse_condition(condition)(world)
