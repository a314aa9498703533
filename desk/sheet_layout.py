"""Sorts a sheet into the boxes that its page shows."""

import re
from typing import Any, NamedTuple

from traveller.cepheus import characteristic_modifier
from traveller.names import find
from traveller.readout import cash, describe_ships, health
from traveller.sheets import LIFE_POINTS, SYSTEMS, UPP_SYSTEMS, Sheet
from traveller.skills import GURPS_TRAITS, TRAITS

# The name of a field that tells the character's past: `History`, `Term 2`, `Age 22` or a date.
_HISTORY = re.compile(
    r"\b(history|biography)\b|^((term|year|yr)s?( \w+$| ?\d)|\w+ (term|year)$|((at )?ages? |[YT])?\d)",
    re.IGNORECASE,
)
LONGEST_SHORT_FIELD = 40


class Score(NamedTuple):
    name: str
    score: str
    modifier: str


class Text(NamedTuple):
    name: str
    text: str
    is_secret: bool

    @property
    def is_long(self) -> bool:
        return len(self.text) > LONGEST_SHORT_FIELD or "\n" in self.text


def characteristics(system: str) -> tuple[str, ...]:
    return tuple(GURPS_TRAITS.values()) if system == "gurps" else TRAITS


def other_traits(sheet: Sheet, system: str) -> dict[str, int]:
    usual = dict.fromkeys(characteristics(system), True)
    return {name: score for name, score in sheet.traits.items() if not find(usual, name)}


def _score(sheet: Sheet, name: str) -> Score:
    if (score := find(sheet.traits, name)) is None:
        return Score(name, "–", "")
    if sheet.system == "fast" and name != LIFE_POINTS:
        return Score(name, f"{score:+}", "")
    if sheet.system == "free" or name not in characteristics(sheet.system):
        return Score(name, str(score), "")
    if sheet.is_cepheus:
        return Score(name, str(score), f"DM {characteristic_modifier(score):+}")
    return Score(name, str(score), f"tasks {sheet.modifier(name):+}")


def layout(sheet: Sheet) -> dict[str, Any]:
    """Return what `desk/sheets/paper.html` shows. It marks secrets, so give a player their own sheet."""
    usual = characteristics(sheet.system)
    held = [name for name in usual if find(sheet.traits, name) is not None]
    names = [*(usual if sheet.system in UPP_SYSTEMS else held), *other_traits(sheet, sheet.system)]
    texts = [
        Text(name, text, is_secret)
        for entries, is_secret in ((sheet.fields, False), (sheet.secrets, True))
        for name, text in entries.items()
    ]
    level = "{:+}" if sheet.system == "fast" else "{}"
    return {
        "is_blank": sheet == Sheet(),
        "system": SYSTEMS[sheet.system],
        "upp": sheet.upp,
        "scores": [_score(sheet, name) for name in names],
        "skills": [(name, level.format(sheet.skills[name])) for name in sorted(sheet.skills, key=str.lower)],
        "health": health(sheet),
        "cash": cash(sheet),
        "tas": sheet.tas,
        "gear": list(sheet.gear.items()),
        "fields": sorted((it for it in texts if not _HISTORY.search(it.name)), key=lambda it: it.is_long),
        "history": [it for it in texts if _HISTORY.search(it.name)],
        "ships": describe_ships(sheet),
    }
