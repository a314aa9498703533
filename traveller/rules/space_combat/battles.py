"""Two ships fight on set orders, for one round or to the end."""

from typing import Annotated

from traveller.arguments import Ask
from traveller.calendar import MINUTE
from traveller.errors import Refusal
from traveller.figures import counted
from traveller.procedures import NextRule, Outcome, Play, procedure
from traveller.rules.asking import ask_modifier
from traveller.rules.fights import LAST_ROUND, Fought
from traveller.rules.ships.crew import HIRED_SKILL
from traveller.rules.ships.overruling import ship_of
from traveller.rules.ships.whereabouts import to_jump_limit
from traveller.rules.space_combat.damage import harm_told
from traveller.rules.space_combat.foes import EXAMPLE, ask_line, fleet_rows, read_foe, ship_rows, write_foe
from traveller.rules.space_combat.phases import Engagement, casualties
from traveller.rules.space_combat.ranges import BANDS, Band
from traveller.rules.space_combat.vessels import Aim, Hands, Orders, Post, Vessel, losses, own_vessel
from traveller.ships.describing import the_ship
from traveller.summaries import roughly, so_many, summarise
from traveller.wording import sentences

ROUND = 20 * MINUTE
MOST_ESCORTS = 5
Range = Annotated[Band, Ask("Range", hint="1 km, then thousands of km, and ten times more for each band")]

ENDINGS = {
    "won": "{foe} is **disabled**",
    "destroyed": "{foe} is **destroyed**",
    "lost": "{own} is **disabled**",
    "drawn": "both ships are **out of the fight**",
    "escaped": "{own} has **escaped**",
    "clear": "{own} has **reached the jump limit**, and can jump",
    "fled": "{foe} has **escaped**",
    "undecided": "the fight is not yet decided",
}
_TOLD = {
    "won": "{own} disables {foe}",
    "destroyed": "{own} destroys {foe}",
    "lost": "{own} is disabled by {foe}",
    "drawn": "{own} and {foe} have put each other out of the fight",
    "escaped": "{own} shakes off {foe}",
    "clear": "{own} reaches the jump limit ahead of {foe}, and is free to jump",
    "fled": "{foe} gets away from {own}",
    "undecided": "{own} and {foe} are still at it, and neither has won",
}


def aftermath(play: Play, own: Vessel) -> tuple[str, tuple[NextRule, ...]]:
    """Return the referee's advice and forms after damage. The player reads only “disabled”."""
    if not own.is_destroyed:
        return casualties(own), ()
    advice = sentences(casualties(own), f"**By the rule {own} is destroyed.** To confirm it, run lose-ship.")
    return advice, (NextRule.of("lose-ship", ship=own.ship.name, cause="in battle"),)


@procedure("space-combat", "A fight between ships", group="Space combat")
def space_combat(
    play: Play,
    *,
    foe: Annotated[
        str, ask_line("The other ship", f"A design such as Patrol frigate, or: {EXAMPLE}", ship_rows())
    ],
    orders: Annotated[Orders, Ask("Orders", hint="Close is to dock. Guns fire under any orders")] = "attack",
    foe_orders: Annotated[
        Orders | None, Ask("The foe's orders", hint="If blank, attack while it has guns")
    ] = None,
    range_: Range = "medium",
    rounds: Annotated[int, Ask("Rounds at most", low=1, high=30)] = 10,
    post: Post = "pilot",
    hands: Hands = HIRED_SKILL,
    mod: Annotated[int, ask_modifier("Other modifiers to the gunners")] = 0,
    limit: Annotated[
        int | None,
        Ask("Rounds of flight to reach the jump limit", low=1, high=LAST_ROUND, hint="If that is a way out"),
    ] = None,
    fought: Fought = 0,
    escorts: Annotated[
        tuple[str, ...],
        Ask(
            "More ships on the foe's side",
            syntax="One a line, such as: Raider, gunner 2",
            rows=fleet_rows(),
            lines=True,
            is_rare=True,
        ),
    ] = (),
    spread: Annotated[bool, Ask("An AI with Multi-Target divides the fire among them", is_rare=True)] = True,
    aim: Aim = None,
) -> Outcome:
    """Plays out a battle between the character's ship and another. It goes in rounds of 20 minutes, until a
    ship is disabled or escapes. Fast Traveller names the phases; 8+ to hit and the damage are added. An
    unfinished fight leaves this form filled in for new orders."""
    if len(escorts) > MOST_ESCORTS:
        raise Refusal(f"The foe may have {MOST_ESCORTS} more ships at most.")
    own, others = own_vessel(play, post, hands, aim=aim), [read_foe(play, line)[0] for line in escorts]
    fight = Engagement(
        play, own, read_foe(play, foe)[0], BANDS.index(range_), mod, escorts=others, spreads_fire=spread
    )
    if beaten := [vessel for vessel in (own, fight.foe) if vessel.is_disabled(play)]:
        raise Refusal(f"{beaten[0].title} is already disabled.")
    own.orders, result, spent = orders, "undecided", 0
    while spent < rounds and result == "undecided":
        spent += 1
        fight.foe.orders = foe_orders or (
            "attack" if any(it.guns(play) for it in fight.enemies) else "escape"
        )
        for escort in fight.escorts:
            escort.orders = fight.foe.orders
        fight.log.tell(f"\n**Round {fought + spent}**\n")
        fight.play_round()
        if limit and orders == "escape" and own.thrust:
            limit -= 1
        result = _result(fight, is_clear=limit == 0 and own.ship.can_jump)
    ending = ENDINGS[result].format(own=own, foe=fight.foe)
    fight.log.tell(f"\nAfter {counted(spent, 'round')}, {ending}.")

    line, (advice, then) = write_foe(play, fight.foe), aftermath(play, own)
    company = "; ".join(write_foe(play, escort) for escort in fight.escorts)
    if result == "undecided":
        state: dict[str, object] = {"range": BANDS[fight.band], "rounds": rounds}
        state |= {"fought": min(fought + spent, LAST_ROUND)}
        state |= {"post": post, "hands": hands, "mod": mod or None, "limit": limit or None}
        state |= {"escorts": company, "spread": None if spread else False, "aim": aim}
        then = tuple(
            NextRule.of("space-combat", foe=line, orders=next_, foe_orders=foe_orders, **state)
            for next_ in dict.fromkeys((orders, "attack", "escape"))
        )
    elif result in ("won", "destroyed"):
        then = tuple(_boarding(play, it) for it in (fight.foe, *fight.escorts) if not it.is_destroyed)
    other = "the other ship" if fight.foe.ship.name == own.ship.name else the_ship(fight.foe.ship.name)
    if fight.escorts and result in ("won", "destroyed"):
        other = f"the last of {so_many(len(fight.escorts) + 1, 'ship')}"
    told = _TOLD[result].format(own=the_ship(own.ship.name), foe=other)
    return Outcome(
        *fight.log.accounts(f"The foe: {line}.", f"With it: {company}." if company else "", advice),
        is_retold=True,
        values={"result": result, "rounds": spent, "foe": line},
        seconds=spent * ROUND,
        legs=to_jump_limit(play, spent * ROUND) if limit == 0 else (),
        effects=losses(ship_of(play), own.ship),
        then=then,
        summary=summarise(
            f"After {roughly(spent * ROUND)}, {told}.",
            harm_told(ship_of(play), own.ship, just_named=result == "lost"),
        ),
    )


def _boarding(play: Play, beaten: Vessel) -> NextRule:
    cargo = ", carrying trade goods" if beaten.ship.role == "civilian" else ""
    return NextRule.of("board", prey=write_foe(play, beaten) + cargo)


def _result(fight: Engagement, *, is_clear: bool) -> str:
    is_down, has_won = fight.own.is_disabled(fight.play), fight.foe.is_disabled(fight.play)
    if is_down:
        return "drawn" if has_won else "lost"
    if has_won:
        return "destroyed" if fight.foe.is_destroyed else "won"
    if fight.fled:
        return "escaped" if fight.fled.is_own else "fled"
    return "clear" if is_clear else "undecided"
