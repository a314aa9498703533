"""The GURPS check: three dice, at or under a level."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any

from traveller.arguments import Ask
from traveller.dice import Dice, Roll
from traveller.errors import Refusal
from traveller.odds import spread
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.asking import Purpose, ask_modifier, without_modifiers
from traveller.rules.attempts import attempt_told
from traveller.rules.gurps.names import is_a
from traveller.sheets import Sheet
from traveller.skills import GURPS_TRAITS, TRAITS, to_gurps, trait_name
from traveller.summaries import summarise

ATTRIBUTES = tuple(GURPS_TRAITS.values())
COMBAT_SKILLS = (
    *("Guns", "Beam Weapons", "Brawling", "Karate", "Judo", "Knife", "Fencing", "Shortsword", "Broadsword"),
    *("Two-Handed Sword", "Polearm", "Spear", "Axe/Mace", "Staff", "Shield", "Throwing"),
)
AT_HOME_IN_FREE_FALL = 12
UNTRAINED = 5

Mod = Annotated[int, ask_modifier("Modifier to the level")]
IQ = Annotated[int | None, Ask("IQ", low=1, high=30, hint="The sheet's, if blank")]


def succeeds(total: int, level: int) -> bool:
    return total <= 4 or total <= min(level, 16)


def is_critical(total: int, level: int) -> bool:
    if succeeds(total, level):
        return total <= min(max(level - 10, 4), 6)
    return total == 18 or (total == 17 and level < 16) or total >= level + 10


def chance(level: int) -> Fraction:
    return sum((odds for total, odds in spread(3).items() if succeeds(total, level)), Fraction(0))


@dataclass(frozen=True)
class GurpsCheck:
    roll: Roll
    level: int

    @property
    def success(self) -> bool:
        return succeeds(self.roll.total, self.level)

    @property
    def critical(self) -> bool:
        return is_critical(self.roll.total, self.level)

    @property
    def margin(self) -> int:
        """How far the roll succeeded or, if negative, failed. A 17 fails by at least 1."""
        by = self.level - self.roll.total
        return max(by, 0) if self.success else min(by, -1)

    @property
    def values(self) -> dict[str, Any]:
        critical = ("good" if self.success else "bad") if self.critical else None
        figures = {"total": self.roll.total, "level": self.level, "margin": self.margin}
        return figures | {"success": self.success, "critical": critical}

    def __str__(self) -> str:
        result = "success" if self.success else "failure"
        by = f" by {abs(self.margin)}" if self.margin else ""
        return f"{self.roll}, a **{'critical ' if self.critical else ''}{result}**{by}."


def roll_under(dice: Dice, level: int, purpose: str, *, secret: bool = False) -> GurpsCheck:
    return GurpsCheck(dice.roll(3, purpose=f"{purpose} ({level} or less)", secret=secret), level)


def level_on(sheet: Sheet, name: str) -> int | None:
    """Return the GURPS level of an attribute or a skill, converted if the sheet is another system's."""
    if (trait := trait_name(name)) in (*ATTRIBUTES, *TRAITS):
        trait = next((long for long, short in GURPS_TRAITS.items() if short == trait), trait)
        score = sheet.score(trait)
        # Fast Traveller keeps a modifier, which stands for a band of five scores. This is the band's middle.
        return 5 * score + 3 if score is not None and sheet.system == "fast" else score
    level = max((level for held, level in sheet.skills.items() if is_a(held, name)), default=None)
    return to_gurps(level) if level is not None and sheet.system in ("fast", "classic", "cepheus") else level


def level_needed(play: Play, name: str, given: int | None, *, argument: str) -> int:
    level = level_on(play.sheet, name) if given is None else given
    if level is None:
        raise Refusal(f"The sheet has no {name}. Give its level as {argument}=12, or whatever it is.")
    return level


def _weightless(sheet: Sheet, skill: str) -> tuple[str, int] | None:
    """Return the skill that caps this one in free fall, and its level."""
    suit = is_a(skill, "Vacc Suit")
    if not suit and not any(is_a(skill, combat) for combat in COMBAT_SKILLS):
        return None
    cap = "Free Fall" if suit else "Zero-G Combat"
    level = level_on(sheet, cap) or (level_on(sheet, "DX") or 10) - UNTRAINED
    return None if suit and level >= AT_HOME_IN_FREE_FALL else (cap, level)


@procedure("gurps-check", "GURPS check", group="GURPS", for_players=True)
def gurps_check(
    play: Play,
    *,
    purpose: Purpose = "",
    skill: Annotated[
        str, Ask("Skill or attribute on the sheet", among=ATTRIBUTES, read=without_modifiers)
    ] = "",
    level: Annotated[int | None, Ask("Level, if not the sheet's", low=0, high=50)] = None,
    mod: Mod = 0,
    zero_g: Annotated[bool, Ask("In free fall", hint="It caps Vacc Suit and combat skills")] = False,
) -> Outcome:
    """Whether a GURPS character manages something that could go wrong. It is three dice, at or under a skill
    or an attribute. A 3 or 4 always succeeds, and 17 or 18 fails."""
    if not skill and level is None:
        if level_on(play.sheet, purpose) is None:
            raise Refusal(
                "Name a skill or attribute on the sheet, as in skill=DX, or give one, as in level=12."
            )
        skill, purpose = purpose, ""
    base = level_needed(play, skill, level, argument="level")
    working = [f"{skill or 'level'} {base}" + ("" if level is None else " as given")]
    if zero_g and (cap := _weightless(play.sheet, skill)) and cap[1] < base:
        base = cap[1]
        working.append(f"held to {base} by {cap[0]}")
    if mod:
        working.append(f"modified by {mod:+}")
    check = roll_under(play.dice, base + mod, purpose or skill or "A check")
    account = f"{check} {play.name} rolled against {', '.join(working)}."
    told = attempt_told(play, purpose, skill, success=check.success, by_far=check.critical)
    return Outcome(account, values=check.values, odds=chance(check.level), summary=summarise(told))
