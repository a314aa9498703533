"""Travel as a passenger."""

from decimal import Decimal
from itertools import pairwise
from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.calendar import WEEK
from traveller.durations import rough_duration
from traveller.effects import Effect, ledger_line
from traveller.errors import Refusal
from traveller.figures import counted, format_credits
from traveller.names import find
from traveller.procedures import JourneyLeg, Outcome, Play, procedure
from traveller.rules.asking import Destination
from traveller.rules.ships.flight import limit_km, travel_seconds
from traveller.rules.ships.overruling import Anyway, afford
from traveller.rules.ships.rates import rate
from traveller.rules.ships.whereabouts import destination, origin
from traveller.space.worlds import World
from traveller.summaries import and_list, brief, roughly, summarise
from traveller.wording import sentences

LINER_THRUST = 1


def _stops(play: Play, end: World, jump: int, jumps: int | None) -> list[World | None]:
    """Return the worlds on the way, from the start to the end. One that is on no map is None."""
    if jumps or not (here := origin(play, end)):
        return [play.here, *[None] * ((jumps or 1) - 1), end]
    if not (route := play.atlas.route(here, end, jump)):
        raise Refusal(
            f"No ship of jump {jump} can get from {here} to {end}. To overrule this, give a higher jump, "
            "or the number of jumps."
        )
    return list(route.worlds)


def _legs(stops: list[World | None], layover: int) -> list[JourneyLeg]:
    legs, under_way = [], f"in transit to {stops[-1]}"
    for start, end in pairwise(stops):
        out, in_ = (travel_seconds(limit_km(world), LINER_THRUST) for world in (start, end))
        stop = end.label if end else under_way
        legs += [JourneyLeg(out + WEEK, under_way), JourneyLeg(in_, stop), JourneyLeg(layover, stop)]
    return [leg for leg in legs[:-1] if leg.seconds]


@procedure("passage", "Book a passage", group="Travel")
def passage(
    play: Play,
    *,
    to: Destination,
    class_: Annotated[Literal["high", "middle", "low"], Ask("Class of passage")] = "middle",
    jump: Annotated[int, Ask("Jump rating of the ships", low=1, high=6)] = 2,
    jumps: Annotated[
        int | None, Ask("Jumps", low=1, high=100, hint="If blank, from the map, or else 1", is_rare=True)
    ] = None,
    layover: Annotated[int, Ask("Time in port between jumps", unit="duration")] = 0,
    tickets: Annotated[bool, Ask("Use tickets from the sheet first", is_rare=True)] = True,
    fare: Annotated[
        Decimal | None, Ask("Fare a jump, if not the usual", low=0, unit="credits", is_rare=True)
    ] = None,
    anyway: Anyway = False,
) -> Outcome:
    """Carries the character on other people's ships, by the fewest jumps. Each jump takes a week, with the
    runs out and in, and costs one fare or ticket."""
    end = destination(play, to, off_map=bool(jumps))
    stops, ticket = _stops(play, end, jump, jumps), f"{class_.title()} Passage"
    count, price = len(stops) - 1, rate(play, f"{class_} passage") if fare is None else fare
    used = min(find(play.sheet.gear, ticket) or 0, count) if tickets and price else 0
    afford(play, cost := price * (count - used), anyway)
    legs = _legs(stops, layover)
    seconds = sum(leg.seconds for leg in legs)
    via = ", ".join(world.label for world in stops[1:-1] if world)
    paid = [counted(used, "ticket")] if used else []
    if cost:
        paid.append(format_credits(cost))
    effects, notes = [Effect("gear", ticket, -used)] if used else [], []
    if not jumps and not origin(play, end):
        notes.append("The distance is not known, so one jump is assumed.")
    if play.sheet.ship:
        effects.append(Effect("aboard"))
        notes.append(f"The {play.sheet.aboard} stays behind, and its upkeep goes on.")
    stops_told = and_list((brief(world.label, 4) for world in stops[1:-1] if world), rest="other worlds")
    summary = summarise(
        f"{brief(play.name)} travels to {brief(str(end))} by {class_} passage"
        f"{f', by way of {stops_told}' if via else ''}, and arrives after {roughly(seconds)}.",
        f"The journey costs {' and '.join(paid) or 'nothing'}.",
    )
    return Outcome(
        f"{play.name} travels to **{end}** by {class_} passage{f', by way of {via}' if via else ''}: "
        f"{counted(count, 'jump')} in {rough_duration(seconds)}, for {' and '.join(paid) or 'nothing'}.",
        sentences(*notes),
        {"jumps": count, "cost": cost, "tickets": used},
        seconds=seconds,
        legs=tuple(legs),
        effects=(*effects, *ledger_line(-cost, f"{class_} passage to {end}")),
        summary=summary,
    )
