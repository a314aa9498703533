"""A finished Classic character in words: as fields of a sheet, as a list and as one line."""

from collections.abc import Mapping

from traveller.figures import counted, format_credits
from traveller.notation import Notation
from traveller.rules.house.life import Life
from traveller.rules.house.mustering import TAS
from traveller.rules.house.systems_branch import SYSTEMS_BRANCH
from traveller.rules.house.terms import title
from traveller.wording import listed, tally


def _skills(life: Life) -> list[str]:
    return [f"{name}-{level}" for name, level in sorted(life.skills.items(), key=lambda it: (-it[1], it[0]))]


def _career(life: Life) -> str:
    return f"{life.career} ({SYSTEMS_BRANCH})" if life.systems_branch else life.career


def facts_of(life: Life, species: str, changed: Mapping[str, Notation]) -> dict[str, str]:
    facts = {
        "Species": species,
        "Changed dice": ", ".join(f"{trait} {notation}" for trait, notation in changed.items()),
        "Career": _career(life),
        "Rank": title(life),
        "Terms": str(life.terms),
        "Age": str(life.age),
        "Decorations": tally(life.decorations),
    }
    return {name: fact for name, fact in facts.items() if fact}


def portrait(life: Life, facts: Mapping[str, str]) -> str:
    owned = [format_credits(life.credits), tally(life.gear), life.ship, f"{TAS} membership" * life.tas]
    lines = {
        **facts,
        "Characteristics": ", ".join(f"{trait} {score}" for trait, score in life.traits.items()),
        "Skills": ", ".join(_skills(life)) or "none",
        "Serious wounds": str(life.wounds),
        "Possessions": listed(*owned),
    }
    return f"{life.play.name} musters out as follows.\n\n" + "\n".join(
        f"- **{name}:** {line}" for name, line in lines.items()
    )


def summary(life: Life, species: str) -> str:
    parts = (
        [
            species,
            _career(life),
            title(life),
            f"age {life.age}",
            life.wounds and counted(life.wounds, "wound"),
        ],
        [" ".join(f"{trait[:3]} {score}" for trait, score in life.traits.items())],
        _skills(life),
        [format_credits(life.credits), life.ship, "TAS" * life.tas],
    )
    return "; ".join(", ".join(str(it) for it in part if it) for part in parts if part)
