"""Getting contraband past a world's customs."""

from fractions import Fraction
from typing import Annotated, NamedTuple

from traveller.odds import at_least
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.asking import Mod, Where, ask_digit
from traveller.rules.fast.checks import modifier_for
from traveller.space.worlds import World
from traveller.summaries import brief, summarise

USUAL_LAW = 5

Law = Annotated[
    int | None, ask_digit("Law level", hint=f"If blank, from the map, or else {USUAL_LAW}", is_rare=True)
]


class Inspection(NamedTuple):
    unnoticed: bool
    account: str
    odds: Fraction


def law_at(world: World | None, given: int | None) -> int:
    if given is not None:
        return given
    return USUAL_LAW if world is None or world.law is None else world.law


def inspect(play: Play, world: World | None, law: int | None, mod: int = 0) -> Inspection:
    law = law_at(world, law)
    modifier = modifier_for(play, "Intelligence", "Streetwise").plus("circumstances", mod)
    own = play.dice.roll(2, plus=modifier.total, purpose="Smuggling past customs")
    theirs = play.dice.roll(2, plus=law, purpose=f"Customs at law level {law}")
    unnoticed = own.total >= theirs.total
    verdict = "The contraband **goes unnoticed**" if unnoticed else "The authorities **find the contraband**"
    # One pair of dice less another is spread as four dice less 14.
    odds = at_least(14 + law, count=4, plus=modifier.total)
    return Inspection(unnoticed, f"{own}{modifier.clause}. {theirs}. {verdict}.", odds)


@procedure("smuggle", "Smuggle past customs", group="Trade")
def smuggle(play: Play, *, world: Where = "", law: Law = None, mod: Mod = 0) -> Outcome:
    """Whether contraband gets past customs. It is 2D plus Intelligence and Streetwise, against 2D plus the
    law level. The smuggler wins a tie. Buying or selling illegal cargo includes this check."""
    result = inspect(play, play.world_if_known(world), law, mod)
    advice = "" if result.unnoticed else "What the authorities do about it is yours to say."
    told = (
        "slips the contraband past customs"
        if result.unnoticed
        else "is caught with the contraband at customs"
    )
    summary = summarise(f"{brief(play.name)} {told}.")
    return Outcome(result.account, advice, {"success": result.unnoticed}, odds=result.odds, summary=summary)
