"""A ship in a fight, and those who work it."""

from dataclasses import dataclass, replace
from itertools import islice, repeat
from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.effects import Effect
from traveller.names import find, loose_key, with_entry
from traveller.procedures import Play
from traveller.rules.fast.checks import Modifier, modifier_for
from traveller.rules.fast.circumstances import computer_help
from traveller.rules.ships.overruling import ship_of
from traveller.rules.space_combat.ranges import CLOSE, DISTANT, LONG, SHIP_WEAPONS, ShipWeapon
from traveller.sheets import Sheet
from traveller.ships.ship import POWER_PLANT, Ship

HULL, STRUCTURE, ARMOUR, TURRETS = "Hull", "Structure", "Armour", "Turrets"
SENSORS, BRIDGE, TANKS, HOLD, CREW = "Sensors", "Bridge", "Fuel tanks", "Hold", "Crew"
TONS_A_POINT = 50
MOST_MOUNTS = 30
HIRED_SKILL = 1
POSTS = {
    "pilot": ("Dexterity", "Starship Ops"),
    "gunner": ("Dexterity", "Heavy Weaponry"),
    "engineer": ("Education", "Engineering"),
}

Orders = Literal["attack", "close", "evade", "escape"]
Post = Annotated[Literal["pilot", "gunner", "engineer", "none"], Ask("The character's post")]
Hands = Annotated[int, Ask("Skill of the hired crew", low=0, high=10)]


@dataclass
class Vessel:
    ship: Ship
    crew: dict[str, Modifier]
    """By post. Only a ship with an engineer has that post."""
    is_own: bool = False
    orders: Orders = "attack"

    def __str__(self) -> str:
        return f"the {self.ship.name}"

    @property
    def title(self) -> str:
        return f"The {self.ship.name}"

    @property
    def armour(self) -> int:
        return max(self.ship.armour - self.ship.hits(ARMOUR), 0)

    @property
    def thrust(self) -> int:
        return 0 if self.ship.hits(BRIDGE) >= 2 else self.ship.working_thrust

    @property
    def sensor_reach(self) -> int:
        if self.ship.hits(SENSORS) >= 2:
            return CLOSE
        return LONG if self.ship.role == "civilian" else DISTANT

    @property
    def is_destroyed(self) -> bool:
        return self.ship.hits(STRUCTURE) >= max(self.ship.tons // TONS_A_POINT, 1)

    def is_disabled(self, play: Play) -> bool:
        if self.is_destroyed or self.ship.hits(POWER_PLANT) >= 3 or self.ship.hits(BRIDGE) >= 2:
            return True
        return not self.thrust and (not self.guns(play) or self.sensor_reach == CLOSE)

    def mounts(self, play: Play) -> list[ShipWeapon]:
        """Those that work. Each hit on the turrets silences one, from the end of the list."""
        known = {loose_key(row.name): row for row in play.table(SHIP_WEAPONS)}
        fitted = (
            row
            for name, number in self.ship.weapons.items()
            if (row := known.get(loose_key(name)))
            for _ in repeat(None, number)
        )
        mounts = list(islice(fitted, MOST_MOUNTS))
        return mounts[: max(len(mounts) - self.ship.hits(TURRETS), 0)]

    def guns(self, play: Play) -> list[ShipWeapon]:
        return [mount for mount in self.mounts(play) if mount.kind != "sand"]

    def computer(self, play: Play) -> Modifier:
        return computer_help(play, self.ship.computer_rating)

    def at(self, play: Play, post: str) -> Modifier:
        """The computer helps every post at once."""
        return self.crew[post] + self.computer(play)

    def by_sensors(self, play: Play, post: str) -> Modifier:
        return self.at(play, post).plus("damaged sensors", -2 * bool(self.ship.hits(SENSORS)))

    def mark(self, system: str, hits: int) -> None:
        damage = with_entry(self.ship.damage, system, self.ship.hits(system) + hits or None)
        self.ship = replace(self.ship, damage=damage)


def own_vessel(play: Play, post: str, hands: int, *, with_traits: bool = True) -> Vessel:
    """The character has one action a round. Other posts fall to hired hands or the ship's AI."""
    ship, crew = ship_of(play), {"pilot": Modifier(), "gunner": Modifier()}
    mind = Sheet(skills=ship.computer.skills if ship.computer else {})
    for name, (trait, skill) in POSTS.items():
        others = [(f"hired {name}", hands)] * bool(find(ship.crew, name))
        others += [(f"the AI as {name}", mind.skill(skill))] * bool(mind.skill(skill))
        if name == post:
            crew[name] = modifier_for(play, trait * with_traits, skill)
        elif others:
            crew[name] = Modifier().plus(*max(others, key=lambda other: other[1]))
    return Vessel(ship, crew, is_own=True)


def losses(before: Ship, after: Ship) -> tuple[Effect, ...]:
    """A hit on the crew is no job for a yard, so it is left to the referee."""
    systems = [system for system in {**before.damage, **after.damage} if system != CREW]
    changes = [
        *(Effect("damage", system, after.hits(system) - before.hits(system)) for system in systems),
        Effect("fuel", by=after.fuel - before.fuel, note="lost"),
        *(Effect("cargo", name, after.cargo.get(name, 0) - tons) for name, tons in before.cargo.items()),
    ]
    return tuple(change for change in changes if change.by)
