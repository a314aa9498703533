"""The survival throw, which wounds and never kills, and the decorations that go with it."""

from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.rules.house.life import Life
from traveller.rules.house.wounds import add_wounds, stay_in_hospital
from traveller.tables import Table

PURPLE_HEART = "Purple Heart"
STARBURST = "Starburst for Extreme Heroism"
WOUNDED_BONUS = 2


class Decoration(NamedTuple):
    margin: Annotated[int, Ask("Throw beaten by", low=0)]
    decoration: str


DECORATIONS = Table(
    "decorations",
    "Decorations",
    (
        Decoration(0, "Meritorious Conduct Under Fire"),
        Decoration(3, "Medal for Conspicuous Gallantry"),
        Decoration(6, STARBURST),
    ),
    origin="borrowed",
    note="The margins are MegaTraveller's. The highest honour brings the Travellers' Aid Society or a ship.",
)


def highest_honour(life: Life) -> str:
    return max(life.play.table(DECORATIONS)).decoration


def survive(life: Life, target: int, purpose: str, *, plus: int = 0, decoration: int | None = None) -> bool:
    """Make the survival throw. After a serious wound, roll the years in hospital and return False."""
    roll = life.throw(target, purpose, plus=plus)
    if roll.total <= target:
        life.decorations[PURPLE_HEART] += 1
    if roll.total >= target:
        life.tell(roll, "unhurt" if roll.total > target else f"a light wound and a {PURPLE_HEART}")
        if decoration is not None:
            _decorate(life, decoration)
        return True
    life.tell(roll, f"a **serious wound** and a {PURPLE_HEART}")
    if decoration is None:
        _honour_the_reckless(life)
    else:
        _decorate(life, decoration, plus=WOUNDED_BONUS)
    add_wounds(life, 1)
    stay_in_hospital(life)
    return False


def _decorate(life: Life, target: int, *, plus: int = 0) -> None:
    roll = life.throw(target, f"Decoration {life.this_year}", plus=plus)
    row = life.play.table(DECORATIONS).at(roll.total - target)
    won = roll.total - target >= row.margin
    if won:
        life.decorations[row.decoration] += 1
    life.tell(roll, f"the {row.decoration}" if won else "none")


def _honour_the_reckless(life: Life) -> None:
    roll = life.play.dice.roll(2, purpose=f"Decoration {life.this_year} (a natural 12)")
    if roll.total == 12:
        life.decorations[highest_honour(life)] += 1
    life.tell(roll, f"the **{highest_honour(life)}**" if roll.total == 12 else "none")
