"""Zeitlin's jump rule: the navigator's observations shorten or lengthen the week in jump."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.calendar import HOUR, MINUTE, WEEK
from traveller.dice import Roll
from traveller.errors import Refusal
from traveller.figures import counted, format_number, to_cents
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.ships.crew import skill_for, stand_in
from traveller.summaries import roughly, so_many, summarise
from traveller.tables import Table
from traveller.wording import listed, sentences

USUAL_OBSERVATIONS = 7
INTERRUPTION = 10
MOST_PERCENT = 10

Observations = Annotated[
    int, Ask("Sightings that the navigator takes in jump", low=0, high=100, is_rare=True)
]
NavigatorSkill = Annotated[
    int | None,
    Ask("The navigator's skill", low=-5, high=30, hint="If blank, from the sheet or the crew", is_rare=True),
]
Missed = Annotated[
    tuple[int, ...] | None,
    Ask(
        "Sightings missed, by number",
        low=0,
        high=100,
        hint="Such as 3, 7, or none. Blank leaves it to chance",
        is_rare=True,
    ),
]


class TimeChange(NamedTuple):
    total: int
    percent: Annotated[int, Ask("Percent", low=-100, high=100)]


ADJUSTMENTS = Table(
    "navigation",
    "The navigator's results",
    tuple(TimeChange(total, 14 - 2 * total) for total in range(2, 13)),
    origin="reconstructed",
    note="For Zeitlin's jump rule: the straight line through the five results of its example.",
)


@dataclass(frozen=True)
class Navigation:
    results: tuple[tuple[Roll, int] | None, ...]
    """Each declared observation's roll and percentage, or None if it was missed."""
    by: str = ""
    """Who made them, if not the character."""

    @property
    def missed(self) -> list[int]:
        return [number for number, result in enumerate(self.results, 1) if not result]

    @property
    def percent(self) -> Decimal:
        """The change in the jump's length. As in the rule's example, the mean is rounded first."""
        total = sum(result[1] for result in self.results if result)
        percent = to_cents(Fraction(total, len(self.results) or 1)) + len(self.missed)
        return min(max(percent, Decimal(-MOST_PERCENT)), Decimal(MOST_PERCENT))

    @property
    def seconds(self) -> int:
        return round(WEEK * (100 + self.percent) / 100)

    @property
    def account(self) -> str:
        """The player's account. A missed observation reads the same, by dice or the referee's word."""
        results = listed(*(f"{it[0].total} ({it[1]:+}%)" if it else "missed" for it in self.results))
        dice = next((f", on {it[0].notation}" for it in self.results if it), "")
        sightings = counted(len(self.results), "sighting")
        taken = f"The {self.by or 'navigator'} tries for {sightings} to shorten the jump{dice}: {results}."
        hours, rest = divmod(self.seconds, HOUR)
        against = f"{format_number(abs(self.percent))}% {'over' if self.percent > 0 else 'under'} a week"
        length = f"{hours} h {rest // MINUTE} min {rest % MINUTE} s" if rest else counted(hours, "hour")
        lasts = f"The jump lasts **{length}**, {against if self.percent else 'a week exactly'}."
        return sentences(taken if results else "", lasts)

    @property
    def advice(self) -> str:
        if not (numbers := ", ".join(map(str, self.missed))):
            return ""
        return f"The navigator was called away, and missed these sightings: {numbers}. You may say why."


def _purpose(number: int) -> str:
    return f"The navigator's sighting {number} in jumpspace"


def check_missed(observations: int, missed: tuple[int, ...] | None) -> None:
    if missed and max(missed) > observations:
        raise Refusal(
            f"Sighting {max(missed)} cannot be missed, since the navigator takes only {observations}."
        )


def navigate(play: Play, skill: int | None, observations: int, missed: tuple[int, ...] | None) -> Navigation:
    by = ""
    if skill is None:
        own = play.sheet.skill(skill_for(play.sheet, "navigator") or "Starship Ops")
        by, skill = stand_in(play, "navigator", own) or ("", own)
    results, absent = list[tuple[Roll, int] | None](), set(missed or ())
    for number in range(1, observations + 1):
        if number in absent:
            results.append(None)
        else:
            roll = play.dice.roll(2, plus=skill, purpose=_purpose(number))
            results.append((roll, play.table(ADJUSTMENTS).at(roll.total).percent))
        if missed is None and number < observations:
            purpose = f"The navigator is called away from sighting {number + 1}, on {INTERRUPTION}+"
            if play.dice.roll(2, purpose=purpose, secret=True).total >= INTERRUPTION:
                absent.add(number + 1)
    return Navigation(tuple(results), by)


@procedure("jump-time", "Time a jump", group="Travel")
def jump_time(
    play: Play,
    *,
    observations: Observations = USUAL_OBSERVATIONS,
    skill: NavigatorSkill = None,
    missed: Missed = None,
) -> Outcome:
    """How long a ship stays in jumpspace. The navigator's sightings move a jump's length by up to a tenth
    either way. Interruptions are rolled in secret, unless you say which sightings are missed."""
    check_missed(observations, missed)
    done = navigate(play, skill, observations, missed)
    values = {"percent": done.percent, "seconds": done.seconds, "missed": done.missed}
    gap = roughly(abs(done.seconds - WEEK))
    length = (
        f"{gap} {'more' if done.percent > 0 else 'less'} than the usual week" if done.percent else "a week"
    )
    missed_told = f"The navigator is called away, and misses {so_many(len(done.missed), 'sighting')}."
    summary = summarise(f"The jump lasts {length}.", missed_told if done.missed else "")
    return Outcome(done.account, done.advice, values, seconds=done.seconds, summary=summary)
