"""The task check of the Cepheus Engine and Mongoose editions, which `task` rolls for such a sheet."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Any

from traveller import cepheus
from traveller.dice import Roll
from traveller.errors import Refusal
from traveller.modifiers import extra_die_in, without_extra_die
from traveller.names import find, loose_key, suggestion
from traveller.notation import Notation, Term
from traveller.odds import at_least
from traveller.procedures import Play
from traveller.rules.fast.checks import Difficulty, Modifier, hindrances
from traveller.sheets import Sheet
from traveller.skills import SKILLS, TRAITS, skill_name, trait_name
from traveller.tables import Table

DIFFICULTIES = Table(
    "cepheus-difficulties",
    "Difficulties of tasks on a Cepheus Engine or Mongoose sheet",
    (
        *(Difficulty("simple", 2), Difficulty("easy", 4), Difficulty("routine", 6), Difficulty("average", 8)),
        *(Difficulty("difficult", 10), Difficulty("very difficult", 12), Difficulty("formidable", 14)),
    ),
    note="The lowest total that succeeds. The Cepheus Engine writes each as a modifier to a roll of 8+.",
    needs=("average",),
)
PACES = {"hasty": -1, "normal": 0, "cautious": 1}
EXCEPTIONAL = 6
BOON, BANE = 1, -1
# A target, or a word such as "check".
_BESIDE_A_NAME = re.compile(
    r"(?:\b(?:vs\.?|against) )?\(?\b\d\d?\+\)?|\b(?:check|roll|test)\b", re.IGNORECASE
)


@dataclass(frozen=True)
class Check:
    roll: Roll
    modifier: Modifier
    target: int
    luck: int
    """BOON, BANE or 0."""

    @property
    def effect(self) -> int:
        return self.roll.total - self.target

    @property
    def odds(self) -> Fraction:
        if not self.luck:
            return at_least(self.target, plus=self.modifier.total)
        dropped = min if self.luck == BOON else max
        totals = [sum(faces) - dropped(faces) for faces in product(range(1, 7), repeat=3)]
        return Fraction(sum(total + self.modifier.total >= self.target for total in totals), len(totals))

    @property
    def values(self) -> dict[str, Any]:
        return {
            "total": self.roll.total,
            "success": self.effect >= 0,
            "critical": None,
            "effect": self.effect,
        }

    def __str__(self) -> str:
        """Such as `Land: 2D+2 (3, 4) = 9 against 8+, with Pilot +2: **success**, Effect +1.`"""
        degree = "exceptional " if abs(self.effect) >= EXCEPTIONAL else ""
        result = "success" if self.effect >= 0 else "failure"
        third_die = {BOON: " on a boon", BANE: " on a bane", 0: ""}[self.luck]
        rolled = f"{self.roll}{third_die} against {self.target}+{self.modifier.clause}"
        return f"{rolled}: **{degree}{result}**, Effect {self.effect:+}."


def roll_check(play: Play, purpose: str, modifier: Modifier, target: int, luck: int) -> Check:
    dice = Term(3, keep=2 * luck) if luck else Term(2)
    terms = (dice, Term(times=modifier.total)) if modifier.total else (dice,)
    return Check(play.dice.throw(Notation(terms), purpose=purpose), modifier, target, luck)


def luck_of(purpose: str, boon: bool | None, bane: bool | None) -> int:
    """Return BOON, BANE, or 0 for neither or both. The purpose may ask for one, as in `with a boon`."""
    asked = extra_die_in(purpose).lower().replace("disadvantage", "bane").replace("advantage", "boon")
    for word, given in (("boon", boon), ("bane", bane)):
        if given is None and word != asked and re.search(rf"\b{word}\b", purpose, re.IGNORECASE):
            raise Refusal(f"The purpose says “{word}”. Write {word}=yes for a third die, or {word}=no.")
    has_boon, has_bane = asked == "boon" if boon is None else boon, asked == "bane" if bane is None else bane
    return has_boon - has_bane


def named_by(sheet: Sheet, purpose: str) -> tuple[str, str]:
    """Return the trait and skill for a purpose that only names one, as in `/task Pilot 8+ with a boon`."""
    purpose = _BESIDE_A_NAME.sub("", without_extra_die(purpose)).strip(" ,;")
    if trait_name(purpose) in TRAITS:
        return purpose, ""
    return "", purpose if cepheus.usual_trait(purpose) or find(sheet.skills, purpose) is not None else ""


def modifier_for(play: Play, trait: str, skill: str) -> Modifier:
    """Return the characteristic, the skill, wounds and drink. A skill brings its usual characteristic."""
    sheet, parts = play.sheet, []
    trained = cepheus.training(sheet.skills, skill) if skill else None
    if skill and not trained:
        _refuse_a_typo(sheet, skill)
    if cepheus.is_jack(skill):
        raise Refusal(f"{cepheus.JACK} is never rolled itself. Name the skill that the task needs.")
    usual = "" if trait else cepheus.usual_trait(trained.name if trained else skill)
    if (trait := trait_name(trait or usual)) and loose_key(trait) != "none":
        score = sheet.score(trait)
        why = " (not on the sheet)" if score is None else " (by default)" if usual else ""
        parts.append((trait + why, 0 if score is None else cepheus.characteristic_modifier(score)))
    if trained:
        parts.append(trained)
    elif skill:
        penalty = cepheus.untrained(sheet.skills)
        eased = "" if penalty == cepheus.UNTRAINED else f", eased by {cepheus.JACK}"
        parts.append((f"{skill} (untrained{eased})", penalty))
    return Modifier(tuple(parts)) + hindrances(play, trait)


def _refuse_a_typo(sheet: Sheet, skill: str) -> None:
    """Refuse an unknown skill that is much like one on the sheet, since a roll cannot be taken back."""
    is_known = bool(cepheus.usual_trait(skill)) or skill_name(skill) in SKILLS
    if not is_known and (hint := suggestion(skill, [*sheet.skills])):
        raise Refusal(
            f"“{skill[:40]}” is not a skill that Xboat knows.{hint} "
            f"To roll it untrained, leave it out and write mod={cepheus.untrained(sheet.skills)}."
        )
