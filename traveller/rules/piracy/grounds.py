"""Planning a raid: where to hunt, who will talk, where to hide, and what the wait costs."""

import re
from decimal import Decimal
from typing import Annotated

from traveller.arguments import Ask
from traveller.effects import Effect, ledger_line
from traveller.figures import counted, format_credits, to_cents
from traveller.odds import at_least, format_odds
from traveller.procedures import NextRule, Outcome, Play, procedure
from traveller.rules.asking import Mod, Where
from traveller.rules.attempts import TURNS
from traveller.rules.fast.checks import check
from traveller.rules.piracy.interception import run_hours, turns_in
from traveller.rules.piracy.traffic import daily_chance, informant_field
from traveller.rules.ships.flight import limit_km
from traveller.rules.ships.overruling import ship_of
from traveller.rules.ships.upkeep import period_costs
from traveller.ships.describing import the_ship
from traveller.space.codes import PIRATE_BASES
from traveller.space.worlds import World
from traveller.summaries import and_list, brief, summarise
from traveller.wording import listed

VERDICTS = ("good", "poor", "risky", "empty")
_PROSPECTS = {
    "good": "The charts promise good hunting at {best}.",
    "poor": "The charts promise only poor hunting, at {best}.",
    "risky": "The charts promise hunting only at {best}, and it is risky.",
    "empty": "The charts show nowhere near {near} where ships call.",
}
MOST_LISTED, MOST_OFFERED = 12, 3
FEW_PEOPLE, LOW_TECH, NEIGHBOURING = 4, 5, 2
BASE_THROW = 12
WEEKS_A_PERIOD = 4


def _is_outside_the_imperium(world: World) -> bool:
    """Whether the map says so. A client state is outside, and the house rules' class B is always Imperial."""
    is_imperial = re.match(r"(?i)im|dd$|(?:the )?(?:third |3rd )?imperium", world.allegiance)
    return bool(world.allegiance) and not is_imperial and world.scheme != "house"


def _assess(play: Play, world: World) -> tuple[str, str]:
    """Judge a world as a hunting ground. Return the verdict, and the words that follow it."""
    people, near = world.standard_population, play.atlas.within(world, NEIGHBOURING) if world.sector else None
    if not people or not daily_chance(people):
        return "empty", ", as far as the map shows." if people is None else ". No ships call."
    is_unguarded = world.port == "B" and _is_outside_the_imperium(world) and not world.has_naval_base
    risks = listed(
        "warships likely at the port" if world.port in ("A", "B") and not is_unguarded else "",
        "a naval base" if world.has_naval_base else "",
        "a red zone" if world.zone == "red" else "",
    )
    is_remote = near is not None and all((it.standard_population or 0) <= FEW_PEOPLE for it in near)
    faults = listed(
        "" if world.services.fuel else "no regular trade at the port",
        "few people" if people <= FEW_PEOPLE else "",
        "little technology" if world.tech_level is not None and world.tech_level <= LOW_TECH else "",
        "no populous neighbour" if is_remote else "",
    )
    turns = turns_in(run_hours(limit_km(world), 1))
    giant = " It has a gas giant." if world.gas_giants else ""
    port = " Its class B port is outside the Imperium, and may well be unguarded." if is_unguarded else ""
    facts = (
        f"Chance of a ship a day: {format_odds(daily_chance(people))}. Turns in which to catch a 1G ship: "
        f"{turns} departing, {turns // 3} arriving.{giant}{port}"
    )
    drawbacks = f" ({listed(risks, faults)})" if risks or faults else ""
    return "risky" if risks else "poor" if faults else "good", f"{drawbacks}. {facts}"


@procedure("hunting-grounds", "Choose a hunting ground", group="Piracy")
def hunting_grounds(
    play: Play,
    *,
    world: Where = "",
    parsecs: Annotated[
        int | None, Ask("Parsecs around it", low=1, high=6, hint="If blank, the ship's jump")
    ] = None,
) -> Outcome:
    """Ranks this world and those in reach by their ports, people, technology and neighbours."""
    centre, ship = play.world(world), play.sheet.ship
    reach = parsecs or min(max(ship.jump, 1) if ship else 2, 6)
    worlds = [centre, *(play.atlas.within(centre, reach) if centre.sector else ())]
    weighed = [(it, *_assess(play, it)) for it in worlds]
    weighed.sort(key=lambda row: (VERDICTS.index(row[1]), -(row[0].standard_population or 0)))
    lines = [f"Hunting grounds within {counted(reach, 'parsec')} of {centre}:", ""]
    for it, verdict, why in weighed[:MOST_LISTED]:
        profile = "" if it.label == it.uwp else f" ({it.uwp})"
        lines.append(f"- {it}{profile}: **{verdict}**{why}")
    hopeful = [it for it, verdict, _ in weighed if verdict != "empty"]
    here = play.here
    jumps = [
        it
        for it in hopeful
        if here and it.sector and 0 < play.atlas.parsecs(here, it) <= (ship.jump if ship else reach)
    ]
    can_wait = centre in hopeful and (centre == here or not centre.sector)
    then = [NextRule.of("lie-in-wait", world=world)] if can_wait else []
    then += [NextRule.of("jump", to=it.label, arrive="jump limit") for it in jumps[:MOST_OFFERED]]
    best = and_list(
        (brief(str(it), 4) for it, verdict, _ in weighed if verdict == weighed[0][1]), rest="others"
    )
    return Outcome(
        "\n".join(lines),
        "This subsector is on alert after a recent raid." if play.raids_nearby else "",
        {"verdicts": {it.label: verdict for it, verdict, _ in weighed}},
        then=tuple(then),
        summary=_PROSPECTS[weighed[0][1]].format(near=brief(str(centre)), best=best),
    )


@procedure("informant", "Find an informant in port", group="Piracy")
def informant(
    play: Play,
    *,
    world: Where = "",
    fee: Annotated[Decimal, Ask("Fee, if one is found", low=0, unit="credits")] = Decimal(0),
    mod: Mod = 0,
) -> Outcome:
    """Looks for someone who will tip a pirate off about ships. The roll is Intelligence and Streetwise, for
    8+. From then on, a pirate who waits here is told what each ship is and what it carries."""
    field = informant_field(play, play.world_if_known(world))
    found = check(play, "Finding an informant", trait="Intelligence", skill="Streetwise", mod=mod)
    finds = (
        "and finds someone who will pass on the shipping lists" if found.success else "but nobody will talk"
    )
    paid = f"The fee is {format_credits(fee)}." if fee and found.success else ""
    summary = summarise(f"{brief(play.name)} asks around the port, {finds}.", paid, TURNS[found.critical])
    if not found.success:
        return Outcome(f"{found} Nobody will talk.", values=found.values, odds=found.odds, summary=summary)
    effects = (Effect("field", field, to="yes"), *ledger_line(-fee, "an informant's fee"))
    account = f"{found} Someone in the port will pass on the shipping lists."
    return Outcome(account, values=found.values, effects=effects, odds=found.odds, summary=summary)


@procedure("pirate-base", "Is there a pirate base?", group="Piracy")
def pirate_base(play: Play, *, world: Where = "") -> Outcome:
    """Whether pirates have a hideout in this system. It takes a secret 12 on 2D, at any world without a class
    A port. Only you are told."""
    there, unseen = play.world_if_known(world), "Nothing gives away whether pirates have a base here."
    if there and not set(there.bases).isdisjoint(PIRATE_BASES):
        return Outcome("", f"The map shows a pirate base at {there}.", {"base": True}, summary=unseen)
    if there and there.port == "A":
        return Outcome(
            "", f"{there} has a class A port, so it has no pirate base.", {"base": False}, summary=unseen
        )
    roll = play.dice.roll(2, purpose=f"A pirate base on {BASE_THROW}", secret=True)
    verdict = "There is a **pirate base**." if roll.total >= BASE_THROW else "There is none."
    return Outcome(
        "",
        f"{roll}. {verdict}",
        {"base": roll.total >= BASE_THROW},
        odds=at_least(BASE_THROW),
        summary=unseen,
    )


@procedure("running-costs", "What a week of waiting costs", group="Piracy", is_lookup=True)
def running_costs(play: Play) -> Outcome:
    """The weekly costs of the ship in use, before fuel. Nothing is charged here, since upkeep follows the
    clock."""
    ship = ship_of(play)
    costs = {name: to_cents(cost / WEEKS_A_PERIOD) for name, cost in period_costs(play, ship).items() if cost}
    total = sum(costs.values(), Decimal(0))
    mortgage = to_cents(ship.mortgage.payment / WEEKS_A_PERIOD * bool(ship.mortgage.payments))
    lines = [f"- {name}: {format_credits(cost)}" for name, cost in costs.items()]
    account = "\n".join([f"The {ship.name} costs **{format_credits(total)} a week**.", "", *lines]).strip()
    if mortgage:
        account += f"\n\nThe mortgage is {format_credits(mortgage)} a week more."
    more = f", and its mortgage {format_credits(mortgage)} more" if mortgage else ""
    summary = summarise(f"{the_ship(ship.name)} costs {format_credits(total)} a week to run{more}.")
    return Outcome(account, values={"weekly": total, "mortgage": mortgage}, summary=summary)
