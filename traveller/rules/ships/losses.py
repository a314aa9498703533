"""A ship that is destroyed, or called back by the Scout Service."""

import re
from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.calendar import MONTH
from traveller.durations import format_duration
from traveller.effects import Effect
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.ships.overruling import Anyway, insist, ship_of
from traveller.ship_kinds import owned
from traveller.ships.describing import the_ship
from traveller.summaries import brief, roughly, summarise


@procedure("lose-ship", "Confirm a ship's destruction", group="Ships")
def lose_ship(
    play: Play,
    *,
    ship: Annotated[str, Ask("Ship", hint="If blank, the one in use")] = "",
    cause: Annotated[str, Ask("How", hint="Such as: in a misjump")] = "",
) -> Outcome:
    """Takes a ship off the sheet, with all that it carries. Who survives is yours to say."""
    lost = owned(play.sheet, ship) if ship else ship_of(play)
    if re.match(r"(?i)(an?|the) ", cause):
        cause = f"by {cause}"
    return Outcome(
        f"The {lost.name} is **destroyed** {cause}".rstrip(" .") + ".",
        "The fate of those aboard, and of any mortgage, is yours to say.",
        effects=(Effect("ship", lost.name),),
        summary=summarise(f"{the_ship(lost.name)} is destroyed {brief(cause, 30)}".rstrip(" .") + "."),
    )


@procedure("recall-ship", "Recall a retired scout's ship", group="Ships")
def recall_ship(
    play: Play,
    *,
    for_: Annotated[
        Literal["duty", "good"], Ask("Recalled for", hint="On duty, the scout goes with the ship")
    ] = "duty",
    time: Annotated[int, Ask("Length of the duty", unit="duration")] = MONTH,
    anyway: Anyway = False,
) -> Outcome:
    """The Scout Service calls on a ship that it has lent: for a spell of duty, after which the ship is
    fuelled and maintained, or for good."""
    lent = [ship for ship in (play.sheet.ship, *play.sheet.ships) if ship and ship.on_loan]
    ship = lent[0] if lent else ship_of(play)
    insist(lent, f"The {ship.name} is not on loan from the Scout Service.", anyway)
    if for_ == "good":
        account = f"The Scout Service takes the {ship.name} back from {play.name}."
        summary = f"The Scout Service takes {the_ship(ship.name)} back from {brief(play.name)}, for good."
        return Outcome(account, effects=(Effect("ship", ship.name),), summary=summary)
    boarding = (Effect("aboard", to=ship.name),) if ship != play.sheet.ship else ()
    return Outcome(
        f"The Scout Service recalls {play.name} and the {ship.name} for {format_duration(time)} of duty. The "
        "ship is released with full tanks and fresh from maintenance.",
        seconds=time,
        effects=(*boarding, Effect("fuel", to="full"), Effect("jumps", to="0")),
        summary=summarise(
            f"The Scout Service recalls {brief(play.name)} and {the_ship(ship.name)} for "
            f"{roughly(time) if time else 'a spell'} of duty.",
            "The ship is released with full tanks, fresh from the yard.",
        ),
    )
