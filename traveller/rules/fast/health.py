"""Life points, structure points and damage."""

import re
from dataclasses import replace
from decimal import Decimal
from math import ceil
from typing import Annotated

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.figures import counted
from traveller.notation import parse_notation
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.attempts import plain_words
from traveller.rules.fast.armour import COVER, ArmourName, CoverName, armour_of, dice_stopped
from traveller.rules.fast.checks import remark_on_conversion
from traveller.rules.fast.harm import Harm, point_name
from traveller.sheets import life_points_for
from traveller.summaries import brief, summarise

HAND_HELD = 3
PER_TON = 20
MACHINE = ("damaged", "disabled", "beyond repair")


def _thresholds(most: int, states: tuple[str, str, str]) -> str:
    return f"{states[0]} at {most // 2:,} or less, {states[1]} at 0 and {states[2]} at {-most:,}"


@procedure("life-points", "Life points", group="Health", is_lookup=True)
def life_points(
    play: Play,
    *,
    str_: Annotated[int | None, Ask("Strength modifier", low=-5, high=20)] = None,
    dex: Annotated[int | None, Ask("Dexterity modifier", low=-5, high=20)] = None,
    end: Annotated[int | None, Ask("Endurance modifier", low=-5, high=20)] = None,
) -> Outcome:
    """How much harm a person can take. It is five for each point of Strength, Dexterity and Endurance, and
    never fewer than five. A modifier that is not given comes from the sheet. A Cepheus Engine or Mongoose
    sheet has the sum of the three scores."""
    given = {"Strength": str_, "Dexterity": dex, "Endurance": end}
    most = life_points_for(sum(play.sheet.modifier(it) if mod is None else mod for it, mod in given.items()))
    if all(mod is None for mod in given.values()):
        most = play.sheet.most_life or most
    elif None in given.values():
        remark_on_conversion(play)
    who = brief(play.name) if all(mod is None for mod in given.values()) else "such a character"
    states = MACHINE if play.sheet.is_machine else ("wounded", "unconscious", "dead")
    return Outcome(
        f"Unhurt, that is {counted(most, point_name(play.sheet))}: {_thresholds(most, states)}.",
        values={"life_points": most},
        summary=summarise(f"Unhurt, {who} has {counted(most, point_name(play.sheet))}."),
    )


@procedure("structure-points", "Structure points", group="Health", is_lookup=True)
def structure_points(
    play: Play,
    *,
    tons: Annotated[Decimal, Ask("Tons", low=0, high=10**7, hint="0 for a hand-held device")] = Decimal(0),
) -> Outcome:
    """How much damage a machine can take. A hand-held device has 3, and a vehicle has 20 a ton."""
    most = max(ceil(tons * PER_TON), HAND_HELD)
    thing = f"A machine of {counted(tons, 'ton')}" if tons else "A hand-held device"
    return Outcome(
        f"{thing} has {most:,} structure points: {_thresholds(most, MACHINE)}.",
        values={"structure_points": most},
        summary=f"{thing} has {most:,} structure points.",
    )


@procedure("damage", "Take damage", group="Health")
def damage(
    play: Play,
    *,
    amount: Annotated[str, Ask("Damage", hint="Dice such as 3D or 2D+1, or points such as 7")],
    cause: Annotated[str, Ask("What causes it")] = "",
    armour: ArmourName = "",
    cover: CoverName = "",
) -> Outcome:
    """The character takes damage. The better of armour and cover removes dice before they are rolled, and
    does nothing against plain points. Unless armour is named, the best in the character's gear is worn."""
    stopped = max(armour_of(play, armour), dice_stopped(play, COVER, cover))
    harm, source = Harm(play), f" from {cause}" if cause else ""
    story = f"is struck by {plain_words(cause)}" if plain_words(cause) else "takes a hit"
    if re.fullmatch(r"\d{1,6}", amount):
        harm.take(int(amount))
        return harm.outcome(f"Damage{source}: {int(amount)}.", story=story)
    notation = parse_notation(amount)
    first, *rest = notation.terms
    if first.sides != 6 or first.times != 1 or first.keep or first.tens or any(term.count for term in rest):
        raise Refusal("Damage is six-sided dice with or without a modifier, such as 3D or 2D+1, or a number.")
    if first.count > stopped:
        left = replace(notation, terms=(replace(first, count=first.count - stopped), *rest))
        harm.take_roll(play.dice.throw(left, purpose=f"Damage{source}"))
    return harm.outcome(
        f"Protection stops {min(stopped, first.count)}D of {notation}." if stopped else "", story=story
    )
