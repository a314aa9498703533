"""A world, as its map records it."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from traveller.space import codes
from traveller.space.codes import Scheme, Services, digit_value
from traveller.space.hexes import Position

Zone = Literal["", "amber", "red"]

LONGEST_NAME = 60
LONGEST_REMARKS = 200

_BARE = re.compile(rf"(?:(.*) )?({codes.UWP})(?: (house|standard))?", re.IGNORECASE)
# Matches from the clause with one of these words to the end, since the rest is usually on the same subject.
_SECRET_REMARK = re.compile(
    r"(?:^|[,;.(\[])[^,;.(\[]*(?:pira[tc]|corsair|secret(?!ar)|hidden).*", re.I | re.S
)


@dataclass(frozen=True, slots=True)
class World:
    """One world. A digit of its profile that the map does not know is None, never 0."""

    name: str = ""
    uwp: str = codes.UNKNOWN_UWP
    sector: str = ""
    """Empty for a world that is on no map."""
    position: Position = Position(0, 0)  # noqa: RUF009 (a NamedTuple is immutable)
    scheme: Scheme = "standard"
    bases: str = ""
    """One letter for each base, from `codes.BASES`."""
    zone: Zone = ""
    gas_giants: int | None = None
    remarks: str = ""
    allegiance: str = ""
    stars: str = ""
    key: str = ""
    """The `Place.world` of whoever is here. It never changes, whatever the world is renamed."""
    has_namesake: bool = False
    """Whether its name alone would not find it. The atlas sets this."""

    def __str__(self) -> str:
        return self.label

    @property
    def hex(self) -> str:
        return self.position.hex if self.sector else ""

    @property
    def subsector(self) -> str:
        return self.position.subsector if self.sector else ""

    @property
    def address(self) -> str:
        """The sector and hex, such as `Deneb 1925`."""
        return f"{self.sector} {self.hex}".strip()

    @property
    def label(self) -> str:
        """A name that means only this world: `Efate` or `Aramis (Spinward Marches 3110)`."""
        if self.name and self.has_namesake:
            return f"{self.name} ({self.address})"
        return self.name or self.address or self.uwp

    @property
    def port(self) -> str | None:
        return None if self.uwp[0] == "?" else self.uwp[0]

    @property
    def size(self) -> int | None:
        return digit_value(self.uwp[1])

    @property
    def atmosphere(self) -> int | None:
        return digit_value(self.uwp[2])

    @property
    def water(self) -> int | None:
        return digit_value(self.uwp[3])

    @property
    def population(self) -> int | None:
        """The population digit as written. All but the house rules should use `standard_population`."""
        return digit_value(self.uwp[4])

    @property
    def government(self) -> int | None:
        return digit_value(self.uwp[5])

    @property
    def law(self) -> int | None:
        return digit_value(self.uwp[6])

    @property
    def tech_level(self) -> int | None:
        return digit_value(self.uwp[8])

    @property
    def standard_population(self) -> int | None:
        digit = self.population
        return codes.standard_population(digit) if digit is not None and self.scheme == "house" else digit

    @property
    def services(self) -> Services:
        return codes.PORTS[self.scheme].get(self.uwp[0], codes.UNKNOWN_PORT)

    @property
    def has_fuel(self) -> bool:
        """Whether any ship can refuel here, at the port or at a gas giant."""
        return bool(self.gas_giants or self.services.fuel)

    @property
    def fuel_words(self) -> str:
        sources = [f"{self.services.fuel} fuel"] if self.services.fuel else []
        if self.gas_giants:
            sources.append("a gas giant")
        is_sure = self.port is not None and self.gas_giants is not None
        return " and ".join(sources) or ("no fuel" if is_sure else "no known fuel")

    @property
    def all_bases(self) -> str:
        """The letters in `bases`, and any that the port's class implies under the house rules."""
        implied = codes.HOUSE_PORT_BASES.get(self.uwp[0], "") if self.scheme == "house" else ""
        return "".join(dict.fromkeys(implied + self.bases))

    @property
    def has_naval_base(self) -> bool:
        return not set(self.all_bases).isdisjoint("NKD")

    @property
    def has_scout_base(self) -> bool:
        return not set(self.all_bases).isdisjoint("SVW")

    @property
    def trade_codes(self) -> tuple[str, ...]:
        """The trade codes. They are worked out from the profile, so that they follow an edit."""
        return tuple(
            code
            for code, (_, needs) in codes.TRADE_CODES.items()
            if all(
                getattr(self, "standard_population" if digit == "people" else digit) in allowed
                for digit, allowed in needs.items()
            )
        )

    @property
    def profile(self) -> list[tuple[str, str]]:
        """The world as rows of a heading and plain words, such as ("Atmosphere", "thin and tainted")."""
        lines = {
            "Starport": codes.describe_port(self.port, self.services),
            "Size": codes.describe_size(self.size),
            "Atmosphere": codes.describe_code(codes.ATMOSPHERES, self.atmosphere),
            "Water": codes.describe_water(self.water),
            "Population": codes.describe_population(self.population, self.scheme),
            "Government": codes.describe_code(codes.GOVERNMENTS, self.government),
            "Law": codes.describe_level(codes.LAWS, self.law),
            "Technology": codes.describe_level(codes.TECH_LEVELS, self.tech_level),
            "Gas giants": codes.UNKNOWN if self.gas_giants is None else str(self.gas_giants or "none"),
            "Bases": ", ".join(codes.BASES.get(base, f"base of type {base}") for base in self.all_bases),
            "Trade": ", ".join(codes.TRADE_CODES[code][0] for code in self.trade_codes),
            "Travel zone": codes.ZONES.get(self.zone, ""),
            "Remarks": " ".join(word for word in self.remarks.split() if word not in codes.TRADE_CODES),
            "Allegiance": self.allegiance,
            "Stars": self.stars,
        }
        return [(heading, words) for heading, words in lines.items() if words]

    @property
    def bans(self) -> str:
        return codes.describe_bans(self.law)

    def as_player_sees(self) -> "World":
        """Return the world without pirates' bases, or remarks that mention pirates, "secret" or "hidden"."""
        bases = "".join(letter for letter in self.bases if letter not in codes.PIRATE_BASES)
        remarks = _SECRET_REMARK.sub("", self.remarks).strip()
        is_open = (bases, remarks) == (self.bases, self.remarks)
        return self if is_open else replace(self, bases=bases, remarks=remarks)


def bare_world(typed: str) -> World | None:
    """Read a world that is on no map: `B564500-B`, `Emape B564500-B` or `S564500-B house`."""
    match = _BARE.fullmatch(" ".join(typed.split()))
    # A name such as Tremous-X has a profile's shape, but no digit.
    if not match or not re.search(r"[0-9?]", match[2][:7]):
        return None
    uwp = match[2].upper()
    is_house = match[3].lower() == "house" if match[3] else uwp[0] in "SNR"
    return World(match[1] or "", uwp, scheme="house" if is_house else "standard")
