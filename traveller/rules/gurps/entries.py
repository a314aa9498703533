"""One skill, advantage or power of a GURPS character, with its level and points."""

import re
from dataclasses import dataclass
from decimal import Decimal

from traveller.effects import Effect, parse_effect
from traveller.errors import Refusal
from traveller.figures import format_number
from traveller.rules.gurps.names import key_of, parts
from traveller.skills import skill_name

_ENTRY = re.compile(
    r"(?P<name>[^\W\d_][^\[\]=]{0,79}?)(?:(?: |-| - |: )(?P<level>\d{1,3}))?"
    r"(?: ?\[ ?[-+−–]?(?P<points>\d{1,3}(?:\.[05])?|\.5|½|1/2) ?\])?"
)


@dataclass(frozen=True)
class GurpsEntry:
    name: str
    level: int | None
    points: Decimal | None
    """As stated, and never negative."""

    def __str__(self) -> str:
        return self.name if self.level is None else f"{self.name} {self.level}"

    @property
    def costed(self) -> str:
        return str(self) if self.points is None else f"{self} [{format_number(self.points)}]"


def parse_entry(typed: str) -> GurpsEntry:
    """Read `Guns (Pistol) 13 [4]`: a name, a level if it has one, and points in brackets."""
    found = _ENTRY.fullmatch(typed)
    if not found:
        raise Refusal(
            f"“{typed[:40]}” is not a name, a level and points. Write it like Guns (Pistol) 13 [4]."
        )
    level, points = found["level"], found["points"]
    half = Decimal("0.5")
    return GurpsEntry(
        found["name"].strip(),
        int(level) if level else None,
        half if points in ("½", "1/2") else Decimal(points) if points else None,
    )


def parse_skill(typed: str) -> GurpsEntry:
    entry = parse_entry(typed)
    skill, special = parts(entry.name)
    name = skill_name(f"{skill} ({special})" if special else skill)
    # A name that holds something like "+2" would be misread when the change to the sheet is applied.
    effect = Effect("skill", name, to="1")
    if entry.level is None or parse_effect(str(effect)) != effect:
        raise Refusal(f"“{typed[:40]}” is not a skill and its level. Write it like Guns (Pistol) 13 [4].")
    return GurpsEntry(name, entry.level, entry.points)


def total(entries: list[GurpsEntry]) -> Decimal:
    return sum((entry.points for entry in entries if entry.points), Decimal(0))


def repeated(entries: list[GurpsEntry]) -> list[str]:
    keys = [key_of(entry.name) for entry in entries]
    return [entry.name for at, entry in enumerate(entries) if keys[:at].count(keys[at]) == 1]
