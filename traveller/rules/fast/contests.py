"""Tasks with more than one roller: working together, and head to head."""

import re
from fractions import Fraction
from math import prod
from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.odds import at_least, spread
from traveller.procedures import Outcome, Play, procedure
from traveller.rows import Column, Rows
from traveller.rules import cepheus
from traveller.rules.asking import Mod, Purpose, ask_modifier, without_modifiers
from traveller.rules.attempts import TURNS, trying
from traveller.rules.fast.checks import (
    CRITICALS,
    DifficultyName,
    Modifier,
    SkillName,
    TraitName,
    critical_of,
    modifier_for,
    target_for,
)
from traveller.summaries import brief, summarise
from traveller.wording import sentences

MOST_HELPERS = 12
_HELPERS = Rows(
    "Add a helper",
    (
        Column("Trait modifier", usual="0", is_number=True, is_needed=True),
        Column("Skill level", usual="1", is_number=True, is_needed=True),
    ),
    shared_with="skills",
)


@procedure("cooperate", "Work together on a task", group="Dice and tasks")
def cooperate(
    play: Play,
    *,
    purpose: Purpose = "",
    traits: Annotated[
        tuple[int, ...],
        Ask("Helpers", low=-5, high=20, syntax="Each one's trait modifier, such as 1, 2", rows=(_HELPERS,)),
    ],
    skills: Annotated[tuple[int, ...], Ask("Each helper's skill", low=0, high=20, syntax="Such as 4, 1")],
    difficulty: DifficultyName = "average",
    trait: TraitName = "",
    skill: SkillName = "",
    mod: Mod = 0,
) -> Outcome:
    """Whether several people manage one task together. Each rolls 2D, and the best pair takes the group's
    best trait and best skill. All need the skill at +1. Name a trait and a skill, and the character joins the
    helpers and rolls first."""
    if len(traits) != len(skills) or not 1 <= len(traits) <= MOST_HELPERS:
        raise Refusal(f"Give one trait and one skill for each helper. There may be {MOST_HELPERS} at most.")
    target = target_for(play, purpose, difficulty)
    members = [(f"helper {number}", 0) for number in range(1, len(traits) + 1)]
    if trait or skill:
        traits = (play.sheet.modifier(trait) if trait else 0, *traits)
        skills = (play.sheet.skill(skill) if skill else 0, *skills)
        # Wounds and drink spoil the character's own pair, and not the helpers'.
        members.insert(0, (play.name, modifier_for(play, trait, skill).total - traits[0] - skills[0]))
    if untrained := [name for (name, _), level in zip(members, skills, strict=True) if level < 1]:
        raise Refusal(f"To cooperate takes the skill at +1 or more. Without it: {', '.join(untrained)}.")
    shared = Modifier((("best trait", max(traits)), ("best skill", max(skills)))).plus("circumstances", mod)
    rolls = [
        play.dice.roll(2, plus=own, purpose=f"{purpose or 'A shared task'} ({name})") for name, own in members
    ]
    best = max(rolls, key=lambda roll: roll.total)
    total, critical = best.total + shared.total, critical_of(best)
    verdict = (
        f"The best roll, {best.total}, with {shared}, makes {total} against {target}+: "
        f"**{'success' if total >= target else 'failure'}**. {CRITICALS[critical]}"
    )
    team = f"{brief(play.name)} and the others" if trait or skill else "The helpers"
    result = "and together they succeed" if total >= target else "but even together they fail"
    all_fail = prod(1 - at_least(target, plus=shared.total + own) for _, own in members)
    return Outcome(
        "\n".join([*(f"- {roll}" for roll in rolls), "", verdict.strip()]),
        values={"total": total, "success": total >= target, "critical": critical},
        odds=1 - Fraction(all_fail),
        summary=summarise(f"{team} {trying(play, purpose, skill, several=True)}, {result}.", TURNS[critical]),
    )


@procedure("opposed", "Opposed task", group="Dice and tasks")
def opposed(
    play: Play,
    *,
    purpose: Purpose = "",
    against: Annotated[int, ask_modifier("The opponent's whole modifier")] = 0,
    opponent: Annotated[str, Ask("The opponent's name", read=without_modifiers)] = "The opponent",
    trait: TraitName = "",
    skill: SkillName = "",
    mod: Mod = 0,
    tie: Annotated[Literal["stalemate", "both succeed"], Ask("What a tie means")] = "stalemate",
    shown: Annotated[bool, Ask("Show the opponent's roll to the player")] = False,
) -> Outcome:
    """Who wins a contest, such as a chase or a haggle. The character and an opponent each roll 2D with their
    modifiers, and the higher total wins."""
    deed, purpose = trying(play, purpose, skill or trait), purpose or "An opposed task"
    read_sheet = cepheus.modifier_for if play.sheet.is_cepheus else modifier_for
    modifier = read_sheet(play, trait, skill).plus("circumstances", mod)
    ours = play.dice.roll(2, plus=modifier.total, purpose=purpose)
    theirs = play.dice.roll(2, plus=against, purpose=f"{purpose} ({opponent})", secret=not shown)
    result = "win" if ours.total > theirs.total else "loss" if ours.total < theirs.total else "tie"
    verdict = {"win": f"{play.name} wins", "loss": f"{opponent} wins", "tie": tie.capitalize()}[result]
    critical, their_critical = (None if play.sheet.is_cepheus else critical_of(it) for it in (ours, theirs))
    their_account = sentences(f"{theirs}.", CRITICALS[their_critical])
    told = their_account if shown else ""
    account = sentences(f"{ours}{modifier.clause}.", CRITICALS[critical], told, f"**{verdict}.**")
    rival = re.sub(r"^The ", "the ", brief(opponent))
    ending = {
        "win": f"and gets the better of {rival}",
        "loss": f"but {rival} has the upper hand",
        "tie": f"but is evenly matched with {rival}"
        if tie == "stalemate"
        else f"and succeeds, as does {rival}",
    }[result]
    needed = against + (tie == "stalemate")
    chances = (chance * at_least(total + needed, plus=modifier.total) for total, chance in spread(2).items())
    return Outcome(
        account,
        "" if shown else their_account,
        values={"total": ours.total, "opposing": theirs.total, "result": result, "critical": critical},
        odds=sum(chances, Fraction(0)),
        summary=summarise(f"{brief(play.name)} {deed}, {ending}.", TURNS[critical]),
    )
