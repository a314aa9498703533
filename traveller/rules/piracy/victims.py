"""Who comes by. The text's Tables 1 and 2 are lost, so these are stand-ins."""

from dataclasses import replace
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.names import loose_key
from traveller.procedures import Play
from traveller.rules.fast.checks import Modifier
from traveller.rules.piracy.morale import Morale
from traveller.rules.piracy.prey import TRADE_GOODS, Prey, read_prey
from traveller.rules.space_combat.foes import unbroken
from traveller.rules.space_combat.ranges import SHIP_WEAPONS
from traveller.rules.space_combat.vessels import MOST_MOUNTS
from traveller.table_trials import try_rows
from traveller.tables import Table

MILITARY = 12
TONS_A_TURRET = 100


class Victim(NamedTuple):
    roll: int
    ship: str
    armed: Annotated[int, Ask("Armed on a roll over", low=0, high=12)]
    morale: Morale
    cargo: str
    high_passengers: Annotated[int, Ask("High passengers", low=0, high=50)]


VICTIMS: Table[Victim] = Table(
    "piracy-victims",
    "Piracy, Table 1: ships met",
    (
        Victim(2, "Fuel shuttle", 11, 4, "nothing", 0),
        Victim(3, "Courier", 7, 8, TRADE_GOODS, 1),
        Victim(4, "Liner, air/raft", 8, 6, TRADE_GOODS, 8),
        Victim(5, "Far Trader, air/raft", 8, 7, TRADE_GOODS, 2),
        Victim(6, "Free Trader", 9, 7, TRADE_GOODS, 1),
        Victim(8, "Frontier trader, ATV", 7, 8, TRADE_GOODS, 2),
        Victim(9, "Freighter", 9, 6, TRADE_GOODS, 0),
        Victim(10, "Large trader, air/raft", 7, 8, TRADE_GOODS, 3),
        Victim(11, "Large freighter", 6, 8, TRADE_GOODS, 0),
    ),
    origin="invented",
    note="By the lowest roll of 2D, with +1 after recent piracy. A 12 or more leads to Table 2. A ship is "
    "typed as for space-combat. Its cargo is “trade goods” to roll for lots, a good's name, or “nothing”.",
    fits=lambda own: try_rows(VICTIMS, own, _read_ship),
)


class Warship(NamedTuple):
    roll: int
    ship: str


WARSHIPS: Table[Warship] = Table(
    "piracy-warships",
    "Piracy, Table 2: warships and Q-ships",
    (
        Warship(1, "Customs cutter"),
        Warship(2, "Patrol frigate"),
        Warship(3, "System defence boat"),
        Warship(5, "Free Trader, Q-ship showing 1G, 4G, armour 4, Model/4, 2 Pulse laser, gunner 2"),
        Warship(6, "Freighter, Q-ship showing 1G, 3G, armour 4, Model/4, 4 Pulse laser, gunner 2"),
    ),
    origin="invented",
    note="By the lowest roll of 1D. A Q-ship is named as the ship of Table 1 that it poses as, and then "
    "has its true figures.",
    fits=lambda own: try_rows(WARSHIPS, own, _read_ship),
)


def _read_ship(play: Play, row: Victim | Warship) -> None:
    read_prey(play, row.ship)


def check_tables(play: Play) -> None:
    """Refuse, before any roll, a table that names a ship which is no longer known."""
    try_rows(play.table(VICTIMS), play.replaced, _read_ship)
    try_rows(play.table(WARSHIPS), play.replaced, _read_ship)


def _with_papers(prey: Prey, row: Victim) -> Prey:
    return replace(prey, carrying=unbroken(row.cargo), high_passengers=row.high_passengers)


def roll_victim(play: Play, *, alert: bool) -> Prey:
    roll = play.dice.roll(2, plus=alert, purpose="Which ship comes by", secret=True)
    if roll.total < MILITARY:
        row = play.table(VICTIMS).at(roll.total)
        return _with_papers(replace(read_prey(play, row.ship), morale=row.morale, armed_over=row.armed), row)
    roll = play.dice.roll(1, purpose="Which warship it is, open or in disguise", secret=True)
    prey = read_prey(play, play.table(WARSHIPS).at(roll.total).ship)
    # An informant reads the same papers for a Q-ship as for the trader that it poses as.
    for row in play.table(VICTIMS) if prey.is_q_ship else ():
        if loose_key(read_prey(play, row.ship).vessel.ship.name) == loose_key(prey.vessel.ship.name):
            return _with_papers(prey, row)
    return prey


def roll_arms(play: Play, prey: Prey) -> None:
    """Roll whether the victim is armed, with lasers and sand in turn. The smallest craft has a turret."""
    over, prey.armed_over, vessel = prey.armed_over, None, prey.vessel
    if over is None:
        return
    if play.dice.roll(2, purpose=f"The victim is armed on a roll over {over}", secret=True).total <= over:
        return
    turrets = min(max(vessel.ship.tons // TONS_A_TURRET, 1), MOST_MOUNTS)
    beam, sand = (
        next((row.name for row in play.table(SHIP_WEAPONS) if row.kind == kind), "")
        for kind in ("beam", "sand")
    )
    arms = {beam: turrets - turrets // 2, sand: turrets // 2}
    vessel.ship = replace(
        vessel.ship, weapons={name: number for name, number in arms.items() if name and number}
    )
    roll = play.dice.roll(1, purpose="The victim's gunners have skill 2 on 4+", secret=True)
    vessel.crew["gunner"] = Modifier().plus("gunner", 1 + (roll.total >= 4))
