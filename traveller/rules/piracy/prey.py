"""A pirate's victim, as one step of a raid hands it to the next."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated

from traveller.figures import counted, format_credits
from traveller.names import choose
from traveller.procedures import Play
from traveller.rows import Column, figure
from traveller.rules.ships.goods import GOODS
from traveller.rules.space_combat.foes import ask_line, read_foe, ship_rows, write_foe
from traveller.rules.space_combat.vessels import Vessel
from traveller.ships.particulars import Phrases, bounded, count, money
from traveller.wording import listed

TRADE_GOODS = "trade goods"

CRAFT = {"air/raft": 4, "ATV": 10, "launch": 20, "ship's boat": 30}
"""The small craft that a victim may carry, and the tons of each."""

_PHRASES: Phrases = {
    r"morale (\d+)": ("morale", count),
    r"armed over (\d+)": ("armed_over", count),
    r"carrying (.+)": ("carrying", str),
    r"(\d+) high passengers?": ("high_passengers", lambda typed: bounded(count(typed), 50)),
    r"q-ship showing (\d+) ?g": ("shown_thrust", count),
    r"safe (.+)": ("safe", money),
    r"(\d+) hostages?": ("hostages", count),
    f"({'|'.join(CRAFT)})": ("craft", lambda typed: choose(typed, CRAFT, what="a small craft")),
}

PreyLine = Annotated[
    str,
    ask_line(
        "The victim",
        "A ship as for space-combat, and any of: morale 7, armed over 9, carrying trade goods, "
        "2 high passengers, air/raft, Q-ship showing 1G",
        ship_rows(
            figure("Morale", "morale {}", "7", is_rare=True),
            figure("Armed if 2D is over", "armed over {}", is_rare=True),
            Column("Its hold is filled with", "carrying {}", among=(TRADE_GOODS, GOODS), is_rare=True),
            figure("High passengers", "{} high passengers", is_rare=True),
            figure("Hostages", "{} hostages", is_rare=True),
            Column("In its safe", "safe {}", is_rare=True),
            Column("Small craft", among=tuple(CRAFT), is_choice=True, is_rare=True),
            figure("As a Q-ship, the G it shows", "Q-ship showing {}G", is_rare=True),
        ),
    ),
]


@dataclass
class Prey:
    vessel: Vessel
    morale: int = 7
    armed_over: int | None = None
    """It is armed if 2D is over this. None once that has been rolled."""
    carrying: str = ""
    """What its hold is to be filled with, until it is searched."""
    high_passengers: int = 0
    shown_thrust: int | None = None
    """The acceleration that a Q-ship pretends to have. None for any other ship."""
    safe: Decimal = Decimal(0)
    hostages: int = 0
    craft: str = ""

    @property
    def is_q_ship(self) -> bool:
        return self.shown_thrust is not None

    @property
    def is_warship(self) -> bool:
        return self.vessel.ship.role == "military" and not self.is_q_ship

    @property
    def thrust(self) -> int:
        """The victim's acceleration, as far as the pirate can tell."""
        return self.vessel.thrust if self.shown_thrust is None else self.shown_thrust

    @property
    def looks(self) -> str:
        ship = self.vessel.ship
        return f"{'an' if ship.name[0] in 'AEIOU' else 'a'} **{ship.name}** of {counted(ship.tons, 'ton')}"


def read_prey(play: Play, typed: str) -> Prey:
    vessel, rest = read_foe(play, typed, _PHRASES)
    return Prey(vessel, **rest)


def write_prey(play: Play, prey: Prey) -> str:
    return listed(
        write_foe(play, prey.vessel),
        f"Q-ship showing {prey.shown_thrust}G" if prey.is_q_ship else f"morale {prey.morale}",
        f"armed over {prey.armed_over}" if prey.armed_over is not None else "",
        f"carrying {prey.carrying}" if prey.carrying else "",
        counted(prey.high_passengers, "high passenger") if prey.high_passengers else "",
        f"safe {format_credits(prey.safe)}" if prey.safe else "",
        counted(prey.hostages, "hostage") if prey.hostages else "",
        prey.craft,
    )
