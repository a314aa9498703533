"""The task check: 2D, a trait, a skill and the circumstances, against a target."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, Literal, NamedTuple

from traveller.arguments import Ask
from traveller.dice import Roll
from traveller.errors import Refusal
from traveller.modifiers import plain_signs
from traveller.names import loose_key
from traveller.odds import at_least
from traveller.procedures import Play
from traveller.rules.asking import without_modifiers
from traveller.rules.fast.doses import INTOXICATION, doses_now
from traveller.sheets import Sheet
from traveller.skills import SKILLS, TRAITS, skill_name, trait_name
from traveller.tables import Table
from traveller.wording import sentences


class Difficulty(NamedTuple):
    name: str
    target: int


DIFFICULTIES = Table(
    "difficulties",
    "Difficulties of tasks",
    (
        *(Difficulty("easy", 6), Difficulty("average", 8), Difficulty("difficult", 10)),
        *(Difficulty("staggering", 12), Difficulty("impossible", 14), Difficulty("hopeless", 16)),
    ),
    note="From Fast Traveller. The lowest total that succeeds.",
    needs=("average",),
)

TraitName = Annotated[str, Ask("Trait from the sheet", among=TRAITS, read=without_modifiers)]
SkillName = Annotated[str, Ask("Skill from the sheet", among=tuple(SKILLS), read=without_modifiers)]
DifficultyName = Annotated[str, Ask("Difficulty", among=DIFFICULTIES, hint="A name, or a total such as 9+")]

LOWEST_TARGET = 6
CRITICALS = {
    "bad": "On a natural 2, something also goes wrong.",
    "good": "On a natural 12, some good also comes of it.",
    None: "",
}


@dataclass(frozen=True)
class Modifier:
    """The total modifier to a roll, kept as labelled parts so that an account can list them."""

    parts: tuple[tuple[str, int], ...] = ()

    def plus(self, label: str, amount: int) -> "Modifier":
        """Return this modifier with one more part, unless its amount is 0."""
        return Modifier((*self.parts, (label, amount))) if amount else self

    def __add__(self, other: "Modifier") -> "Modifier":
        return Modifier(self.parts + other.parts)

    @property
    def total(self) -> int:
        return sum(amount for _, amount in self.parts)

    @property
    def clause(self) -> str:
        """The words to follow a roll, such as `, with Dexterity +1`."""
        return f", with {self}" if self.parts else ""

    def __str__(self) -> str:
        return ", ".join(f"{label} {amount:+}" for label, amount in self.parts)


@dataclass(frozen=True)
class Check:
    roll: Roll
    modifier: Modifier
    target: int

    @property
    def success(self) -> bool:
        return self.roll.total >= self.target

    @property
    def critical(self) -> Literal["bad", "good"] | None:
        return critical_of(self.roll)

    @property
    def odds(self) -> Fraction:
        return at_least(self.target, plus=self.modifier.total)

    @property
    def values(self) -> dict[str, Any]:
        return {"total": self.roll.total, "success": self.success, "critical": self.critical}

    def __str__(self) -> str:
        """Such as `Climb: 2D+1 (3, 4) = 8 against 8+, with Dexterity +1: **success**.`"""
        result = "success" if self.success else "failure"
        verdict = f"{self.roll} against {self.target}+{self.modifier.clause}: **{result}**."
        return sentences(verdict, CRITICALS[self.critical])


def critical_of(roll: Roll) -> Literal["bad", "good"] | None:
    return "bad" if roll.natural == 2 else "good" if roll.natural == 12 else None


def target_of(play: Play, difficulty: str, standard: Table[Difficulty] = DIFFICULTIES) -> int:
    if number := re.fullmatch(r"(\d{1,2})\+?", difficulty):
        if standard is DIFFICULTIES and int(number[1]) < LOWEST_TARGET:
            raise Refusal(f"A difficulty is at least {LOWEST_TARGET}+, since no lower total ever succeeds.")
        return int(number[1])
    table = play.table(standard)
    # The text has two names for 12+.
    if loose_key(difficulty) in {"staggeringly", "staggeringlydifficult"} - set(map(loose_key, table.names)):
        difficulty = "staggering"
    return table.named(difficulty).target


def target_for(play: Play, purpose: str, difficulty: str, standard: Table[Difficulty] = DIFFICULTIES) -> int:
    """Return the difficulty's target. Refuse a purpose that names another, as `climb 10+` does."""
    target, table = target_of(play, difficulty, standard), play.table(standard)
    names = "|".join(map(re.escape, table.names))
    for match in re.finditer(
        rf"(?<![\w.,-])(\d\d?)\+(?!\d)|\b(?:difficulty|target number|TN)(?::| of)? ?(\d\d?|{names})\b"
        rf"|\b(?:vs\.?|versus) ?(\d\d?)(?= ?(?:$|[,;.)]))|(?:[,;:(\[]| [-—]) ?({names})(?= ?(?:$|[,;.()\]]))",
        plain_signs(purpose),
        re.IGNORECASE,
    ):
        named = next(filter(None, match.groups()))
        if (int(named) if named.isdecimal() else table.named(named).target) != target:
            raise Refusal(
                f"The purpose says “{match[0].strip(' ,;:([-—')}”, but the roll would be against {target}+. "
                f"Write difficulty={named}, or reword it."
            )
    return target


def ability(sheet: Sheet, trait: str = "", skill: str = "") -> Modifier:
    """Return the modifier for a trait and a skill. One that the sheet lacks is shown as +0."""
    parts = []
    if trait:
        score = sheet.score(trait)
        aside = " (not on the sheet)" if score is None else f" {score} as" if sheet.is_cepheus else ""
        parts.append((trait_name(trait) + aside, sheet.modifier(trait)))
    if skill:
        aside = "" if sheet.is_trained(skill) else " (untrained)"
        parts.append((skill_name(skill) + aside, sheet.skill(skill)))
    return Modifier(tuple(parts))


def intoxication(play: Play, trait: str = "") -> int:
    if not (doses := doses_now(play)):
        return 0
    row = play.table(INTOXICATION).at(doses)
    return row.tasks + (row.intelligence if trait_name(trait) == "Intelligence" else 0)


def hindrances(play: Play, trait: str = "") -> Modifier:
    return Modifier().plus("wounded", play.sheet.wound_penalty).plus("intoxicated", intoxication(play, trait))


def remark_on_conversion(play: Play) -> None:
    """Tell the referee that a Cepheus sheet is not being read by its own edition's arithmetic."""
    if play.sheet.is_cepheus:
        play.remark(
            "This rule is not the Cepheus Engine’s, so the sheet is converted for it: a score of "
            "1–5 counts +0, 6–10 +1 and 11–15 +2, and a skill that is lacking counts +0."
        )


def modifier_for(play: Play, trait: str = "", skill: str = "") -> Modifier:
    """Return the character's modifier for a task: the trait, the skill, wounds and drink."""
    remark_on_conversion(play)
    return ability(play.sheet, trait, skill) + hindrances(play, trait)


def roll_check(play: Play, purpose: str, modifier: Modifier, target: int, *, secret: bool = False) -> Check:
    return Check(play.dice.roll(2, plus=modifier.total, purpose=purpose, secret=secret), modifier, target)


def check(
    play: Play, purpose: str, *, trait: str = "", skill: str = "", target: int = 8, mod: int = 0
) -> Check:
    """Roll the character's task check. For more labelled modifiers, use `roll_check`."""
    return roll_check(play, purpose, modifier_for(play, trait, skill).plus("circumstances", mod), target)
