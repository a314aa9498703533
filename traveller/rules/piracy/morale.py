"""Whether a damaged victim fights on."""

from fractions import Fraction
from typing import Annotated

from traveller.arguments import Ask
from traveller.odds import at_least
from traveller.procedures import Outcome, Play, procedure

Morale = Annotated[int, Ask("Morale", low=0, high=30)]


def fights_on(play: Play, *, morale: int, mounts: int, hits: int) -> bool:
    purpose = f"Morale holds on a roll under {morale}"
    return play.dice.roll(2, plus=hits - mounts, purpose=purpose, secret=True).total < morale


@procedure("morale", "A victim's morale", group="Piracy")
def check_morale(
    play: Play,
    *,
    morale: Morale = 7,
    mounts: Annotated[int, Ask("Its working weapon mounts", low=0, high=100)] = 0,
    hits: Annotated[int, Ask("Hits that damaged it this turn", low=0, high=100)] = 0,
    armed: Annotated[bool, Ask("It is armed", hint="An unarmed ship gives up once it is damaged")] = True,
) -> Outcome:
    """Whether a ship under attack surrenders. A damaged ship fights on if a secret 2D, plus this turn's hits
    and less its mounts, is under its morale."""
    fights = armed and fights_on(play, morale=morale, mounts=mounts, hits=hits)
    working = f"{play.dice.rolls[-1]}." if armed else "It is unarmed, so there is no roll."
    return Outcome(
        "" if fights else "The other ship signals its **surrender**.",
        f"{working} It fights on." if fights else working,
        {"fights": fights},
        odds=1 - at_least(morale, plus=hits - mounts) if armed else Fraction(0),
        summary=f"The other ship {'shows no sign of giving up' if fights else 'signals its surrender'}.",
    )
