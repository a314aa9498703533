"""The survival throw, and the decorations, wounds and years in hospital that come of it.

Serious wounds take the place of both death in service and age.
"""

from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.rules.house.careers import BOOK_1, CAREERS, classic_trait
from traveller.rules.house.life import Life
from traveller.tables import Table, results

PURPLE_HEART = "Purple Heart"
STARBURST = "Starburst for Extreme Heroism"
WOUNDED_BONUS = 2

# A year in hospital is rolled as one of the Systems Branch's training years.
RECOVERY = 4
HOSPITAL_SKILL = 5
LONGEST_STAY = 6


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


class Valour(NamedTuple):
    career: str
    throw: Annotated[int, Ask("Throw for a decoration", low=2, high=20)]


VALOUR = Table(
    "classic-decorations",
    "Decorations in the six careers",
    tuple(Valour(career, 8) for career in CAREERS.names),
    origin="invented",
    note=f"Thrown after a serious wound, on 2D+{WOUNDED_BONUS}. At 8, only a natural 12 wins the Starburst. "
    "A career with no row can win nothing else.",
)


def highest_honour(life: Life) -> str:
    return max(life.play.table(DECORATIONS)).decoration


def survive(life: Life, target: int, purpose: str, *, plus: int = 0, decoration: int | None = None) -> bool:
    """Make the survival throw. After a serious wound, roll the years in hospital and return False."""
    if not (is_fit := throw_to_survive(life, target, purpose, plus=plus)):
        suffer_wound(life, decoration)
    elif decoration is not None:
        _decorate(life, decoration)
    return is_fit


def throw_to_survive(life: Life, target: int, purpose: str, *, plus: int = 0) -> bool:
    """Make the survival throw alone, which may bring a Purple Heart. Return False for a serious wound."""
    roll = life.throw(target, purpose, plus=plus)
    if roll.total <= target:
        life.decorations[PURPLE_HEART] += 1
    if roll.total >= target:
        life.tell(roll, "unhurt" if roll.total > target else f"a light wound and a {PURPLE_HEART}")
    else:
        life.tell(roll, f"a **serious wound** and a {PURPLE_HEART}")
    return roll.total >= target


def suffer_wound(life: Life, decoration: int | None) -> None:
    """Roll for a decoration at +2, count the wound, and roll the years in hospital."""
    if decoration is None:
        _honour_the_reckless(life)
    else:
        _decorate(life, decoration, plus=WOUNDED_BONUS)
    add_wounds(life, 1)
    stay_in_hospital(life)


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


class Toll(NamedTuple):
    from_wound: Annotated[int, Ask("From wound", low=1)]
    trait: Annotated[str, Ask("Characteristic", read=classic_trait)]
    loss: Annotated[int, Ask("Loss", low=1, high=15)]
    save: Annotated[int, Ask("Throw to avoid it", low=2, high=13)]


WOUNDS = Table(
    "wounds-received",
    "Wounds received",
    (
        *(Toll(4, "Strength", 1, 8), Toll(4, "Dexterity", 1, 7), Toll(4, "Endurance", 1, 8)),
        *(Toll(8, "Strength", 1, 9), Toll(8, "Dexterity", 1, 8), Toll(8, "Endurance", 1, 9)),
        *(Toll(12, "Strength", 2, 9), Toll(12, "Dexterity", 2, 9), Toll(12, "Endurance", 2, 9)),
        Toll(12, "Intelligence", 1, 9),
    ),
    origin="borrowed",
    note=f"The aging table, which the house rules read by wounds and not by terms. {BOOK_1}",
    repeats=True,
)


HOSPITAL = Table(
    "hospital-life",
    "Hospital life",
    results("Gambling", "Bribery", "Admin", "-1 Str", "-1 End", "+1 Edu"),
    note=f"From the house rules. 1D, for a year in hospital in which 2D makes {HOSPITAL_SKILL} or more.",
)


def wounds_after(years: int) -> int:
    """Return the wounds that so many years in hospital count as: 1, 3, 7, 15."""
    return (1 << years) - 1


def add_wounds(life: Life, count: int) -> None:
    """Add the wounds one at a time, and roll each one's toll on the characteristics."""
    table = life.play.table(WOUNDS)
    for _ in range(count):
        life.wounds += 1
        band = table.at(life.wounds).from_wound
        tolls = {toll.trait: toll for toll in table if toll.from_wound == band <= life.wounds}
        for toll in tolls.values():
            roll = life.throw(toll.save, f"Keeping {toll.trait} after wound {life.wounds}")
            life.tell(roll, "kept" if roll.total >= toll.save else life.change(toll.trait, -toll.loss))


def stay_in_hospital(life: Life) -> None:
    for year in range(1, LONGEST_STAY + 1):
        life.next_year()
        life.note("In hospital.")
        roll = life.throw(RECOVERY, f"Recovery {life.this_year}")
        if roll.total >= RECOVERY:
            life.tell(roll, "discharged")
            _pass_the_time(life)
            return
        if year == LONGEST_STAY:
            life.tell(roll, "discharged, since the doctors can do no more")
            return
        more = wounds_after(year + 1) - wounds_after(year)
        life.tell(roll, f"a relapse that counts as {more} more wounds")
        add_wounds(life, more)


def _pass_the_time(life: Life) -> None:
    roll = life.throw(HOSPITAL_SKILL, f"A mark left by the hospital {life.this_year}")
    life.tell(roll, "yes" if roll.total >= HOSPITAL_SKILL else "none")
    if roll.total >= HOSPITAL_SKILL:
        roll = life.play.dice.roll(1, purpose=f"Hospital life {life.this_year}")
        life.tell(roll, life.gain(life.play.table(HOSPITAL).at(roll.total).result))
