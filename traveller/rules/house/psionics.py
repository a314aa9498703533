"""Player characters' psionics, which the referee rolls and keeps secret."""

import re
from fractions import Fraction
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.names import find
from traveller.odds import at_least
from traveller.procedures import NextRule, Outcome, Play, procedure
from traveller.sheets import Sheet
from traveller.summaries import brief, summarise
from traveller.tables import Table

STRENGTH = "Psionic strength"
TRAINING = "Psionic training"
POWERS = "Psionic powers"
TRAINED = "trained"

Strength = Annotated[int | None, Ask("Psionic strength", low=0, high=15, hint="The sheet's, if blank")]


class Thresholds(NamedTuple):
    offer: Annotated[int, Ask("Strength for the offer of training", low=0, high=16)]
    hunch: Annotated[int, Ask("Strength for hunches", low=0, high=16)]
    agent: Annotated[int, Ask("Throw for a gifted NPC to be an agent", low=2, high=13)]


THRESHOLDS = Table(
    "psionic-thresholds",
    "Psionic thresholds",
    (Thresholds(9, 9, 10),),
    origin="invented",
    note="The house rules give no figures. Strength is rolled on 2D, and only the first row counts.",
)


def strength_of(sheet: Sheet) -> int | None:
    """Return the sheet's secret psionic strength, ignoring any words after the number."""
    found = re.match(r"\d{1,2}\b", find(sheet.secrets, STRENGTH) or "")
    return int(found[0]) if found else None


def powers_of(sheet: Sheet) -> str:
    """Return a GURPS character's powers, whether the player bought them or the referee hid them."""
    return find(sheet.secrets, POWERS) or find(sheet.fields, POWERS) or ""


def is_trained(sheet: Sheet) -> bool:
    return (find(sheet.secrets, TRAINING) or "").lower() in (TRAINED, "yes")


def hunch_prompt(sheet: Sheet, thresholds: Table[Thresholds] = THRESHOLDS) -> str:
    """Return a reminder for the referee that the character has an untrained talent, or a blank."""
    strength = strength_of(sheet)
    gifted = strength is not None and strength >= thresholds.rows[0].hunch
    talent = f"strength {strength}" if gifted else powers_of(sheet)
    if not talent or is_trained(sheet):
        return ""
    return (
        f"Untrained psionic talent ({talent}). If danger, a lie or a clue is near, a hunch could point to it."
    )


def _unaware(play: Play) -> str:
    """Return the summary of a secret roll, which is the same whatever it shows."""
    return summarise(f"{brief(play.name)} carries on as before.")


def screen(play: Play, terms: int = 0) -> Outcome:
    """Roll psionic strength in secret, and say whether it earns an offer of training."""
    roll = play.dice.roll(2, plus=-terms, purpose="Psionic strength", secret=True)
    strength, needed = max(roll.total, 0), play.table(THRESHOLDS).rows[0].offer
    offered = strength >= needed
    verdict = "enough for an offer of training, if you wish" if offered else f"and training needs {needed}"
    return Outcome(
        "",
        f"{roll}, {verdict}.",
        {"strength": strength, "offered": offered},
        effects=(Effect("secret", STRENGTH, to=str(strength)),),
        odds=at_least(needed, plus=-terms) if needed else Fraction(1),
        then=(NextRule.of("psionic-offer"),) if offered else (),
        summary=_unaware(play),
    )


@procedure("psionic-screening", "Psionic screening", group="Psionics")
def psionic_screening(
    play: Play, *, terms: Annotated[int, Ask("Terms served before the test", low=0, high=12)] = 0
) -> Outcome:
    """Roll psionic strength in secret, for a character who has none yet. The player is told nothing."""
    if (held := strength_of(play.sheet)) is not None:
        raise Refusal(f"The sheet has a psionic strength of {held}. Remove that secret to roll again.")
    return screen(play, terms)


def strength_needed(play: Play, given: int | None) -> int:
    strength = strength_of(play.sheet) if given is None else given
    if strength is None:
        raise Refusal("The sheet has no psionic strength. Give one, or roll it with psionic-screening.")
    return strength


@procedure("psionic-hunch", "An untrained talent's hunch", group="Psionics")
def psionic_hunch(
    play: Play, *, about: Annotated[str, Ask("What might be sensed")] = "", strength: Strength = None
) -> Outcome:
    """Whether an untrained psion senses something. The roll is secret: 2D at or under psionic strength.
    Nothing goes into the draft, so that you can pass a hunch off as instinct in your own words."""
    known, needed = strength_needed(play, strength), play.table(THRESHOLDS).rows[0].hunch
    if known < needed:
        note = f"Psionic strength is {known}, and hunches need {needed}."
        return Outcome("", note, {"hunch": False}, odds=Fraction(0), summary=_unaware(play))
    roll = play.dice.roll(2, purpose=f"A psionic hunch ({known} or less)", secret=True)
    hunch = roll.total <= known
    subject = f" about {about}" if about else ""
    advice = f"{play.name} has a hunch{subject}. Tell it as instinct or luck."
    return Outcome(
        "",
        f"{roll}. {advice if hunch else 'Nothing stirs.'}",
        {"hunch": hunch},
        odds=1 - at_least(known + 1),
        summary=_unaware(play),
    )
