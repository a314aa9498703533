"""Checking a GURPS character, and putting it on a sheet."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated

from traveller.arguments import Ask
from traveller.figures import counted, format_credits, format_number
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.gurps.budget import is_share, mispriced, over_limits, priced, spending
from traveller.rules.gurps.careers import CAREERS, Career
from traveller.rules.gurps.designs import Design
from traveller.rules.gurps.entries import parse_entry, parse_skill
from traveller.rules.gurps.names import is_a
from traveller.rules.gurps.prices import ALIENS
from traveller.rules.gurps.requirements import (
    career_faults,
    education_faults,
    passing_knowledge,
    psionic_faults,
    skill_faults,
)
from traveller.rules.gurps.sheets import facts_of, sheet_effects, starting_cash
from traveller.rules.gurps.talents import POWERS
from traveller.wording import listed, paragraphs

_BRACKETS = "Points go in brackets, such as"


def violations(play: Play, design: Design, points: int) -> list[str]:
    found = (
        *over_limits(play, design, points),
        *mispriced(play, design),
        *(fault for career in design.careers for fault in career_faults(design, career)),
        *skill_faults(play, design),
        *education_faults(play, design),
        *psionic_faults(play, design),
    )
    return list(dict.fromkeys(found))


def _to_judge(play: Play, design: Design) -> Iterator[str]:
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
    yield "Points for anything that the conversion does not price are taken as stated."


def _career(play: Play, typed: str) -> Career:
    table = play.table(CAREERS)
    return next((row for row in table if is_a(typed, row.career)), None) or table.named(typed)


@procedure("gurps-character", "Check a GURPS character", group="GURPS")
def gurps_character(
    play: Play,
    *,
    careers: Annotated[tuple[str, ...], Ask("Careers, if any", among=CAREERS)] = (),
    st: Annotated[int, Ask("ST as bought", low=1, high=20)] = 10,
    dx: Annotated[int, Ask("DX as bought", low=1, high=20)] = 10,
    iq: Annotated[int, Ask("IQ as bought", low=1, high=20)] = 10,
    ht: Annotated[int, Ask("HT as bought", low=1, high=20)] = 10,
    age: Annotated[int, Ask("Age", low=1, high=500)] = 30,
    skills: Annotated[
        tuple[str, ...], Ask("Skills", lines=True, hint=f"{_BRACKETS} Guns (Pistol) 13 [4]")
    ] = (),
    advantages: Annotated[
        tuple[str, ...], Ask("Advantages", lines=True, hint="Such as Education 1; Extra Cash 2; Luck [15]")
    ] = (),
    disadvantages: Annotated[
        tuple[str, ...], Ask("Disadvantages", lines=True, hint=f"{_BRACKETS} Honesty [-10]")
    ] = (),
    quirks: Annotated[tuple[str, ...], Ask("Quirks", lines=True)] = (),
    powers: Annotated[
        tuple[str, ...], Ask("Psionic powers", lines=True, hint=f"{_BRACKETS} Telepathy 4 [20]")
    ] = (),
    alien: Annotated[str, Ask("Alien package", among=ALIENS)] = "",
    points: Annotated[int, Ask("Points allowed", low=0, high=1000)] = 110,
) -> Outcome:
    """Add up a 110-point character and list every rule that it breaks. The changes build its sheet either
    way, so that you can allow an exception."""
    typed = Design(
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
        "Points": f"{format_number(cost)} of {points}" + f" ({sums})" * bool(sums),
    }
    verdict = f"breaks {counted(len(faults), 'rule')}:" if faults else "keeps to all the rules."
    account = [
        "\n".join(f"- **{name}:** {line}" for name, line in lines.items()),
        f"{play.name} {verdict}",
        "\n".join(f"- {fault}" for fault in faults),
    ]
    who = listed(facts.get("Species", ""), facts.get("Career", ""), f"age {age}")
    summary = f"{who}; {scores}; {format_number(cost)} points"
    return Outcome(
        paragraphs(*account),
        " ".join(_to_judge(play, design)),
        {"valid": not faults, "violations": faults, "points": cost, "summary": summary},
        effects=sheet_effects(play, design, facts),
    )
