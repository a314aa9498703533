"""GURPS careers: the skills that each requires, and those that it opens."""

from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.rules.gurps.entries import parse_entry
from traveller.rules.gurps.names import SHIP_ENGINES, is_a
from traveller.rules.gurps.skills import RESTRICTIONS
from traveller.tables import Table

SERVICES = {"N": "Navy", "M": "Marines", "A": "Army", "S": "Scouts", "T": "Merchants"}

_SPACERS = (
    *("Astrogation", "Computer Operation", "Free Fall", "Mechanic (Spaceship)", "Vacc Suit"),
    *(f"Electronics ({it})" for it in ("Communications", "Computers", "Medical", "Sensors", "Weapons")),
    *(f"Electronics Operation ({it})" for it in ("Communications", "Sensors")),
    *(f"Engineer ({it})" for it in SHIP_ENGINES),
    *(f"Gunner ({it})" for it in ("Pulse Laser", "Beam Laser", "Missile", "Sandcaster")),
    *(f"Piloting ({it})" for it in ("Grav Vehicle", "Spaceship", "Interstellar")),
)
_MEDICAL = ("Diagnosis", "Physician", "Surgery")


class GurpsCareer(NamedTuple):
    career: str
    services: Annotated[str, Ask("Counts as")] = ""
    required: Annotated[tuple[str, ...], Ask("Required skills")] = ()
    needs: Annotated[tuple[str, ...], Ask("Advantages or disadvantages needed")] = ()
    opens: Annotated[tuple[str, ...], Ask("Skills open whatever else they need")] = ()


def _rebuilt(services: str) -> tuple[str, ...]:
    """Rebuild a lost list of required skills from what survives, the reserved skills and Guns."""
    shared = _SPACERS if set(services) & set("NS") else ()
    reserved = (row.skill for row in RESTRICTIONS if set(services) & set(row.services))
    return tuple(dict.fromkeys((*shared, *reserved, "Guns")))


_BELTERS = tuple(skill for skill in _rebuilt("S") if not is_a(skill, "Guns") and not is_a(skill, "Gunner"))


def _needs_can_be_read(table: Table[GurpsCareer]) -> None:
    for career in table:
        for need in career.needs:
            parse_entry(need)


CAREERS = Table(
    "gurps-careers",
    "GURPS: careers",
    (
        *(GurpsCareer(SERVICES[letter], letter, _rebuilt(letter)) for letter in "NMAS"),
        GurpsCareer("Merchants", "T", _SPACERS),
        GurpsCareer("Mercenary", "A", _rebuilt("A")),
        GurpsCareer("Pirate", "NM", _rebuilt("NM")),
        GurpsCareer("Belter", "S", (*_BELTERS, "Prospecting")),
        GurpsCareer("Barbarian", needs=("Primitive",)),
        GurpsCareer(
            "Noble",
            needs=("Status 3", "Wealthy"),
            opens=(
                "Piloting",
                "Astrogation",
                "Interstellar Astrogation",
                "Engineer",
                "Computer Programming",
                *_MEDICAL,
            ),
        ),
        GurpsCareer("Scientist", needs=("Education 2",), opens=("Engineer", *_MEDICAL)),
        *(GurpsCareer(name) for name in ("Diplomat", "Doctor", "Flyer", "Bureaucrat")),
    ),
    origin="reconstructed",
    note="Of the required skills in Summers' GURPS conversion, only those that the Navy, Scouts and "
    "Merchants share survive. The rest are the skills reserved to each service, with Guns.",
    check=_needs_can_be_read,
)
