"""Whether a jump works. The character's own rule set decides."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.calendar import DAY
from traveller.procedures import NextRule, Outcome, Play, procedure
from traveller.rules.asking import Mod
from traveller.rules.attempts import TURNS
from traveller.rules.fast.checks import Modifier, modifier_for, roll_check
from traveller.rules.fast.circumstances import computer_help
from traveller.rules.gurps.jumps import ASTROGATION, PILOTING, jump_odds, level_at_post, roll_jump
from traveller.rules.ships.crew import at_post
from traveller.rules.ships.overruling import remark_on_damage
from traveller.rules.ships.programs import JUMP, program
from traveller.rules.ships.whereabouts import own_ship
from traveller.ships.ship import JUMP_DRIVE, Ship
from traveller.summaries import roughly, summarise

TARGET = 8
JUMPS_BETWEEN_MAINTENANCE = 2
NEARNESS = {"clear": 0, "inside 100": -5, "inside 10": -10}

Start = Annotated[
    Literal["clear", "inside 100", "inside 10"],
    Ask("Diameters from the world at the jump", hint="Clear is 100 or more"),
]
PilotSkill = Annotated[
    int | None,
    Ask(
        "The pilot's skill",
        low=-5,
        high=30,
        hint="If blank, from the sheet or the crew. With Education, or else a GURPS level",
        is_rare=True,
    ),
]


@dataclass(frozen=True)
class Attempt:
    """The result of trying to jump, by either rule set."""

    result: str
    account: str
    odds: Fraction
    jumped: bool = True
    fuel: Fraction = Fraction(1)
    """The share of the jump's fuel that is burned."""
    lost_seconds: int = 0
    is_astray: bool = False
    """The ship is in some other system."""
    advice: str = ""
    then: tuple[NextRule, ...] = ()
    twist: str = ""
    """The summary's sentence for a critical roll."""


def modifier_of(
    play: Play,
    ship: Ship,
    start: str,
    *,
    unrefined: bool,
    computer: str = "",
    service: bool | None = None,
    jumps: int | None = None,
) -> Modifier:
    """Return the ship's modifier to a jump check. Whatever is not given is read from the ship."""
    remark_on_damage(play)
    is_service = ship.role != "civilian" if service is None else service
    overdue = max((ship.jumps if jumps is None else jumps) + 1 - JUMPS_BETWEEN_MAINTENANCE, 0)
    modifier = computer_help(play, computer or ship.computer_rating)
    modifier = modifier.plus("scout or military ship", 2 * is_service).plus("unrefined fuel", -unrefined)
    modifier = modifier.plus("the AI's flight plan", program(play, ship, JUMP))
    modifier = modifier.plus("damaged jump drive", -2 * bool(ship.hits(JUMP_DRIVE)))
    return modifier.plus("overdue maintenance", -overdue).plus(f"{start} diameters", NEARNESS[start])


def fast_attempt(play: Play, purpose: str, modifier: Modifier, pilot: int | None) -> Attempt:
    skill = max(("Starship Ops", "Engineering"), key=play.sheet.skill)
    if pilot is None:
        own = at_post(play, "pilot", modifier_for(play, "Education", skill), for_a_jump=True)
    else:
        own = Modifier((("pilot", pilot),))
    check = roll_check(play, purpose, own + modifier, TARGET)
    twist = TURNS[check.critical]
    if check.success:
        return Attempt("on target", str(check), check.odds, twist=twist)
    # The player's account is the same whatever this die shows, so that the referee is free to spare the ship.
    fate = play.dice.roll(1, purpose="A misjump destroys the ship on a 1", secret=True)
    late = play.dice.roll(1, purpose="Days lost to the misjump")
    is_doomed = fate.total == 1
    advice = (
        f"{fate}. **By the rule the ship is destroyed.** That waits for your word: as it stands, the draft "
        "has it arrive late. To confirm the loss, run lose-ship, and take the arrival out of the draft."
        if is_doomed
        else f"{fate}. The ship survives."
    )
    account = f"{check} The ship **misjumps**, and will come out off course. {late}."
    loss = NextRule.of("lose-ship", ship=play.sheet.aboard, cause="in a misjump")
    then = (loss,) if is_doomed and play.sheet.ship else ()
    lost = late.total * DAY
    return Attempt("misjump", account, check.odds, lost_seconds=lost, advice=advice, then=then, twist=twist)


def gurps_attempt(play: Play, modifier: Modifier, pilot: int | None, navigator: int | None) -> Attempt:
    """Make the two GURPS rolls for a jump. The ship's modifier counts on the pilot's."""
    levels = {
        "pilot": level_at_post(play, "pilot", PILOTING, pilot) + modifier.total,
        "navigator": level_at_post(play, "navigator", ASTROGATION, navigator),
    }
    rolled = roll_jump(play.dice, **levels)
    is_astray = rolled.result in ("misjump", "wrong place")
    return Attempt(
        rolled.result,
        f"The pilot has {modifier}. {rolled.account}" if modifier.parts else rolled.account,
        jump_odds(**levels),
        rolled.jumped,
        rolled.fuel,
        rolled.seconds,
        is_astray,
        "Where the ship comes out is yours to say: put the place in the draft." if is_astray else "",
    )


@procedure("jump-check", "Roll a jump check alone", group="Travel")
def jump_check(
    play: Play,
    *,
    start: Start = "clear",
    pilot: PilotSkill = None,
    computer: Annotated[str, Ask("Model of the computer", hint="1 to 9, or self-aware")] = "",
    military: Annotated[bool | None, Ask("A scout or military ship")] = None,
    unrefined: Annotated[bool | None, Ask("On unrefined fuel")] = None,
    jumps: Annotated[int | None, Ask("Jumps since maintenance", low=0, high=100)] = None,
    mod: Mod = 0,
) -> Outcome:
    """Whether a jump goes right, without moving the ship. It is Fast Traveller's check, with no fuel and no
    journey: 2D plus Education and Starship Ops or Engineering, for 8+. What is left blank comes from the ship
    in use."""
    ship = play.sheet.ship or Ship("ship")
    is_raw = bool(ship.unrefined) if unrefined is None else unrefined
    modifier = modifier_of(
        play, ship, start, unrefined=is_raw, computer=computer, service=military, jumps=jumps
    )
    attempt = fast_attempt(play, "Jump check", modifier.plus("circumstances", mod), pilot)
    values = {"success": attempt.result == "on target"}
    told = "enters jump on course"
    if attempt.lost_seconds:
        told = f"misjumps, and will come out {roughly(attempt.lost_seconds)} off course"
    summary = summarise(f"{own_ship(play)} {told}.", attempt.twist)
    return Outcome(
        attempt.account, attempt.advice, values, odds=attempt.odds, then=attempt.then, summary=summary
    )
