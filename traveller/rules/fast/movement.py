"""Getting about on foot."""

from decimal import Decimal
from fractions import Fraction
from math import ceil
from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.calendar import HOUR
from traveller.durations import format_duration
from traveller.figures import counted, format_number
from traveller.procedures import JourneyLeg, Outcome, Play, procedure
from traveller.summaries import brief, roughly, summarise

ROUND = 15
"""Seconds in a round of personal combat."""
MOVE = 20
"""Metres in a round while doing something else. A run is twice that."""
KM_AN_HOUR = 5
SLOWING = {"easy": 1, "hard": 2, "severe": 4}


@procedure("walk", "Travel on foot", group="Travel")
def walk(
    play: Play,
    *,
    km: Annotated[Decimal, Ask("Kilometres", low=0, high=50_000)],
    going: Annotated[
        Literal["easy", "hard", "severe"], Ask("The going", hint="Odd gravity, rough ground or crowds")
    ] = "easy",
    to: Annotated[str, Ask("The place where it ends")] = "",
) -> Outcome:
    """How long a walk takes. The pace is five kilometres an hour, without rests. Hard going halves that, and
    severe going quarters it."""
    seconds = ceil(Fraction(km) * HOUR * SLOWING[going] / KM_AN_HOUR)
    where = f" to {to}" if to else ""
    how = "" if going == "easy" else f" over {going} going"
    return Outcome(
        f"{play.name} walks {format_number(km)} km{where}{how}, which takes {format_duration(seconds)}.",
        seconds=seconds,
        legs=(JourneyLeg(seconds, to),) if to else (),
        summary=summarise(
            f"{brief(play.name)} walks {format_number(km)} km{f' to {brief(to)}' if to else ''}{how}.",
            f"It takes {roughly(seconds)}." if seconds else "",
        ),
    )


@procedure("dash", "Cross ground in a fight", group="Combat")
def dash(
    play: Play,
    *,
    metres: Annotated[int, Ask("Metres", low=1, high=25_000)],
    acting: Annotated[bool, Ask("Doing something else on the way")] = False,
) -> Outcome:
    """How long it takes to cover a distance in a fight. A round of 15 seconds covers 40 metres at a run, or
    20 while shooting or doing anything else."""
    rounds = ceil(Fraction(metres, MOVE if acting else 2 * MOVE))
    how = "with an action in each" if acting else "at a run"
    return Outcome(
        f"{play.name} covers {counted(metres, 'metre')} in {counted(rounds, 'round')}, {how}.",
        values={"rounds": rounds},
        seconds=rounds * ROUND,
        summary=summarise(
            f"{brief(play.name)} {'advances' if acting else 'sprints'} {counted(metres, 'metre')}.",
            f"It takes {roughly(rounds * ROUND)}." if rounds > 1 else "",
        ),
    )
