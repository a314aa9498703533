"""One character's task."""

from typing import Annotated

from traveller.arguments import Ask
from traveller.durations import format_duration
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.asking import Mod, Purpose, ask_digit
from traveller.rules.fast.checks import (
    DIFFICULTIES,
    Check,
    DifficultyName,
    SkillName,
    TraitName,
    modifier_for,
    roll_check,
    target_for,
)
from traveller.rules.fast.circumstances import (
    Pace,
    computer_help,
    pace_of,
    several_things,
    time_at,
    tools_for,
)
from traveller.wording import sentences


def reach(play: Play, result: Check) -> str:
    """Name the hardest task that the total would pass, in case the referee meant another difficulty."""
    within = [row for row in play.table(DIFFICULTIES) if row.target <= result.roll.total]
    best = max(within, key=lambda row: row.target, default=None)
    if best is None or best.target == result.target:
        return ""
    return f"The total is enough for {best.name} tasks."


@procedure("task", "Attempt a task", group="Dice and tasks", for_players=True)
def task(
    play: Play,
    *,
    purpose: Purpose = "",
    difficulty: DifficultyName = "average",
    trait: TraitName = "",
    skill: SkillName = "",
    mod: Mod = 0,
    pace: Pace = "normal",
    at_once: Annotated[int, Ask("Tasks attempted at once", low=1, high=3)] = 1,
    computer: Annotated[str, Ask("Model of a computer that helps", hint="1 to 9, or self-aware")] = "",
    tool_tl: Annotated[int | None, ask_digit("Tech level of the tools")] = None,
    job_tl: Annotated[int | None, ask_digit("Tech level of the thing worked on")] = None,
    time: Annotated[int, Ask("Time at a normal pace", unit="duration")] = 0,
) -> Outcome:
    """2D plus a trait and a skill from the sheet, against a difficulty. Wounds and drink count by themselves.
    A natural 2 brings a mishap and a natural 12 a boon, whether or not the task succeeds."""
    modifier = modifier_for(play, trait, skill) + pace_of(play, pace) + several_things(play, at_once)
    modifier += computer_help(play, computer) + tools_for(play, tool_tl, job_tl)
    result = roll_check(
        play, purpose or "A task", modifier.plus("claimed", mod), target_for(play, purpose, difficulty)
    )
    seconds = time_at(pace, time)
    account = [str(result), reach(play, result), f"It takes {format_duration(seconds)}." if seconds else ""]
    return Outcome(sentences(*account), values=result.values, seconds=seconds, odds=result.odds)
