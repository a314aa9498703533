"""A jump as one action, from port to port."""

from typing import Annotated

from traveller.arguments import Ask
from traveller.figures import counted
from traveller.procedures import NextRule, Outcome, Play, procedure
from traveller.rules.asking import Destination, Mod, ask_digit
from traveller.rules.ships.flight import USUAL_SIZE, Size, Thrust
from traveller.rules.ships.jump_checks import PilotSkill, Start, fast_attempt, gurps_attempt, modifier_of
from traveller.rules.ships.navigation import (
    USUAL_OBSERVATIONS,
    Missed,
    NavigatorSkill,
    Observations,
    check_missed,
    navigate,
)
from traveller.rules.ships.overruling import Anyway
from traveller.rules.ships.ports import PortClass
from traveller.rules.ships.voyages import Fuelling, Voyage, check_mind, check_range, fuel_for
from traveller.rules.ships.whereabouts import Spot, destination, need_gas_giant, origin
from traveller.ships.ship import Ship
from traveller.skills import from_gurps
from traveller.space.worlds import World
from traveller.wording import paragraphs

Parsecs = Annotated[
    int | None, Ask("Parsecs", low=1, high=36, hint="If blank, from the map, or else 1", is_rare=True)
]


def _assumptions(play: Play, end: World, parsecs: int | None, sizes: list[int | None]) -> str:
    start = origin(play, end)
    assumed = []
    if parsecs is None and not start:
        assumed.append("1 parsec")
    elif parsecs is None and not play.here:
        assumed.append(f"the distance from {start}, the world last left")
    if None in sizes:
        assumed.append(f"size {USUAL_SIZE} for a world whose size is unknown")
    if not play.sheet.ship:
        assumed.append("a ship that is not on the sheet, so no fuel is counted")
    return f"Assumed: {'; '.join(assumed)}." if assumed else ""


@procedure("jump", "Jump to another world", group="Travel", is_local=True)
def jump(
    play: Play,
    *,
    to: Destination,
    observations: Observations = USUAL_OBSERVATIONS,
    start: Start = "clear",
    arrive: Annotated[Spot, Ask("Ending at")] = "port",
    parsecs: Parsecs = None,
    size: Size = None,
    to_size: Annotated[int | None, ask_digit("Size of the destination", is_rare=True)] = None,
    port: PortClass = "",
    g: Thrust = None,
    pilot: PilotSkill = None,
    navigator: NavigatorSkill = None,
    missed: Missed = None,
    mod: Mod = 0,
    anyway: Anyway = False,
) -> Outcome:
    """Takes the ship to another star. That covers the run out, the fuel, the jump check, the navigator's
    sightings and the run in. A ship that is short of fuel buys it first. If the dice destroy the ship, only
    you are told, and nothing happens until you confirm it."""
    here, end, ship = play.here, destination(play, to, off_map=bool(parsecs)), play.sheet.ship
    left = origin(play, end)
    distance = parsecs or (play.atlas.parsecs(left, end) if left else 1)
    check_missed(observations, missed)
    check_mind(play, anyway)
    if arrive == "gas giant":
        need_gas_giant(end, anyway)
    if ship:
        check_range(play, ship, end, distance, anyway)
    fuel = fuel_for(play, ship, distance, port, anyway) if ship else Fuelling()
    voyage = Voyage(play, end, arrive, g, to_size)
    voyage.set_out(distance, fuel.account, start, size)

    modifier = modifier_of(play, ship or Ship("ship"), start, unrefined=fuel.is_unrefined)
    modifier, skill = modifier.plus("circumstances", mod), navigator
    if play.sheet.system == "gurps":
        attempt = gurps_attempt(play, modifier, pilot, navigator)
        skill = navigator and from_gurps(navigator)
    else:
        attempt = fast_attempt(play, f"Jump to {end}", modifier, pilot)
    burned = fuel.burned(attempt.fuel)
    voyage.tell(attempt.account, f"The drive burns {counted(burned, 'ton')} of fuel." if burned else "")

    sizes = [here.size if here and size is None else size, end.size if to_size is None else to_size]
    advice, then = [attempt.advice, _assumptions(play, end, parsecs, sizes)], attempt.then
    values: dict[str, object] = {"result": attempt.result, "parsecs": distance, "fuel": burned}
    if attempt.jumped:
        flown = navigate(play, skill, observations, missed)
        voyage.cross(attempt, flown)
        values |= {"percent": flown.percent, "jump_seconds": flown.seconds}
        advice.append(flown.advice)
    else:
        voyage.stall(attempt)
        again = {"to": to, "observations": observations, "arrive": arrive, "parsecs": parsecs, "g": g}
        again |= {"to_size": to_size, "pilot": pilot, "navigator": navigator, "mod": mod or None}
        then = (NextRule.of("jump", **again, anyway=anyway or None),)
    return Outcome(
        "\n\n".join(voyage.paragraphs),
        paragraphs(*advice),
        values,
        seconds=voyage.seconds,
        legs=tuple(voyage.legs),
        effects=(*fuel.effects(attempt.fuel), *voyage.effects),
        odds=attempt.odds,
        then=then,
        summary=voyage.summary(attempt, fuel),
    )
