"""Turn what a `Life` has gained into changes to a sheet."""

from collections.abc import Mapping

from traveller.durations import write_moment
from traveller.effects import Effect, ledger_line
from traveller.names import find
from traveller.rules.fast.aid_society import JOINED
from traveller.rules.house.life import Life
from traveller.rules.house.mustering import SCOUT_SHIP
from traveller.sheets import Sheet
from traveller.skills import GURPS_TRAITS, TRAITS


def scores_on(sheet: Sheet) -> dict[str, int]:
    """Return the sheet's scores. A Fast Traveller sheet has only modifiers, so it gives none."""
    scores = {} if sheet.system == "fast" else {trait: sheet.score(trait) for trait in TRAITS}
    return {trait: score for trait, score in scores.items() if score}


def trait_on(sheet: Sheet, trait: str) -> str:
    return trait if find(sheet.traits, trait) is not None else GURPS_TRAITS.get(trait, trait)


def changed_scores(life: Life) -> list[Effect]:
    sheet = life.play.sheet
    changes = {trait: life.traits[trait] - before for trait, before in scores_on(sheet).items()}
    return [Effect("trait", trait_on(sheet, trait), by) for trait, by in changes.items() if by]


def learned(sheet: Sheet, skills: Mapping[str, int]) -> list[Effect]:
    if sheet.system != "gurps":
        return [Effect("skill", name, levels) for name, levels in skills.items()]
    return [
        Effect("skill", name, to=str(max(find(sheet.skills, name) or 0, 10) + 2 * levels))
        for name, levels in skills.items()
    ]


def possessions(life: Life) -> list[Effect]:
    play = life.play
    effects = [*ledger_line(life.credits, "mustering out")]
    effects += [Effect("gear", name, count) for name, count in life.gear.items()]
    if life.tas and not play.sheet.tas:
        effects.append(Effect("tas", to="yes"))
        if play.clock:
            effects.append(Effect("field", JOINED, to=write_moment(play.clock)))
    if life.ship_effects and life.ship == SCOUT_SHIP:
        effects.append(Effect("field", "Duty", to="On call to the Systems Branch, as a Scout with a ship"))
    return [*effects, *life.ship_effects]
