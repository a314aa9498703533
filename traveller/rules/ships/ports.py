"""What a port will do for a ship."""

from dataclasses import dataclass
from typing import Annotated

from traveller.arguments import Ask
from traveller.names import choose
from traveller.procedures import Play
from traveller.ships.ship import Ship
from traveller.space.codes import PORTS, Scheme, Services
from traveller.space.worlds import World

PortClass = Annotated[
    str,
    Ask(
        "Class of the starport",
        hint="If blank, from the map, or else B. For the house rules' letters: D house",
        is_rare=True,
    ),
]
Arranged = Annotated[bool, Ask("Arranged beforehand with a private port", is_rare=True)]

USUAL_PORT = "B"


@dataclass(frozen=True)
class Port:
    """What a port offers one ship."""

    title: str
    grades: tuple[str, ...]
    """The grades of fuel on sale, the best first."""
    free_fuel: bool
    yard: bool
    private: bool
    assumed: bool

    @property
    def note(self) -> str:
        return f"The starport is not known, so class {USUAL_PORT} is assumed." if self.assumed else ""

    def lacks(self, what: str) -> str:
        advice = " If it has been arranged, add arranged=yes." if self.private else ""
        return f"The port here ({self.title}) has no {what} for this ship.{advice}"


def port_for(play: Play, ship: Ship, typed: str = "", *, arranged: bool = False) -> Port:
    here = play.here
    is_known = bool(here and here.port and not typed)
    services = here.services if here and is_known else _services(typed or USUAL_PORT, here)
    has_base = services.for_scouts or bool(here and is_known and here.has_scout_base)
    as_scout = has_base and ship.role == "scout"
    is_guest = as_scout or (arranged and services.by_arrangement)
    grades = {"refined": ("refined", "unrefined"), "unrefined": ("unrefined",), "": ()}
    return Port(
        services.title,
        grades["refined" if is_guest else services.fuel],
        free_fuel=as_scout,
        yard=is_guest or services.shipyard or services.repairs,
        private=services.by_arrangement,
        assumed=not typed and not is_known,
    )


def trade_trouble(world: World | None) -> str:
    """Say why a world's port is a doubtful place to trade, or return "" if it is not."""
    if world and world.port in ("X", "Y"):
        return f"{world} has no starport (class {world.port}), so there may be nobody to trade with."
    if world and world.port == "R":
        return f"{world} is a special installation (class R), so travel and trade there may be restricted."
    return ""


def _services(typed: str, here: World | None) -> Services:
    letter, _, word = typed.upper().removeprefix("CLASS ").partition(" ")
    scheme: Scheme = here.scheme if here else "standard"
    if word:
        scheme = "house" if choose(word, PORTS, what="a scheme of starports") == "house" else "standard"
    elif letter not in PORTS[scheme]:
        scheme = "standard" if letter in PORTS["standard"] else "house"
    return PORTS[scheme][choose(letter, PORTS[scheme], what="a class of starport")]
