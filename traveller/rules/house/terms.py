"""A term in one of the six careers, laid out over its four years."""

from collections.abc import Iterator
from math import ceil

from traveller.names import loose_key
from traveller.rules.asking import row_called
from traveller.rules.house.careers import RANKS, TRAINING, Career, Rank, Throw
from traveller.rules.house.life import NOTHING, Life
from traveller.rules.house.survival import VALOUR, suffer_wound, throw_to_survive

TERM = 4
FIRST_TERM_SKILLS = 2
EDUCATED = 8


def ranks_of(life: Life) -> Rank:
    return row_called(life.play, RANKS, life.career) or Rank(life.career, (), "", ())


def title(life: Life) -> str:
    return ranks_of(life).titles[life.rank - 1] if life.rank else ""


def serve_term(life: Life, career: Career, tables: Iterator[str], *, drafted: bool) -> None:
    """Roll a term. A serious wound takes its first year and those in hospital, with their share of skills."""
    end, skills = life.years + TERM, FIRST_TERM_SKILLS if life.terms == 1 else career.skills
    life.next_year()
    purpose = f"Survival in term {life.terms}"
    if not throw_to_survive(life, career.survive.target, purpose, plus=career.survive.plus(life.traits)):
        valour = row_called(life.play, VALOUR, life.career)
        suffer_wound(life, valour.throw if valour else None)
        if life.years >= end:
            return
        skills = (skills * (end - life.years) + TERM // 2) // TERM  # a half is rounded up
    life.next_year()
    if not life.rank and not (drafted and life.terms == 1):
        skills += _rise(life, career.commission, "Commission")
    if life.rank:
        skills += _rise(life, career.promote, "Promotion")
    # The skills are spread over the years that remain, or else fall in this one.
    for years_left in range(max(end - life.years, 1), 0, -1):
        if life.years < end:
            life.next_year()
        for _ in range(ceil(skills / years_left)):
            _train(life, next(tables))
            skills -= 1


def _rise(life: Life, throw: Throw | None, what: str) -> bool:
    ranks = ranks_of(life)
    if throw is None or life.rank >= len(ranks.titles):
        return False
    roll = life.throw(throw.target, f"{what} in term {life.terms}", plus=throw.plus(life.traits))
    if roll.total < throw.target:
        life.tell(roll, "passed over")
        return False
    life.rank += 1
    gain = life.gain(ranks.gains[life.rank - 1]) if life.rank <= len(ranks.gains) else NOTHING
    life.tell(roll, f"made {title(life)}" if gain == NOTHING else f"made {title(life)}, with {gain}")
    return True


def _train(life: Life, table: str) -> None:
    if table == "specialty":
        table = "service"
    if table == "education" and life.traits["Education"] < EDUCATED:
        table = "advanced"
    wanted = loose_key(life.career), table
    rows = (row for row in life.play.table(TRAINING) if (loose_key(row.career), row.table) == wanted)
    if not (results := next((row.results for row in rows), ())):
        life.play.remark(f"The table “{TRAINING.title}” has no {table} row for {life.career}.")
    life.learn(results, f"{table.capitalize()} table {life.this_year}")
