"""A GURPS design as changes to a blank sheet."""

from dataclasses import replace
from decimal import Decimal
from textwrap import shorten

from traveller.effects import Effect
from traveller.procedures import Play
from traveller.rules.gurps.budget import is_share
from traveller.rules.gurps.designs import Design
from traveller.rules.gurps.entries import Entry
from traveller.rules.gurps.names import is_a
from traveller.rules.gurps.prices import EXTRA_CASH, SHIPS, TAS
from traveller.rules.gurps.requirements import psionic_skills
from traveller.rules.gurps.talents import POWERS
from traveller.rules.house import psionics
from traveller.rules.ships.designs import ship_effects
from traveller.sheets import Sheet

STARTING_CASH = Decimal(2500)
LONGEST_FIELD = 1900


def starting_cash(design: Design) -> Decimal:
    return STARTING_CASH + design.level(EXTRA_CASH) * STARTING_CASH / 2


def _limited(play: Play, power: Entry) -> str:
    limits = (row.limitation for row in play.table(POWERS) if is_a(power.name, row.power))
    return f"{power} ({limit})" if (limit := next(limits, "")) else str(power)


def facts_of(play: Play, design: Design) -> dict[str, str]:
    alien, scores = design.alien, design.attributes
    facts = {
        "Species": alien.alien if alien else "",
        "Nature": alien.nature if alien else "",
        "Hit points": str(scores["HT"] + alien.hit_points) if alien and alien.hit_points else "",
        "Lower-body ST": str((scores["ST"] - 2) * 2) if alien and alien.alien == "K'kree" else "",
        "Career": ", ".join(career.career for career in design.careers),
        "Age": str(design.age),
        "Advantages": ", ".join(entry.costed for entry in design.advantages),
        "Disadvantages": ", ".join(map(str, design.disadvantages)),
        "Quirks": "; ".join(design.quirks),
        psionics.POWERS: ", ".join(_limited(play, power) for power in design.powers),
    }
    return {name: shorten(fact, LONGEST_FIELD) for name, fact in facts.items() if fact}


def sheet_effects(play: Play, design: Design, facts: dict[str, str]) -> tuple[Effect, ...]:
    effects = [
        Effect("system", to="gurps"),
        *(Effect("trait", name, to=str(score)) for name, score in design.attributes.items()),
        *(Effect("skill", skill.name, to=str(skill.level)) for skill in design.skills),
        *(Effect("field", name, to=fact) for name, fact in facts.items()),
        Effect("credits", by=starting_cash(design), note="starting cash"),
    ]
    if design.level(TAS):
        effects.append(Effect("tas", to="yes"))
    for ship in SHIPS:
        if any(is_a(it.name, ship) and it.level != 0 and not is_share(play, it) for it in design.advantages):
            effects += ship_effects(replace(play, sheet=Sheet()), ship, ship)
    if psionic_skills(play, design):
        effects.append(Effect("secret", psionics.TRAINING, to=psionics.TRAINED))
    return tuple(effects)
