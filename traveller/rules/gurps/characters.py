"""Checking a GURPS character, and putting it on a sheet."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from textwrap import shorten
from typing import Annotated

from traveller.arguments import Ask, NamedRows
from traveller.effects import Effect
from traveller.figures import counted, format_credits, format_number
from traveller.procedures import Outcome, Play, procedure
from traveller.rows import Column, Rows, figure, one_column
from traveller.rules.gurps.careers import CAREERS, GurpsCareer
from traveller.rules.gurps.designs import GurpsDesign
from traveller.rules.gurps.entries import GurpsEntry, parse_entry, parse_skill
from traveller.rules.gurps.names import is_a
from traveller.rules.gurps.prices import ADVANTAGES, ALIENS, EXTRA_CASH, SHIPS, TAS
from traveller.rules.gurps.requirements import (
    career_faults,
    education_faults,
    is_share,
    mispriced,
    over_limits,
    passing_knowledge,
    priced,
    psionic_faults,
    psionic_skills,
    skill_faults,
    spending,
)
from traveller.rules.gurps.talents import POWERS
from traveller.rules.house import psionics
from traveller.rules.ships.designs import ship_effects
from traveller.sheets import Sheet
from traveller.summaries import and_list, brief, so_many, summarise
from traveller.wording import listed, paragraphs

_BRACKETS = "Points go in brackets, such as"
STARTING_CASH = Decimal(2500)
LONGEST_FIELD = 1900


def violations(play: Play, design: GurpsDesign, points: int) -> list[str]:
    found = (
        *over_limits(play, design, points),
        *mispriced(play, design),
        *(fault for career in design.careers for fault in career_faults(design, career)),
        *skill_faults(play, design),
        *education_faults(play, design),
        *psionic_faults(play, design),
    )
    return list(dict.fromkeys(found))


def _to_judge(play: Play, design: GurpsDesign) -> Iterator[str]:
    for skill in passing_knowledge(play, design):
        yield f"{skill.name} is a passing knowledge without the Education for it."
    for entry in design.advantages:
        if is_share(play, entry):
            yield f"{entry.costed} is only a share of a ship, to be pooled with other players."
    for power in design.powers:
        if not any(is_a(power.name, row.power) for row in play.table(POWERS)):
            yield f"{power.name} is not one of the conversion's powers."
    if design.alien:
        price = "and so is its price" if design.alien.points is None else "but its price is charged"
        yield f"The {design.alien.alien} package is lost, all or part, {price}. Add its traits yourself."
    yield "Where the GURPS tables give no point cost, the one that was typed is used unchecked."


def _career(play: Play, typed: str) -> GurpsCareer:
    table = play.table(CAREERS)
    return next((row for row in table if is_a(typed, row.career)), None) or table.named(typed)


def _ask_entries(label: str, add: str, syntax: str, *among: NamedRows) -> Ask:
    columns = (Column("Name", among=among, is_needed=True), figure("Level"), figure("Points", "[{}]"))
    return Ask(label, lines=True, syntax=syntax, rows=(Rows(add, columns),))


@procedure("gurps-character", "Check a GURPS character", group="GURPS")
def gurps_character(
    play: Play,
    *,
    careers: Annotated[
        tuple[str, ...], Ask("Careers, if any", among=CAREERS, rows=one_column("Add a career", "Career"))
    ] = (),
    st: Annotated[int, Ask("ST as bought", low=1, high=20)] = 10,
    dx: Annotated[int, Ask("DX as bought", low=1, high=20)] = 10,
    iq: Annotated[int, Ask("IQ as bought", low=1, high=20)] = 10,
    ht: Annotated[int, Ask("HT as bought", low=1, high=20)] = 10,
    age: Annotated[int, Ask("Age", low=1, high=500)] = 30,
    skills: Annotated[
        tuple[str, ...], _ask_entries("Skills", "Add a skill", f"{_BRACKETS} Guns (Pistol) 13 [4]")
    ] = (),
    advantages: Annotated[
        tuple[str, ...],
        _ask_entries(
            "Advantages", "Add an advantage", "Such as Education 1; Extra Cash 2; Luck [15]", ADVANTAGES
        ),
    ] = (),
    disadvantages: Annotated[
        tuple[str, ...], _ask_entries("Disadvantages", "Add a disadvantage", f"{_BRACKETS} Honesty [-10]")
    ] = (),
    quirks: Annotated[
        tuple[str, ...], Ask("Quirks", lines=True, rows=one_column("Add a quirk", "Quirk"))
    ] = (),
    powers: Annotated[
        tuple[str, ...], _ask_entries("Psionic powers", "Add a power", f"{_BRACKETS} Telepathy 4 [20]")
    ] = (),
    alien: Annotated[str, Ask("Alien package", among=ALIENS)] = "",
    points: Annotated[int, Ask("Points allowed", low=0, high=1000)] = 110,
) -> Outcome:
    """Add up a 110-point character and list every rule that it breaks. The changes build its sheet either
    way, so that you can allow an exception."""
    typed = GurpsDesign(
        {"ST": st, "DX": dx, "IQ": iq, "HT": ht},
        age,
        list(dict.fromkeys(_career(play, career) for career in careers)),
        play.table(ALIENS).named(alien) if alien else None,
        [*map(parse_entry, advantages)],
        [*map(parse_entry, disadvantages)],
        quirks,
        [*map(parse_entry, powers)],
        [*map(parse_skill, skills)],
    )
    design = priced(play, typed)
    spent, faults = spending(play, design), violations(play, design, points)
    cost, facts = sum(spent.values(), Decimal(0)), facts_of(play, design)
    scores = ", ".join(f"{name} {score}" for name, score in design.attributes.items())
    sums = ", ".join(f"{what} {format_number(it)}" for what, it in spent.items() if it)
    lines = {
        "Attributes": scores,
        **facts,
        "Skills": ", ".join(skill.costed for skill in design.skills) or "none",
        "Cash": format_credits(starting_cash(design)),
        "Points": f"{format_number(cost)} of {points}" + (f" ({sums})" if sums else ""),
    }
    verdict = f"breaks {counted(len(faults), 'rule')}:" if faults else "keeps to all the rules."
    account = [
        "\n".join(f"- **{name}:** {line}" for name, line in lines.items()),
        f"{play.name} {verdict}",
        "\n".join(f"- {fault}" for fault in faults),
    ]
    who = listed(facts.get("Species", ""), facts.get("Career", ""), f"age {age}")
    summary = f"{who}; {scores}; {format_number(cost)} points"
    best = sorted(design.skills, key=lambda skill: -(skill.level or 0))[:3]
    return Outcome(
        paragraphs(*account),
        " ".join(_to_judge(play, design)),
        {"valid": not faults, "violations": faults, "points": cost, "summary": summary},
        effects=sheet_effects(play, design, facts),
        summary=summarise(
            f"{brief(play.name)} starts out at {age}, with {format_credits(starting_cash(design))}.",
            f"Their career so far: {and_list(it.career for it in design.careers)}." if design.careers else "",
            f"They are best at {and_list(brief(it.name, 4) for it in best)}." if best else "",
            last=f"The design breaks {so_many(len(faults), 'rule')}." if faults else "",
        ),
    )


def starting_cash(design: GurpsDesign) -> Decimal:
    return STARTING_CASH + design.level(EXTRA_CASH) * STARTING_CASH / 2


def _limited(play: Play, power: GurpsEntry) -> str:
    limits = (row.limitation for row in play.table(POWERS) if is_a(power.name, row.power))
    return f"{power} ({limit})" if (limit := next(limits, "")) else str(power)


def facts_of(play: Play, design: GurpsDesign) -> dict[str, str]:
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


def sheet_effects(play: Play, design: GurpsDesign, facts: dict[str, str]) -> tuple[Effect, ...]:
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
