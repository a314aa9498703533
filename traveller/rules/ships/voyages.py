"""The stretches of one jump's journey: their times, where each ends, and their account."""

from dataclasses import dataclass, field
from decimal import Decimal

from traveller.durations import format_duration
from traveller.effects import Effect
from traveller.figures import counted
from traveller.procedures import JourneyLeg, Play
from traveller.rules.ships.departures import unloading
from traveller.rules.ships.flight import (
    GAS_GIANT_LIMIT_KM,
    SAFE_DIAMETERS,
    limit_km,
    thrust_of,
    travel_seconds,
)
from traveller.rules.ships.jump_checks import Attempt
from traveller.rules.ships.navigation import Navigation
from traveller.rules.ships.whereabouts import Spot, place_at, spot_of, system_of
from traveller.ships.describing import bookings
from traveller.space.worlds import World
from traveller.wording import sentences

DIAMETERS_OUT = {"clear": SAFE_DIAMETERS, "inside 100": 10, "inside 10": 0}
DIAMETERS_FAR_OUT = 1000
ASTRAY = "in transit, lost after a misjump"


@dataclass
class Voyage:
    """One jump's journey as it is built up: its legs, its account and its changes to the sheet."""

    play: Play
    end: World
    arrive: Spot
    g: Decimal | None
    end_size: int | None
    paragraphs: list[str] = field(default_factory=list)
    legs: list[JourneyLeg] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)

    @property
    def seconds(self) -> int:
        return sum(leg.seconds for leg in self.legs)

    def tell(self, *parts: str) -> None:
        self.paragraphs.append(sentences(*parts))

    def set_out(self, parsecs: int, fuelling: str, start: str, size: int | None) -> None:
        if self.arrive != "jump limit":
            thrust_of(self.play, self.g)  # A ship that could not run in is refused before any roll.
        seconds = self._run(spot_of(self.play), self.play.here, size, DIAMETERS_OUT[start])
        self._pass(seconds, f"in transit to {self.end}")
        setting_out = f"{self.play.name} sets out for **{self.end}**, {counted(parsecs, 'parsec')} away."
        run_out = f"The run to {DIAMETERS_OUT[start]} diameters takes {format_duration(seconds)}."
        self.tell(setting_out, fuelling, run_out if seconds else "")

    def stall(self, attempt: Attempt) -> None:
        self._pass(attempt.lost_seconds, place_at(system_of(self.play) or "in transit", "jump limit"))
        self.tell(f"After {format_duration(attempt.lost_seconds)} the ship is ready to try again.")

    def cross(self, attempt: Attempt, flown: Navigation) -> None:
        ship, goal = self.play.sheet.ship, place_at(self.end.label, self.arrive)
        if ship:
            self.effects.append(Effect("jumps", by=1))
        self.tell(flown.account)
        if attempt.is_astray:
            self._pass(flown.seconds, ASTRAY)
            return
        diameters = DIAMETERS_FAR_OUT if attempt.result == "far out" else SAFE_DIAMETERS
        run_in = self._run(self.arrive, self.end, self.end_size, diameters) + attempt.lost_seconds
        self._pass(flown.seconds, f"in transit to {self.end}" if run_in else goal)
        self._pass(run_in, goal)
        self.effects += unloading(ship) if ship else ()
        spot = f"the {self.arrive} of " if self.arrive != "port" else ""
        self.tell(
            f"The run in takes {format_duration(run_in)}." if run_in else "",
            f"{self.play.name} reaches {spot}**{self.end}** after {format_duration(self.seconds)} in all.",
            f"The ship delivers {bookings(ship)}." if ship and bookings(ship) else "",
        )

    def _pass(self, seconds: int, place: str) -> None:
        if seconds:
            self.legs.append(JourneyLeg(seconds, place))

    def _run(self, spot: Spot, world: World | None, size: int | None, diameters: int) -> int:
        limit = {"port": limit_km(world, size), "gas giant": GAS_GIANT_LIMIT_KM, "jump limit": 0}[spot]
        km = limit * diameters // SAFE_DIAMETERS
        return travel_seconds(km, thrust_of(self.play, self.g)) if km else 0
