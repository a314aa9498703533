"""Healing and repair, which follow one rule with different skills."""

from dataclasses import replace
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.calendar import DAY
from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.figures import counted
from traveller.names import find
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.asking import Mod, ask_digit
from traveller.rules.fast.checks import modifier_for
from traveller.rules.fast.harm import BLIND, Harm, state_of
from traveller.rules.ships.crew import Hand, stand_in
from traveller.summaries import brief, so_many, summarise

MOST_DAYS = 60

Days = Annotated[int, Ask("Days at most", low=1, high=MOST_DAYS, hint="It ends sooner if all is mended")]


class Care(NamedTuple):
    name: str
    skill: str
    point: str
    machine: bool
    post: str = "medic"
    """Who does this work in a ship's crew."""


HEALING = Care("Healing", "Medical", "life point", machine=False)
REPAIR = Care("Repair", "Engineering", "structure point", machine=True, post="engineer")


@procedure("heal", "Heal", group="Health")
def heal(
    play: Play,
    *,
    days: Days = MOST_DAYS,
    medic: Annotated[
        int | None, Ask("A medic's Education plus Medical", low=-10, high=30, hint="Blank for the character")
    ] = None,
    tl: Annotated[int, ask_digit("Tech level of the medical care")] = 0,
    lost: Annotated[int | None, Ask("Points lost, if the patient is someone else", low=1, high=10**6)] = None,
    mod: Mod = 0,
) -> Outcome:
    """How far a hurt character recovers with rest and care. Each day restores 2D + Education + Medical in
    life points, or the tech level of the care if that is more. If no medic is given, it falls to the ship's,
    or to the character whenever conscious."""
    return _recover(play, HEALING, days=days, expert=medic, tl=tl, lost=lost, mod=mod)


@procedure("repair", "Repair", group="Health")
def repair(
    play: Play,
    *,
    lost: Annotated[
        int | None,
        Ask("Structure points lost", low=1, high=10**9, hint="Blank if the character is the machine"),
    ] = None,
    days: Days = MOST_DAYS,
    engineer: Annotated[
        int | None,
        Ask("An engineer's Education plus Engineering", low=-10, high=30, hint="Blank for the character"),
    ] = None,
    tl: Annotated[int, ask_digit("Tech level of automatic damage control")] = 0,
    mod: Mod = 0,
) -> Outcome:
    """How far a damaged machine is mended. Each day restores 2D + Education + Engineering in structure
    points, or the tech level of automatic damage control if that is more."""
    return _recover(play, REPAIR, days=days, expert=engineer, tl=tl, lost=lost, mod=mod)


def _refuse_hopeless(play: Play, care: Care, *, own: bool, helped: bool) -> None:
    sheet, harm = play.sheet, Harm(play)
    if own and sheet.is_machine != care.machine:
        advice = (
            "a machine: use repair" if sheet.is_machine else "no machine: use heal, or give the points lost"
        )
        raise Refusal(f"{play.name} is {advice}.")
    if own and sheet.damage <= 0:
        raise Refusal(f"{play.name} is unhurt. To treat someone else, give the points lost.")
    if own and harm.is_fatal:
        raise Refusal(f"{play.name} is {sheet.condition}, and past help.")
    if harm.is_down and not helped:
        raise Refusal(f"{play.name} is {sheet.condition}. Give a tech level, or someone else to do the work.")


def _helper(play: Play, care: Care) -> Hand | None:
    return stand_in(play, care.post, modifier_for(play, "Education", care.skill).total)


def _recover(
    play: Play, care: Care, *, days: int, expert: int | None, tl: int, lost: int | None, mod: int
) -> Outcome:
    own = lost is None
    _refuse_hopeless(play, care, own=own, helped=expert is not None or tl > 0 or bool(_helper(play, care)))
    wanted = left = play.sheet.damage if lost is None else lost
    lines = list[str]()
    while left and len(lines) < days:
        purpose = f"{care.name}, day {len(lines) + 1}"
        gain, line = tl, f"{purpose}: TL {tl} gives {tl}"
        plus = expert
        if plus is None and (hand := _helper(play, care)):
            plus, purpose = hand.skill, f"{purpose} ({hand.who})"
        elif plus is None and not Harm(play).is_down:
            plus = modifier_for(play, "Education", care.skill).total
        if plus is not None:
            roll = play.dice.roll(2, plus=plus + mod, purpose=purpose)
            gain = max(roll.total, tl)
            line = f"{roll}, but TL {tl} gives {tl}" if tl > max(roll.total, 0) else str(roll)
        lines.append(f"- {line}")
        left = max(left - gain, 0)
        if own:
            play = replace(play, sheet=replace(play.sheet, damage=left))
    restored = counted(wanted - left, care.point)
    rest = f"with {left:,} to go" if left else "which is all that was lost"
    result = f"the work restores {restored}, {rest}."
    effects, sees_again = [], False
    if own:
        result = f"{play.name} regains {restored}{state_of(play.sheet)}."
        effects.append(Effect("life", by=wanted - left))
        if not left and find(play.sheet.fields, BLIND) is not None:
            result, sees_again = f"{result} Sight returns.", True
            effects.append(Effect("field", BLIND))
    progress = _progress(play, care, own=own, wanted=wanted, left=left)
    return Outcome(
        "\n".join([*lines, "", f"In {counted(len(lines), 'day')} {result}"]),
        values={"restored": wanted - left, "left": left, "days": len(lines)},
        seconds=len(lines) * DAY,
        effects=tuple(effects),
        summary=summarise(
            f"After {so_many(len(lines), 'day')}, {progress}.",
            "Their sight returns." if sees_again else "",
        ),
    )


def _progress(play: Play, care: Care, *, own: bool, wanted: int, left: int) -> str:
    who = brief(play.name) if own else "the machine" if care.machine else "the patient"
    if not left:
        return f"{who} is fully {'repaired' if care.machine else 'healed'}"
    if left == wanted:
        return f"{who} is no better"
    state = f", but still {play.sheet.condition}" if own else ""
    return f"{who} is {'partly repaired' if care.machine else 'on the mend'}{state}"
