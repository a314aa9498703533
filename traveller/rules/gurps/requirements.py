"""What a GURPS character must keep to: the points budget, and what careers, education and psionics need."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from traveller.figures import format_number
from traveller.procedures import Play
from traveller.rules.gurps.careers import SERVICES, GurpsCareer
from traveller.rules.gurps.conversions import OFFICER
from traveller.rules.gurps.designs import GurpsDesign
from traveller.rules.gurps.entries import GurpsEntry, parse_entry, repeated, total
from traveller.rules.gurps.names import SPECIALISATIONS, is_a, key_of
from traveller.rules.gurps.prices import (
    ADVANTAGES,
    ATTRIBUTE_COSTS,
    FORMER_RANK,
    SHIPS,
    UNUSUAL_BACKGROUND,
    Advantage,
)
from traveller.rules.gurps.skills import NEW_SKILLS, RESTRICTIONS, SCHOOLING, Restriction, cost_of
from traveller.rules.gurps.talents import POWERS

MOST_ON_ATTRIBUTES = 90
MOST_DISADVANTAGES = 30
MOST_QUIRKS = 5
SKILL_POINTS_A_YEAR = 2

REQUIRED_LEVELS = (13, 12, 11)
PASSING_KNOWLEDGE = Decimal("0.5")
MOST_PASSING = 2
UNSCHOOLED_ELECTRONICS = 2
_RICHER = ("Very Wealthy", "Filthy Rich")


def _listed(play: Play, entry: GurpsEntry) -> Advantage | None:
    return next((row for row in play.table(ADVANTAGES) if is_a(entry.name, row.advantage)), None)


def _advantage_price(play: Play, entry: GurpsEntry) -> Decimal | None:
    row = _listed(play, entry)
    return None if row is None else Decimal(row.points * (1 if entry.level is None else entry.level))


def _skill_price(play: Play, design: GurpsDesign, entry: GurpsEntry) -> Decimal | None:
    row = next((row for row in play.table(NEW_SKILLS) if is_a(entry.name, row.skill)), None)
    if row is None:
        return None
    return cost_of(row, (entry.level or 0) - design.attributes["DX" if row.kind == "physical" else "IQ"])


def is_share(play: Play, entry: GurpsEntry) -> bool:
    """Whether an advantage pays only part of a ship's price, which several players may pool."""
    is_ship = any(is_a(entry.name, ship) for ship in SHIPS)
    return is_ship and (entry.points or 0) < (_advantage_price(play, entry) or 0)


def priced(play: Play, design: GurpsDesign) -> GurpsDesign:
    """Fill in the points that were left out, where the conversion gives a price."""

    def filled(entry: GurpsEntry, price: Decimal | None) -> GurpsEntry:
        return replace(entry, points=price) if entry.points is None else entry

    return replace(
        design,
        advantages=[filled(it, _advantage_price(play, it)) for it in design.advantages],
        skills=[filled(it, _skill_price(play, design, it)) for it in design.skills],
    )


def spending(play: Play, design: GurpsDesign) -> dict[str, Decimal]:
    costs = play.table(ATTRIBUTE_COSTS)
    return {
        "attributes": Decimal(sum(costs.at(score).points for score in design.bought.values())),
        "alien package": Decimal((design.alien and design.alien.points) or 0),
        "advantages": total(design.advantages),
        "powers": total(design.powers),
        "skills": total(design.skills),
        "disadvantages": -total(design.disadvantages),
        "quirks": Decimal(-len(design.quirks)),
    }


def over_limits(play: Play, design: GurpsDesign, points: int) -> Iterator[str]:
    spent = spending(play, design)
    limits = (
        ("The character comes to", sum(spent.values()), points, ""),
        ("Attributes come to", spent["attributes"], MOST_ON_ATTRIBUTES, ""),
        ("Disadvantages come to", -spent["disadvantages"], MOST_DISADVANTAGES, ""),
        ("Quirks come to", -spent["quirks"], MOST_QUIRKS, ""),
        ("Skills come to", spent["skills"], SKILL_POINTS_A_YEAR * design.age, f" at age {design.age}"),
    )
    for what, sum_, limit, when in limits:
        if sum_ > limit:
            yield f"{what} {format_number(sum_)} points, and the limit{when} is {limit}."
    for name, score in design.attributes.items():
        if score < 1:
            yield f"The alien package takes {name} down to {score}, and it must be at least 1."


def mispriced(play: Play, design: GurpsDesign) -> Iterator[str]:
    for entries in (design.advantages, design.disadvantages, design.powers, design.skills):
        yield from (f"{name} is listed more than once." for name in repeated(entries))
        for entry in entries:
            if entry.points is None:
                yield f"{entry} has no points. Add them in brackets, such as [2]."
    for entry in design.advantages:
        row, price = _listed(play, entry), _advantage_price(play, entry)
        if row is None or price is None:
            continue
        if (entry.level or 0) > row.levels:
            yield f"{row.advantage} goes no higher than level {row.levels}."
        # A background may be dearer for being stranger.
        dearer = row.advantage == UNUSUAL_BACKGROUND and (entry.points or 0) > price
        if entry.points != price and not dearer and not is_share(play, entry):
            yield _costs(entry, price)
    for entry in design.skills:
        if (price := _skill_price(play, design, entry)) is None:
            if entry.points == 0:
                yield f"{entry} needs at least half a point."
        elif (entry.points or 0) < price:
            yield _costs(entry, price)


def _costs(entry: GurpsEntry, price: Decimal) -> str:
    return f"The points for {entry} are {format_number(price)}, not {format_number(entry.points or 0)}."


def _among(skill: GurpsEntry, names: tuple[str, ...]) -> bool:
    return any(is_a(skill.name, name) for name in names)


def _is_opened(design: GurpsDesign, skill: GurpsEntry) -> bool:
    return any(_among(skill, career.opens) for career in design.careers)


def career_faults(design: GurpsDesign, career: GurpsCareer) -> Iterator[str]:
    for need in map(parse_entry, career.needs):
        names = (need.name, *_RICHER) if need.name == "Wealthy" else (need.name,)
        if max(map(design.level, names)) < (need.level or 1):
            yield f"The {career.career} career needs {need}."
    if not career.required:
        return
    held = [skill for skill in design.skills if _among(skill, career.required)]
    best = sorted((skill.level or 0 for skill in held), reverse=True)[: len(REQUIRED_LEVELS)]
    met = sum(level >= least for level, least in zip(best, REQUIRED_LEVELS, strict=False))
    if met < len(REQUIRED_LEVELS):
        have = f"the best are at {', '.join(map(str, best))}" if best else "there are none"
        yield f"The {career.career} career needs three of its required skills, at 13, 12 and 11; {have}."
    if 4 * total(held) < total(design.skills):
        share = f"{format_number(total(held))} of {format_number(total(design.skills))}"
        yield f"The {career.career} career needs a quarter of skill points in its own skills, not {share}."


def skill_faults(play: Play, design: GurpsDesign) -> Iterator[str]:
    for skill in design.skills:
        for row in play.table(SPECIALISATIONS):
            if key_of(skill.name) == key_of(row.skill):
                yield f"{skill.name} needs a specialisation: {', '.join(row.specialisations)}."
        for new in play.table(NEW_SKILLS):
            if is_a(skill.name, new.skill) and new.needs and not design.knows(new.needs):
                yield f"{skill.name} needs the skill {new.needs}."
        for rule in play.table(RESTRICTIONS):
            if is_a(skill.name, rule.skill) and not _is_opened(design, skill):
                yield from (f"{skill.name} needs {lack}." for lack in _lacks(design, rule))


def _lacks(design: GurpsDesign, rule: Restriction) -> list[str]:
    """Return what the character lacks for a restricted skill, by the career that asks least."""
    officer = design.level(FORMER_RANK) >= 1 or design.level("Rank") >= OFFICER

    def missing(career: str, letter: str) -> Iterator[str]:
        if letter in rule.educated and not design.education:
            yield f"Education 1 in the {career} career"
        if letter in rule.officers and not officer:
            yield f"an officer's rank in the {career} career"

    ways = [
        list(missing(career.career, letter))
        for career in design.careers
        for letter in career.services
        if letter in rule.services
    ]
    services = " or the ".join(SERVICES.get(letter, letter) for letter in rule.services)
    return min(ways, key=len, default=[f"a career in the {services}"])


def _unschooled(play: Play, design: GurpsDesign) -> list[tuple[GurpsEntry, int]]:
    return [
        (skill, row.education)
        for skill in design.skills
        for row in play.table(SCHOOLING)
        if is_a(skill.name, row.skill) and design.education < row.education and not _is_opened(design, skill)
    ]


def passing_knowledge(play: Play, design: GurpsDesign) -> list[GurpsEntry]:
    """Return the skills that the referee may allow without the Education for them."""
    return [it for it, _ in _unschooled(play, design) if it.points == PASSING_KNOWLEDGE][:MOST_PASSING]


def education_faults(play: Play, design: GurpsDesign) -> Iterator[str]:
    excused = passing_knowledge(play, design)
    for skill, needed in _unschooled(play, design):
        if skill not in excused:
            yield f"{skill.name} needs Education {needed}."
    operated = sum(is_a(skill.name, "Electronics Operation") for skill in design.skills)
    if operated > UNSCHOOLED_ELECTRONICS and not design.education:
        yield f"Without Education 1 the limit is {UNSCHOOLED_ELECTRONICS} Electronics Operation skills."


def psionic_skills(play: Play, design: GurpsDesign) -> list[GurpsEntry]:
    names = tuple(name for row in play.table(POWERS) for name in row.skills + row.droyne_skills)
    return [skill for skill in design.skills if _among(skill, names)]


def psionic_faults(play: Play, design: GurpsDesign) -> Iterator[str]:
    trained = psionic_skills(play, design)
    if trained and not design.level(UNUSUAL_BACKGROUND):
        yield f"Psionic skills at the start need the advantage {UNUSUAL_BACKGROUND}."
    droyne = design.alien is not None and design.alien.alien.startswith("Droyne")
    for row in play.table(POWERS):
        held = any(is_a(power.name, row.power) for power in design.powers)
        for skill in trained:
            if _among(skill, row.skills + row.droyne_skills) and not held:
                yield f"{skill.name} needs the power {row.power}."
            if _among(skill, row.droyne_skills) and not droyne:
                yield f"{skill.name} is for Droyne only."
