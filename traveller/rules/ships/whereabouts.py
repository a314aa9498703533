"""Where in a system a ship is, and where it is bound."""

import re
from typing import Literal

from traveller.errors import Refusal
from traveller.names import clean_name
from traveller.places import parse_place, split_spots
from traveller.procedures import JourneyLeg, Play
from traveller.rules.ships.overruling import insist
from traveller.ships.describing import the_ship
from traveller.ships.ship import Ship
from traveller.space.worlds import World, bare_world
from traveller.summaries import brief

Spot = Literal["port", "jump limit", "gas giant"]


def spot_of(play: Play) -> Spot:
    if re.search(r"(?i)\bgas giant\b", play.place):
        return "gas giant"
    if re.search(r"(?i)\b(jump (limit|point|distance)|100[ -]diameters?)\b", play.place):
        return "jump limit"
    return "port"


def own_ship(play: Play) -> str:
    """Name the ship in use for a summary: `the Beowulf`, or `Ana's ship` if none is on the sheet."""
    return the_ship(play.sheet.aboard) if play.sheet.ship else f"{brief(play.name)}'s ship"


def need_world(play: Play, anyway: bool) -> None:
    insist(not play.in_transit, f"{play.name} is {play.place}, and not at a world.", anyway)


def need_port(play: Play, ship: Ship, anyway: bool) -> None:
    need_world(play, anyway)
    insist(spot_of(play) == "port", f"The {ship.name} is at the {spot_of(play)}, not in port.", anyway)


def need_gas_giant(world: World | None, anyway: bool) -> None:
    insist(not world or world.gas_giants != 0, f"{world} has no gas giant.", anyway)


def place_at(world: str, spot: Spot) -> str:
    return world if spot == "port" else f"{world}, at the {spot}"


def system_of(play: Play) -> str:
    """Name the world where the character is, on the map or not."""
    return play.here.label if play.here else split_spots(play.place)[-1].strip()


def to_jump_limit(play: Play, seconds: int) -> tuple[JourneyLeg, ...]:
    """Return the leg that ends at the jump limit, so that a jump does not make the run out again."""
    world = system_of(play)
    return (JourneyLeg(seconds, place_at(world, "jump limit")),) if world else ()


def origin(play: Play, end: World) -> World | None:
    """Return the mapped world from which to measure a journey. In transit, it is the one last left."""
    start = play.last_world if play.in_transit else play.here
    return start if end.sector and start != end else None


def destination(play: Play, typed: str, *, off_map: bool) -> World:
    """Return the world that was typed. Refuse a name that the map lacks, unless `off_map` is set."""
    if play.atlas.matches(typed):
        world = play.atlas.find(typed)
        if world == play.here:
            raise Refusal(f"{play.name} is already at {world}.")
        return world
    if play.atlas and not off_map and not bare_world(typed):
        try:
            play.atlas.find(typed)
        except Refusal as refusal:
            raise Refusal(f"{refusal} For a place off the map, give the distance too.") from None
    return bare_world(typed) or World(parse_place(clean_name(typed, what="A destination")).text)
