"""A ship in a fight, and those who work it."""

from dataclasses import dataclass, replace
from itertools import islice, repeat
from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.effects import Effect
from traveller.names import with_entry
from traveller.procedures import Play
from traveller.rules.fast.checks import Modifier, modifier_for
from traveller.rules.fast.circumstances import computer_help
from traveller.rules.ships.crew import best_hand, held_by_character
from traveller.rules.ships.overruling import remark_on_damage, ship_of
from traveller.rules.ships.programs import EVADE, PREDICT, SELECT, program
from traveller.rules.space_combat.ranges import CLOSE, DISTANT, LONG, ShipWeapon, recognise_ship_weapon
from traveller.ships.ship import (
    ARMOUR,
    BRIDGE,
    CREW,
    POWER_PLANT,
    SENSORS,
    STRUCTURE,
    TURRETS,
    Ship,
    system_named,
)

TONS_A_POINT = 50
MOST_MOUNTS = 30
POSTS = {
    "pilot": ("Dexterity", "Starship Ops"),
    "gunner": ("Dexterity", "Heavy Weaponry"),
    "engineer": ("Education", "Engineering"),
}

Orders = Literal["attack", "close", "evade", "escape"]
Post = Annotated[Literal["pilot", "gunner", "engineer", "none"], Ask("The character's post")]
Aim = Annotated[
    Literal[
        "manoeuvre drive", "turrets", "jump drive", "power plant", "sensors", "fuel tanks", "hold", "hull"
    ]
    | None,
    Ask(
        "Where an AI with Select aims",
        hint="If blank, the manoeuvre drive and then the turrets",
        is_rare=True,
    ),
]
Hands = Annotated[int, Ask("Skill of the hired crew", low=0, high=10, is_rare=True)]


@dataclass
class Vessel:
    ship: Ship
    crew: dict[str, Modifier]
    """Each post's modifier. `engineer` may be missing, and so may `sensors`, which the pilot then works."""
    is_own: bool = False
    orders: Orders = "attack"
    aim: str = ""
    """The part of the other ship that its AI is told to hit, if it has Select."""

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
        """Return the weapons that work. Each hit on the turrets silences one, from the list's end."""
        rows = {name: recognise_ship_weapon(play, name) for name in self.ship.weapons}
        for name in (name for name, row in rows.items() if not row):
            play.remark(f"“{name}” is not in the table of weapons.")
        fitted = (row for name, row in rows.items() if row for _ in repeat(None, self.ship.weapons[name]))
        mounts = list(islice(fitted, MOST_MOUNTS))
        return mounts[: max(len(mounts) - self.ship.hits(TURRETS), 0)]

    def guns(self, play: Play) -> list[ShipWeapon]:
        return [mount for mount in self.mounts(play) if mount.kind != "sand"]

    def computer(self, play: Play) -> Modifier:
        return computer_help(play, self.ship.computer_rating)

    def at(self, play: Play, post: str) -> Modifier:
        """Return a post's modifier, with the computer's help, which every post gets."""
        return self.crew[post] + self.computer(play)

    def by_sensors(self, play: Play, post: str) -> Modifier:
        return self.at(play, post).plus("damaged sensors", -2 * bool(self.ship.hits(SENSORS)))

    def evasion(self, play: Play) -> int:
        """Return what its pilot's evading takes off each attack on it."""
        return max(self.computer(play).total, 1) if self.orders == "evade" and self.thrust else 0

    def for_beams_at(self, play: Play, target: "Vessel") -> Modifier:
        """Return what the two ships' AIs add to its beams. Maneuver/Evade and a pilot's evading overlap."""
        jinking = program(play, target.ship, EVADE) if target.thrust else 0
        modifier = Modifier().plus(PREDICT, program(play, self.ship, PREDICT))
        return modifier.plus(EVADE, -max(jinking - target.evasion(play), 0))

    def mark(self, system: str, hits: int) -> None:
        name = next(iter(self.ship.names_for(system)), system)
        damage = with_entry(self.ship.damage, name, self.ship.damage.get(name, 0) + hits or None)
        self.ship = replace(self.ship, damage=damage)


def own_vessel(
    play: Play, post: str, hands: int, *, with_traits: bool = True, aim: str | None = None
) -> Vessel:
    """Return the character's ship, with the character at `post` and the crew or AI at the others."""
    ship, crew = ship_of(play), {"pilot": Modifier(), "gunner": Modifier()}
    remark_on_damage(play)
    for name, (trait, _) in POSTS.items():
        if name == post:
            crew[name] = held_by_character(play, name, trait if with_traits else "", hands)
        elif hand := best_hand(play, name, hands):
            crew[name] = hand.modifier
    if post == "pilot":
        # Any skill of the bridge serves at the sensors, Navigation too.
        trait, skill = POSTS[post]
        crew["sensors"] = modifier_for(play, trait if with_traits else "", skill)
    elif (hand := best_hand(play, "navigator", hands)) and hand.skill > crew["pilot"].total:
        crew["sensors"] = hand.modifier
    if aim and not program(play, ship, SELECT):
        play.remark(f"The {ship.name} has no AI with Select, so its hits fall by chance.")
    return Vessel(ship, crew, is_own=True, aim=system_named(aim or "") or "")


def losses(before: Ship, after: Ship) -> tuple[Effect, ...]:
    """Return the changes for a ship's damage, fuel and cargo. Hits on the crew are the referee's."""
    systems = [system for system in {**before.damage, **after.damage} if system_named(system) != CREW]
    changes = [
        *(Effect("damage", it, after.damage.get(it, 0) - before.damage.get(it, 0)) for it in systems),
        Effect("fuel", by=after.fuel - before.fuel, note="lost"),
        *(Effect("cargo", name, after.cargo.get(name, 0) - tons) for name, tons in before.cargo.items()),
    ]
    return tuple(change for change in changes if change.by)
