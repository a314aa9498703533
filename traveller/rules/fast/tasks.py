"""One character's task."""

import re
from typing import Annotated

from traveller.arguments import Ask
from traveller.cepheus import USUAL_TRAITS
from traveller.durations import format_duration
from traveller.modifiers import extra_die_in
from traveller.names import loose_key
from traveller.procedures import Outcome, Play, procedure
from traveller.rules import cepheus
from traveller.rules.asking import Mod, ask_digit, no_extra_die, without_modifiers, without_numbers
from traveller.rules.attempts import TURNS, attempt_told
from traveller.rules.fast.checks import (
    DIFFICULTIES,
    Check,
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
from traveller.sheets import Sheet
from traveller.skills import SKILLS
from traveller.summaries import roughly, summarise
from traveller.wording import sentences

_ALL_SKILLS = tuple(sorted({*SKILLS, *USUAL_TRAITS}))


def _skills_for(sheet: Sheet) -> tuple[str, ...]:
    """Return the sheet's own skills, and then the rest of its edition's."""
    return tuple(dict.fromkeys([*sheet.skills, *sorted(USUAL_TRAITS if sheet.is_cepheus else SKILLS)]))


AnyDifficulty = Annotated[
    str,
    Ask(
        "Difficulty",
        among=DIFFICULTIES,
        among_for=lambda sheet: cepheus.DIFFICULTIES if sheet.is_cepheus else DIFFICULTIES,
        hint="A name, or a total such as 9+",
        syntax=f"Cepheus or Mongoose: {', '.join(cepheus.DIFFICULTIES.names)}",
    ),
]
AnySkill = Annotated[
    str, Ask("Skill from the sheet", among=_ALL_SKILLS, among_for=_skills_for, read=without_modifiers)
]


def _best_of(play: Play, skill: str) -> str:
    """Return the character's better skill of `Pilot/Navigator`. A name such as Air/Raft stays whole."""
    sheet, either = play.sheet, [it for it in re.split(r" ?/ ?| or ", skill) if it]
    known = [*sheet.skills, *SKILLS, *(name for names in SKILLS.values() for name in names)]
    if len(either) < 2 or "(" in skill or loose_key(skill) in map(loose_key, known):
        return skill
    best = max(either, key=lambda it: (sheet.is_trained(it), sheet.skill(it)))
    play.remark(f"Of “{skill}”, {best} is rolled, since no other is better on the sheet.")
    return best


def reach(play: Play, result: Check) -> str:
    """Name the hardest task that the total would pass, in case the referee meant another difficulty."""
    within = [row for row in play.table(DIFFICULTIES) if row.target <= result.roll.total]
    best = max(within, key=lambda row: row.target, default=None)
    if best is None or best.target == result.target:
        return ""
    return f"The same roll would be enough for {best.name} tasks."


@procedure("task", "Attempt a task", group="Dice and tasks", for_players=True)
def task(
    play: Play,
    *,
    purpose: Annotated[str, Ask("What is attempted", read=without_numbers)] = "",
    difficulty: AnyDifficulty = "average",
    trait: TraitName = "",
    skill: AnySkill = "",
    mod: Mod = 0,
    boon: Annotated[bool | None, Ask("Boon", hint="Cepheus or Mongoose: the best two of three dice")] = None,
    bane: Annotated[bool | None, Ask("Bane", hint="Cepheus or Mongoose: the worst two")] = None,
    pace: Pace = "normal",
    at_once: Annotated[int, Ask("Tasks attempted at once", low=1, high=3)] = 1,
    computer: Annotated[str, Ask("Model of a computer that helps", hint="1 to 9, or self-aware")] = "",
    tool_tl: Annotated[int | None, ask_digit("Tech level of the tools")] = None,
    job_tl: Annotated[int | None, ask_digit("Tech level of the thing worked on")] = None,
    time: Annotated[int, Ask("Time at a normal pace", unit="duration")] = 0,
) -> Outcome:
    """A skill check: whether the character manages something that could go wrong. It is 2D plus a trait and a
    skill from the sheet, against a difficulty. Wounds and drink count by themselves. On a Cepheus Engine or
    Mongoose sheet it is that edition's check, with its Effect. On any other, a natural 2 brings a mishap and
    a natural 12 some good, whether or not the task succeeds."""
    others = several_things(play, at_once) + computer_help(play, computer) + tools_for(play, tool_tl, job_tl)
    others = others.plus("other modifiers", mod)
    skill = _best_of(play, skill)
    result: Check | cepheus.Check
    if play.sheet.is_cepheus:
        if not (trait or skill):
            trait, skill = cepheus.named_by(play.sheet, purpose)
        modifier = cepheus.modifier_for(play, trait, skill).plus(pace, cepheus.PACES[pace]) + others
        target = target_for(play, purpose, difficulty, cepheus.DIFFICULTIES)
        luck = cepheus.luck_of(purpose, boon, bane)
        result = cepheus.roll_check(play, purpose or "A task", modifier, target, luck)
        account = str(result)
    else:
        if extra := "boon" if boon else "bane" if bane else extra_die_in(purpose):
            raise no_extra_die(extra)
        modifier = modifier_for(play, trait, skill) + pace_of(play, pace) + others
        result = roll_check(play, purpose or "A task", modifier, target_for(play, purpose, difficulty))
        account = sentences(str(result), reach(play, result))
    seconds = time_at(pace, time)
    account = sentences(account, f"It takes {format_duration(seconds)}." if seconds else "")
    by_far = isinstance(result, cepheus.Check) and abs(result.effect) >= cepheus.EXCEPTIONAL
    summary = summarise(
        attempt_told(play, purpose, skill or trait, success=result.values["success"], by_far=by_far),
        TURNS[result.values["critical"]],
        f"It takes {roughly(seconds)}." if seconds else "",
    )
    return Outcome(account, values=result.values, seconds=seconds, odds=result.odds, summary=summary)
