"""Tech levels."""

from typing import Annotated, NamedTuple

from traveller.procedures import Outcome, Play, procedure
from traveller.rules.asking import ask_digit
from traveller.rules.fast.circumstances import tools_for
from traveller.summaries import brief
from traveller.tables import Table

FAMILIAR = 14


class Era(NamedTuple):
    tl: int
    band: str
    landmarks: str


TECH_LEVELS = Table(
    "tech-levels",
    "Tech levels",
    (
        Era(0, "primitive", "nothing beyond stone and fire"),
        Era(1, "primitive", "bronze and iron"),
        Era(2, "primitive", "the crafts of the Renaissance"),
        Era(3, "primitive", "steam power"),
        Era(4, "industrial", "radio and plastics"),
        Era(5, "industrial", "electric grids and combustion engines"),
        Era(6, "industrial", "fission power"),
        Era(7, "pre-stellar", "satellites"),
        Era(8, "pre-stellar", "flight between planets"),
        Era(9, "pre-stellar", "control of gravity, and the first jump drives"),
        Era(10, "early stellar", "the Gravitic Age, with travel to nearby stars"),
        Era(11, "early stellar", "simple artificial minds"),
        Era(12, "average stellar", "control of the weather"),
        Era(13, "average stellar", "battle dress"),
        Era(14, "average stellar", "fusion guns that one person can carry"),
        Era(15, "high stellar", "drugs against aging, and black globes"),
    ),
    origin="borrowed",
    note="Fast Traveller's own table is lost. This stand-in follows the Cepheus Engine.",
)


@procedure("tech-level", "Tech level", group="Reference", is_lookup=True)
def tech_level(
    play: Play,
    *,
    tl: Annotated[int, ask_digit("Tech level")],
    job_tl: Annotated[int | None, ask_digit("Tech level of a thing to work on with its tools")] = None,
) -> Outcome:
    """What a world of a given tech level can make. On another level's work, its tools give +1 on anything
    simpler, and -1 for each level by which they fall short."""
    era = play.table(TECH_LEVELS).at(tl)
    nearest = "" if era.tl == tl else f"nearest to TL {era.tl}, "
    sentences = [f"TL {tl} is {nearest}{era.band}: {era.landmarks}."]
    if tl > FAMILIAR:
        sentences.append("It is beyond what every traveller knows how to use.")
    values: dict[str, str | int] = {"band": era.band}
    if job_tl is not None:
        values["modifier"] = modifier = tools_for(play, tl, job_tl).total
        sentences.append(f"Its tools give {modifier:+} on TL {job_tl} work.")
    summary = f"Technology of level {tl} is {brief(era.band)}, and is known for {brief(era.landmarks, 30)}."
    return Outcome(" ".join(sentences), values=values, summary=summary)
