"""Life points lost over the course of one procedure, and the account of it."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from traveller.dice import Roll
from traveller.effects import Effect
from traveller.figures import counted
from traveller.procedures import Outcome, Play
from traveller.sheets import Sheet
from traveller.summaries import brief, summarise
from traveller.wording import paragraphs

BLIND = "Blind"
"""The field that marks the blindness of vacuum, which full healing clears."""


def point_name(sheet: Sheet) -> str:
    return "structure point" if sheet.is_machine else "life point"


def state_of(sheet: Sheet) -> str:
    """Return words such as ` and is **wounded**, at 2 of 15`, or none if there are no life points."""
    return (
        "" if sheet.life is None else f" and is **{sheet.condition}**, at {sheet.life} of {sheet.most_life}"
    )


def left_as(condition: str) -> str:
    """Say for a summary what harm has done to someone, in words to follow their name: `is left wounded`."""
    if condition == "dead":
        return "dies"
    return f"is left {condition}" if condition in ("wounded", "unconscious") else f"is {condition}"


@dataclass
class Harm:
    """The damage taken so far in one rule. Its `play` has the wounded sheet, for later checks."""

    play: Play
    lost: int = 0
    lines: list[str] = field(default_factory=list)

    def take(self, points: int) -> None:
        self.lost += max(points, 0)
        sheet = self.play.sheet
        self.play = replace(self.play, sheet=replace(sheet, damage=sheet.damage + max(points, 0)))

    def take_roll(self, roll: Roll) -> None:
        self.lines.append(str(roll))
        self.take(roll.total)

    def roll(self, dice: int, purpose: str) -> None:
        if dice > 0:
            self.take_roll(self.play.dice.roll(dice, purpose=purpose))

    @property
    def is_down(self) -> bool:
        return self.play.sheet.life is not None and self.play.sheet.life <= 0

    @property
    def is_fatal(self) -> bool:
        return self.play.sheet.condition in ("dead", "destroyed")

    def outcome(
        self,
        opening: str,
        *,
        story: str = "is in danger",
        closing: str = "",
        seconds: int = 0,
        odds: Fraction | None = None,
        effects: tuple[Effect, ...] = (),
        **values: Any,
    ) -> Outcome:
        """Return the outcome. `story` begins its summary: a clause about the character, less their name."""
        sheet, name = self.play.sheet, self.play.name
        toll = f"loses {counted(self.lost, point_name(sheet))}{state_of(sheet)}"
        result = f"{name} {toll if self.lost else 'takes no damage'}. {closing}".strip()
        ending = f"and {left_as(sheet.condition)}" if self.lost else "but comes to no harm"
        return Outcome(
            paragraphs(opening, "\n".join(f"- {line}" for line in self.lines), result),
            values={"damage": self.lost, "life": sheet.life, "condition": sheet.condition, **values},
            seconds=seconds,
            effects=(Effect("life", by=-self.lost), *effects) if self.lost else effects,
            odds=odds,
            summary=summarise(
                f"{brief(name)} {story}, {ending}.", "" if self.is_fatal else closing.replace("**", "")
            ),
        )
