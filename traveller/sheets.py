"""A character sheet. It keeps its own system's scores, and derives Fast Traveller's modifiers from them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal

from traveller import cepheus
from traveller.deadlines import Deadline
from traveller.names import find, loose_key
from traveller.rumours import Heard
from traveller.ships.ship import Ship
from traveller.skills import GURPS_TRAITS, TRAITS, covers, from_gurps, kin_of, skill_name, trait_name
from traveller.space.codes import DIGITS

SYSTEMS = {
    "free": "Free-form",
    "fast": "Fast Traveller",
    "classic": "Classic Traveller",
    "cepheus": "Cepheus Engine / Mongoose",
    "gurps": "GURPS",
}
UPP_SYSTEMS = ("classic", "cepheus")
"""The systems whose six characteristics are scores from 2D, and so make a Universal Personality Profile."""
LIFE_POINTS = "Life Points"
"""A trait of this name overrides the maximum that Strength, Dexterity and Endurance give."""
BODY = "Body"
"""A field of this name with the value `machine` marks a robot, which is repaired and not healed."""


def life_points_for(physical: int) -> int:
    """Return the life points for a sum of the Strength, Dexterity and Endurance modifiers."""
    return 5 * max(physical, 1)


def condition(life: int, most: int, *, machine: bool = False) -> str:
    if life <= -most:
        return "destroyed" if machine else "dead"
    if life <= 0:
        return "disabled" if machine else "unconscious"
    if 2 * life <= most:
        return "damaged" if machine else "wounded"
    return "unhurt" if life >= most else "lightly damaged" if machine else "lightly hurt"


@dataclass(frozen=True)
class Sheet:
    system: str = "free"
    traits: Mapping[str, int] = field(default_factory=dict)
    skills: Mapping[str, int] = field(default_factory=dict)
    damage: int = 0
    """Life points lost. It is negative if a release has lowered the maximum below what a line set."""
    wounds: int = 0
    """Serious wounds ever received, which the house rules count in place of age."""
    credits: Decimal = Decimal(0)
    gear: Mapping[str, int] = field(default_factory=dict)
    tas: bool = False
    fields: Mapping[str, str] = field(default_factory=dict)
    secrets: Mapping[str, str] = field(default_factory=dict)
    """For the referee only, such as psionic strength."""
    ships: tuple[Ship, ...] = ()
    aboard: str = ""
    """The name of the ship in use."""
    deadlines: tuple[Deadline, ...] = ()
    """Soonest first. They are the referee's: a player is told of the shared ones apart from the sheet."""
    heard: tuple[Heard, ...] = field(default=(), compare=False)
    """The rumours that they have heard, for the referee only. A sheet with nothing else is still blank."""

    @property
    def ship(self) -> Ship | None:
        return self.ship_named(self.aboard)

    def ship_named(self, name: str) -> Ship | None:
        return find({ship.name: ship for ship in self.ships}, name)

    def as_player_sees(self) -> "Sheet":
        return replace(self, secrets={}, heard=(), deadlines=())

    def score(self, trait: str) -> int | None:
        """Return a trait's score in the sheet's own system, or None if the sheet lacks it."""
        name = trait_name(trait)
        score = find(self.traits, name)
        return find(self.traits, GURPS_TRAITS.get(name, name)) if score is None else score

    @property
    def upp(self) -> str:
        """The six characteristics in extended hex, such as `7A8894`, or "" if the sheet has no such six."""
        scores = [self.score(trait) for trait in TRAITS] if self.system in UPP_SYSTEMS else []
        digits = [DIGITS[score] for score in scores if score is not None and 0 <= score < len(DIGITS)]
        return "".join(digits) if len(digits) == len(TRAITS) else ""

    def modifier(self, trait: str) -> int:
        """Return a trait as Fast Traveller's modifier, or 0 without it. Scores give 1–5 +0, 6–10 +1, etc."""
        score = self.score(trait) or 0
        return max(score - 1, 0) // 5 if self.system in (*UPP_SYSTEMS, "gurps") else score

    def skill(self, skill: str) -> int:
        """Return a skill as Fast Traveller's modifier, whatever the sheet's system. Untrained is 0."""
        name = skill_name(skill)
        if self.is_cepheus:
            return trained.level if (trained := self._training(name)) else 0
        for wanted in ((name,), kin_of(name)):
            if held := [level for key, level in self.skills.items() if any(covers(key, w) for w in wanted)]:
                return from_gurps(max(held)) if self.system == "gurps" else max(held)
        return 0

    def is_trained(self, skill: str) -> bool:
        """Whether the sheet has the skill or its kin. Level 0 counts only on a Cepheus sheet."""
        return bool(self._training(skill_name(skill)) if self.is_cepheus else self.skill(skill))

    def _training(self, name: str) -> cepheus.Training | None:
        return cepheus.training(self.skills, name) or cepheus.held(self.skills, *kin_of(name))

    @property
    def is_cepheus(self) -> bool:
        return self.system == "cepheus"

    @property
    def is_machine(self) -> bool:
        return loose_key(find(self.fields, BODY) or "") == "machine"

    @property
    def most_life(self) -> int | None:
        """The maximum life points, or None if the sheet has no trait to work them out from."""
        physical = ("Strength", "Dexterity", "Endurance")
        if stated := find(self.traits, LIFE_POINTS):
            return stated
        if all(self.score(trait) is None for trait in physical):
            return None
        if self.is_cepheus:
            return max(sum(self.score(trait) or 0 for trait in physical), 1)
        return life_points_for(sum(map(self.modifier, physical)))

    @property
    def life(self) -> int | None:
        return None if self.most_life is None else self.most_life - self.damage

    @property
    def condition(self) -> str:
        most = self.most_life
        if most is None:
            return "hurt" if self.damage else "unhurt"
        return condition(most - self.damage, most, machine=self.is_machine)

    @property
    def wound_penalty(self) -> int:
        """The modifier to every task: -1 at half life or less, and otherwise 0."""
        return -1 if self.most_life is not None and 2 * self.damage >= self.most_life else 0
