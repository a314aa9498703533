"""Mustering out: cash, benefits, and what the highest honour brings."""

from decimal import Decimal
from fractions import Fraction
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.figures import format_credits
from traveller.procedures import Play
from traveller.rules.asking import row_called
from traveller.rules.house.careers import BOOK_1
from traveller.rules.house.choices import BENEFIT_OF, kind_called
from traveller.rules.house.life import NOTHING, Life, entry, read_gain
from traveller.rules.house.survival import highest_honour
from traveller.rules.ships.awards import award_ship
from traveller.rules.ships.designs import DESIGNS
from traveller.table_trials import try_rows
from traveller.tables import Table

MOST_CASH_ROLLS = 3
SENIOR_RANK = 5
MORTGAGE_SHARES = 4
TAS = "Travellers' Aid Society"
SCOUT_SHIP = "Scout Ship"
FREE_TRADER = "Free Trader"
WEAPON_SKILLS = {"Blade": "Blade Combat", "Gun": "Gun Combat"}

CashRolls = Annotated[
    int | None,
    Ask("Mustering-out rolls to take as cash", low=0, high=MOST_CASH_ROLLS, hint="Half of them, if blank"),
]
ShipWanted = Annotated[
    bool, Ask("A ship for the Starburst, in place of the TAS", hint="For Scouts and Merchant Captains")
]


class Parting(NamedTuple):
    """One career's mustering-out benefits and cash."""

    career: str
    benefits: tuple[str, ...]
    cash: Annotated[tuple[Decimal, ...], Ask("Cash", low=0, high=10**9, unit="credits")]


_BENEFITS = {
    "Navy": f"Low Passage, +1 Int, +2 Edu, Blade, {TAS}, High Passage, +2 Soc",
    "Marines": f"Low Passage, +2 Int, +1 Edu, Blade, {TAS}, High Passage, +2 Soc",
    "Army": "Low Passage, +1 Int, +2 Edu, Gun, High Passage, Middle Passage, +1 Soc",
    "Scouts": f"Low Passage, +2 Int, +2 Edu, Blade, Gun, {SCOUT_SHIP}, nothing",
    "Merchants": f"Low Passage, +1 Int, +1 Edu, Gun, Blade, Low Passage, {FREE_TRADER}",
    "Other": "Low Passage, +1 Int, +1 Edu, Gun, High Passage, nothing, nothing",
}
_THOUSANDS_OF_CREDITS = {
    "Navy": (1, 5, 5, 10, 20, 50, 50),
    "Marines": (2, 5, 5, 10, 20, 30, 40),
    "Army": (2, 5, 10, 10, 10, 20, 30),
    "Scouts": (20, 20, 30, 30, 50, 50, 50),
    "Merchants": (1, 5, 10, 20, 20, 40, 40),
    "Other": (1, 5, 10, 10, 10, 50, 100),
}


def _parting(career: str) -> Parting:
    cash = (Decimal(1000 * thousands) for thousands in _THOUSANDS_OF_CREDITS[career])
    return Parting(career, tuple(_BENEFITS[career].split(", ")), tuple(cash))


MUSTERING_OUT: Table[Parting] = Table(
    "classic-mustering-out",
    "Classic mustering out",
    tuple(map(_parting, _BENEFITS)),
    origin="borrowed",
    note=f"{BOOK_1} Each list runs in the order of 1D. Rank 5 adds 1 for benefits, and Gambling for cash.",
    fits=lambda own: try_rows(MUSTERING_OUT, own, _find_ships),
)


def _find_ships(play: Play, parting: Parting) -> None:
    """Refuse a career that could award a ship whose design is missing from the table of ships."""
    for benefit, career, design in ((SCOUT_SHIP, "Scouts", "Scout"), (FREE_TRADER, "Merchants", FREE_TRADER)):
        if benefit in parting.benefits or parting.career == career:
            play.table(DESIGNS).named(design)


def muster_out(life: Life, *, cash: int | None, ship: bool, gambler: bool) -> None:
    parting = row_called(life.play, MUSTERING_OUT, life.career) or Parting(life.career, (), ())
    if not parting.benefits and not parting.cash:
        life.play.remark(f"The table “{MUSTERING_OUT.title}” has nothing for {life.career}.")
    had_ship = bool(life.ship)
    life.begin("Mustering out")
    rolls = life.terms + (life.rank + 1) // 2 - _reward_heroism(life, ship_wanted=ship)
    cash_rolls = min((rolls + 1) // 2 if cash is None else cash, rolls, MOST_CASH_ROLLS)
    for _ in range(rolls - cash_rolls):
        roll = life.play.dice.roll(1, plus=int(life.rank >= SENIOR_RANK), purpose="Mustering-out benefit")
        life.tell(roll, _take(life, entry(parting.benefits, roll.total)))
    for _ in range(cash_rolls):
        roll = life.play.dice.roll(1, plus=int(gambler), purpose="Mustering-out cash")
        paid = parting.cash[: roll.total][-1] if parting.cash else Decimal(0)
        life.credits += paid
        life.tell(roll, format_credits(paid))
    if life.ship and not had_ship:
        paid_off = Fraction(max(life.traders - 1, 0), MORTGAGE_SHARES)
        life.ship_effects, account = award_ship(life.play, life.ship, paid_off=paid_off)
        life.note(account)


def _reward_heroism(life: Life, *, ship_wanted: bool) -> int:
    """Give the reward for the highest honour. Return how many mustering-out rolls it uses up."""
    honour = highest_honour(life)
    if not life.decorations[honour]:
        return 0
    captain = life.career == "Merchants" and life.rank >= SENIOR_RANK
    if ship_wanted and life.ship:
        life.note("Only one ship is ever given, so no roll is spent on another.")
    elif ship_wanted and not (captain or life.career == "Scouts"):
        life.note("Only a Scout or a Merchant Captain may take a ship for it.")
    elif ship_wanted:
        life.note(
            f"The {honour} brings {_take(life, FREE_TRADER if captain else SCOUT_SHIP)}, for the first roll."
        )
        return 1
    life.note(f"The {honour} brings {_take(life, TAS)}.")
    return 0


def _take(life: Life, benefit: str) -> str:
    if benefit == TAS:
        had, life.tas = life.tas, True
        return "nothing, as a member already" if had else f"membership of the {TAS}"
    if benefit == FREE_TRADER and 0 < life.traders <= MORTGAGE_SHARES:
        life.traders += 1
        return f"the {FREE_TRADER} again, which pays off a quarter of its mortgage"
    if benefit in (SCOUT_SHIP, FREE_TRADER):
        had, life.ship = bool(life.ship), life.ship or benefit
        life.traders += benefit == FREE_TRADER and not had
        return "nothing, as only one ship is given" if had else f"a **{benefit}**"
    if kind := kind_called(BENEFIT_OF, benefit):
        if life.gear[life.choice(kind)]:
            return life.gain(WEAPON_SKILLS[BENEFIT_OF[kind]])
        benefit = life.choice(kind, weapons=1)
    if read_gain(benefit)[1] or benefit.lower() == NOTHING:
        return life.gain(benefit)
    life.gear[benefit] += 1
    return benefit
