"""The Scouts' Systems Branch, which polices explored space and is rolled a year at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from traveller.rules.house.life import Life
from traveller.rules.house.survival import survive
from traveller.rules.house.terms import TERM
from traveller.tables import Result, Table, results

SYSTEMS_BRANCH = "Systems Branch"
ACTIVE = "Active"
CHOICE = "Choice"
INVESTIGATION = "Investigation"
HIGH_TECH = 12

GENERAL = Table(
    "systems-assignments",
    "Systems Branch: general assignment",
    results("Stand-by", ACTIVE, ACTIVE, ACTIVE, ACTIVE, "Special"),
    note="From the house rules. 1D each year. The referee decides what a special assignment brings.",
)
DUTIES = Table(
    "systems-duties",
    "Systems Branch: active duty",
    (
        *(Result(2, "Recon mission"), Result(3, "Raid"), Result(4, "Patrol"), Result(7, "Ship maintenance")),
        *(Result(8, "Training"), Result(10, "Patrol"), Result(12, "Raid")),
    ),
    note="From the house rules. 2D; a row holds until the next begins.",
)
SPECIALTIES = Table(
    "systems-specialties",
    "Systems Branch: specialties",
    results("Blade Combat", "Gun Combat", "Gunnery", "Admin", "Recon", "Pilot", "Computer"),
    note=f"From the house rules. 1D, with +1 for a homeworld of tech level {HIGH_TECH} or more.",
)
SKILLS = Table(
    "systems-skills",
    "Systems Branch: skills",
    results(
        *("Gunnery", "Zero-G Combat", "Leadership", "Admin", "Survival", "Small Ship Tactics"),
        *(INVESTIGATION, CHOICE),
    ),
    note="From the house rules. 1D, with the assignment's bonus, and +1 in the fourth term or +2 in a later "
    "one. Investigation is the skill of telling whether separate events are connected.",
)


class Assignment(NamedTuple):
    assignment: str
    survive: int | None
    decoration: int | None
    skill: int | None
    skill_bonus: int


ASSIGNMENTS = Table(
    "systems-resolution",
    "Systems Branch: assignment resolution",
    (
        Assignment("Raid", 7, 6, 6, 0),
        Assignment("Recon mission", 8, 5, 6, 1),
        Assignment("Patrol", 5, 9, 6, 0),
        Assignment("Ship maintenance", None, None, 8, 0),
        Assignment("Training", 4, None, 5, 0),
        Assignment("Stand-by", 4, None, 4, 0),
    ),
    note="From the house rules. Throws are on 2D, and a blank is not rolled.",
)


def serve_years(life: Life, tables: Iterator[str], *, homeworld_tl: int, choice: str) -> None:
    """Roll one term, a year at a time. A stay in hospital can make the term longer."""

    def specialise() -> None:
        purpose = f"Specialty table {life.this_year}"
        roll = life.play.dice.roll(1, plus=int(homeworld_tl >= HIGH_TECH), purpose=purpose)
        life.tell(roll, life.gain(life.play.table(SPECIALTIES).at(roll.total).result))

    end = life.years + TERM
    while life.years < end:
        life.next_year()
        if life.years == 1:
            life.note("Initial training.")
            specialise()
        elif (duty := _assign(life)) and _earns_a_skill(life, duty):
            if next(tables) == "specialty":
                specialise()
            else:
                _learn(life, duty, choice)


def _assign(life: Life) -> Assignment | None:
    play = life.play
    roll = play.dice.roll(1, purpose=f"Assignment {life.this_year}")
    name = play.table(GENERAL).at(roll.total).result
    if name == ACTIVE:
        life.tell(roll, "active")
        roll = play.dice.roll(2, purpose=f"Active duty {life.this_year}")
        name = play.table(DUTIES).at(roll.total).result
    duty = next((row for row in play.table(ASSIGNMENTS) if row.assignment.lower() == name.lower()), None)
    life.tell(roll, f"**{name.lower()}**" + ("" if duty else ", of which the referee will tell"))
    return duty


def _earns_a_skill(life: Life, duty: Assignment) -> bool:
    purpose = f"Survival {life.this_year}"
    if duty.survive is not None and not survive(life, duty.survive, purpose, decoration=duty.decoration):
        return False
    if duty.skill is None:
        return False
    roll = life.throw(duty.skill, f"Earning a skill {life.this_year}")
    life.tell(roll, "yes" if roll.total >= duty.skill else "no")
    return roll.total >= duty.skill


def _learn(life: Life, duty: Assignment, choice: str) -> None:
    seniority = min(max(life.terms - 3, 0), 2)
    purpose = f"Systems Branch table {life.this_year}"
    roll = life.play.dice.roll(1, plus=duty.skill_bonus + seniority, purpose=purpose)
    skill = life.play.table(SKILLS).at(roll.total).result
    life.tell(roll, f"{life.gain(choice)}, by choice" if skill == CHOICE else life.gain(skill))
