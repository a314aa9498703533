"""Finds a named item on a sheet, and words a number of them."""

from typing import Annotated

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.everyday import recognise
from traveller.names import could_mean, suggestion
from traveller.procedures import Play
from traveller.retelling import things
from traveller.sheets import Sheet
from traveller.ships.particulars import name_for_a_line
from traveller.summaries import brief

Number = Annotated[int, Ask("How many", low=1, high=100_000)]
Carried = Annotated[str, Ask("Item", among_for=lambda sheet: tuple(sheet.gear))]


def name_on(sheet: Sheet, typed: str) -> str:
    """Return the sheet's own name for an item, in the singular or the plural, or else ""."""
    for name in sheet.gear:
        matches = (recognise(typed, [name], {}), recognise(name, [typed], {}))
        if any(found and found.is_exact for found in matches):
            return name
    return ""


def carried(play: Play, typed: str, number: int) -> str:
    """Return the sheet's name for what the character parts with. Refuse if they have too few."""
    gear = play.sheet.gear
    near = [name for name in gear if could_mean(typed, name)]
    if not (name := name_on(play.sheet, typed)):
        if len(near) != 1:
            raise Refusal(f"{play.name} has no “{typed[:40]}”.{suggestion(typed, list(gear))}")
        play.remark(f"“{typed}” counts as “{(name := near[0])}”.")
    if gear[name] < number:
        raise Refusal(f"{play.name} has only {gear[name]:,} of “{name}”.")
    return name_for_a_line(name)


def so_many_of(name: str, number: int) -> str:
    return things(brief(name), number)
