"""Flight within a system: speeding up for half of the way, and slowing for the rest."""

from decimal import Decimal
from fractions import Fraction
from math import isqrt
from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.durations import format_duration, rough_duration
from traveller.errors import Refusal
from traveller.figures import format_number
from traveller.procedures import JourneyLeg, Outcome, Play, procedure
from traveller.rules.asking import Where, ask_digit
from traveller.rules.ships.overruling import Anyway, remark_on_damage
from traveller.rules.ships.whereabouts import (
    Spot,
    need_gas_giant,
    own_ship,
    place_at,
    spot_of,
    system_of,
    to_jump_limit,
)
from traveller.space.codes import KM_A_SIZE
from traveller.space.worlds import World
from traveller.summaries import roughly, summarise

ONE_G = 10
USUAL_SIZE = 8
SAFE_DIAMETERS = 100
GAS_GIANT_LIMIT_KM = 5_000_000
GAS_GIANT_KM = {"near": 600_000_000, "far": 900_000_000}

Thrust = Annotated[
    Decimal | None,
    Ask("Acceleration in G", low=0, high=100, hint="If blank, the ship's, or else 1", is_rare=True),
]
Size = Annotated[
    int | None, ask_digit("Size of the world", hint="If blank, from the map, or else 8", is_rare=True)
]
Orbit = Annotated[
    Literal["near", "far"], Ask("The gas giant's orbit", hint="600 or 900 million km away", is_rare=True)
]


def travel_seconds(km: Decimal | int, g: Decimal | int) -> int:
    """Return a flight's time: twice the square root of distance over acceleration, rounded."""
    return (isqrt(int(16 * 1000 * Fraction(km) / (Fraction(g) * ONE_G))) + 1) // 2


def diameter_km(world: World | None, size: int | None = None) -> int:
    if size is None:
        size = USUAL_SIZE if world is None or world.size is None else world.size
    return size * KM_A_SIZE or KM_A_SIZE // 2


def limit_km(world: World | None, size: int | None = None) -> int:
    return SAFE_DIAMETERS * diameter_km(world, size)


def thrust_of(play: Play, g: Decimal | None) -> Decimal:
    ship = play.sheet.ship
    remark_on_damage(play)
    thrust = Decimal(ship.working_thrust if ship else 1) if g is None else g
    if not thrust:
        raise Refusal(
            "A ship with no thrust goes nowhere. To overrule this, give an acceleration, as in g=1."
        )
    return thrust


def flight_to(
    play: Play, start: Spot, end: Spot, g: Decimal | None, orbit: str, size: int | None = None
) -> JourneyLeg:
    km = GAS_GIANT_KM[orbit] if "gas giant" in (start, end) else limit_km(play.here, size)
    seconds = 0 if start == end else travel_seconds(km, thrust_of(play, g))
    return JourneyLeg(seconds, place_at(system_of(play), end))


@procedure("travel-time", "Time a flight in normal space", group="Travel")
def travel_time(
    play: Play,
    *,
    km: Annotated[
        Decimal | None, Ask("Kilometres", low=0, high=10**11, hint="If blank, to a world's 100 diameters")
    ] = None,
    g: Thrust = None,
    world: Where = "",
    size: Size = None,
) -> Outcome:
    """How long a ship takes over a distance, from rest to rest."""
    distance = limit_km(play.world_if_known(world), size) if km is None else km
    thrust = thrust_of(play, g)
    seconds = travel_seconds(distance, thrust)
    runs_out = km is None and not world and play.here and spot_of(play) == "port"
    what = "The run to 100 diameters" if km is None else "The flight"
    return Outcome(
        f"{what}, {format_number(distance)} km at {format_number(thrust)}G, "
        f"takes {format_duration(seconds)}.",
        values={"km": distance, "seconds": seconds},
        seconds=seconds,
        legs=to_jump_limit(play, seconds) if runs_out else (),
        summary=f"{'The run to the jump limit' if km is None else what} takes {roughly(seconds)}.",
    )


@procedure("fly", "Fly within the system", group="Travel")
def fly(
    play: Play,
    *,
    to: Annotated[Spot, Ask("To")],
    orbit: Orbit = "near",
    g: Thrust = None,
    size: Size = None,
    anyway: Anyway = False,
) -> Outcome:
    """Moves the ship between the port, the jump limit and the gas giant."""
    if (start := spot_of(play)) == to:
        raise Refusal(f"{play.name} is already at the {to}. Fly to another of: port, jump limit, gas giant.")
    if to == "gas giant":
        need_gas_giant(play.here, anyway)
    leg = flight_to(play, start, to, g, orbit, size)
    return Outcome(
        f"{play.name} flies from the {start} to the {to} in {rough_duration(leg.seconds)}.",
        seconds=leg.seconds,
        legs=(leg,) if system_of(play) else (),
        summary=summarise(f"{own_ship(play)} flies from the {start} to the {to} in {roughly(leg.seconds)}."),
    )
