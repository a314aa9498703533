"""The skills that the conversion adds to GURPS, and who may learn which."""

from decimal import Decimal
from typing import Annotated, Literal, NamedTuple

from traveller.arguments import Ask
from traveller.rules.gurps.names import FIELD_GUNS, SHIP_ENGINES, SHIP_GUNS
from traveller.tables import Table

HARDNESS = ("easy", "average", "hard", "very hard")


class NewSkill(NamedTuple):
    skill: str
    kind: Literal["mental", "physical"]
    difficulty: Literal["easy", "average", "hard", "very hard"]
    needs: str
    notes: str


NEW_SKILLS = Table(
    "gurps-new-skills",
    "GURPS: new skills",
    (
        NewSkill("Broker", "mental", "average", "Merchant", "Arranging deals in interstellar cargo."),
        NewSkill("Steward", "mental", "easy", "", "Looking after passengers."),
        NewSkill(
            "Forward Observer",
            "mental",
            "average",
            "",
            "Directing the fire of artillery and of ships in orbit.",
        ),
        NewSkill("Interstellar Astrogation", "mental", "hard", "Astrogation", "Aiming a jump."),
        NewSkill("Engineer (Jump Drive)", "mental", "very hard", "", "Making and mending jump drives."),
        NewSkill(
            "Piloting (Interstellar)",
            "physical",
            "average",
            "Piloting (Spaceship)",
            "Taking a ship into jump. It has no default.",
        ),
        NewSkill(
            "Zero-G Combat",
            "mental",
            "average",
            "Free Fall",
            "In free fall, no combat skill counts for more than this one.",
        ),
    ),
    note="From Summers' GURPS conversion.",
)


def cost_of(skill: NewSkill, over_attribute: int) -> Decimal:
    """Return the points for a skill's level, by the third edition's schedule."""
    step = over_attribute + HARDNESS.index(skill.difficulty)
    top = Decimal(8 if skill.kind == "physical" else 4 if skill.difficulty == "very hard" else 2)
    cost = Decimal(1 if step >= 0 else "0.5")
    for _ in range(step):
        cost += min(cost, top)
    return cost


class PsionicSkill(NamedTuple):
    skill: str
    notes: str


PSIONIC_SKILLS = Table(
    "gurps-psionic-skills",
    "GURPS: new psionic skills",
    (
        PsionicSkill(
            "Life Detection",
            "Senses living things, with Emotion Sense's modifiers, at +1 for a thinking mind and -1 "
            "for any other. It can pass over germs and vermin, and misses a shielded mind.",
        ),
        PsionicSkill(
            "Suspended Animation",
            "Up to 7 days with no food or water and 5% of the air. Only something outside can end it "
            "early. Waking costs 1 fatigue, and it fools no lie detector.",
        ),
        PsionicSkill(
            "Link",
            "Droyne only. For 15 seconds and 1 fatigue, shares the sight and hearing of another of "
            "the same dreskay, and tells where that one is.",
        ),
        PsionicSkill(
            "Boost",
            "Droyne only. For 10 minutes another psi may draw on the user's fatigue, at 2 for each "
            "point drawn. A failure costs 1.",
        ),
    ),
    note="From Summers' GURPS conversion.",
)


class Restriction(NamedTuple):
    skill: str
    services: str
    educated: Annotated[str, Ask("Needs Education 1 in")] = ""
    officers: Annotated[str, Ask("For officers only in")] = ""


RESTRICTIONS = Table(
    "gurps-career-skills",
    "GURPS: skills that need a career",
    (
        Restriction("Astrogation", "NST"),
        Restriction("Battlesuit", "AM"),
        Restriction("Demolition", "AM"),
        *(Restriction(f"Engineer ({engine})", "NST", "NST") for engine in SHIP_ENGINES),
        Restriction("Engineer (Combat)", "AM"),
        Restriction("Forward Observer", "AN"),
        Restriction("Free Fall", "NMST"),
        *(Restriction(f"Gunner ({gun})", "NST") for gun in SHIP_GUNS),
        Restriction("Gunner (Plasma Gun)", "NSTA"),
        *(Restriction(f"Gunner ({gun})", "A") for gun in FIELD_GUNS),
        Restriction("Intelligence Analysis", "NAM"),
        Restriction("Interrogation", "NAM"),
        Restriction("Interstellar Astrogation", "NST", "NT"),
        Restriction("Leadership", "NAM"),
        Restriction("Piloting (Spaceship)", "NST"),
        Restriction("Piloting (Interstellar)", "NST", "T", "N"),
        Restriction("Steward", "T"),
        Restriction("Strategy", "NA", "", "NA"),
        Restriction("Tactics", "NAM"),
        Restriction("Underwater Demolition", "AM"),
        Restriction("Vacc Suit", "NASTM"),
        Restriction("Zero-G Combat", "NM"),
    ),
    note="From Summers' GURPS conversion. N is the Navy, M the Marines, A the Army, S the Scouts and T the "
    "Merchants. The plasma gun is both a ship's gun and a field gun.",
)


class Schooling(NamedTuple):
    skill: str
    education: Annotated[int, Ask("Education needed", low=0, high=2)]


_LEARNED = """Administration, Accounting, Agronomy, Anthropology, Archaeology, Architecture, Astronomy,
Biochemistry, Botany, Chemistry, Computer Programming, Criminology, Diagnosis, Ecology, Economics,
Electronics, Forensics, Genetics, Geology, History, Law, Linguistics, Literature, Mathematics,
Metallurgy, Meteorology, Nuclear Physics, Physician, Physics, Physiology, Planetology, Psychology, Research,
Surgery, Xenology, Zoology"""

SCHOOLING = Table(
    "gurps-education",
    "GURPS: skills that need education",
    tuple(Schooling(skill.strip(), 1) for skill in _LEARNED.split(",")),
    origin="reconstructed",
    note="Summers' GURPS conversion names only Administration and the class of scientific and professional "
    "skills, which is spelled out here. Its list of skills that need Education 2 is lost, so none is marked.",
)
