"""One look-up across the GURPS tables of weapons, armour, drugs, equipment and skills."""

from decimal import Decimal
from typing import Annotated, Any

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.figures import format_number
from traveller.names import choose, loose_key
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.gurps.equipment import ARMOUR, BLADES, DRUGS, GUNS, ITEMS, VEST, Armour
from traveller.rules.gurps.skills import NEW_SKILLS, PSIONIC_SKILLS
from traveller.summaries import and_list, brief
from traveller.tables import Table

_TABLES: tuple[Table[Any], ...] = (GUNS, BLADES, ARMOUR, DRUGS, ITEMS, NEW_SKILLS, PSIONIC_SKILLS)
_SPELLINGS = {"armor": "armour", "reflect": "reflec", "smg": "submachinegun", "ablat": "ablative"}


def _matches(typed: str, names: list[str]) -> list[str]:
    """Return the name that was typed, or else all that contain it: `cloth` finds three."""
    key = loose_key(typed)
    key = _SPELLINGS.get(key, key).replace("armor", "armour")
    found = [name for name in names if loose_key(name) == key]
    found = found or [name for name in names if key and key in loose_key(name)]
    return found or [choose(typed, names, what="in the GURPS tables")]


def _line(table: Table[Any], row: Any) -> str:
    cells = zip(table.columns[1:], row[1:], strict=True)
    figures = [
        f"{column.ask.label}: {format_number(cell) if isinstance(cell, Decimal) else column.write(cell)}."
        for column, cell in cells
        if column.name != "notes" and cell not in (None, "")
    ]
    return " ".join([f"- **{row[0]}.**", *figures, getattr(row, "notes", "")]).strip()


def _as_vest(suit: Armour) -> Armour:
    weight, cost = (None if figure is None else figure * VEST for figure in (suit.weight, suit.cost))
    return suit._replace(armour=f"{suit.armour}, as a vest", weight=weight, cost=cost)


@procedure("gurps-lookup", "Look up GURPS figures", group="GURPS", is_lookup=True)
def gurps_lookup(
    play: Play,
    *,
    name: Annotated[
        str,
        Ask("Weapon, armour, drug or new skill", among=tuple(it for table in _TABLES for it in table.names)),
    ],
    vest: Annotated[bool, Ask("Armour as a vest")] = False,
) -> Outcome:
    """GURPS figures for a weapon, armour, drug, tool or new skill. Part of a name finds all that fit."""
    entries = [(table, row) for table in map(play.table, _TABLES) for row in table]
    names = _matches(name, [row[0] for _, row in entries])
    found = [(table, row) for table, row in entries if row[0] in names]
    if vest and not any(isinstance(row, Armour) for _, row in found):
        raise Refusal(f"{names[0]} is not armour, so it does not come as a vest.")
    found = [(table, _as_vest(row) if vest and isinstance(row, Armour) else row) for table, row in found]
    account = "\n".join(_line(table, row) for table, row in found)
    summary = f"The GURPS tables have figures for {and_list((brief(row[0]) for _, row in found), most=6)}."
    return Outcome(account, values={"found": [row._asdict() for _, row in found]}, summary=summary)
