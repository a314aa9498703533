"""An attempt to seize the character's ship from within."""

from typing import Annotated

from traveller.arguments import Ask
from traveller.odds import at_least
from traveller.procedures import NextRule, Outcome, Play, procedure
from traveller.rules.ships.overruling import ship_of
from traveller.rules.ships.programs import ANTI_HIJACK, program
from traveller.ships.describing import the_ship
from traveller.summaries import brief, so_many, summarise


@procedure("hijack", "Hijackers try for the bridge", group="Ships")
def hijack(
    play: Play,
    *,
    hijackers: Annotated[int | None, Ask("Hijackers", low=1, high=12, hint="1D, if blank")] = None,
) -> Outcome:
    """Whether hijackers get onto the bridge. They do unless the ship's AI has Anti-Hijack, which they beat
    only on 5 or less on 2D. It leaves a form for the fight with them."""
    ship = ship_of(play)
    most, working = program(play, ship, ANTI_HIJACK), []
    if not hijackers:
        working.append(play.dice.roll(1, purpose="Hijackers"))
        hijackers = working[-1].total
    if most:
        working.append(play.dice.roll(2, purpose=f"The hijackers get past Anti-Hijack on {most} or less"))
    is_taken = not most or working[-1].total <= most
    mind = brief(ship.computer.mind if ship.computer and ship.computer.mind else "the AI")
    they = "the hijacker" if hijackers == 1 else "the hijackers"
    if not is_taken:
        result = f"{mind} seals the doors in time, and keeps {they} off the bridge."
    else:
        result = f"{f'{mind} cannot keep' if most else 'no sealed door keeps'} {they} off the bridge."
    gang = f"{so_many(hijackers, 'hijacker')} {'tries' if hijackers == 1 else 'try'}"
    summary = summarise(f"{gang} to seize {the_ship(ship.name)}.", result)
    foes = "Hijacker, dagger" if hijackers == 1 else f"{hijackers} Hijackers, dagger"
    return Outcome(
        " ".join([*(f"{roll}." for roll in working), summary]),
        "The ship is theirs only when all who resist are beaten.",
        {"hijackers": hijackers, "bridge_taken": is_taken},
        odds=at_least(most + 1) if most else None,
        then=(NextRule.of("fight", foes=foes),),
        summary=summary,
    )
