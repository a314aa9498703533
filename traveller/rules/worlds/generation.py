"""New worlds and subsectors, in the house rules' codes.

The tables are Classic Traveller's, within the limits of the house rules.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from typing import Annotated, Literal, NamedTuple

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.notation import Notation, Term
from traveller.procedures import Play
from traveller.space.atlas import world_key
from traveller.space.codes import DIGITS, standard_population
from traveller.space.hexes import SUBSECTOR_COLUMNS, SUBSECTOR_ROWS, Position, subsector_corner
from traveller.space.worlds import LONGEST_NAME, LONGEST_REMARKS, World
from traveller.tables import Table, results

Port = Literal["A", "B", "C", "D", "E", "F", "N", "R", "S", "X"]
Digit = Annotated[int, Ask(low=0, high=15)]
Modifier = Annotated[int, Ask("Modifier", low=-20, high=20)]

DENSITIES = {"sparse": 5, "standard": 4, "dense": 3}
"""The least that 1D must show for a hex to hold a world."""

GAS_GIANT_ON = 5
LEAST_NATIVES = 7
MAIL_REACH = 4
NAME_TRIES = 20


class PortThrow(NamedTuple):
    roll: int
    port: Port


_BY_ROLL: tuple[Port, ...] = ("R", "N", "A", "B", "D", "C", "E", "F", "S", "X")

STARPORTS = Table(
    "world-starports",
    "Starports of new worlds",
    tuple(map(PortThrow, range(2, 12), _BY_ROLL)),
    origin="invented",
    note="Roll 2D. The classes are those of the house rules, whose author withheld how they are rolled.",
)


class PortNeeds(NamedTuple):
    port: Port
    least_population: Digit
    otherwise: Port


PORT_NEEDS = Table(
    "world-port-populations",
    "Population that a starport needs",
    (
        PortNeeds("A", 5, "N"),
        PortNeeds("B", 4, "S"),
        PortNeeds("C", 6, "D"),
        PortNeeds("N", 2, "E"),
        PortNeeds("S", 2, "E"),
    ),
    note="House population digits. A world with too few people has the port that this one grows from.",
)


class PopulationLimit(NamedTuple):
    tech_level: int
    most_population: Digit


POPULATION_LIMITS = Table(
    "world-population-limits",
    "Population that a tech level supports",
    tuple(PopulationLimit(*row) for row in ((0, 7), (1, 10), (2, 11), (3, 12), (5, 13), (7, 14), (9, 15))),
    note="House population digits, from this tech level up.",
)


class TechModifier(NamedTuple):
    code: Literal["port", "size", "atmosphere", "water", "population", "government"]
    digits: str
    modifier: Modifier

    @property
    def listed(self) -> str:
        """Its digits, with a range such as `2-5` spelled out."""
        return re.sub(
            rf"([{DIGITS}]) ?[-–] ?([{DIGITS}])",
            lambda ends: DIGITS[DIGITS.index(ends[1]) : DIGITS.index(ends[2]) + 1] or ends[0],
            self.digits.upper(),
        )


def _lists_digits(table: Table[TechModifier]) -> None:
    for row in table:
        if not re.fullmatch(rf"[{DIGITS}, ]+", row.listed):
            raise Refusal(f"“{row.digits}” is not a list of a profile's digits, such as 01A or 2-5.")


TECH_MODIFIERS = Table(
    "world-tech-modifiers",
    "Tech level of new worlds",
    (
        *(TechModifier("port", port, plus) for port, plus in (("A", 6), ("B", 4), ("C", 2), ("X", -4))),
        TechModifier("size", "01", 2),
        TechModifier("size", "234", 1),
        TechModifier("atmosphere", "0123ABCDE", 1),
        TechModifier("water", "9", 1),
        TechModifier("water", "A", 2),
        TechModifier("population", "12345", 1),
        TechModifier("population", "9", 2),
        TechModifier("population", "A", 4),
        TechModifier("government", "05", 1),
        TechModifier("government", "D", -2),
    ),
    origin="borrowed",
    note="Classic Traveller: 1D, plus each row that lists the world's digit, with population made standard.",
    check=_lists_digits,
    repeats=True,
)


INSTALLATIONS = Table(
    "world-installations",
    "Special installations",
    results("Prison", "Research station", "Quarantine", "Reserve", "Firing range", "Ruins"),
    origin="invented",
    note="Roll 1D. The house rules want every class R port explained on the map.",
)


class Syllables(NamedTuple):
    start: str
    end: str


_STARTS = """Al Ar Bel Bran Cal Cor Dal Dren El Es Fal Gar Hal Hes Il Jor Kes Kir Lan Lor Mar Mor Nar Nev
Or Pel Quen Ras Sar Sel Tam Thes Ul Var Wen Zar"""
_ENDS = """a ach ade ai an ane ara ath avon by dale den ea eth ford gard haven ia ick ida im ion is ith
mere mont o ok on ora os rey stead um us wick"""

WORLD_NAMES = Table(
    "world-names",
    "Names of new worlds",
    tuple(map(Syllables, _STARTS.split(), _ENDS.split())),
    origin="invented",
    note="A name is one row's start and another row's end.",
    repeats=True,
)


def roll_world(play: Play) -> World:
    def digit(purpose: str, plus: int, most: int = 15) -> int:
        return min(max(play.dice.roll(2, plus=plus, purpose=f"New world's {purpose}").total, 0), most)

    port: str = play.table(STARPORTS).at(digit("starport", 0)).port
    size = digit("size", -2)
    atmosphere = digit("atmosphere", size - 7) if size else 0
    water = digit("water", size - 7 - 4 * (not 1 < atmosphere < 10), 10) if size > 1 else 0
    has_natives = all(5 <= one <= 9 for one in (size, atmosphere, water)) and (
        play.dice.roll(1, purpose="New world's natives, on a 1").total == 1
    )
    population = digit("population", -2 + LEAST_NATIVES * has_natives)
    port, people = _port_for(play, port, population), standard_population(population)
    government = digit("government", people - 7)
    law = digit("law", government - 7)
    digits = {"size": size, "atmosphere": atmosphere, "water": water, "government": government}
    codes = {"port": port, "population": DIGITS[people]} | {code: DIGITS[it] for code, it in digits.items()}
    plus = sum(row.modifier for row in play.table(TECH_MODIFIERS) if codes[row.code] in row.listed)
    tech = min(max(play.dice.roll(1, plus=plus, purpose="New world's tech level").total, 0), 20)
    population = min(population, play.table(POPULATION_LIMITS).at(tech).most_population)
    has_giant = digit("gas giant, on 5+", 0) >= GAS_GIANT_ON
    remarks = ["Natives"] if has_natives else []
    if port == "R":
        kind = play.dice.roll(1, purpose="New world's special installation").total
        remarks.append(play.table(INSTALLATIONS).at(kind).result)
    profile = "".join(DIGITS[one] for one in (size, atmosphere, water, population, government, law))
    return World(
        uwp=f"{port}{profile}-{DIGITS[tech]}",
        scheme="house",
        zone="red" if port == "R" else "",
        gas_giants=int(has_giant),
        remarks=", ".join(remarks)[:LONGEST_REMARKS],
    )


def _port_for(play: Play, port: str, population: int) -> str:
    needs = {str(row.port): row for row in play.table(PORT_NEEDS)}
    # Each row counts once, so that a referee's table cannot send this round in a circle.
    while (row := needs.pop(port, None)) and population < row.least_population:
        port = row.otherwise
    return port


def roll_name(play: Play, taken: set[str]) -> str:
    """Roll a name whose key is not in `taken`, and add it there. Later tries give longer names."""
    rows = play.table(WORLD_NAMES).rows
    any_row = Notation((Term(1, sides=len(rows)),))
    for attempt in range(NAME_TRIES):
        start, *ends = (
            rows[play.dice.throw(any_row, purpose="New world's name").total - 1]
            for _ in range(2 + attempt // 4)
        )
        name = (start.start + "".join(row.end for row in ends))[:LONGEST_NAME].strip()
        if world_key(name) not in taken:
            break
    taken.add(world_key(name))
    return name


def roll_subsector(
    play: Play,
    letter: str,
    *,
    density: str = "standard",
    names: Sequence[str] = (),
    taken: Iterable[str] = (),
) -> list[World]:
    """Roll the worlds, with the sector at 0, 0. `names` go to ports with fuel, from the middle out."""
    corner, worlds = subsector_corner(letter), []
    for across, down in product(range(SUBSECTOR_COLUMNS), range(SUBSECTOR_ROWS)):
        position = Position(corner.column + across, corner.row + down)
        if play.dice.roll(1, purpose=f"A world in hex {position.hex}").total >= DENSITIES[density]:
            worlds.append(replace(roll_world(play), position=position))
    middle = Position(corner.column + SUBSECTOR_COLUMNS // 2, corner.row + SUBSECTOR_ROWS // 2)
    worlds.sort(key=lambda world: (not world.services.fuel, middle.parsecs_to(world.position)))
    used, given = {world_key(name) for name in (*taken, *names)}, iter(names)
    named = [replace(world, name=next(given, "") or roll_name(play, used)) for world in worlds]
    return sorted(named, key=lambda world: world.position)


def mail_routes(worlds: Iterable[World]) -> set[tuple[Position, Position]]:
    """Return the shortest links between ports with an Imperial base that an express boat can fly."""
    ports = sorted(world.position for world in worlds if world.port in ("A", "B", "N"))
    pairs = sorted((one.parsecs_to(other), one, other) for one in ports for other in ports if one < other)
    network, routes = {port: {port} for port in ports}, set()
    for parsecs, one, other in pairs:
        if parsecs <= MAIL_REACH and other not in network[one]:
            joined = network[one] | network[other]
            network.update(dict.fromkeys(joined, joined))
            routes.add((one, other))
    return routes
