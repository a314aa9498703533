"""A ship as a mustering-out benefit."""

from fractions import Fraction
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.effects import Effect
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.ships.computers import TechLevel
from traveller.rules.ships.designs import DESIGNS, PAYMENTS, Design, ship_effects
from traveller.ships.describing import a_ship, the_ship
from traveller.summaries import brief, summarise
from traveller.tables import Table


class AwardedComputer(NamedTuple):
    roll: int
    tl: TechLevel


AWARDED_COMPUTERS = Table(
    "awarded-computers",
    "The computer of an awarded ship",
    (AwardedComputer(1, 9), AwardedComputer(2, 11), AwardedComputer(5, 13)),
    note="From the house rules. The lowest roll of 1D that gives each tech level.",
)


def _design(play: Play, kind: str) -> Design:
    return play.table(DESIGNS).named("Scout" if kind.lower() == "scout ship" else kind)


def award_ship(
    play: Play, kind: str, name: str = "", *, paid_off: Fraction | int = 0
) -> tuple[tuple[Effect, ...], str]:
    """Roll the ship's computer, and return the changes that give the ship and their account.

    `kind` is a design, or `Scout Ship`. `paid_off` is the share of the mortgage that is not owed.
    """
    design = _design(play, kind)
    name = name or design.name
    ship_effects(play, name, design.name)  # A bad name is refused before the roll.
    roll = play.dice.roll(1, purpose="Tech level of the awarded ship's computer")
    tl = play.table(AWARDED_COMPUTERS).at(roll.total).tl
    payments = int(PAYMENTS * (1 - paid_off))
    debt = f"{payments} payments of its mortgage left" if paid_off else "its mortgage"
    terms = {"on loan": ", on loan from the Scout Service", "mortgaged": f", with {debt}"}
    account = f"{play.name} receives a {design.name}{terms.get(design.title, '')}. {roll}, so it is TL {tl}."
    return ship_effects(play, name, design.name, tl=tl, payments=payments), account


@procedure("award-ship", "Award a ship on mustering out", group="Ships")
def award(
    play: Play,
    *,
    design: Annotated[str, Ask("Design", among=DESIGNS)] = "Scout",
    name: Annotated[str, Ask("The ship's name")] = "",
) -> Outcome:
    """Gives a ship as a benefit, and rolls the tech level of its computer."""
    effects, account = award_ship(play, design, name)
    row = _design(play, design)
    called = f" called {the_ship(name)}" if name else ""
    terms = {"on loan": ", on loan from the Scout Service", "mortgaged": ", and its mortgage with it"}
    summary = f"{brief(play.name)} is given {a_ship(row.name)}{called}{terms.get(row.title, '')}."
    return Outcome(account, effects=effects, summary=summarise(summary))
