"""Runs a rule as a mail or a form would, and checks what holds for every rule."""

import random
from decimal import Decimal
from typing import get_args, get_origin

from traveller.catalogue import procedure_named
from traveller.dice import Dice, GivenDice
from traveller.effects import apply_effects, format_effects, parse_effects
from traveller.procedures import Play
from traveller.sheets import Sheet


def sheet_of(*changes):
    return apply_effects(Sheet(), parse_effects("\n".join(changes)))


def seeded(seed):
    generator = random.Random(seed)
    return Dice(lambda sides: generator.randint(1, sides))


def run(rule, dice=(), /, *, sheet=None, play=None, **arguments):
    """`dice` is a list of faces, all of which must be used, or a Dice. `play` has more fields of Play."""
    dice = dice if isinstance(dice, Dice) else GivenDice(dice)
    sheet = sheet or Sheet()
    typed = {key.rstrip("_"): str(value) for key, value in arguments.items()}
    outcome = procedure_named(rule).run(Play(dice, sheet, **(play or {})), typed)
    assert not getattr(dice, "unused", [])
    # The referee gets the effects as text, and they are read back when the reply is sent.
    assert parse_effects(format_effects(outcome.effects)) == list(outcome.effects)
    apply_effects(sheet, outcome.effects)
    assert not outcome.legs or sum(leg.seconds for leg in outcome.legs) == outcome.seconds
    for step in outcome.then:
        procedure_named(step.rule).gather(list(step.arguments.items()))
    return outcome


def guess(argument, generator):
    """Return a value for an argument, often one at its limits."""
    ask, kind = argument.ask, argument.type
    if get_origin(kind) is tuple and not ask.read:
        kind = get_args(kind)[0]
    names = getattr(ask.among, "names", ask.among)
    if argument.choices or names:
        return generator.choice(argument.choices or names)
    if ask.unit == "duration":
        return generator.choice(["0", "3 days", "9000 years"])
    if kind in (int, Decimal):
        low, high = ask.low if ask.low is not None else -3, ask.high if ask.high is not None else 10**9
        return generator.choice([low, high, min(max(low, generator.randint(1, 9)), high)])
    return generator.choice(["2D", "Ana", "7", "A788899-C", "= +1; x"])
