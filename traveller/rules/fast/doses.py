"""Drink and drugs in the blood. The sheet keeps the last count and its time, and the clock wears it off."""

import re
from contextlib import suppress
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.calendar import HOUR
from traveller.durations import read_moment, write_moment
from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.names import find
from traveller.procedures import Play
from traveller.tables import Table, starts_at_zero

FIELD = "Doses"


class Intoxication(NamedTuple):
    doses: int
    intelligence: int
    tasks: int
    target: int | None = None
    dice: Annotated[int, Ask("Dice", low=0, high=20)] = 0


INTOXICATION = Table(
    "intoxication",
    "Intoxication",
    (
        Intoxication(0, 0, 0),
        Intoxication(4, -1, -2),
        Intoxication(7, -2, -4),
        Intoxication(10, 0, -6, 6),
        Intoxication(13, 0, -8, 10, 1),
    ),
    note="From Fast Traveller. From so many doses: the change to Intelligence, the modifier on every task, "
    "the roll to stay conscious, and the dice of damage if that roll fails.",
    check=starts_at_zero,
)


def doses_an_hour(play: Play) -> int:
    return max(1 + play.sheet.modifier("Endurance"), 1)


def doses_now(play: Play) -> int:
    """Return the doses not yet worn off. A field in other words is the referee's own, and counts 0."""
    if match := re.fullmatch(r"(\d{1,4}) as of (.+)", find(play.sheet.fields, FIELD) or ""):
        with suppress(Refusal):
            hours = max(play.clock - read_moment(match[2]), 0) // HOUR
            return max(int(match[1]) - hours * doses_an_hour(play), 0)
    return 0


def record_doses(doses: int, clock: int) -> Effect:
    return Effect("field", FIELD, to=f"{doses} as of {write_moment(clock)}" if doses else "")
