"""How many turns a pirate has before the victim is safe."""

from dataclasses import dataclass
from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.calendar import HOUR
from traveller.dice import Roll
from traveller.figures import counted
from traveller.odds import at_least
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.asking import Mod, Where
from traveller.rules.fast.checks import Modifier
from traveller.rules.fast.circumstances import computer_help
from traveller.rules.ships.crew import best_hand, held_by_character
from traveller.rules.ships.flight import limit_km, travel_seconds
from traveller.rules.ships.overruling import remark_on_damage
from traveller.rules.ships.programs import PREDICT, interception_help
from traveller.rules.ships.whereabouts import own_ship
from traveller.rules.space_combat.vessels import Post
from traveller.summaries import roughly, summarise

TURN = 1000
TARGETS = {"arriving": 10, "departing": 6}
EVASION = 8

Hours = Annotated[
    int | None,
    Ask(
        "Hours of the victim's run",
        low=1,
        high=200,
        hint="If blank, from the size of the world",
        is_rare=True,
    ),
]


@dataclass(frozen=True)
class Interception:
    roll: Roll
    turns: int
    account: str


def turns_in(hours: int) -> int:
    return hours * HOUR // TURN


def run_hours(km: int, thrust: int) -> int:
    """Return a run's length in whole hours, from which the text works out its turns."""
    return max((travel_seconds(km, max(thrust, 1)) + HOUR // 2) // HOUR, 1)


def plot_course(play: Play, course: str, hours: int, modifier: Modifier, *, outrun: bool) -> Interception:
    roll = play.dice.roll(2, plus=modifier.total, purpose=f"Intercepting the {course} ship")
    margin = roll.total - TARGETS[course]
    if course == "arriving":
        turns = max(turns_in(hours) // 3 + margin, 0)
    else:
        turns = 1 if outrun else max(turns_in(hours) + min(margin, 0), 0)
    working = f"{roll} against {TARGETS[course]}+{modifier.clause}"
    result = (
        f"The course leaves **{counted(turns, 'turn')}** in which to act." if turns else "It is too late."
    )
    return Interception(roll, turns, f"{working}. {result}")


def roll_pilot(play: Play) -> int:
    return 2 if play.dice.roll(1, purpose="The victim has Pilot-2 on a 6", secret=True).total == 6 else 1


def turns_evaded(play: Play, *, victim: int, pirate: int, faster_by: int) -> int:
    """Roll the turns that evasion costs the pirate. `victim` and `pirate` are the pilots' skills."""
    plus = (victim >= 2) - pirate + max(faster_by, 0)
    roll = play.dice.roll(2, plus=plus, purpose=f"The victim evades on {EVASION}+", secret=True)
    return max(roll.total - EVASION, 0)


@procedure("intercept", "Intercept a ship", group="Piracy")
def intercept(
    play: Play,
    *,
    victim: Annotated[Literal["arriving", "departing"], Ask("The victim is")] = "departing",
    hours: Hours = None,
    world: Where = "",
    g: Annotated[int, Ask("The victim's acceleration in G", low=1, high=36)] = 1,
    evades: Annotated[bool, Ask("The victim tries to evade")] = False,
    mod: Mod = 0,
    post: Post = "pilot",
) -> Outcome:
    """Whether a pirate catches a ship, and how long there is to rob it. It is the pilot's roll alone, with
    piloting skill and the computer: 10+ for an arriving ship and 6+ for a departing one. It gives the turns
    of 1,000 seconds in which to act."""
    ship = play.sheet.ship
    hours = hours or run_hours(limit_km(play.world_if_known(world)), g)
    remark_on_damage(play)
    if post == "pilot":
        pilot = held_by_character(play, post)
    else:
        pilot = hand.modifier if (hand := best_hand(play, "pilot")) else Modifier()
    modifier = pilot.plus("circumstances", mod).plus(PREDICT, interception_help(play, ship))
    modifier += computer_help(play, ship.computer_rating if ship else "")
    lead = g - ship.working_thrust if ship else 0
    plotted = plot_course(play, victim, hours, modifier, outrun=lead > 0)
    turns, advice = plotted.turns, ""
    if evades and turns and (victim == "arriving" or lead <= 0):
        skills = {"victim": roll_pilot(play), "pirate": pilot.total}
        turns = max(turns - turns_evaded(play, **skills, faster_by=lead * (victim == "arriving")), 0)
        advice = f"{'. '.join(map(str, play.dice.rolls[-2:]))}. That leaves {counted(turns, 'turn')}."
    odds = at_least(TARGETS[victim], plus=modifier.total)
    # The turns that the victim's evasion takes off are secret.
    time = f"with {roughly(plotted.turns * TURN)} in which to act" if plotted.turns else "but it is too late"
    summary = summarise(f"{own_ship(play)} sets a course to cut off the {victim} ship, {time}.")
    values = {"turns": turns, "total": plotted.roll.total}
    return Outcome(plotted.account, advice, values, odds=odds, summary=summary)
