"""An NPC's sheet, rolled or pasted. Every die is secret."""

from dataclasses import replace

from traveller.effects import Effect, apply_effects
from traveller.errors import Refusal
from traveller.pasted.npcs import npc_changes, with_things_carried
from traveller.pasted.reader import read_sheet
from traveller.procedures import Play
from traveller.rules.fast.combat.weapons import recognise_weapon
from traveller.rules.house.creation import career_named, facts_of, roll_up
from traveller.rules.house.mustering import muster_out
from traveller.rules.house.psionic_npcs import missing_reaction
from traveller.rules.house.service import Wishes
from traveller.sheets import Sheet

USUAL_TERMS = 3


def rolled_sheet(play: Play, name: str, *, career: str = "", terms: int = USUAL_TERMS) -> list[Effect]:
    """Roll a Classic career, and return the lines of its sheet. They carry the weapons that they know."""
    own = replace(play, sheet=Sheet(), name=name, clock=0, remarks=[])
    first_roll = len(play.dice.rolls)
    life = roll_up(own, Wishes(career and career_named(play, career), terms), {})
    muster_out(life, cash=None, ship=False, gambler="Gambling" in life.skills)
    play.dice.rolls[first_roll:] = [replace(roll, secret=True) for roll in play.dice.rolls[first_roll:]]
    arms = {skill: 1 for skill in life.skills if recognise_weapon(own, skill)}
    parts: dict[str, dict[str, object]] = {
        "trait": {**life.traits},
        "skill": dict(sorted(life.skills.items())),
        "gear": {**arms, **life.gear},
        "field": {**facts_of(life, "", {})},
    }
    return [
        Effect("system", to="classic"),
        *(Effect(kind, entry, to=str(value)) for kind in parts for entry, value in parts[kind].items()),
        Effect("credits", to=str(life.credits)),
    ]


def pasted_sheet(text: str, sheet: Sheet, *, habit: str = "") -> list[Effect]:
    """Return the lines that make `sheet` agree with the text."""
    pasted = read_sheet(text)
    if not (pasted.is_sheet or with_things_carried(pasted).gear):
        raise Refusal("No score, skill or gear was found. Write it like “9A8765, Blade-2, blade, mesh”.")
    return npc_changes(pasted, sheet, habit=habit)


def with_reaction(play: Play, name: str, sheet: Sheet, lines: list[Effect]) -> list[Effect]:
    """Add the psionic reaction that every NPC has, unless the sheet or the lines give one."""
    return [*lines, *missing_reaction(play, name, apply_effects(sheet, lines))]
