"""What a GURPS character's careers, education and psionics require of one another."""

from collections.abc import Iterator
from decimal import Decimal

from traveller.figures import format_number
from traveller.procedures import Play
from traveller.rules.gurps.careers import SERVICES, GurpsCareer
from traveller.rules.gurps.conversions import OFFICER
from traveller.rules.gurps.designs import GurpsDesign
from traveller.rules.gurps.entries import GurpsEntry, parse_entry, total
from traveller.rules.gurps.names import SPECIALISATIONS, is_a, key_of
from traveller.rules.gurps.prices import FORMER_RANK, UNUSUAL_BACKGROUND
from traveller.rules.gurps.skills import NEW_SKILLS, RESTRICTIONS, SCHOOLING, Restriction
from traveller.rules.gurps.talents import POWERS

REQUIRED_LEVELS = (13, 12, 11)
PASSING_KNOWLEDGE = Decimal("0.5")
MOST_PASSING = 2
UNSCHOOLED_ELECTRONICS = 2
_RICHER = ("Very Wealthy", "Filthy Rich")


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
