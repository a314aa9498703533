"""One jump's journey: what the ship needs before it leaves, and each stretch's time, end and account."""

from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction

from traveller.durations import format_duration, rough_duration
from traveller.effects import Effect, apply_effects
from traveller.figures import counted, format_number
from traveller.procedures import JourneyLeg, Play
from traveller.rules.gurps.jumps import TOLD
from traveller.rules.ships.flight import (
    GAS_GIANT_LIMIT_KM,
    SAFE_DIAMETERS,
    limit_km,
    thrust_of,
    travel_seconds,
)
from traveller.rules.ships.fuel import buy_fuel
from traveller.rules.ships.jump_checks import Attempt
from traveller.rules.ships.navigation import Navigation
from traveller.rules.ships.overruling import insist
from traveller.rules.ships.ports import port_for
from traveller.rules.ships.whereabouts import Spot, origin, own_ship, place_at, spot_of, system_of
from traveller.ships.describing import bookings
from traveller.ships.ship import Ship
from traveller.space.worlds import World
from traveller.summaries import and_list, brief, roughly, summarise
from traveller.wording import sentences

HULL_SHARE_A_PARSEC = Decimal("0.1")

DIAMETERS_OUT = {"clear": SAFE_DIAMETERS, "inside 100": 10, "inside 10": 0}
DIAMETERS_FAR_OUT = 1000
ASTRAY = "in transit, lost after a misjump"
_ARRIVALS = {
    "port": "reaches port",
    "jump limit": "reaches the jump limit",
    "gas giant": "reaches the gas giant",
}


@dataclass(frozen=True)
class Fuelling:
    tons: Decimal = Decimal(0)
    is_unrefined: bool = False
    bought: tuple[Effect, ...] = ()
    account: str = ""

    def burned(self, share: Fraction) -> Decimal:
        return self.tons * share.numerator / share.denominator

    def effects(self, share: Fraction) -> tuple[Effect, ...]:
        burn = Effect("fuel", by=-self.burned(share), note="unrefined" if self.is_unrefined else "refined")
        return (*self.bought, burn) if burn.by else self.bought


def check_mind(play: Play, anyway: bool) -> None:
    """Refuse a jump with no living mind aboard. A robot, an AI and a frozen passenger do not count."""
    sheet, ship = play.sheet, play.sheet.ship
    others = ship and ship.awake
    is_alive = not sheet.is_machine and sheet.condition != "dead"
    insist(is_alive or others, "A jump needs a living mind, and the sheet shows none aboard.", anyway)


def check_range(play: Play, ship: Ship, end: World, parsecs: int, anyway: bool) -> None:
    insist(ship.can_jump, f"The {ship.name} has no jump drive that works.", anyway)
    if parsecs > ship.jump and not anyway:
        start = origin(play, end)
        route = play.atlas.route(start, end, ship.jump) if start else None
        way = f" The way there is {route}." if route and route.jumps > 1 else ""
        away = f"from {start}, the world last left" if start and play.in_transit else "away"
        distance = counted(parsecs, "parsec")
        insist(False, f"{end} is {distance} {away}, and the {ship.name} makes jump {ship.jump}.{way}", anyway)


def fuel_for(play: Play, ship: Ship, parsecs: int, port: str, anyway: bool) -> Fuelling:
    """Work out a jump's fuel. A ship that is short buys the rest, in a port known to sell it."""
    needed, bought, account = ship.tons * parsecs * HULL_SHARE_A_PARSEC, tuple[Effect, ...](), ""
    if ship.fuel < needed:
        seller = port_for(play, ship, port)
        problem = f"The jump needs {counted(needed, 'ton')} of fuel, and the {ship.name}"
        insist(needed <= ship.tank, f"{problem}'s tanks hold {format_number(ship.tank)}.", anyway)
        can_buy = seller.grades and not seller.assumed and spot_of(play) == "port" and not play.in_transit
        insist(can_buy, f"{problem} has {format_number(ship.fuel)}. Run refuel or skim first.", anyway)
        if can_buy and (short := min(needed - ship.fuel, ship.free_tank)):
            purchase = buy_fuel(play, ship, seller, short, seller.grades[0], anyway)
            bought, account = purchase.effects, purchase.account
            ship = apply_effects(play.sheet, bought).ship or ship
    tons = min(needed, ship.fuel)
    return Fuelling(tons, ship.fuel - ship.unrefined < tons, bought, account)


def unloading(ship: Ship) -> tuple[Effect, ...]:
    """Return the changes that put passengers, freight and mail ashore. A fare is for one jump."""
    effects = [Effect("passengers", name, -number) for name, number in ship.passengers.items()]
    if ship.freight:
        effects.append(Effect("freight", by=-ship.freight))
    if ship.mail:
        effects.append(Effect("mail", to="no"))
    return tuple(effects)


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
        run_out = (
            f"The run out to {DIAMETERS_OUT[start]} diameters from the world takes {rough_duration(seconds)}."
        )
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
            f"The run in takes {rough_duration(run_in)}." if run_in else "",
            f"{self.play.name} reaches {spot}**{self.end}** after {rough_duration(self.seconds)} in all.",
            f"The ship delivers {bookings(ship)}." if ship and bookings(ship) else "",
        )

    def summary(self, attempt: Attempt, fuel: Fuelling) -> str:
        ship, end, time = own_ship(self.play), brief(str(self.end)), roughly(self.seconds)
        does = f"{'takes on fuel, ' if fuel.bought else ''}{TOLD[attempt.result]}"
        if not attempt.jumped or attempt.is_astray:
            then = "it is still lost" if attempt.jumped else "it is ready to try again"
            return summarise(
                f"{ship} sets out for {end}, but {TOLD[attempt.result]}.", f"After {time} {then}."
            )
        arrives = _ARRIVALS[self.arrive]
        arrival = (
            f" to {end}, and {arrives} there"
            if attempt.result == "on target"
            else f", and {arrives} at {end} only"
        )
        load = self.play.sheet.ship or Ship("")
        carried = {"its passengers": load.passengers, "its freight": load.freight, "the mail": load.mail}
        delivered = and_list(name for name, aboard in carried.items() if aboard)
        return summarise(
            f"{ship} {does}{arrival} after {time}.",
            f"It delivers {delivered}." if delivered else "",
            last=attempt.twist,
        )

    def _pass(self, seconds: int, place: str) -> None:
        if seconds:
            self.legs.append(JourneyLeg(seconds, place))

    def _run(self, spot: Spot, world: World | None, size: int | None, diameters: int) -> int:
        limit = {"port": limit_km(world, size), "gas giant": GAS_GIANT_LIMIT_KM, "jump limit": 0}[spot]
        km = limit * diameters // SAFE_DIAMETERS
        return travel_seconds(km, thrust_of(self.play, self.g)) if km else 0
