"""Tells a fight for its summary, with only what the character could see."""

import re
from collections import defaultdict
from collections.abc import Callable

from traveller.rules.fast.combat.fighters import Fighter
from traveller.summaries import and_list, brief, so_many
from traveller.wording import PEOPLES, plural

LONGEST_NAME = 5


def name_of(fighter: Fighter) -> str:
    return brief(fighter.name, LONGEST_NAME)


def _kind(fighter: Fighter) -> str:
    return re.sub(r" \d+$", "", fighter.name)


def named(some: list[Fighter], side: list[Fighter]) -> str:
    """Name some of a side as prose does: `Hale and two thugs`, or `five foes` if that would be long."""
    kinds = defaultdict(list)
    for fighter in some:
        kinds[_kind(fighter)].append(fighter)
    if len(kinds) > 2:
        return so_many(len(some), "foe") if some[0].is_foe else so_many(len(some), "ally", "allies")
    return and_list(_of_a_kind(alike, side) for alike in kinds.values())


def _of_a_kind(alike: list[Fighter], side: list[Fighter]) -> str:
    kind = _kind(alike[0])
    in_all, noun = sum(_kind(it) == kind for it in side), brief(kind, LONGEST_NAME)
    if in_all == 1:
        return name_of(alike[0])
    if re.fullmatch(rf"(?!{PEOPLES}|Hiver)[A-Z][a-z]+", noun):
        noun = noun.lower()
    if len(alike) == 1 and noun.endswith(("ies", "ves")):
        return f"one of the {noun}"  # nothing tells heavy from zombie, or thief from native
    counted = so_many(len(alike), noun, plural(noun))
    return counted if len(alike) < in_all else f"both {plural(noun)}" if in_all == 2 else f"all {counted}"


def those(side: list[Fighter], test: Callable[[Fighter], bool], one: str, many: str) -> str:
    """Say what those who pass the test do, as in `two thugs go down`, or nothing if none does."""
    some = [it for it in side if test(it)]
    return f"{named(some, side)} {one if len(some) == 1 else many}" if some else ""


def fates(side: list[Fighter], before: dict[Fighter, int]) -> list[str]:
    """Say who of a side went down, broke off or was hurt, since they had the life points in `before`."""
    hit = [it for it in side if it.life < before[it]]
    return [
        those(side, lambda it: it in hit and it.life <= 0, "goes down", "go down"),
        those(side, lambda it: it in hit and 0 < it.life <= it.stop, "breaks off", "break off"),
        those(side, lambda it: it in hit and it.is_fighting, "is hurt", "are hurt"),
    ]


def sentence(*clauses: str) -> str:
    """Join clauses into a sentence, or return nothing if all are blank."""
    *first, last = [clause for clause in clauses if clause] or [""]
    return f"{', '.join(first)}, and {last}." if first else last and f"{last}."
