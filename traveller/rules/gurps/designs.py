"""A GURPS character as its player wrote it down, with the points of each entry."""

from dataclasses import dataclass

from traveller.rules.gurps.careers import Career
from traveller.rules.gurps.entries import Entry
from traveller.rules.gurps.names import is_a
from traveller.rules.gurps.prices import EDUCATION, Alien


@dataclass(frozen=True)
class Design:
    bought: dict[str, int]
    """The attributes before an alien package changes them."""
    age: int
    careers: list[Career]
    alien: Alien | None
    advantages: list[Entry]
    disadvantages: list[Entry]
    quirks: tuple[str, ...]
    powers: list[Entry]
    skills: list[Entry]

    @property
    def attributes(self) -> dict[str, int]:
        changes = {"ST": self.alien.st, "DX": self.alien.dx, "IQ": self.alien.iq} if self.alien else {}
        return {name: score + changes.get(name, 0) for name, score in self.bought.items()}

    def level(self, trait: str) -> int:
        """Of an advantage or a disadvantage: 0 if it is lacking, and 1 if it has no levels."""
        held = (it for it in self.advantages + self.disadvantages if is_a(it.name, trait))
        return max((1 if it.level is None else it.level for it in held), default=0)

    def knows(self, skill: str) -> bool:
        return any(is_a(held.name, skill) for held in self.skills)

    @property
    def education(self) -> int:
        return self.level(EDUCATION)
