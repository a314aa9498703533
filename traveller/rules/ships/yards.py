"""What a yard does: maintenance, repair, and fitting a computer."""

from decimal import Decimal
from typing import Annotated

from traveller.arguments import Ask
from traveller.calendar import DAY
from traveller.durations import format_duration
from traveller.effects import Effect, ledger_line
from traveller.errors import Refusal
from traveller.figures import counted, format_credits, format_number
from traveller.names import choose
from traveller.procedures import NextRule, Outcome, Play, procedure
from traveller.rows import one_column
from traveller.rules.ships.computers import (
    Model,
    Saving,
    TechLevel,
    computer_effect,
    computer_of,
    price_of,
    skills_of,
)
from traveller.rules.ships.overruling import Anyway, afford, insist, ship_of
from traveller.rules.ships.ports import Arranged, Port, PortClass, port_for
from traveller.rules.ships.rates import maintenance_cost
from traveller.rules.ships.whereabouts import need_port
from traveller.ships.describing import describe_computer, the_ship
from traveller.summaries import and_list, brief, roughly, summarise
from traveller.wording import listed

Cost = Annotated[Decimal | None, Ask("Cost, if not the usual", low=0, unit="credits", is_rare=True)]


def _yard_for(play: Play, port: str, arranged: bool, anyway: bool) -> Port:
    ship = ship_of(play)
    yard = port_for(play, ship, port, arranged=arranged)
    need_port(play, ship, anyway)
    insist(yard.yard, yard.lacks("yard"), anyway)
    return yard


def _taking(seconds: int) -> str:
    return f", which takes {roughly(seconds)}" if seconds else ""


@procedure("maintain", "Have the ship maintained", group="Ships")
def maintain(
    play: Play,
    *,
    time: Annotated[int, Ask("Time in the yard", unit="duration")] = 2 * DAY,
    cost: Cost = None,
    port: PortClass = "",
    arranged: Arranged = False,
    anyway: Anyway = False,
) -> Outcome:
    """Routine work in a yard, due after every second jump. A ship that keeps accounts pays for it in its
    upkeep."""
    ship, yard = ship_of(play), _yard_for(play, port, arranged, anyway)
    is_covered = cost is None and ship.accounts != "none"
    if cost is None:
        cost = Decimal(0) if is_covered else maintenance_cost(play, ship)
    afford(play, cost, anyway)
    terms = "which its upkeep covers" if is_covered else f"for {format_credits(cost)}"
    return Outcome(
        f"The {ship.name} has {format_duration(time)} of maintenance, {terms}.",
        yard.note,
        {"cost": cost},
        seconds=time,
        effects=(Effect("jumps", to="0"), *ledger_line(-cost, f"maintenance of the {ship.name}")),
        summary=summarise(
            f"{the_ship(ship.name)} is serviced in the yard{_taking(time)}.",
            f"The bill is {format_credits(cost)}." if cost else "",
        ),
    )


@procedure("repair-ship", "Have the ship repaired", group="Ships")
def repair_ship(
    play: Play,
    *,
    systems: Annotated[
        tuple[str, ...],
        Ask(
            "Systems",
            hint="If blank, all that are damaged",
            among_for=lambda sheet: tuple(sheet.ship.damage) if sheet.ship else (),
            rows=one_column("Add a system", "System"),
        ),
    ] = (),
    time: Annotated[
        int | None, Ask("Time in the yard", unit="duration", hint="If blank, a day a hit")
    ] = None,
    cost: Cost = None,
    port: PortClass = "",
    arranged: Arranged = False,
    anyway: Anyway = False,
) -> Outcome:
    """Mends damage in a yard. Each hit takes a day, and costs as much as four weeks' maintenance."""
    ship = ship_of(play)
    if not ship.damage:
        raise Refusal(f"The {ship.name} has no damage.")
    named = [choose(system, ship.damage, what="a damaged system") for system in systems]
    mended = {system: hits for system, hits in ship.damage.items() if system in named or not named}
    yard, hits = _yard_for(play, port, arranged, anyway), sum(mended.values())
    cost = hits * maintenance_cost(play, ship) if cost is None else cost
    afford(play, cost, anyway)
    seconds = hits * DAY if time is None else time
    parts = and_list((brief(system.lower(), 4) for system in mended), rest="other parts")
    return Outcome(
        f"The yard mends {counted(hits, 'hit')} on the {ship.name} ({listed(*mended)}) in "
        f"{format_duration(seconds)}, for {format_credits(cost)}.",
        yard.note,
        {"hits": hits, "cost": cost},
        seconds=seconds,
        effects=(
            *(Effect("damage", system, -taken) for system, taken in mended.items()),
            *ledger_line(-cost, f"repairs to the {ship.name}"),
        ),
        summary=summarise(
            f"The yard repairs the {parts} of {the_ship(ship.name)}{_taking(seconds)}.",
            f"The bill is {format_credits(cost)}." if cost else "",
        ),
    )


@procedure("buy-computer", "Buy a ship's computer", group="Ships")
def buy_computer(
    play: Play,
    *,
    model: Model,
    tl: TechLevel = 11,
    saving: Saving = "price",
    trade_in: Annotated[Decimal, Ask("Trade-in for the old one", low=0, unit="credits")] = Decimal(0),
    port: PortClass = "",
    arranged: Arranged = False,
    anyway: Anyway = False,
) -> Outcome:
    """Has a yard replace the ship's computer. Any difference in mass comes out of the hold, or goes to it."""
    ship, yard = ship_of(play), _yard_for(play, port, arranged, anyway)
    if (here := play.here) and here.tech_level is not None:
        insist(tl <= here.tech_level, f"{here} is only TL {here.tech_level}.", anyway)
    if (old := ship.computer) and old.mind:
        insist(False, f"It would be the end of the AI {old.mind}.", anyway)
    new, cost = computer_of(play, model, tl, saving), price_of(play, model, tl, saving) - trade_in
    afford(play, max(cost, Decimal(0)), anyway)
    effects = [computer_effect(new), *ledger_line(-cost, f"a Model/{model} computer for the {ship.name}")]
    if old and old.tons and (hold := max(ship.hold + old.tons - new.tons, Decimal(0))) != ship.hold:
        insist(ship.load <= hold, "The hold is too full to make room for it.", anyway)
        effects.append(Effect("ship", ship.name, to=f"hold {format_number(hold)}"))
    choice = f" Its name and {skills_of(new) - 1} skills are still to be chosen." if new.is_ai else ""
    return Outcome(
        f"The {ship.name} has a new computer ({describe_computer(new)}), for {format_credits(cost)}.{choice}",
        yard.note,
        {"capacity": new.capacity, "ai": new.is_ai, "price": cost},
        effects=tuple(effects),
        then=(NextRule.of("wake-ai"),) if new.is_ai else (),
        summary=summarise(
            f"The yard fits {the_ship(ship.name)} with a new Model/{model} computer.",
            f"The bill is {format_credits(cost)}." if cost > 0 else "",
            f"The old one pays for it, with {format_credits(-cost)} to spare." if cost < 0 else "",
            "It is large enough to have a mind of its own." if new.is_ai else "",
        ),
    )
