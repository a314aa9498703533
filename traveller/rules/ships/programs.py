"""The six skills that only a ship's AI has. Each works as the best Classic program of its name."""

from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.everyday import alternatives, recognise
from traveller.procedures import Play
from traveller.ships.ship import Ship
from traveller.tables import Table

PREDICT, SELECT, MULTI_TARGET = "Predict", "Select", "Multi-Target"
EVADE, JUMP, ANTI_HIJACK = "Maneuver/Evade", "Jump", "Anti-Hijack"
INTERCEPTION_HELP = 1

DOES = {
    PREDICT: "adds {} to hit with beams, and helps to intercept",
    SELECT: "puts a hit where it is wanted on {} or less on 1D",
    MULTI_TARGET: "lets the guns fire at {} ships at once",
    EVADE: "takes {} off every beam fired at the ship, while it has thrust",
    JUMP: "plots each jump for +{} on its check, and needs no pilot to make it",
    ANTI_HIJACK: "keeps hijackers off the bridge, unless they make {} or less on 2D",
}
"""What each does, with a place for its figure."""
_OTHER_NAMES = alternatives(
    {
        EVADE: "Manoeuvre/Evade, Manoeuver/Evade, Evade, Maneuver, Manoeuvre",
        MULTI_TARGET: "Multi-Targeting",
        ANTI_HIJACK: "Anti-Hijacking",
    }
)


class Program(NamedTuple):
    name: str
    figure: Annotated[int, Ask("Figure", low=1, high=12)]


FIGURES = Table(
    "ai-programs",
    "An AI's programs",
    tuple(map(Program, DOES, (3, 2, 4, 5, 1, 5))),
    origin="borrowed",
    note="The best of each in Classic Traveller's Book 2, but Jump's bonus is Xboat's. "
    + " ".join(f"{name} {does.format('N')}." for name, does in DOES.items()),
    keeps_names=True,
)


def program_named(skill: str) -> str:
    """Return the program that an AI's skill is, however it is spelt, or a blank for any other skill."""
    found = recognise(skill, DOES, _OTHER_NAMES)
    return found.name if found else ""


def program(play: Play, ship: Ship | None, name: str) -> int:
    """Return a program's figure if the ship's AI has it, or else 0."""
    skills = ship.computer.skills if ship and ship.computer else {}
    has_it = any(level > 0 and program_named(skill) == name for skill, level in skills.items())
    return play.table(FIGURES).named(name).figure if has_it else 0


def interception_help(play: Play, ship: Ship | None) -> int:
    return INTERCEPTION_HELP if program(play, ship, PREDICT) else 0
