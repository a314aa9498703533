"""A ship, as a sheet holds it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from traveller.everyday import alternatives, recognise
from traveller.names import loose_key

JUMP_DRIVE = "Jump drive"
MANOEUVRE_DRIVE = "Manoeuvre drive"
POWER_PLANT = "Power plant"
HULL, STRUCTURE, ARMOUR, TURRETS = "Hull", "Structure", "Armour", "Turrets"
SENSORS, BRIDGE, TANKS, HOLD, CREW = "Sensors", "Bridge", "Fuel tanks", "Hold", "Crew"
_OTHER_NAMES = {
    JUMP_DRIVE: "J-drive, jump, jump engine",
    MANOEUVRE_DRIVE: "maneuver drive, manoeuver drive, M-drive, manoeuvre, maneuver, thruster",
    POWER_PLANT: "P-plant, power, reactor",
    **{ARMOUR: "armor", TURRETS: "turret, weapon", SENSORS: "sensor", TANKS: "tank, fuel"},
    **{BRIDGE: "cockpit", HOLD: "cargo bay, cargo"},
}

MAIL_TONS = 5
AI_CAPACITY = 150


@lru_cache(maxsize=500)
def system_named(typed: str) -> str | None:
    """Return the part of a ship that a name such as `M-drive` means, or None."""
    found = recognise(typed, (HULL, STRUCTURE, CREW, *_OTHER_NAMES), alternatives(_OTHER_NAMES))
    return found.name if found else None


@dataclass(frozen=True)
class Computer:
    model: int = 1
    tl: int | None = None
    capacity: int = 0
    """How many programs it can hold."""
    tons: Decimal = Decimal(0)
    mind: str = ""
    """An AI's name, once it has been woken."""
    skills: Mapping[str, int] = field(default_factory=dict)

    @property
    def is_ai(self) -> bool:
        return self.capacity >= AI_CAPACITY or bool(self.mind)


@dataclass(frozen=True)
class Mortgage:
    payments: int = 0
    """How many payments are left. One is due in each period of four weeks."""
    payment: Decimal = Decimal(0)


@dataclass(frozen=True)
class Ship:
    name: str
    design: str = ""
    tons: int = 100
    jump: int = 1
    thrust: int = 1
    """Acceleration in G, with no damage."""
    hold: Decimal = Decimal(0)
    tank: Decimal = Decimal(0)
    staterooms: int = 0
    low_berths: int = 0
    armour: int = 0
    price: Decimal = Decimal(0)
    role: Literal["civilian", "scout", "military"] = "civilian"
    on_loan: bool = False
    """Whether it is on loan from the Scout Service, which may recall it."""
    computer: Computer | None = None
    weapons: Mapping[str, int] = field(default_factory=dict)
    crew: Mapping[str, int] = field(default_factory=dict)
    """How many are hired for each post. The character is not among them."""

    fuel: Decimal = Decimal(0)
    unrefined: Decimal = Decimal(0)
    """How many tons of `fuel` are unrefined."""
    damage: Mapping[str, int] = field(default_factory=dict)
    """Hits taken, by system."""
    jumps: int = 0
    """Jumps made since the last maintenance."""

    cargo: Mapping[str, Decimal] = field(default_factory=dict)
    passengers: Mapping[str, int] = field(default_factory=dict)
    freight: Decimal = Decimal(0)
    mail: bool = False
    market: Mapping[str, str] = field(default_factory=dict)
    """The trade rolls of this port call. A jump clears them."""

    accounts: Literal["flat", "itemised", "none"] = "itemised"
    expenses: Decimal = Decimal(0)
    """With flat accounts, the expenses for a period, without salaries or mortgage."""
    revenue: Decimal = Decimal(0)
    """With flat accounts, the revenue for a period."""
    costs: Mapping[str, Decimal] = field(default_factory=dict)
    """Extra costs for each period. Each replaces any calculated cost of the same name."""
    mortgage: Mortgage = Mortgage()
    charged: int | None = None
    """How many periods of the character's clock are settled. None until the accounts are opened."""
    fares: Decimal = Decimal(0)
    """Fares taken since the last period was charged. They count towards a flat revenue."""
    business: int | None = None
    """The percentage of flat revenue that the captain's roll has won for the next period charged."""

    @property
    def load(self) -> Decimal:
        return sum(self.cargo.values(), self.freight + (MAIL_TONS if self.mail else 0))

    @property
    def free_hold(self) -> Decimal:
        return max(self.hold - self.load, Decimal(0))

    @property
    def free_tank(self) -> Decimal:
        return max(self.tank - self.fuel, Decimal(0))

    @property
    def sleepers(self) -> int:
        return self.passengers.get("Low", 0)

    @property
    def awake(self) -> int:
        """How many crew and passengers are not in low berths. The character is not counted."""
        return sum((*self.crew.values(), *self.passengers.values())) - self.sleepers

    @property
    def computer_rating(self) -> str:
        """The name of the computer's row in the table of help from computers, or "" with no computer."""
        if not self.computer:
            return ""
        return "self-aware" if self.computer.is_ai else str(self.computer.model)

    def hits(self, system: str) -> int:
        return sum(self.damage[name] for name in self.names_for(system))

    def names_for(self, system: str) -> list[str]:
        """Return the names under which damage to a system is recorded."""
        key = loose_key(system)
        return [name for name in self.damage if key in (loose_key(name), loose_key(system_named(name) or ""))]

    @property
    def working_thrust(self) -> int:
        """The thrust after damage. One hit on the drive costs 1G, a second halves it, a third stops it."""
        hits = self.hits(MANOEUVRE_DRIVE)
        if hits >= 3 or self.hits(POWER_PLANT) >= 3:
            return 0
        return (self.thrust, max(self.thrust - 1, 0), self.thrust // 2)[hits]

    @property
    def can_jump(self) -> bool:
        return self.jump > 0 and self.hits(JUMP_DRIVE) < 2 and self.hits(POWER_PLANT) < 3
