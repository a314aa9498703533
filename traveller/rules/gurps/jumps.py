"""The two skill rolls of a GURPS jump: the pilot's, to make it, and the astrogator's, to aim it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.calendar import DAY, HOUR
from traveller.dice import Dice
from traveller.figures import counted
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.gurps.checks import GurpsCheck, Mod, chance, level_needed, level_on, roll_under
from traveller.rules.ships.crew import best_hand
from traveller.rules.ships.whereabouts import own_ship
from traveller.skills import to_gurps
from traveller.summaries import roughly, summarise

PILOTING = "Piloting (Interstellar)"
ASTROGATION = "Interstellar Astrogation"

# For a summary: what the ship does, by the result.
TOLD = {
    "on target": "makes a clean jump",
    "far out": "comes out of jump farther out than planned",
    "stranded": "comes out of jump far from anywhere",
    "wrong place": "comes out of jump in the wrong place altogether",
    "delayed": "fails to jump, for the drive does not catch",
    "aborted": "is flung off course by a jump that is cut short",
    "misjump": "misjumps",
}


@dataclass(frozen=True)
class JumpResult:
    result: Literal["on target", "far out", "stranded", "wrong place", "delayed", "aborted", "misjump"]
    account: str
    seconds: int = 0
    """The wait, or the travel in normal space, that a failure costs. The time in jump is not in it."""

    @property
    def jumped(self) -> bool:
        return self.result not in ("delayed", "aborted")

    @property
    def fuel(self) -> Fraction:
        """The share of the jump's fuel that was burned."""
        return Fraction(1) if self.jumped else Fraction(self.result == "aborted", 2)


def _roll(dice: Dice, level: int, skill: str) -> tuple[GurpsCheck, int, str]:
    """Roll, and again after a critical failure. Return the first roll, trouble (0-3) and the account."""
    first = roll_under(dice, level, skill)
    if first.success or not first.critical:
        return first, int(not first.success), str(first)
    second = roll_under(dice, level, f"{skill}, to save a critical failure")
    return first, 1 if second.success else 2 + second.critical, f"{first} {second}"


def pilot_jump(dice: Dice, level: int) -> JumpResult:
    first, trouble, told = _roll(dice, level, PILOTING)
    if trouble == 0:
        return JumpResult("on target", f"{told} The ship enters jump.")
    if trouble == 1:
        wait = f"The drive does not catch, and can be tried again in {counted(-first.margin, 'hour')}."
        return JumpResult("delayed", f"{told} {wait}", -first.margin * HOUR)
    if trouble == 2:
        days = dice.roll(4, purpose="Days of travel that the aborted jump throws the ship")
        abort = "The jump is cut short, at the cost of half its fuel, and flings the ship off at random."
        return JumpResult("aborted", f"{told} {abort} {days}.", days.total * DAY)
    return JumpResult("misjump", f"{told} The ship **misjumps**.")


def astrogate(dice: Dice, level: int) -> JumpResult:
    _, trouble, told = _roll(dice, level, ASTROGATION)
    if trouble == 0:
        return JumpResult("on target", f"{told} The ship comes out where it was meant to.")
    if trouble == 1:
        return JumpResult("far out", f"{told} The ship comes out farther from the system than planned.")
    if trouble == 2:
        days = dice.roll(4, purpose="Days of travel to reach a port or a gas giant")
        return JumpResult(
            "stranded", f"{told} The ship comes out far from anywhere. {days}.", days.total * DAY
        )
    return JumpResult("wrong place", f"{told} The ship comes out in **the wrong place** altogether.")


def roll_jump(dice: Dice, *, pilot: int, navigator: int) -> JumpResult:
    """Roll for the pilot and then, if the jump is sound, for the astrogator."""
    entry = pilot_jump(dice, pilot)
    if entry.result != "on target":
        return entry
    arrival = astrogate(dice, navigator)
    return JumpResult(arrival.result, f"{entry.account}\n\n{arrival.account}", arrival.seconds)


def level_at_post(play: Play, post: str, skill: str, given: int | None) -> int:
    """Return the level given, or else the better of the character's and the crew's at this post."""
    hand = best_hand(play, post, for_a_jump=True) if given is None else None
    is_down = play.sheet.life is not None and play.sheet.life <= 0
    if hand and (is_down or to_gurps(hand.skill) > (level_on(play.sheet, skill) or 0)):
        play.remark(f"{skill} is rolled at {to_gurps(hand.skill)}, for {hand.modifier}.")
        return to_gurps(hand.skill)
    return level_needed(play, skill, given, argument=post)


def jump_odds(*, pilot: int, navigator: int) -> Fraction:
    """Return the chance of arriving on target at the first try."""
    return chance(pilot) * chance(navigator)


@procedure("gurps-jump", "GURPS jump rolls", group="GURPS")
def gurps_jump(
    play: Play,
    *,
    pilot: Annotated[int | None, Ask(PILOTING, low=0, high=50, hint="The sheet's, if blank")] = None,
    navigator: Annotated[int | None, Ask(ASTROGATION, low=0, high=50, hint="The sheet's, if blank")] = None,
    mod: Mod = 0,
) -> Outcome:
    """The pilot's roll to enter jump and the astrogator's to come out in the right place. The time is only
    what a failure adds, and leaves out the week in jump."""
    levels = {
        "pilot": level_at_post(play, "pilot", PILOTING, pilot) + mod,
        "navigator": level_at_post(play, "navigator", ASTROGATION, navigator) + mod,
    }
    jump = roll_jump(play.dice, **levels)
    values = {"result": jump.result, "jumped": jump.jumped, "fuel": jump.fuel}
    summary = summarise(
        f"{own_ship(play)} {TOLD[jump.result]}.",
        f"That costs {roughly(jump.seconds)}." if jump.seconds else "",
    )
    odds = jump_odds(**levels)
    return Outcome(jump.account, values=values, seconds=jump.seconds, odds=odds, summary=summary)
