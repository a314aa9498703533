"""The attack: closing with the victim, and fighting until it gives up."""

from dataclasses import replace
from typing import Annotated

from traveller.arguments import Ask
from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.procedures import NextRule, Outcome, Play, procedure
from traveller.rules.asking import Where, ask_modifier
from traveller.rules.piracy.chases import Chase, ChaseLine, Course, face, read_chase
from traveller.rules.piracy.fencing import Alert, is_alert
from traveller.rules.piracy.getaways import (
    HELP_ARRIVES,
    JUMP_AT_ONCE,
    face_help,
    km_to_limit,
    rounds_to_limit,
)
from traveller.rules.piracy.interception import TURN, Hours
from traveller.rules.piracy.prey import PreyLine, read_prey, write_prey
from traveller.rules.piracy.pursuit import Pursuit, Tactic, approach
from traveller.rules.piracy.victims import check_tables, roll_victim
from traveller.rules.ships.crew import HIRED_SKILL
from traveller.rules.ships.overruling import ship_of
from traveller.rules.space_combat.battles import aftermath
from traveller.rules.space_combat.damage import harm_told
from traveller.rules.space_combat.foes import write_foe
from traveller.rules.space_combat.vessels import Aim, Hands, Post, Vessel, losses, own_vessel
from traveller.ships.describing import a_ship, the_ship
from traveller.summaries import roughly, summarise
from traveller.wording import sentences

Turns = Annotated[int, Ask("Turns of fighting at most", low=1, high=30)]

ENDINGS = {
    "taken": "{victim} signals its **surrender**.",
    "destroyed": "{victim} **breaks up**, and nothing is left to take.",
    "escaped": "{victim} has run out the chase, and is **safe**.",
    "lost": "{own} is **disabled**.",
    "interrupted": HELP_ARRIVES,
    "warship": "{victim} is a **warship**, and turns to fight.",
    "undecided": "{victim} has not given up.",
}
_TOLD = {
    "taken": "the other ship signals its surrender",
    "destroyed": "the other ship breaks up, and nothing is left to take",
    "escaped": "the other ship gets safely away",
    "lost": "the pirate's own ship is disabled",
    "interrupted": "a system defence boat comes within range, and orders the pirate to stand down",
    "warship": "it is a warship, and turns to fight",
    "undecided": "the other ship has still not given up",
}
_Q_SHIP = (
    "It poses as a trader, and never gives up while it can fight. To have it turn on the pirate, run "
    "space-combat."
)


def _pirate(play: Play, post: str, hands: int, aim: str | None) -> Vessel:
    """Return the character's ship, or refuse one unfit to raid. The text's rolls use no trait."""
    own = own_vessel(play, post, hands, with_traits=False, aim=aim)
    if own.is_disabled(play) or not own.thrust:
        raise Refusal(f"{own.title} is in no state to give chase.")
    if not own.guns(play):
        raise Refusal(f"{own.title} has no gun that works. Arm it with a change like “weapon Beam laser +1”.")
    return own


@procedure("raid", "Attack a victim", group="Piracy", is_local=True)
def raid(
    play: Play,
    *,
    prey: PreyLine = "",
    victim: Annotated[Course, Ask("The victim is")] = "departing",
    turns: Turns = 10,
    world: Where = "",
    hours: Hours = None,
    post: Post = "pilot",
    hands: Hands = HIRED_SKILL,
    tactic: Tactic = "call",
    alert: Alert = None,
    mod: Annotated[int, ask_modifier("Other modifiers to the interception")] = 0,
    aim: Aim = None,
) -> Outcome:
    """Intercepts a ship and fires on it, in turns of 1,000 seconds, until it surrenders or is safe or help
    comes. With no victim given, one is rolled. It puts the subsector on alert."""
    own, ground = _pirate(play, post, hands, aim), play.world_if_known(world)
    if not prey:
        check_tables(play)
    quarry = read_prey(play, prey) if prey else roll_victim(play, alert=is_alert(play, alert))
    pursuit = Pursuit(play, own, quarry, Chase(victim), tactic)
    seconds = approach(pursuit, ground, hours, mod)
    result = "warship" if quarry.is_warship else "undecided" if pursuit.chase.last else "escaped"
    opening = f"goes after {a_ship(quarry.vessel.ship.name)}"
    outcome = _fight(pursuit, opening, result, turns, post=post, hands=hands, aim=aim, world=world)
    where = ground.label if ground and ground.sector else play.place or world or "an unnamed place"
    return replace(
        outcome, seconds=seconds + outcome.seconds, effects=(Effect("raid", to=where), *outcome.effects)
    )


@procedure("press-raid", "Press the attack", group="Piracy")
def press_raid(
    play: Play,
    *,
    prey: PreyLine,
    chase: ChaseLine,
    turns: Turns = 10,
    post: Post = "pilot",
    hands: Hands = HIRED_SKILL,
    tactic: Tactic = "call",
    aim: Aim = None,
    world: Where = "",
) -> Outcome:
    """Goes on with a raid that was left undecided."""
    pursuit = Pursuit(play, _pirate(play, post, hands, aim), read_prey(play, prey), read_chase(chase), tactic)
    opening = f"presses the attack on {the_ship(pursuit.prey.vessel.ship.name)}"
    return _fight(pursuit, opening, "undecided", turns, post=post, hands=hands, aim=aim, world=world)


def _fight(pursuit: Pursuit, opening: str, result: str, turns: int, **orders: object) -> Outcome:
    """Play turns until the raid is decided. `orders` are the arguments that its next form keeps."""
    play, own, prey, chase, spent = pursuit.play, pursuit.own, pursuit.prey, pursuit.chase, 0
    had_called = chase.called
    while result == "undecided" and spent < turns and own.guns(play):
        result, spent = pursuit.play_turn(), spent + 1
    pursuit.log.tell("\n" + ENDINGS[result].format(victim=prey.vessel.title, own=own.title))
    line, (advice, then) = write_prey(play, prey), aftermath(play, own)
    again = NextRule.of("press-raid", prey=line, chase=chase, turns=turns, tactic=pursuit.tactic, **orders)
    notes = [
        f"The victim: {line}.",
        _Q_SHIP if prey.is_q_ship and result in ("undecided", "escaped") else "",
        JUMP_AT_ONCE if result == "interrupted" else chase.outlook,
        advice,
    ]
    link = f". After {roughly(spent * TURN)}," if spent else ", but"
    summary = summarise(
        f"{the_ship(own.ship.name)} {opening}{link} {_TOLD[result]}.",
        harm_told(ship_of(play), own.ship, just_named=result == "lost"),
        "A distress call has gone out."
        if chase.called and not had_called and result != "interrupted"
        else "",
    )
    return Outcome(
        *pursuit.log.accounts(sentences(*notes)),
        values={"result": result, "turns": spent, "prey": line, "chase": str(chase)},
        is_retold=True,
        seconds=spent * TURN,
        effects=losses(ship_of(play), own.ship),
        then=then or _next(pursuit, result, again),
        summary=summary,
    )


def _next(pursuit: Pursuit, result: str, again: NextRule) -> tuple[NextRule, ...]:
    play, own, prey, chase = pursuit.play, pursuit.own, pursuit.prey, pursuit.chase
    away = (NextRule.of("make-off", chase=chase),) if own.thrust else ()
    limit = rounds_to_limit(km_to_limit(play, chase), own.thrust)
    duel = face(write_foe(play, prey.vessel), chase.band, limit)
    left_alone = away + duel if prey.is_q_ship else away
    board = NextRule.of(
        "board", prey=again.arguments["prey"], chase=chase, world=again.arguments.get("world")
    )
    return {
        "taken": (board, *away),
        "destroyed": away,
        "escaped": left_alone,
        "lost": (),
        "interrupted": face_help(play, chase, own.thrust),
        "warship": duel,
        "undecided": (again, *left_alone) if own.thrust and own.guns(play) else left_alone,
    }[result]
