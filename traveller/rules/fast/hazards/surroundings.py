"""Harm from the surroundings: falls, fire and its kin, bad air and vacuum."""

from decimal import Decimal
from math import floor
from typing import Annotated, Literal, NamedTuple

from traveller.arguments import Ask
from traveller.effects import Effect
from traveller.figures import counted, format_number
from traveller.odds import at_least
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.attempts import plain_words
from traveller.rules.fast.armour import ARMOUR, ArmourName, dice_stopped
from traveller.rules.fast.checks import DIFFICULTIES, modifier_for, roll_check, target_of
from traveller.rules.fast.harm import BLIND, Harm
from traveller.rules.fast.hazards.hardship import go_without
from traveller.rules.fast.movement import ROUND
from traveller.summaries import roughly
from traveller.tables import Table

TERMINAL_METRES = Decimal(140)
BLIND_AT = 4
THREATS = ("acid", "chemicals", "fire", "electricity", "poison", "radiation")

Rounds = Annotated[int, Ask("Rounds of 15 seconds", low=1, high=100)]


class Air(NamedTuple):
    name: str
    living: Annotated[int, Ask("Dice to the living", low=0, high=100)]
    machine: Annotated[int, Ask("Dice to a machine", low=0, high=100)]


AIRS = Table(
    "harmful-air",
    "Harmful air and vacuum",
    (Air("corrosive", 1, 0), Air("insidious", 1, 1), Air("vacuum", 5, 0)),
    note="From Fast Traveller. Dice of damage a round to the unprotected.",
    keeps_names=True,
)


@procedure("fall", "Fall", group="Hazards")
def fall(
    play: Play,
    *,
    metres: Annotated[Decimal, Ask("Height in metres", low=0, high=10**6)],
    gravity: Annotated[Decimal, Ask("Gravity in G", low=0, high=100)] = Decimal(1),
) -> Outcome:
    """How badly a fall hurts the character. It does a point of damage for each metre up to 140, times the
    gravity and rounded down. Armour is no help."""
    harm = Harm(play)
    harm.take(floor(min(metres, TERMINAL_METRES) * gravity))
    falls = f"falls {counted(metres, 'metre')}"
    return harm.outcome(f"{play.name} {falls} at {format_number(gravity)} G.", story=falls)


@procedure("exposure", "Fire, acid, poison, shock or radiation", group="Hazards")
def exposure(
    play: Play,
    *,
    threat: Annotated[str, Ask("The threat", among=THREATS)] = "a hazard",
    severity: Annotated[
        int | None, Ask("Dice of damage a round", low=1, high=30, hint="Blank to roll 1D")
    ] = None,
    rounds: Rounds = 1,
    escape: Annotated[
        str, Ask("Difficulty of getting clear", among=DIFFICULTIES, hint="Blank if there is no way out")
    ] = "",
    armour: ArmourName = "none",
) -> Outcome:
    """How badly something harmful hurts the character until they get away. It does dice of damage for each
    round of exposure. If there is a way out, each round begins with a roll of Dexterity and Tactics to take
    it. Armour counts only if it is named."""
    stopped, harm = dice_stopped(play, ARMOUR, armour), Harm(play)
    target = target_of(play, escape) if escape else None
    if severity is None:
        roll = play.dice.roll(1, purpose=f"Severity of {threat}")
        severity = roll.total
        harm.lines.append(str(roll))
    escaped, spent, less = False, 0, f", less {stopped}D for armour" if stopped else ""
    while spent < rounds and not escaped and not harm.is_fatal:
        spent += 1
        if target is not None and not harm.is_down:
            modifier = modifier_for(harm.play, "Dexterity", "Tactics")
            attempt = roll_check(play, f"Getting clear of {threat}", modifier, target)
            harm.lines.append(str(attempt))
            escaped = attempt.success
        if not escaped:
            harm.roll(severity - stopped, f"Damage from {threat}, round {spent}")
    odds = None if target is None else at_least(target, plus=modifier_for(play, "Dexterity", "Tactics").total)
    what = plain_words(threat) or "a hazard"
    story = f"is exposed to {what} for {roughly((spent - escaped) * ROUND)}"
    if escaped:
        story = f"{story} before getting clear" if spent > 1 else f"is threatened by {what}"
    return harm.outcome(
        f"{play.name} is exposed to {threat}: {severity}D of damage a round{less}.",
        story=story,
        closing=f"{play.name} gets clear at once." if escaped and spent == 1 else "",
        seconds=spent * ROUND,
        odds=odds,
        severity=severity,
        escaped=escaped,
    )


def _endure(play: Play, name: str, what: str, rounds: int) -> tuple[Harm, int]:
    """Roll damage each round until the end or death. Return the harm and the rounds that passed."""
    air, harm, spent = play.table(AIRS).named(name), Harm(play), 0
    while spent < rounds and not harm.is_fatal:
        spent += 1
        harm.roll(air.machine if play.sheet.is_machine else air.living, f"Damage from {what}, round {spent}")
    return harm, spent


@procedure("bad-air", "Dangerous atmosphere", group="Hazards")
def bad_air(
    play: Play,
    *,
    kind: Annotated[Literal["exotic", "corrosive", "insidious"], Ask("Atmosphere")],
    rounds: Rounds = 1,
) -> Outcome:
    """What a world's air does to someone with no protection. Exotic air suffocates. Corrosive air does 1D a
    round to the living, and insidious air to anything."""
    if kind == "exotic":
        return go_without(play, "air", rounds * ROUND)
    harm, spent = _endure(play, kind, f"{kind} air", rounds)
    return harm.outcome(
        f"{play.name} spends {counted(spent, 'round')} in {kind} air.",
        story=f"spends {roughly(spent * ROUND)} in {kind} air",
        seconds=spent * ROUND,
    )


@procedure("vacuum", "Vacuum", group="Hazards")
def vacuum(play: Play, *, rounds: Rounds = 1) -> Outcome:
    """What open space does to the character. It does 5D a round to a living being with no suit. At 4 life
    points or less it blinds, until all is healed."""
    harm, spent = _endure(play, "vacuum", "vacuum", rounds)
    life = harm.play.sheet.life
    blind = harm.lost > 0 and life is not None and life <= BLIND_AT and not harm.is_fatal
    return harm.outcome(
        f"{play.name} spends {counted(spent, 'round')} unprotected in vacuum.",
        story=f"spends {roughly(spent * ROUND)} unprotected in vacuum",
        closing=f"{play.name} is blind until fully healed." if blind else "",
        seconds=spent * ROUND,
        effects=(Effect("field", BLIND, to="until fully healed"),) if blind else (),
        blind=blind,
    )
