"""What helps or hinders a task: haste, doing several things, a computer, and the tech level of the tools."""

import re
from typing import Annotated, Literal, NamedTuple

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.procedures import Play
from traveller.rules.asking import ask_modifier
from traveller.rules.fast.checks import Modifier
from traveller.tables import Table

Pace = Annotated[
    Literal["normal", "hasty", "cautious"], Ask("Pace", hint="Haste halves the time, and caution doubles it")
]


class Circumstance(NamedTuple):
    name: str
    modifier: Annotated[int, ask_modifier("Modifier")]


CIRCUMSTANCES = Table(
    "circumstances",
    "Circumstances of tasks",
    (
        *(Circumstance("hasty", -3), Circumstance("cautious", 3)),
        *(Circumstance("2 things at once", -2), Circumstance("3 things at once", -4)),
        *(Circumstance("better tools", 1), Circumstance("poorer tools", -1)),
        Circumstance("extreme range", -3),
    ),
    note="From Fast Traveller. Better tools count once, and poorer tools for each tech level that they lack.",
    keeps_names=True,
)
COMPUTERS = Table(
    "computer-help",
    "Help from a computer",
    (
        *(Circumstance(str(model), bonus) for model, bonus in enumerate((0, 1, 1, 2, 2, 2, 3, 3, 3), 1)),
        Circumstance("self-aware", 4),
    ),
    note="From Fast Traveller. The modifier that each model gives.",
    keeps_names=True,
    row_for_each=True,
)


def circumstance(play: Play, name: str, times: int = 1) -> Modifier:
    return Modifier().plus(name, play.table(CIRCUMSTANCES).named(name).modifier * times)


def pace_of(play: Play, pace: str) -> Modifier:
    return Modifier() if pace == "normal" else circumstance(play, pace)


def time_at(pace: str, seconds: int) -> int:
    return {"hasty": seconds // 2, "cautious": seconds * 2}.get(pace, seconds)


def several_things(play: Play, things: int) -> Modifier:
    return circumstance(play, f"{things} things at once") if things > 1 else Modifier()


def computer_help(play: Play, model: str) -> Modifier:
    """Return a computer's modifier. `model` is like `4`, `Model/4`, `2bis` or `self-aware`, or blank."""
    if not model:
        return Modifier()
    row = play.table(COMPUTERS).named(re.sub(r"(?i)^model[/ ]?|(?<=\d) ?bis$", "", model))
    name = f"Model/{row.name}" if row.name.isdigit() else row.name
    return Modifier().plus(f"{name} computer", row.modifier)


def tools_for(play: Play, tool_tl: int | None, job_tl: int | None) -> Modifier:
    if tool_tl == job_tl:
        return Modifier()
    if tool_tl is None or job_tl is None:
        raise Refusal("Give both tool_tl= and job_tl=, or neither: the modifier comes from their difference.")
    if tool_tl > job_tl:
        return circumstance(play, "better tools")
    return circumstance(play, "poorer tools", job_tl - tool_tl)
