"""The gun, blade and vehicle that a career's tables leave for the player to choose."""

import re
from collections.abc import Mapping
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.everyday import alternatives, recognise
from traveller.figures import counted
from traveller.names import choose, find, loose_key
from traveller.procedures import Play
from traveller.rules.asking import row_called
from traveller.sheets import Sheet
from traveller.skills import CHOICES
from traveller.tables import Table
from traveller.wording import listed

SKILL_OF = {"gun": "Gun Combat", "blade": "Blade Combat", "vehicle": "Vehicle"}
"""The three kinds of choice, each with the name that the tables give its skill."""
BENEFIT_OF = {"gun": "Gun", "blade": "Blade"}

_OTHER_NAMES = alternatives(
    {
        "Auto Pistol": "pistol, automatic pistol, automatic",
        "Auto Rifle": "automatic rifle",
        "SMG": "submachine gun",
        "Dagger": "knife",
        "Foil": "rapier",
        "Cudgel": "club",
        "Air/Raft": "grav vehicle",
        "Ground Car": "car",
        "Aircraft": "plane",
        "Watercraft": "boat",
    }
)


def options(kind: str) -> tuple[str, ...]:
    return CHOICES[SKILL_OF[kind]]


def kind_called(names: Mapping[str, str], name: str) -> str:
    """Return the kind whose skill or benefit has this general name, or a blank."""
    return next((kind for kind, general in names.items() if loose_key(general) == loose_key(name)), "")


def recognise_option(kind: str, typed: str) -> str:
    """Return the option that was typed, by its own name or an everyday one, or else a blank."""
    others = {loose_key(other): name for other, name in _OTHER_NAMES.items()}
    found = recognise(others.get(loose_key(typed), typed), options(kind), {})
    return found.name if found and found.is_exact else ""


def read_option(kind: str, typed: str) -> str:
    return recognise_option(kind, typed) or choose(typed, options(kind), what=f"a {kind} to choose")


def ask_for(kind: str, hint: str = "") -> Ask:
    return Ask(kind.capitalize(), among=options(kind), hint=hint, read=lambda it: read_option(kind, it))


_IF_BLANK = "If blank, the one that they know best, or the career's usual one"
Gun = Annotated[str, ask_for("gun", _IF_BLANK)]
Blade = Annotated[str, ask_for("blade", _IF_BLANK)]
Vehicle = Annotated[str, ask_for("vehicle", _IF_BLANK)]


class Usual(NamedTuple):
    career: str
    gun: Annotated[str, ask_for("gun")]
    blade: Annotated[str, ask_for("blade")]
    vehicle: Annotated[str, ask_for("vehicle")]


def _has_no_blank(table: Table[Usual]) -> None:
    if not all(all(row) for row in table):
        raise Refusal("Each career needs a gun, a blade and a vehicle.")


USUAL = Table(
    "classic-choices",
    "Classic careers' usual guns, blades and vehicles",
    (
        Usual("Navy", "Auto Pistol", "Foil", "Air/Raft"),
        Usual("Marines", "Revolver", "Cutlass", "ATV"),
        Usual("Army", "Rifle", "Dagger", "ATV"),
        Usual("Scouts", "Carbine", "Dagger", "Air/Raft"),
        Usual("Merchants", "Auto Pistol", "Cutlass", "Air/Raft"),
        Usual("Other", "Auto Pistol", "Dagger", "Ground Car"),
    ),
    origin="invented",
    note="For a player who does not choose. A career with no row takes the last.",
    check=_has_no_blank,
)


def default_for(play: Play, kind: str, career: str, skills: Mapping[str, int]) -> str:
    """Return the option with the most skill, or else one that is owned, or else the career's usual one."""
    usual = getattr(row_called(play, USUAL, career) or play.table(USUAL).rows[-1], kind)
    return max(
        options(kind), key=lambda it: (find(skills, it) or 0, bool(find(play.sheet.gear, it)), it == usual)
    )


class Share(NamedTuple):
    """The levels of skill and the weapons that went to one choice."""

    name: str
    levels: int = 0
    weapons: int = 0

    def plus(self, levels: int = 0, weapons: int = 0) -> "Share":
        return Share(self.name, self.levels + levels, self.weapons + weapons)

    def __str__(self) -> str:
        levels = f"{counted(self.levels, 'level')} of skill" if self.levels else ""
        return f"{self.name}: {listed(levels, counted(self.weapons, 'weapon') if self.weapons else '')}"


def _field(kind: str) -> str:
    return f"{kind.capitalize()} (yours to change)"


def default_on(sheet: Sheet, kind: str) -> Share | None:
    """Return what went to a default that the player may still change. A field of the sheet records it."""
    text = find(sheet.fields, _field(kind)) or ""
    found = re.fullmatch(r"([^:]+): (?:(\d{1,2}) levels? of skill)?(?:, )?(?:(\d{1,2}) weapons?)?", text)
    return Share(found[1], int(found[2] or 0), int(found[3] or 0)) if found else None


def record_default(kind: str, share: Share | None) -> Effect:
    """Return the change that records a default on the sheet, or with None makes the choice final."""
    return Effect("field", _field(kind), to=str(share or ""))


def how_to_change(defaults: Mapping[str, Share]) -> str:
    """Tell the player what was chosen for them, and how to choose otherwise."""
    if not defaults:
        return ""
    taken = listed(*(f"{share.name} as the {kind}" for kind, share in defaults.items()))
    kind, share = next(iter(defaults.items()))
    other = next(it for it in reversed(options(kind)[:4]) if it != share.name)
    return (
        f"Chosen for you: {taken}. To choose otherwise, put a line such as “/choose {other}” in a turn, "
        "once the character is in play."
    )
