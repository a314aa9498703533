"""How a raid stands: the turn, the range, and whether help is on its way."""

from dataclasses import dataclass
from math import ceil
from typing import Annotated, Literal, get_args

from traveller.figures import counted
from traveller.procedures import NextRule, Play
from traveller.rows import Column, Rows, figure
from traveller.rules.piracy.interception import TURN
from traveller.rules.space_combat.foes import ask_line
from traveller.rules.space_combat.ranges import BANDS, band_at
from traveller.ships.particulars import Phrases, count, read_phrases
from traveller.wording import listed

Course = Literal["departing", "arriving", "skimming", "on an ice moon"]
ON_ICE: Course = "on an ice moon"
AMBUSHES = ("skimming", ON_ICE)
"""The courses of a victim that is refuelling at the gas giant."""

SHORT_KM, MEDIUM_KM, LONG_KM, VERY_LONG_KM = RANGES_KM = (1250, 10_000, 25_000, 50_000)
"""The far edges of the text's own bands, which are the Cepheus Engine's."""
HELP_COMES = 10
HELPER = "System defence boat"
MARGIN = 2
EXAMPLE = "departing, turn 2, safe after turn 10, range 1,250 km, distress call, help after turn 11"

_COLUMNS = (
    Column("The victim is", among=get_args(Course), usual="departing", is_choice=True),
    figure("Turns gone", "turn {}", "0"),
    figure("Range in km", "range {} km", is_rare=True),
    figure("It is safe after turn", "safe after turn {}", is_rare=True),
    figure("Km to the jump limit", "jump limit {} km", is_rare=True),
    figure("Km nearer each turn", "{} km nearer a turn", is_rare=True),
    figure("Help comes after turn", "help after turn {}", is_rare=True),
    Column("It has called for help", "distress call", is_rare=True),
    Column("The pirate is in a storm", "pirate in a storm", is_rare=True),
    Column("The victim is in a storm", "victim in a storm", is_rare=True),
)
ChaseLine = Annotated[str, ask_line("How the raid stands", f"Such as: {EXAMPLE}", (Rows("", (), _COLUMNS),))]

_PHRASES: Phrases = {
    r"(departing|arriving|skimming|on an ice moon)": ("course", str.lower),
    r"turn ([\d,]+)": ("turn", count),
    r"safe after turn ([\d,]+)": ("last", count),
    r"range ([\d,]+) ?km": ("km", count),
    r"jump limit ([\d,]+) ?km": ("limit_km", count),
    r"([\d,]+) ?km nearer a turn": ("km_a_turn", count),
    r"(distress call)": ("called", bool),
    r"help after turn ([\d,]+)": ("help", count),
    r"(pirate in a storm)": ("own_storm", bool),
    r"(victim in a storm)": ("prey_storm", bool),
}


@dataclass
class Chase:
    course: Course = "departing"
    turn: int = 0
    """Turns gone since the first shot."""
    last: int | None = None
    km: int = 0
    limit_km: int | None = None
    km_a_turn: int = 0
    """How much nearer to the jump limit each turn of chasing a departing victim brings the pirate."""
    called: bool = False
    help: int | None = None
    own_storm: bool = False
    prey_storm: bool = False

    def __str__(self) -> str:
        return listed(
            f"{self.course}, turn {self.turn}",
            f"safe after turn {self.last}" if self.last is not None else "",
            f"range {self.km:,} km" if self.km else "",
            "" if self.limit_km is None else f"jump limit {self.limit_km:,} km",
            f"{self.km_a_turn:,} km nearer a turn" if self.km_a_turn else "",
            "distress call" if self.called else "",
            f"help after turn {self.help}" if self.help is not None else "",
            "pirate in a storm" if self.own_storm else "",
            "victim in a storm" if self.prey_storm else "",
        )

    @property
    def has_help(self) -> bool:
        return self.help is not None and self.turn >= self.help

    @property
    def band(self) -> int:
        return band_at(self.km)

    def close_in(self) -> None:
        self.km = max((km for km in RANGES_KM if km < self.km), default=self.km)

    def end_turn(self, play: Play) -> None:
        """Pass a turn, and roll for help. As in the text, this turn counts towards its journey."""
        if self.called and self.help is None:
            purpose = f"Help sets out on {HELP_COMES}+"
            if play.dice.roll(2, purpose=purpose, secret=True).total >= HELP_COMES:
                self.help = self.turn + play.dice.roll(2, purpose="Turns until help comes", secret=True).total
        self.turn += 1
        if self.limit_km is not None:
            self.limit_km = max(self.limit_km - self.km_a_turn, 0)

    def spend(self, play: Play, seconds: int) -> int:
        """Return the seconds that pass: all of them, unless help comes first."""
        for gone in range(ceil(seconds / TURN)):
            if self.has_help:
                return gone * TURN
            self.end_turn(play)
        return seconds

    @property
    def outlook(self) -> str:
        """A note for the referee alone on when help will come."""
        if self.help is None or self.has_help:
            return "No help has set out yet." if self.called and self.help is None else ""
        spare = max(self.help - self.turn - MARGIN, 0)
        return (
            f"This is turn {self.turn}, and help comes after turn {self.help}. To be away {MARGIN} turns "
            f"before it, the pirate has {counted(spare, 'turn')} to spend."
        )


def read_chase(typed: str) -> Chase:
    return Chase(**read_phrases(typed, _PHRASES, example=EXAMPLE))


def face(foe: str, band: int, limit: int | None) -> tuple[NextRule, ...]:
    """Offer two forms for a fight with this foe: to escape, and to attack."""
    return tuple(
        NextRule.of("space-combat", foe=foe, orders=orders, range=BANDS[band], limit=limit)
        for orders in ("escape", "attack")
    )
