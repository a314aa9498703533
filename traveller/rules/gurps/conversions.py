"""Skills, tech levels and ranks, from Traveller to GURPS and back."""

from typing import Annotated, NamedTuple, TypeVar

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.asking import ask_digit
from traveller.skills import from_gurps, to_gurps
from traveller.tables import Table

T = TypeVar("T")

OFFICER = 2


class TechLevel(NamedTuple):
    traveller: int
    gurps_from: int
    gurps_to: int


TECH_LEVELS = Table(
    "gurps-tech-levels",
    "GURPS: tech levels",
    (
        TechLevel(0, 0, 0),
        TechLevel(1, 1, 3),
        *(TechLevel(tl, it, it) for tl, it in enumerate((4, 5, 5, 6, 7, 7, 7, 8, 8, 9, 9, 10, 10, 11), 2)),
    ),
    note="From Summers' GURPS conversion. What a world can make is still as Traveller describes it.",
    row_for_each=True,
)


class FormerRank(NamedTuple):
    gurps_rank: int
    level: int


FORMER_RANKS = Table(
    "gurps-former-ranks",
    "GURPS: Former Rank",
    (FormerRank(0, 0), FormerRank(2, 1), FormerRank(4, 2), FormerRank(6, 3), FormerRank(7, 4)),
    note="From Summers' GURPS conversion. A row holds until the next begins.",
)


def one_of(**given: T | None) -> T:
    """Return the one argument that was given. Refuse both or neither."""
    values = [value for value in given.values() if value is not None]
    if len(values) != 1:
        either = " or ".join(f"{name}=" for name in given)
        raise Refusal(f"Give either {either}{', but not both' if values else ''}.")
    return values[0]


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


@procedure("gurps-skill", "Convert a skill level", group="GURPS", is_lookup=True)
def gurps_skill(
    play: Play,
    *,
    level: Annotated[int | None, Ask("GURPS level", low=0, high=50)] = None,
    traveller_level: Annotated[
        int | None, Ask("Traveller level", hint="Give one of the two", low=0, high=20)
    ] = None,
) -> Outcome:
    """A skill's level in the other game. A Traveller level is half of what a GURPS level has over 10, rounded
    down. Under 10 is unskilled."""
    given = one_of(level=level, traveller_level=traveller_level)
    gurps = to_gurps(given) if level is None else given
    traveller = from_gurps(gurps) if gurps >= 10 else None
    said = "counts as unskilled" if traveller is None else f"is level {traveller}"
    account = f"GURPS skill {gurps} {said} in Traveller."
    return Outcome(account, values={"level": gurps, "traveller_level": traveller}, summary=account)


@procedure("gurps-tl", "Convert a tech level", group="GURPS", is_lookup=True)
def gurps_tl(
    play: Play,
    *,
    tl: Annotated[int | None, ask_digit("Traveller tech level")] = None,
    gurps_tl: Annotated[
        int | None, Ask("GURPS tech level", hint="Give one of the two", low=0, high=33)
    ] = None,
) -> Outcome:
    """A tech level in the other game. The scales do not match step for step, so the answer may be a range."""
    given, table = one_of(tl=tl, gurps_tl=gurps_tl), play.table(TECH_LEVELS)
    if tl is None:
        rows = [row for row in table if row.gurps_from <= given <= row.gurps_to]
    else:
        rows = [row for row in table if row.traveller == given]
    if not rows:
        raise Refusal(
            f"The table “{table.title}” has no {'GURPS' if tl is None else 'Traveller'} TL {given}."
        )
    traveller = _span(min(rows).traveller, max(rows).traveller)
    gurps = str(given) if tl is None else _span(rows[0].gurps_from, rows[0].gurps_to)
    sides = [f"Traveller TL {traveller}", f"GURPS TL {gurps}"]
    account = " is ".join(reversed(sides) if tl is None else sides)
    return Outcome(f"{account}.", values={"tl": traveller, "gurps_tl": gurps}, summary=f"{account}.")


@procedure("gurps-rank", "Convert a rank", group="GURPS", is_lookup=True)
def gurps_rank(
    play: Play,
    *,
    rank: Annotated[int | None, Ask("Traveller rank", low=0, high=6)] = None,
    gurps_rank: Annotated[int | None, Ask("GURPS rank", hint="Give one of the two", low=1, high=7)] = None,
) -> Outcome:
    """A rank in the other game. A GURPS rank is one more than Traveller's. It also gives the level of Former
    Rank for a veteran."""
    gurps = one_of(rank=rank, gurps_rank=gurps_rank) + (rank is not None)
    former = play.table(FORMER_RANKS).at(gurps).level
    standing = "an officer's" if gurps >= OFFICER else "below an officer's"
    veteran = f" After leaving the service it is Former Rank {former}." if former else ""
    values = {"rank": gurps - 1, "gurps_rank": gurps, "officer": gurps >= OFFICER, "former_rank": former}
    account = f"Traveller rank {gurps - 1} is GURPS Rank {gurps}, {standing}.{veteran}"
    return Outcome(account, values=values, summary=account)
