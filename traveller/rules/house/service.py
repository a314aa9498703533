"""A whole working life, from enlistment or the draft to the last re-enlistment throw."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import cycle

from traveller.rules.house.careers import CAREERS, Career
from traveller.rules.house.life import Life
from traveller.rules.house.systems_branch import INVESTIGATION, SYSTEMS_BRANCH, serve_years
from traveller.rules.house.terms import ranks_of, serve_term

MOST_TERMS_WANTED = 7
MOST_TERMS = 10
USUAL_TABLES = ("service", "education", "personal", "advanced")


@dataclass(frozen=True)
class Wishes:
    """The choices that a player at a table would make along the way."""

    career: str = ""
    terms: int = 4
    tables: tuple[str, ...] = ()
    choice: str = INVESTIGATION
    homeworld_tl: int = 0
    chosen: Mapping[str, str] = field(default_factory=dict)
    """The gun, blade and vehicle, by kind. One that is blank or missing takes a default."""


def serve(life: Life, wishes: Wishes) -> None:
    career, drafted = _join(life, wishes.career)
    life.career, life.chosen = career.career, dict(wishes.chosen)
    life.systems_branch = wishes.career == SYSTEMS_BRANCH and career.career == "Scouts"
    if automatic := ranks_of(life).on_joining:
        life.note(f"Every recruit learns {life.gain(automatic)}.")
    tables = cycle(wishes.tables or USUAL_TABLES)
    while life.terms < MOST_TERMS:
        life.terms += 1
        if life.systems_branch:
            serve_years(life, tables, homeworld_tl=wishes.homeworld_tl, choice=wishes.choice)
        else:
            serve_term(life, career, tables, drafted=drafted)
        if life.terms == MOST_TERMS or not _stays(life, career, wanted=life.terms < wishes.terms):
            return


def _join(life: Life, wanted: str) -> tuple[Career, bool]:
    """Enlist, or be drafted. Return the career, and whether the draft chose it."""
    careers = life.play.table(CAREERS)

    def by_die(purpose: str) -> Career:
        roll = life.play.dice.roll(1, purpose=purpose)
        career = careers.rows[(roll.total - 1) % len(careers.rows)]
        life.tell(roll, career.career)
        return career

    life.begin("Joining")
    name = "Scouts" if wanted == SYSTEMS_BRANCH else wanted
    career = careers.named(name) if name else by_die("Career to try")
    throw = career.enlist
    roll = life.throw(throw.target, f"Enlistment, {career.career}", plus=throw.plus(life.traits))
    accepted = roll.total >= throw.target
    life.tell(roll, "accepted" if accepted else "turned down")
    return (career, False) if accepted else (by_die("The draft"), True)


def _stays(life: Life, career: Career, *, wanted: bool) -> bool:
    roll = life.throw(career.reenlist, f"Re-enlistment after term {life.terms}")
    if not wanted:
        life.tell(roll, "kept on, as a 12 requires" if roll.total == 12 else "leaves by choice")
        return roll.total == 12
    stays = roll.total >= min(career.reenlist, 12)
    life.tell(roll, "signs on again" if stays else "let go")
    return stays
