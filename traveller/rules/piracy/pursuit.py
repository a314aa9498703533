"""Closing with a victim, and the turns from the first shot until it gives up or is safe.

The text's Table 3, for a fight inside a gas giant, is lost, so the weather here is a stand-in.
"""

from dataclasses import dataclass, field
from math import ceil
from typing import Annotated, Literal, NamedTuple

from traveller.arguments import Ask
from traveller.calendar import HOUR
from traveller.figures import counted
from traveller.procedures import Play
from traveller.rules.asking import ask_modifier
from traveller.rules.fast.checks import Modifier, roll_check
from traveller.rules.fights import Log
from traveller.rules.piracy.chases import AMBUSHES, MEDIUM_KM, ON_ICE, SHORT_KM, VERY_LONG_KM, Chase
from traveller.rules.piracy.interception import (
    TURN,
    plot_course,
    roll_pilot,
    run_hours,
    turns_evaded,
    turns_in,
)
from traveller.rules.piracy.morale import fights_on
from traveller.rules.piracy.prey import Prey
from traveller.rules.piracy.victims import roll_arms
from traveller.rules.ships.flight import limit_km
from traveller.rules.ships.programs import PREDICT, interception_help
from traveller.rules.space_combat.damage import hit_list, suffer
from traveller.rules.space_combat.phases import exchange, fire
from traveller.rules.space_combat.vessels import Vessel
from traveller.space.worlds import World
from traveller.tables import Table
from traveller.wording import sentences

DIFFICULT = 10
GROUNDED = 2

Tactic = Annotated[
    Literal["call", "dive", "stay"],
    Ask("What a victim in a gas giant does", hint="To call for help, it climbs out for a turn", is_rare=True),
]
HULL_TONS_A_DIE = 200
MOST_DICE = 50


class Weather(NamedTuple):
    roll: int
    name: str
    attacks: Annotated[int, ask_modifier("Modifier to the ship's attacks")]
    damage: Annotated[int, Ask("Dice of damage", low=0, high=10)]
    storm: bool


WEATHER = Table(
    "piracy-weather",
    "Piracy, Table 3: inside a gas giant",
    (
        Weather(1, "clear air", 0, 0, False),
        Weather(4, "thick cloud", -1, 0, False),
        Weather(5, "turbulence", -2, 0, False),
        Weather(6, "a storm", -3, 0, True),
        Weather(7, "a storm with lightning", -3, 1, True),
    ),
    origin="invented",
    note="By the lowest roll of 1D, for each ship in each turn: +1 after a storm, +1 for diving, and -1 if "
    "the pilot makes 10+.",
)


def meet_weather(play: Play, vessel: Vessel, log: Log, *, after_storm: bool, dives: bool = False) -> Weather:
    hidden = not vessel.is_own
    purpose = f"Steering {vessel} in the clouds"
    check = roll_check(play, purpose, vessel.crew["pilot"], DIFFICULT, secret=hidden)
    plus = after_storm + dives - check.success
    roll = play.dice.roll(1, plus=plus, purpose=f"Weather for {vessel}", secret=hidden)
    weather = play.table(WEATHER).at(roll.total)
    points = play.dice.roll(weather.damage, purpose=f"Storm damage to {vessel}", secret=hidden).total
    harm = hit_list(suffer(play, vessel, points))
    words = sentences(f"- {check} {roll}: {weather.name}.", f"Damage: **{harm}**." if harm else "")
    log.tell("" if hidden else words, words)
    return weather


@dataclass
class Pursuit:
    play: Play
    own: Vessel
    prey: Prey
    chase: Chase
    tactic: str = "call"
    log: Log = field(default_factory=Log)

    def play_turn(self) -> str:
        """Play a turn and return its result. The player reads only what a bridge crew would see."""
        play, own, victim, chase = self.play, self.own, self.prey.vessel, self.chase
        self.log.tell(f"\n**Turn {chase.turn + 1}**, at {chase.km:,} km\n")
        first_roll = len(play.dice.rolls)
        roll_arms(play, self.prey)
        self.note_rolls(first_roll)
        ours, theirs = self._in_the_clouds() if chase.course == "skimming" else self._in_the_open()
        volleys = [fire(play, own, victim, chase.band, ours), fire(play, victim, own, chase.band, theirs)]
        exchange(play, volleys, self.log, shows_harm=False)
        first_roll = len(play.dice.rolls)
        chase.close_in()
        chase.end_turn(play)
        result = self._result(volleys[0].damaging)
        self.note_rolls(first_roll)
        return result

    def note_rolls(self, first: int) -> None:
        for roll in self.play.dice.rolls[first:]:
            if roll.secret:
                self.log.tell("", f"- {roll}.")

    def _in_the_open(self) -> tuple[Modifier, Modifier]:
        if not self.chase.called:
            self.chase.called = True
            self.log.tell(
                f"- {self.prey.vessel.title} sends a distress call, and jamming it raises the alarm."
            )
        return Modifier().plus(
            "a ship on the ground", GROUNDED if self.chase.course == ON_ICE else 0
        ), Modifier()

    def _in_the_clouds(self) -> tuple[Modifier, Modifier]:
        chase, victim = self.chase, self.prey.vessel
        weather = meet_weather(self.play, self.own, self.log, after_storm=chase.own_storm)
        ours, chase.own_storm = Modifier().plus(weather.name, weather.attacks), weather.storm
        if self.tactic == "call" and chase.turn and not chase.called:
            chase.called, chase.prey_storm = True, False
            self.log.tell(f"- {victim.title} climbs out of the clouds, and sends a distress call.")
            return ours, Modifier()
        if dives := self.tactic == "dive":
            self.log.tell(f"- {victim.title} dives deeper.")
        weather = meet_weather(self.play, victim, self.log, after_storm=chase.prey_storm, dives=dives)
        chase.prey_storm = weather.storm
        return ours.plus("a diving target", -dives), Modifier().plus(weather.name, weather.attacks)

    def _result(self, hits: int) -> str:
        play, victim, chase = self.play, self.prey.vessel, self.chase
        if self.own.is_disabled(play):
            return "lost"
        if victim.is_destroyed:
            return "destroyed"
        if victim.is_disabled(play):
            return "taken"
        if chase.last is not None and chase.turn >= chase.last and self._can_leave():
            return "escaped"
        if victim.ship.damage and not self.prey.is_q_ship and not self.prey.is_warship:
            mounts = len(victim.mounts(play))
            if not victim.ship.weapons or not fights_on(
                play, morale=self.prey.morale, mounts=mounts, hits=hits
            ):
                return "taken"
        return "interrupted" if chase.has_help else "undecided"

    def _can_leave(self) -> bool:
        victim = self.prey.vessel
        is_stranded = self.chase.course == "departing" and victim.ship.jump and not victim.ship.can_jump
        return bool(victim.thrust) and not is_stranded


def approach(pursuit: Pursuit, world: World | None, hours: int | None, mod: int) -> int:
    """Set the range and the last turn, and return the seconds before the first shot.

    Those seconds, and all that the player is told, rest only on open rolls and on how the victim looks.
    """
    first_roll = len(pursuit.play.dice.rolls)
    if pursuit.chase.course in AMBUSHES:
        seconds = _stalk(pursuit, hours, mod)
    else:
        seconds = _intercept(pursuit, limit_km(world), hours, mod)
    pursuit.log.tell("", "")
    pursuit.note_rolls(first_roll)
    pursuit.log.tell("", f"- The pirate has {counted(pursuit.chase.last or 0, 'turn')} in which to act.")
    return seconds


def _intercept(pursuit: Pursuit, km: int, hours: int | None, mod: int) -> int:
    play, own, prey, chase = pursuit.play, pursuit.own, pursuit.prey, pursuit.chase
    hours, lead = hours or run_hours(km, prey.thrust), prey.thrust - own.thrust
    is_arriving, chase.km, chase.limit_km = chase.course == "arriving", VERY_LONG_KM, km
    if not is_arriving:
        roll = play.dice.roll(1, purpose="The chase opens at short range on a 1")
        chase.km, chase.km_a_turn = SHORT_KM if roll.total == 1 else MEDIUM_KM, ceil(km / turns_in(hours))
        pursuit.log.tell(f"{roll}.")
    modifier = (
        own.at(play, "pilot").plus("circumstances", mod).plus(PREDICT, interception_help(play, own.ship))
    )
    plotted = plot_course(play, chase.course, hours, modifier, outrun=lead > 0)
    pursuit.log.tell(f"{plotted.account} The ship is {prey.looks}.")
    chase.last = plotted.turns
    if plotted.turns and not prey.is_warship and (is_arriving or lead <= 0):
        pilot = max(roll_pilot(play), prey.vessel.crew["pilot"].total)
        prey.vessel.crew["pilot"] = Modifier().plus("pilot", pilot)
        evaded = turns_evaded(play, victim=pilot, pirate=own.crew["pilot"].total, faster_by=lead)
        chase.last = max(plotted.turns - evaded, 0)
    return max(hours * HOUR - plotted.turns * TURN, 0) * is_arriving


def _stalk(pursuit: Pursuit, hours: int | None, mod: int) -> int:
    play, prey, chase = pursuit.play, pursuit.prey, pursuit.chase
    skill = pursuit.own.crew["pilot"].total + mod
    # The moon hides the pirate until short range.
    ship, stays, km = (
        ("landed", "gathers ice", SHORT_KM) if chase.course == ON_ICE else ("skimming", "skims", MEDIUM_KM)
    )
    roll = play.dice.roll(2, plus=-skill, purpose=f"Turns taken to close on the {ship} ship")
    if not hours:
        dice = min(ceil(prey.vessel.ship.tons / HULL_TONS_A_DIE), MOST_DICE)
        hours = play.dice.roll(dice, purpose=f"Hours that the victim {stays}", secret=True).total
    turns = max(roll.total, 1)
    chase.km, chase.last = km, max(turns_in(hours) - turns, 0)
    pursuit.log.tell(f"{roll}. The ship is {prey.looks}.")
    return turns * TURN
