"""All that a new rule needs to import. `docs/api.md` describes each name."""

from traveller.arguments import Ask
from traveller.calendar import DAY, HOUR, MINUTE, WEEK, format_date, parse_date
from traveller.dice import GivenDice
from traveller.durations import format_duration, parse_duration
from traveller.effects import Effect, parse_effects
from traveller.errors import Refusal
from traveller.everyday import recognise
from traveller.places import parse_place
from traveller.procedures import JourneyLeg, NextRule, Outcome, Play, procedure
from traveller.rules.asking import Mod, Where
from traveller.rules.ships.crew import stand_in
from traveller.sheets import Sheet
from traveller.summaries import summarise
from traveller.tables import Table, results

__all__ = [
    "DAY",
    "HOUR",
    "MINUTE",
    "WEEK",
    "Ask",
    "Effect",
    "GivenDice",
    "JourneyLeg",
    "Mod",
    "NextRule",
    "Outcome",
    "Play",
    "Refusal",
    "Sheet",
    "Table",
    "Where",
    "format_date",
    "format_duration",
    "parse_date",
    "parse_duration",
    "parse_effects",
    "parse_place",
    "procedure",
    "recognise",
    "results",
    "stand_in",
    "summarise",
]
