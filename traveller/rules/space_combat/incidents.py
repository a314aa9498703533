"""A sweep of the sensors, and damage from anything but a fight."""

from typing import Annotated

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.notation import Notation
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.asking import Mod
from traveller.rules.attempts import TURNS
from traveller.rules.ships.crew import HIRED_SKILL
from traveller.rules.ships.overruling import ship_of
from traveller.rules.space_combat.battles import Range, aftermath
from traveller.rules.space_combat.damage import harm_told, hit_list, suffer
from traveller.rules.space_combat.phases import scan
from traveller.rules.space_combat.ranges import BANDS, LONG
from traveller.rules.space_combat.vessels import Hands, Post, losses, own_vessel
from traveller.ships.describing import the_ship
from traveller.summaries import summarise

SIGNAL_LAG = ("Signals lag by a few seconds.", "Signals lag by minutes.")


@procedure("sensors", "Detect a ship", group="Space combat")
def sensors(
    play: Play, *, range_: Range = "long", post: Post = "pilot", hands: Hands = HIRED_SKILL, mod: Mod = 0
) -> Outcome:
    """Whether the ship's sensors pick up another ship. The roll is Starship Ops and the computer, for 8+.
    Civilian sensors reach to long range, and those of a scout or a warship to distant."""
    own, band = own_vessel(play, post, hands), BANDS.index(range_)
    if band > own.sensor_reach:
        raise Refusal(f"The sensors of {own} reach no further than {BANDS[own.sensor_reach]} range.")
    check = scan(play, own, mod)
    lag = f" {SIGNAL_LAG[band - LONG]}" if check.success and band >= LONG else ""
    found = "a contact" if check.success else "nothing"
    told = f"The sensors of {the_ship(own.ship.name)} pick up {found} at {range_} range."
    summary = summarise(told, lag.strip(), TURNS[check.critical])
    return Outcome(f"{check}{lag}", values=check.values, odds=check.odds, summary=summary)


@procedure("damage-ship", "Damage the ship", group="Space combat")
def damage_ship(play: Play, *, amount: Annotated[Notation, Ask("Damage", hint="Such as 2D")]) -> Outcome:
    """What a hit does to the character's ship. It takes off the armour, finds where the rest falls, and
    records it on the ship in use."""
    own = own_vessel(play, "none", HIRED_SKILL)
    roll = play.dice.throw(amount, purpose=f"Damage to {own}")
    struck = suffer(play, own, roll.total)
    advice, then = aftermath(play, own)
    harm = f"It damages: **{hit_list(struck)}**." if struck else "It does no harm."
    if own.is_disabled(play):
        harm += f" {own.title} is **disabled**."
    effects = losses(ship_of(play), own.ship)
    left = ", and is left disabled" if own.is_disabled(play) else ""
    summary = summarise(
        f"{the_ship(own.ship.name)} is hit{left}.",
        harm_told(ship_of(play), own.ship, just_named=True) or "The blow does no harm.",
    )
    return Outcome(
        f"{roll}. {harm}", advice, {"hits": dict(struck)}, effects=effects, then=then, summary=summary
    )
