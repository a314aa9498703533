"""Another ship as a referee types it, such as `Free Trader, 2 Beam laser, gunner 2`, and back again."""

import re
from dataclasses import replace
from decimal import Decimal
from typing import Any, NamedTuple

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.figures import format_number
from traveller.names import choose, clean_name, find, loose_key
from traveller.procedures import Play
from traveller.rows import Column, Rows, figure
from traveller.rules.fast.checks import Modifier
from traveller.rules.ships.crew import HIRED_SKILL
from traveller.rules.ships.designs import DESIGNS
from traveller.rules.ships.goods import GOODS
from traveller.rules.space_combat.damage import SYSTEMS
from traveller.rules.space_combat.ranges import SHIP_WEAPONS, recognise_ship_weapon
from traveller.rules.space_combat.vessels import POSTS, Vessel
from traveller.ships.particulars import (
    COMPUTER,
    SHIP,
    Phrases,
    bounded,
    count,
    name_for_a_line,
    read_counts,
    read_phrases,
    split_list,
    tons,
)
from traveller.ships.ship import Computer, Ship, system_named
from traveller.table_trials import try_rows
from traveller.tables import Table
from traveller.wording import listed

EXAMPLE = "Vixen, 300 tons, 4G, armour 2, Model/3, military, 2 Beam laser, pilot 2, gunner 1, hit Hull 1"


class OtherShip(NamedTuple):
    name: str
    particulars: str


_OTHERS = {
    "Fuel shuttle": "50 tons, jump 0, 2G, tank 30, price MCr20",
    "Courier": "100 tons, jump 2, 4G, hold 16, tank 28, 4 staterooms, Model/2, price MCr35.928",
    "Frontier trader": "300 tons, 2G, hold 75, tank 42, 10 staterooms, Model/2, price MCr82.314",
    "Liner": "300 tons, hold 46, tank 38, 30 staterooms, Model/2, price MCr70.209",
    "Freighter": "400 tons, hold 261, tank 48, 4 staterooms, price MCr59.814",
    "Large trader": "500 tons, jump 2, hold 240, tank 120, 12 staterooms, Model/2, price MCr130",
    "Large freighter": "800 tons, jump 2, hold 480, tank 180, 8 staterooms, Model/2, price MCr200",
    "Customs cutter": "50 tons, jump 0, 4G, Model/2, military, price MCr30, Pulse laser",
    "Patrol frigate": "300 tons, jump 2, 4G, hold 23, tank 84, armour 2, Model/3, military, "
    "price MCr180.675, 2 Pulse laser, Missile rack, engineer 1",
    "System defence boat": "400 tons, jump 0, 6G, hold 109, tank 48, armour 4, Model/3, military, "
    "price MCr171.574, 2 Pulse laser, 2 Missile rack, engineer 1",
    "Raider": "600 tons, 4G, hold 125, tank 108, armour 2, Model/3, price MCr310.851, 4 Beam laser, "
    "2 Sandcaster",
}
OTHER_SHIPS: Table[OtherShip] = Table(
    "other-ships",
    "Ships met in space",
    tuple(OtherShip(*row) for row in _OTHERS.items()),
    origin="invented",
    note="Sizes, drives, holds, tanks and prices follow the Cepheus Engine, but for the shuttle, the cutter "
    "and the two large ships. All else is made up. Unless it says otherwise, a ship has jump 1 and 1G.",
    fits=lambda own: try_rows(OTHER_SHIPS, own, lambda play, row: _standard(play, row.name)),
)

_WRITTEN = {
    **{"tons": "{} tons", "jump": "jump {}", "thrust": "{}G", "hold": "hold {}", "tank": "tank {}"},
    **{"staterooms": "{} staterooms", "armour": "armour {}", "role": "{}", "price": "price {}"},
}
_PHRASES: Phrases = {
    **{pattern: phrase for pattern, phrase in SHIP.items() if phrase[0] in (*_WRITTEN, "design")},
    r"(model[/ ]?\d+)": (
        "computer",
        lambda typed: Computer(**read_phrases(typed, COMPUTER, example=EXAMPLE)),
    ),
    r"(unarmed)": ("weapons", lambda _: {}),
    **{rf"{post}[ -](\d+)": (post, lambda typed: bounded(count(typed), 10)) for post in POSTS},
}


_FIGURES = (
    Column("Design, if it has its own name", "type {}", among=(DESIGNS, OTHER_SHIPS), is_rare=True),
    figure("Tons", "{} tons", is_rare=True),
    figure("Acceleration in G", "{}G", is_rare=True),
    figure("Armour", "armour {}", is_rare=True),
    figure("Computer model", "Model/{}", is_rare=True),
    figure("Jump", "jump {}", is_rare=True),
    figure("Hold", "hold {}", is_rare=True),
    figure("Tanks", "tank {}", is_rare=True),
    figure("Staterooms", "{} staterooms", is_rare=True),
    Column("Price", "price {}", is_rare=True),
    Column("Role", among=("civilian", "scout", "military"), is_choice=True, is_rare=True),
    Column("Unarmed", "unarmed", is_rare=True),
)
_WEAPON = Column("Weapon", among=(SHIP_WEAPONS,), is_choice=True, is_needed=True)
_POST = Column("Post", among=tuple(POSTS), is_choice=True, is_needed=True)
_SKILL = Column("Skill", usual=str(HIRED_SKILL), is_number=True, is_needed=True)
_LOT = Column("Tons", "{} tons of", "1", is_number=True, is_needed=True)
_ABOARD = (
    Rows("Add a weapon", (figure("How many", usual="1"), _WEAPON), label="Weapons, in place of the design's"),
    Rows("Add crew", (_POST, _SKILL), label="Crew"),
    Rows("Add cargo", (_LOT, Column("Goods", among=(GOODS,), is_needed=True)), label="Cargo"),
    Rows(
        "Add damage",
        (Column("System", "hit {}", "Hull", among=SYSTEMS, is_needed=True), figure("Hits", usual="1")),
        label="Damage",
    ),
)


def ship_rows(*more: Column) -> tuple[Rows, ...]:
    """Return the rows of a form for the line that `read_foe` reads. `more` is for its further phrases."""
    name = Column(
        "Its design, or its name", usual="Free Trader", among=(DESIGNS, OTHER_SHIPS), is_needed=True
    )
    return (Rows("", (name,), (*_FIGURES, *more)), *_ABOARD)


def fleet_rows() -> tuple[Rows]:
    """Return the rows of a form for several ships. Their weapons and damage go under “Anything else”."""
    return (replace(ship_rows()[0], add="Add a ship"),)


def ask_line(label: str, hint: str, rows: tuple[Rows, ...] = ()) -> Ask:
    """Ask for a ship's description, which with its cargo can be longer than an ordinary line."""
    return Ask(label, syntax=hint, rows=rows, read=lambda typed: clean_name(typed, what="It", longest=5000))


def unbroken(name: str) -> str:
    """Remove the separators from a name, so that it can stand in a list."""
    return " ".join(split_list(name))


def _standard(play: Play, name: str) -> dict[str, Any] | None:
    if design := find({row.name: row for row in play.table(DESIGNS)}, name):
        figures = {field: getattr(design, field) for field in _WRITTEN if field in design._fields}
        figures |= {field: Decimal(figures[field]) for field in ("hold", "tank", "price")}
        return figures | {"computer": Computer(design.computer), "weapons": read_counts(design.weapons)}
    other = find({row.name: row for row in play.table(OTHER_SHIPS)}, name)
    return _read_figures(play, split_list(other.particulars), {}) if other else None


def _read_figures(play: Play, parts: list[str], more: Phrases) -> dict[str, Any]:
    arms = {
        loose_key(row.name) + plural: row.name for row in play.table(SHIP_WEAPONS) for plural in ("s", "")
    }
    figures: dict[str, Any] = {}
    for part in parts:
        number, name = re.findall(r"(?:(\d+) )?(.+)", part)[0]
        if weapon := arms.get(loose_key(name)):
            _arm(figures, weapon, number)
        elif hit := re.fullmatch(r"(?i)hit (.+?)(?: (\d+))?", part):
            system = system_named(hit[1]) or choose(hit[1], SYSTEMS, what="a part of a ship")
            figures.setdefault("damage", {})[system] = count(hit[2] or "1")
        elif lot := re.fullmatch(r"(?i)([\d,.]+) tons? of (.+)", part):
            figures.setdefault("cargo", {})[name_for_a_line(lot[2])] = tons(lot[1])
        else:
            try:
                figures |= read_phrases(part, {**more, **_PHRASES}, example=EXAMPLE)
            except Refusal:
                # Only now, or “carrying missiles” would arm the ship.
                if not (row := recognise_ship_weapon(play, name)):
                    raise
                _arm(figures, row.name, number)
    return figures


def _arm(figures: dict[str, Any], weapon: str, number: str) -> None:
    weapons = figures.setdefault("weapons", {})
    weapons[weapon] = bounded(weapons.get(weapon, 0) + count(number or "1"))


def read_foe(play: Play, typed: str, more: Phrases | None = None) -> tuple[Vessel, dict[str, Any]]:
    """Read a ship, filled in from its design if known. Also return what the phrases in `more` say."""
    name, *parts = split_list(typed) or [""]
    said = _read_figures(play, parts, more or {})
    design = said.get("design", name := name_for_a_line(name))
    if (standard := _standard(play, design)) is None and ("design" in said or "tons" not in said):
        known = [*play.table(DESIGNS).names, *play.table(OTHER_SHIPS).names]
        choose(design, known, what=f"a known design, so give its figures, like “{EXAMPLE}”")
    figures = {"pilot": HIRED_SKILL, "gunner": HIRED_SKILL, **(standard or {}), **said}
    crew = {post: Modifier().plus(post, figures.pop(post)) for post in POSTS if post in figures}
    rest = {field: figures.pop(field) for field, _ in (more or {}).values() if field in figures}
    return Vessel(replace(Ship(name), **figures), crew), rest


def write_foe(play: Play, foe: Vessel) -> str:
    """Write the line that `read_foe` reads, with only what differs from the ship's design."""
    ship = foe.ship
    head = listed(ship.name, f"type {ship.design}" if ship.design else "")
    if _standard(play, ship.design or ship.name) is None:
        head += f", {ship.tons} tons"
    usual = read_foe(play, head)[0]
    changed = {it: getattr(ship, it) for it in _WRITTEN if getattr(ship, it) != getattr(usual.ship, it)}
    arms = listed(*(f"{number} {unbroken(name)}" for name, number in ship.weapons.items()))
    return listed(
        head,
        *(
            _WRITTEN[it].format(to if isinstance(to, str) else format_number(to))
            for it, to in changed.items()
        ),
        f"Model/{ship.computer.model}" if ship.computer and ship.computer != usual.ship.computer else "",
        "" if ship.weapons == usual.ship.weapons else arms or "unarmed",
        *(f"{post} {skill.total}" for post, skill in foe.crew.items() if skill != usual.crew.get(post)),
        *(f"hit {system} {hits}" for system, hits in ship.damage.items()),
        *(f"{format_number(held)} tons of {unbroken(name)}" for name, held in ship.cargo.items() if held),
    )
