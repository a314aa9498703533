"""The people besides its own character whom a rule may see, and the changes that it makes to their sheets."""

import re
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
    clock: int = 0
    """For a character, the seconds that they have lived since play began."""
    is_npc: bool = False
    """If not, it is a player's character in the same scene."""
    remark: str = ""
    """What the referee should be told of the sheet, when a rule uses it."""


class _NpcNames:
    """Stands in an argument's `among` for the campaign's NPCs, whose names a form then suggests."""

    name = "the NPCs"
    names: list[str] = []


NPC_NAMES = _NpcNames()
NO_CHANGE = "no change"


class ForNpc(Effect):
    """A draft's line for an NPC, such as `for Hale: life -7`. `to` holds the change, or NO_CHANGE.

    It stands among a character's changes, and leaves their sheet alone. It is stored on the NPC's.
    """

    @property
    def is_secret(self) -> bool:
        return True

    def __str__(self) -> str:
        return line_for(self.name, self.to)


def line_for(name: str, change: object) -> str:
    return f"for {name}: {change}"


def lines_for(name: str, changes: Iterable[Effect]) -> list[str]:
    """Write someone else's changes. With none, one line still says that they took part."""
    return [line_for(name, change) for change in changes] or [line_for(name, NO_CHANGE)]


def plain_name(name: str) -> str:
    """Return an NPC's name as it can stand in a list, without the marks that part one entry from the next."""
    return " ".join(re.sub(r"[,;=()]| [-+−–]", " ", name).split())


def other_meant(typed: str, among: Sequence[Other]) -> Other | None:
    """Return whoever has this name or, if only one could be meant, this part of a name."""
    near = [one for one in among if could_mean(typed, one.name)]
    if exact := [one for one in near if name_key(one.name) == name_key(typed)]:
        return exact[0]
    return near[0] if len(near) == 1 else None


def logged_lines(effects: Iterable[Effect], for_others: Mapping[str, Iterable[Effect]]) -> str:
    """Write a result's changes for the log. Someone else's reads `for Bo: credits +500`."""
    theirs = (line for name, changes in for_others.items() for line in lines_for(name, changes))
    return "\n".join([*map(str, effects), *theirs])


def logged_for(name: str, logged: str) -> list[str]:
    """Return those of the logged lines that change this other person's sheet, as plain change lines."""
    start = line_for(name, "")
    return [line.removeprefix(start) for line in logged.splitlines() if line.startswith(start)]
