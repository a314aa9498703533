"""A character whom the dice are changing, with the record of each year."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache

from traveller.dice import Roll
from traveller.effects import Effect
from traveller.procedures import Play
from traveller.rules.house.choices import SKILL_OF, Share, default_for, kind_called
from traveller.skills import TRAITS, skill_name, trait_name

FIRST_AGE = 18
BEST_SCORE = 15
NOTHING = "nothing"


@lru_cache(maxsize=500)
def read_gain(result: str) -> tuple[str, int]:
    """Read a table's result: `+1 Str` gives a trait and its change, and anything else a name and 0."""
    found = re.fullmatch(r"([-+][1-9]) (.+)", result)
    if found and (trait := trait_name(found[2])) in TRAITS:
        return trait, int(found[1])
    return skill_name(result), 0


def entry(results: Sequence[str], total: int) -> str:
    """Return the result for a roll, counting from 1. A total past the end takes the last."""
    return results[min(total, len(results)) - 1] if results else NOTHING


@dataclass
class Life:
    """A Classic character while a career, a wound or mustering out is being rolled."""

    play: Play
    traits: dict[str, int]
    wounds: int = 0
    career: str = ""
    systems_branch: bool = False
    terms: int = 0
    rank: int = 0
    years: int = 0
    first_age: int | None = FIRST_AGE
    """None for a character who is already in play, whose years are counted from 1."""
    skills: Counter[str] = field(default_factory=Counter)
    gear: Counter[str] = field(default_factory=Counter)
    decorations: Counter[str] = field(default_factory=Counter)
    credits: Decimal = Decimal(0)
    tas: bool = False
    ship: str = ""
    ship_effects: tuple[Effect, ...] = ()
    """The changes that put a newly awarded ship on the sheet."""
    spent: set[str] = field(default_factory=set)
    """The traits that a loss in play has taken to 0. In creation they stop at 1."""
    unapplied: list[str] = field(default_factory=list)
    """Changes to traits for which the sheet has no score."""
    record: list[tuple[str, list[str]]] = field(default_factory=list)
    traders: int = 0
    """Free Traders received in this mustering out. Each after the first pays off part of its mortgage."""
    chosen: dict[str, str] = field(default_factory=dict)
    """The player's gun, blade and vehicle, by kind."""
    defaults: dict[str, Share] = field(default_factory=dict)
    """What has gone to a default so far, for each kind that the player did not choose."""

    @property
    def age(self) -> int:
        return (self.first_age or 0) + self.years

    @property
    def this_year(self) -> str:
        """Words such as `at age 22`, so that a roll's purpose makes sense alone in the log."""
        return f"at age {self.age - 1}" if self.first_age else f"in year {self.years}"

    def begin(self, heading: str) -> None:
        self.record.append((heading, []))

    def next_year(self) -> None:
        self.begin(f"Age {self.age}" if self.first_age else f"Year {self.years + 1}")
        self.years += 1

    def note(self, sentence: str) -> None:
        self.record[-1][1].append(sentence)

    def tell(self, roll: Roll, result: str) -> None:
        self.note(f"{roll}, {result}.")

    def throw(self, target: int, purpose: str, *, plus: int = 0) -> Roll:
        return self.play.dice.roll(2, plus=plus, purpose=f"{purpose} ({target}+)")

    def learn(self, results: Sequence[str], purpose: str, *, plus: int = 0) -> None:
        roll = self.play.dice.roll(1, plus=plus, purpose=purpose)
        self.tell(roll, self.gain(entry(results, roll.total)))

    def gain(self, result: str) -> str:
        """Apply a table's result, and return it in words."""
        name, change = read_gain(result)
        if change:
            return self.change(name, change)
        if name.lower() in ("", NOTHING):
            return NOTHING
        if kind := kind_called(SKILL_OF, name):
            name = self.choice(kind, levels=1)
        self.skills[name] += 1
        return f"{name}-{self.skills[name]}"

    def choice(self, kind: str, *, levels: int = 0, weapons: int = 0) -> str:
        """Name the character's gun, blade or vehicle. If it is a default, count what is given to it."""
        if self.chosen.get(kind):
            return self.chosen[kind]
        share = self.defaults.get(kind) or Share(default_for(self.play, kind, self.career, self.skills))
        self.defaults[kind] = share.plus(levels, weapons)
        return share.name

    def change(self, trait: str, by: int) -> str:
        if (before := self.traits.get(trait)) is None:
            self.unapplied.append(f"{by:+} {trait}")
            return self.unapplied[-1]
        # Another species may start above the human limit, and keeps what it rolled.
        self.traits[trait] = min(max(before + by, 1), max(before, BEST_SCORE))
        if before + by < 1 and not self.first_age:
            self.spent.add(trait)
            return f"{by:+} {trait}, which leaves none"
        return f"{by:+} {trait} (now {self.traits[trait]})"

    def history(self) -> str:
        return "\n".join(f"- **{when}.** {' '.join(what) or 'Routine duty.'}" for when, what in self.record)
