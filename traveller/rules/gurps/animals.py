"""A Traveller animal's figures in GURPS."""

from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.notation import parse_notation
from traveller.procedures import Outcome, Play, procedure
from traveller.tables import Table


class Hide(NamedTuple):
    armour: str
    pd: int
    dr: int


HIDES = Table(
    "gurps-animal-armour",
    "GURPS: animals' armour",
    (Hide("none", 0, 0), Hide("jack", 1, 1), Hide("mesh", 2, 3), Hide("cloth", 3, 6)),
    note="From Summers' GURPS conversion. These differ from the armour of the same names that people wear.",
    needs=("none",),
)


def _average(typed: str) -> int:
    """Return the average of a dice code, rounded down. A plain number stands for itself."""
    if typed.isascii() and typed.isdigit() and len(typed) <= 4:
        return int(typed)
    dice = parse_notation(typed)
    if any(term.keep or term.tens for term in dice.terms):
        raise Refusal("Wounds are plain dice, such as 3D+1, or a number.")
    return max(sum((term.count * (term.sides + 1) or 2) * term.times for term in dice.terms) // 2, 0)


def damage_for(wounds: int) -> str:
    """Return the GURPS damage: 1d-4 plus half the wounds, with a die in place of every +4."""
    adds = wounds // 2 - 4
    dice, adds = divmod(adds, 4) if adds > 0 else (0, adds)
    return f"{1 + dice}d{adds:+}" if adds else f"{1 + dice}d"


@procedure("gurps-animal", "Convert an animal", group="GURPS", is_lookup=True)
def gurps_animal(
    play: Play,
    *,
    wounds: Annotated[str, Ask("Wounds it deals", hint="Dice, such as 3D, or a number")],
    unconscious: Annotated[int, Ask("Hits to knock it out", low=1, high=10_000)],
    dead: Annotated[int, Ask("Further hits to kill it", low=0, high=10_000)] = 0,
    armour: Annotated[str, Ask("Its armour", among=HIDES)] = "none",
) -> Outcome:
    """Rough GURPS damage, hit points and armour for an animal from a Traveller encounter table."""
    hide, damage, total = play.table(HIDES).named(armour), damage_for(_average(wounds)), unconscious + dead
    least = (total + 1) // 2
    return Outcome(
        f"In GURPS the animal does {damage} damage, and has PD {hide.pd}, DR {hide.dr} and from {least} to "
        f"{total} hit points. Give a larger beast more of them.",
        values={
            "damage": damage,
            "pd": hide.pd,
            "dr": hide.dr,
            "least_hit_points": least,
            "hit_points": total,
        },
        summary=f"In GURPS the animal has from {least:,} to {total:,} hit points, and "
        f"{f'a hide that stops {hide.dr} of each blow' if hide.dr else 'no armour'}.",
    )
