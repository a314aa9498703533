"""Carrying things off: cargo and valuables, hostages, guns and craft."""

from collections import Counter
from decimal import Decimal
from math import ceil
from typing import Annotated

from traveller.arguments import Ask
from traveller.calendar import MINUTE
from traveller.durations import rough_duration
from traveller.effects import Effect, ledger_line
from traveller.errors import Refusal
from traveller.figures import counted, format_credits, to_cents
from traveller.names import choose
from traveller.procedures import Outcome, Play, procedure
from traveller.rows import one_column
from traveller.rules.asking import Mod
from traveller.rules.fast.checks import Modifier, roll_check
from traveller.rules.piracy.boarding import Boarding, has_engineer
from traveller.rules.piracy.chases import ChaseLine
from traveller.rules.piracy.fencing import HOSTAGE, keep_valuables, valuables_held
from traveller.rules.piracy.holds import dearest_first, lots_told
from traveller.rules.piracy.interception import TURN
from traveller.rules.piracy.prey import CRAFT, PreyLine
from traveller.rules.ships.crew import HIRED_SKILL
from traveller.rules.ships.goods import GOODS, stolen
from traveller.rules.ships.overruling import ship_of
from traveller.ships.describing import the_ship
from traveller.summaries import and_list, brief, roughly, so_many
from traveller.wording import listed

LOAD_TONS = 10
BRISK, SLOW = 6 * MINUTE, 15 * MINUTE
HANDLING = 8
HANDS_A_POINT, MOST_HELP = 4, 2


@procedure("plunder", "Take the cargo and valuables", group="Piracy")
def plunder(
    play: Play,
    *,
    prey: PreyLine,
    chase: ChaseLine = "",
    goods: Annotated[
        tuple[str, ...],
        Ask(
            "Goods to take, in order",
            hint="If blank, all, the dearest first",
            rows=one_column("Add goods", "Goods", GOODS),
        ),
    ] = (),
    turns: Annotated[int, Ask("Turns to spend at most", low=1, high=100)] = 100,
    handler: Annotated[int, Ask("The cargo handler's skill", low=-3, high=10)] = HIRED_SKILL,
    cash: Annotated[int, Ask("Percentage of the safe that is cash", low=0, high=100, is_rare=True)] = 20,
    mod: Mod = 0,
) -> Outcome:
    """Empties the safe, and moves as much cargo as there is room and time for. A load of ten tons takes six
    minutes if the handler makes 8+, and fifteen if not."""
    visit, ship = Boarding.of(play, prey, chase), ship_of(play)
    held, safe = dict(visit.prey.vessel.ship.cargo), visit.prey.safe
    order = [choose(name, held, what="in the victim's hold") for name in goods]
    order = list(dict.fromkeys(order)) or [name for name, _ in dearest_first(play, held)]
    wanted = min(sum((held[name] for name in order), Decimal(0)), ship.free_hold)
    if not wanted and not safe:
        raise Refusal(
            "There is nothing to take, or no room for it. To learn what a victim carries, run board."
        )
    sentences, effects, seconds, moved = list[str](), list[Effect](), 0, Decimal(0)
    told = []
    if wanted:
        helpers = min(sum(ship.crew.values()) // HANDS_A_POINT, MOST_HELP)
        modifier = Modifier().plus("handler", handler).plus("helpers", helpers).plus("circumstances", mod)
        check = roll_check(play, "Shifting the cargo", modifier, HANDLING)
        pace = BRISK if check.success else SLOW
        seconds = visit.chase.spend(play, min(ceil(wanted / LOAD_TONS), turns * TURN // pace) * pace)
        moved = room = min(wanted, Decimal(seconds // pace * LOAD_TONS))
        for name in order:
            if tons := min(held[name], room):
                effects.append(Effect("cargo", stolen(name), tons))
                held[name], room = held[name] - tons, room - tons
        lots = listed(*(f"{counted(it.by or 0, 'ton')} of {it.name[7:]}" for it in effects)) or "nothing"
        sentences.append(f"{check} In {rough_duration(seconds)}, the {ship.name} takes aboard {lots}.")
        taken = lots_told((it.name.removeprefix("Stolen "), Decimal(it.by or 0)) for it in effects)
        told.append(
            f"In {roughly(seconds)}, {the_ship(ship.name)} takes aboard {taken}."
            if taken
            else "There is no time to shift any cargo."
        )
        visit.alter(cargo=held)
    if safe:
        coin, visit.prey.safe = to_cents(safe * cash / 100), Decimal(0)
        effects += ledger_line(coin, f"from the safe of {visit.prey.vessel}")
        if coin < safe:
            effects.append(keep_valuables(valuables_held(play.sheet) + safe - coin))
        sentences.append(
            f"The safe yields {format_credits(coin)} in cash, and {format_credits(safe - coin)} in bonds and "
            "jewellery that will need a fence."
        )
        cash_told = f"{format_credits(coin)} in cash" if coin else ""
        rest = f"{format_credits(safe - coin)} in bonds and jewellery" if coin < safe else ""
        told.append(f"The safe yields {and_list((cash_told, rest))}.")
    return visit.outcome(" ".join(sentences), seconds, *effects, told=told, tons=moved)


@procedure("take-hostages", "Take hostages", group="Piracy")
def take_hostages(play: Play, *, prey: PreyLine, chase: ChaseLine = "") -> Outcome:
    """Carries off the passengers who are worth a ransom."""
    visit = Boarding.of(play, prey, chase)
    number, visit.prey.hostages = visit.prey.hostages, 0
    if not number:
        raise Refusal("Nobody aboard is worth a ransom. To overrule this, give the victim “1 hostage”.")
    account = f"{play.name} takes {counted(number, 'hostage')} off {visit.prey.vessel}."
    advice = "Once a go-between is found, run ransom."
    told = [f"{brief(play.name)} takes {so_many(number, 'hostage')} off {visit.victim}."]
    return visit.outcome(
        account, 0, Effect("gear", HOSTAGE, number), advice=advice, told=told, hostages=number
    )


@procedure("strip-ship", "Strip the victim of guns and craft", group="Piracy")
def strip_ship(
    play: Play,
    *,
    prey: PreyLine,
    chase: ChaseLine = "",
    weapons: Annotated[
        bool | None, Ask("Take its weapons", hint="If blank, only with an engineer aboard")
    ] = None,
) -> Outcome:
    """Takes a small craft, if it fits in the hold. An engineer takes the weapons off in 1D turns, and each
    fills a ton."""
    visit, room = Boarding.of(play, prey, chase), ship_of(play).free_hold
    victim, craft = visit.prey.vessel, visit.prey.craft
    taken = {craft: CRAFT[craft]} if craft and CRAFT[craft] <= room else {}
    mounts = [mount.name for mount in victim.mounts(play)]
    wants_guns = has_engineer(play) if weapons is None else weapons
    guns = mounts[: int(room - sum(taken.values())) * wants_guns]
    if not taken and not guns:
        raise Refusal("Nothing can be stripped. A craft needs room in the hold, and weapons an engineer too.")
    names, working, seconds = [f"the {craft}"] if taken else [], "", 0
    if taken:
        visit.prey.craft = ""
    if guns:
        roll = play.dice.roll(1, purpose="Turns taken to demount the weapons")
        working, seconds = f"{roll}. ", visit.chase.spend(play, roll.total * TURN)
        if seconds == roll.total * TURN:
            taken |= Counter(guns)
            names.append(so_many(len(guns), "weapon"))
            kept = Counter(victim.ship.weapons) - Counter(guns)
            visit.alter(weapons=dict(kept))
    effects = [Effect("cargo", f"Salvaged {name}", tons) for name, tons in taken.items()]
    account = f"{working}{play.name} strips {victim} of {' and '.join(names) or 'nothing'}."
    deed = (
        f"strips {visit.victim} of {' and '.join(names)}" if names else f"has no time to strip {visit.victim}"
    )
    return visit.outcome(account, seconds, *effects, told=[f"{brief(play.name)} {deed}."], taken=taken)
