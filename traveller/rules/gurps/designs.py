"""A GURPS character as its player wrote it down, with the points of each entry."""

from dataclasses import dataclass

from traveller.rules.gurps.careers import GurpsCareer
from traveller.rules.gurps.entries import GurpsEntry
from traveller.rules.gurps.names import is_a
from traveller.rules.gurps.prices import EDUCATION, Alien


@dataclass(frozen=True)
class GurpsDesign:
    bought: dict[str, int]
    """The attributes before an alien package changes them."""
    age: int
    careers: list[GurpsCareer]
    alien: Alien | None
    advantages: list[GurpsEntry]
    disadvantages: list[GurpsEntry]
    quirks: tuple[str, ...]
    powers: list[GurpsEntry]
    skills: list[GurpsEntry]

    @property
    def attributes(self) -> dict[str, int]:
        changes = {"ST": self.alien.st, "DX": self.alien.dx, "IQ": self.alien.iq} if self.alien else {}
        return {name: score + changes.get(name, 0) for name, score in self.bought.items()}

    def level(self, trait: str) -> int:
        """Return an advantage's or a disadvantage's level: 0 if it is lacking, 1 if it has no levels."""
        held = (it for it in self.advantages + self.disadvantages if is_a(it.name, trait))
        return max((1 if it.level is None else it.level for it in held), default=0)

    def knows(self, skill: str) -> bool:
        return any(is_a(held.name, skill) for held in self.skills)

    @property
    def education(self) -> int:
        return self.level(EDUCATION)
