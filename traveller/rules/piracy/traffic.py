"""How often ships come by, and waiting for one."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

from traveller.arguments import Ask
from traveller.calendar import DAY, HOUR
from traveller.durations import format_duration, rough_duration
from traveller.errors import Refusal
from traveller.figures import counted
from traveller.names import find
from traveller.odds import at_least, format_odds
from traveller.procedures import JourneyLeg, NextRule, Outcome, Play, procedure
from traveller.rules.asking import Where
from traveller.rules.piracy.chases import AMBUSHES, ON_ICE, Course
from traveller.rules.piracy.fencing import Alert, is_alert
from traveller.rules.piracy.prey import Prey, write_prey
from traveller.rules.piracy.victims import check_tables, roll_victim
from traveller.rules.ships.flight import flight_to
from traveller.rules.ships.overruling import Anyway
from traveller.rules.ships.speculation import Population
from traveller.rules.ships.whereabouts import need_gas_giant, own_ship, spot_of, system_of
from traveller.space.worlds import World
from traveller.summaries import roughly, so_many, summarise, unmarked

HOURS_A_DAY = DAY // HOUR
SATELLITE = "Sa"
Days = Annotated[int, Ask("Days at most", low=1, high=60)]


def daily_chance(population: int) -> Fraction:
    return 1 - at_least(population)


def informant_field(play: Play, world: World | None) -> str:
    return f"Informant at {world or system_of(play) or 'this port'}"[:100].replace("=", "")


def _population(world: World | None, given: int | None) -> int:
    if given is not None:
        return given
    if not world or world.standard_population is None:
        raise Refusal("The population here is not known. Name a world, or give its digit, like population=5.")
    return world.standard_population


def arrivals(play: Play, population: int, days: int, after: int = 0) -> Iterator[int]:
    """Yield each ship's hour, from the start of the first day. `after` is the last ship's, if any."""

    def comes(purpose: str) -> bool:
        return play.dice.roll(2, purpose=f"{purpose} comes on a roll under {population}").total < population

    def hours() -> int:
        return play.dice.roll(1, purpose="Hours until the next ship may come").total

    for day in range(days):
        hour = after * (day == 0)
        if not hour:
            if not comes(f"On day {day + 1}, a ship"):
                continue
            yield day * HOURS_A_DAY + (hour := hours())
        while (hour := hour + hours()) < HOURS_A_DAY and comes("Another ship"):
            yield day * HOURS_A_DAY + hour


@procedure("traffic", "Roll a system's traffic", group="Piracy")
def traffic(play: Play, *, world: Where = "", days: Days = 1, population: Population = None) -> Outcome:
    """Which ships come and go in this system. A day brings a ship if 2D is under the population digit, and
    each ship may be followed by another."""
    digit = _population(play.world_if_known(world), population)
    hours = list(arrivals(play, digit, days))
    times = "; ".join(f"day {hour // HOURS_A_DAY + 1}, hour {hour % HOURS_A_DAY}" for hour in hours)
    ships = f"**{counted(len(hours), 'ship')}**: {times}" if hours else "**no ship**"
    account = f"A watch of {counted(days, 'day')} sees {ships}."
    first = f", {'the first ' if hours[1:] else ''}after {roughly(hours[0] * HOUR)}" if hours else ""
    summary = f"A watch of {so_many(days, 'day')} sees {so_many(len(hours), 'ship')} come by{first}."
    values = {"ships": len(hours), "hours": hours}
    return Outcome(account, values=values, odds=daily_chance(digit), summary=summary)


@procedure("lie-in-wait", "Lie in wait", group="Piracy", is_local=True)
def lie_in_wait(
    play: Play,
    *,
    victim: Annotated[
        Course, Ask("For a ship that is", hint="One that is skimming or on an ice moon is at the gas giant")
    ] = "departing",
    days: Days = 14,
    world: Where = "",
    population: Population = None,
    informant: Annotated[
        bool | None, Ask("With an informant in port", hint="If blank, as the sheet says", is_rare=True)
    ] = None,
    alert: Alert = None,
    after: Annotated[
        int, Ask("Hour of the day at which the last ship came", low=0, high=23, is_rare=True)
    ] = 0,
    anyway: Anyway = False,
) -> Outcome:
    """Flies to the world or its gas giant, and waits for a ship. It leaves two forms: to attack that ship,
    and to wait for the next."""
    ground = play.world_if_known(world)
    digit, is_ambush = _population(ground, population), victim in AMBUSHES
    if not daily_chance(digit):
        raise Refusal(f"No ship ever comes to a world of population {digit}. Choose another ground.")
    if is_ambush:
        need_gas_giant(ground, anyway)
    check_tables(play)
    flight = flight_to(play, spot_of(play), "gas giant" if is_ambush else "port", None, "near")
    hour = next(arrivals(play, digit, days, after), None)
    waited = ((days * HOURS_A_DAY if hour is None else hour) - after) * HOUR
    post = (
        "behind a moon of the gas giant"
        if victim == ON_ICE
        else "at the gas giant"
        if is_ambush
        else "in orbit"
    )
    flies = f"flies for {rough_duration(flight.seconds)}, and " if flight.seconds else ""
    account = f"{play.name} {flies}lies in wait {post} for {format_duration(waited)}. "
    notes = [f"The chance of a ship on any day is {format_odds(daily_chance(digit))}."]
    if not is_ambush:
        notes.append("A ship that stays long in orbit draws questions from customs.")
    elif ground and SATELLITE in ground.remarks.split():
        notes.append(
            f"{ground} is itself a moon. If it circles this gas giant, the port is too near for an ambush."
        )
    terms = {"victim": victim, "world": world, "alert": alert}
    watch = {"days": days, "population": population, "informant": informant, "anyway": anyway or None}
    then = [NextRule.of("lie-in-wait", **terms, **watch, after=(hour or 0) % HOURS_A_DAY or None)]
    if hour is None:
        seen, line = "**No ship** comes.", None
    else:
        first_roll, prey = len(play.dice.rolls), roll_victim(play, alert=is_alert(play, alert))
        if informant is None:
            informant = bool(find(play.sheet.fields, informant_field(play, ground)))
        seen, line = _sighting(prey, victim, informant), write_prey(play, prey)
        notes.insert(0, f"{'. '.join(map(str, play.dice.rolls[first_roll:]))}. The ship: {line}.")
        then.insert(0, NextRule.of("raid", prey=line, **terms))
    seconds = flight.seconds + waited
    legs = (flight, JourneyLeg(waited, flight.place)) if flight.seconds and system_of(play) else ()
    summary = summarise(f"{own_ship(play)} lies in wait {post} for {roughly(waited)}.", unmarked(seen))
    return Outcome(
        account + seen, " ".join(notes), {"prey": line}, seconds, legs, then=tuple(then), summary=summary
    )


def _sighting(prey: Prey, course: str, is_told: bool) -> str:
    seen = {
        "departing": f"Then {prey.looks} leaves the port.",
        "arriving": f"Then a ship of about {prey.vessel.ship.tons:,} tons comes out of jump.",
        "skimming": f"Then {prey.looks} dips into the clouds to skim.",
        ON_ICE: f"Then {prey.looks} lands on the ice to refuel.",
    }[course]
    if not is_told:
        return seen
    papers = f", carrying {prey.carrying}" if prey.carrying else ""
    if prey.high_passengers:
        papers += f", with {counted(prey.high_passengers, 'high passenger')}"
    listing = prey.looks if course == "arriving" else "outbound" if course == "departing" else "refuelling"
    return f"{seen} The informant has it listed as {listing}{papers}."
