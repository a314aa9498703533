"""The people besides its own character whom a rule may see, and the changes that it makes to their sheets."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from traveller.kinds import Effect
from traveller.names import could_mean, name_key
from traveller.sheets import Sheet


@dataclass(frozen=True)
class Other:
    """Someone whom a rule may name, with their sheet as it stands at the end of the draft."""

    name: str
    sheet: Sheet
    is_npc: bool = False
    """If not, it is a player's character in the same scene."""


def other_meant(typed: str, among: Sequence[Other]) -> Other | None:
    """Return whoever has this name or, if only one could be meant, this part of a name."""
    near = [one for one in among if could_mean(typed, one.name)]
    if exact := [one for one in near if name_key(one.name) == name_key(typed)]:
        return exact[0]
    return near[0] if len(near) == 1 else None


def logged_lines(effects: Iterable[Effect], for_others: Mapping[str, Iterable[Effect]]) -> str:
    """Write a result's changes for the log. Someone else's reads `for Bo: credits +500`."""
    theirs = (f"for {name}: {effect}" for name, changes in for_others.items() for effect in changes)
    return "\n".join([*map(str, effects), *theirs])


def logged_for(name: str, logged: str) -> list[str]:
    """Return those of the logged lines that change this other person's sheet, as plain change lines."""
    start = f"for {name}: "
    return [line.removeprefix(start) for line in logged.splitlines() if line.startswith(start)]
