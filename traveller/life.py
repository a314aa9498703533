"""The `life` line, which means the same whatever becomes of the formula for life points.

`life = 20` sets them to 20, or to the maximum of its own day if that was less. The maximum is that of the
first release, unless the line names another, as in `life = 20 of 30`.
"""

from dataclasses import replace

from traveller.errors import Refusal
from traveller.figures import parse_whole
from traveller.kinds import Effect
from traveller.names import find
from traveller.sheets import LIFE_POINTS, Sheet


def apply_life(sheet: Sheet, effect: Effect) -> Sheet:
    """Apply a `life` line. If the maximum has been lowered since, the extra points are negative damage."""
    if effect.by is not None:
        return replace(sheet, damage=max(sheet.damage - int(effect.by), min(sheet.damage, 0)))
    if effect.to.lower() == "full":
        return replace(sheet, damage=0)
    most_now = _most_life(sheet)
    life, _, named = effect.to.partition(" of ")
    most_then = parse_whole(named) if named else _first_most_life(sheet) or most_now
    return replace(sheet, damage=most_now - min(parse_whole(life), most_then))


def name_the_maximum(sheet: Sheet, effect: Effect) -> Effect:
    """Return a new line as it is stored: with today's maximum, if that is not the first release's."""
    if effect.by is not None or effect.to.lower() == "full":
        return effect
    most = _most_life(sheet)
    life, _, named = effect.to.partition(" of ")
    if named and parse_whole(named) != most:
        raise Refusal(f"The sheet has {most} life points at most. Write it like “life = {life}”.")
    return effect if most == _first_most_life(sheet) else replace(effect, to=f"{life} of {most}")


def _most_life(sheet: Sheet) -> int:
    if (most := sheet.most_life) is None:
        raise Refusal("The sheet has no life points yet. Give it some, such as “trait Life Points = 15”.")
    return most


def _first_most_life(sheet: Sheet) -> int | None:
    """Return `Sheet.most_life` as release 0.1.0 had it. Never change this: stored lines depend on it."""
    if stated := find(sheet.traits, LIFE_POINTS):
        return stated
    held = (sheet.score(trait) for trait in ("Strength", "Dexterity", "Endurance"))
    if not (scores := [score for score in held if score is not None]):
        return None
    if sheet.system in ("classic", "gurps"):
        scores = [max(score - 1, 0) // 5 for score in scores]
    return 5 * max(sum(scores), 1)
