"""A fight inside a gas giant. The text's Table 3 is lost, so this is a stand-in."""

from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.procedures import Play
from traveller.rules.asking import ask_modifier
from traveller.rules.fast.checks import roll_check
from traveller.rules.fights import Log
from traveller.rules.space_combat.damage import hit_list, suffer
from traveller.rules.space_combat.vessels import Vessel
from traveller.tables import Table
from traveller.wording import sentences

DIFFICULT = 10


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
