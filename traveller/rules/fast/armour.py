"""Armour and cover, which take dice from damage."""

import re
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.everyday import alternatives
from traveller.names import loose_key
from traveller.procedures import Play
from traveller.rules.asking import recognise_row
from traveller.tables import Table


class Protection(NamedTuple):
    name: str
    dice: Annotated[int, Ask("Dice stopped", low=0, high=99)]


def _rows(names_by_dice: dict[int, str]) -> tuple[Protection, ...]:
    return tuple(
        Protection(name, dice) for dice, names in names_by_dice.items() for name in names.split(", ")
    )


ARMOUR = Table(
    "fast-armour",
    "Armour in Fast Traveller",
    _rows(
        {
            1: "light armour, jack, mesh, flak jacket",
            2: "medium armour, cloth, early vacc suit",
            3: "heavy armour, vacc suit",
            4: "superheavy armour, battlesuit, TL11 battlesuit",
            5: "advanced superheavy armour, TL12 battlesuit, TL13 battlesuit, "
            "battle dress, TL13 battle dress",
            9: "extreme superheavy armour, TL14 battlesuit, TL14 battle dress",
        }
    ),
    note="From Fast Traveller. An early vacc suit is of TL 8 or less, a plain battlesuit of TL 11, and plain "
    "battle dress of TL 13.",
)
COVER = Table(
    "cover",
    "Cover",
    _rows(
        {
            1: "light cover, interior wall",
            2: "medium cover, exterior wall, bulkhead",
            3: "heavy cover, vault door",
            4: "superheavy cover, starship hull",
        }
    ),
    note="From Fast Traveller. Only the better of armour and cover counts.",
)

OTHER_NAMES = alternatives(
    {
        "light armour": "ablat, ablative, leather armour, leathers, chain mail",
        "flak jacket": "flak, bulletproof vest, ballistic vest",
        "medium armour": "body armour",
        "early vacc suit": "TL6 vacc suit, TL7 vacc suit, TL8 vacc suit",
        "vacc suit": "vac suit, vacuum suit, space suit",
        "battlesuit": "combat armour",
        "battle dress": "power armour, powered armour",
    }
)

ArmourName = Annotated[str, Ask("Armour", among=ARMOUR, hint="A name, dice such as 2D, or none")]
CoverName = Annotated[str, Ask("Cover", among=COVER, hint="A name, or dice such as 2D")]


def dice_stopped(play: Play, table: Table[Protection], typed: str) -> int:
    if loose_key(typed) in ("", "none", "no"):
        return 0
    if number := re.fullmatch(r"-?(\d{1,2})[dD]?", typed):
        return int(number[1])
    return (recognise_protection(play, table, typed) or play.table(table).named(typed)).dice


def find_protection(table: Table[Protection], typed: str) -> Protection | None:
    """Return the row of this name. The words `armour` and `cover` may be left off or added."""
    return next((row for row in table if _key(row.name) == _key(typed)), None)


def recognise_protection(play: Play, standard: Table[Protection], typed: str) -> Protection | None:
    """Return the row for an everyday name, such as `mesh vests`."""
    if row := find_protection(play.table(standard), typed):
        return row
    words = re.sub(r"(?i)armor", "armour", typed)
    for wording in (words, re.sub(r"(?i) (armour|vest|jacket|coat|suit)s?\b", "", words)):
        if row := recognise_row(play, standard, wording, OTHER_NAMES, typed_as=typed):
            return row
    return None


def _key(name: str) -> str:
    return re.sub(r"(armou?r|cover)$|combat(?=battlesuit)", "", loose_key(name))


def armour_of(play: Play, typed: str) -> int:
    """Return the dice stopped by the named armour, or else by the best in the character's gear."""
    if typed:
        return dice_stopped(play, ARMOUR, typed)
    worn = (recognise_protection(play, ARMOUR, item) for item in play.sheet.gear)
    return max((row.dice for row in worn if row), default=0)
