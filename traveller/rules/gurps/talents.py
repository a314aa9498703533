"""Psionics in GURPS: the powers, finding out that one has them, and the Psionics Institute's test."""

from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.figures import counted
from traveller.names import find
from traveller.procedures import Outcome, Play, procedure
from traveller.rows import one_column
from traveller.rules.gurps.checks import IQ, chance, level_needed, roll_under
from traveller.rules.house.psionics import is_trained, powers_of
from traveller.summaries import and_list, brief, summarise
from traveller.tables import Table

AWARE = "Psionic potential"
INSTITUTE_PENALTY = 3


class Power(NamedTuple):
    power: str
    skills: tuple[str, ...]
    droyne_skills: tuple[str, ...]
    limitation: str


POWERS = Table(
    "gurps-powers",
    "GURPS: psionic powers",
    (
        Power(
            "Telepathy",
            (
                "Mind Shield",
                "Life Detection",
                "Emotion Sense",
                "Telereceive",
                "Telesend",
                "Mental Blow",
                "Mental Stab",
            ),
            ("Boost", "Mindwipe", "Link"),
            "",
        ),
        Power("ESP", ("Clairvoyance", "Clairaudience", "Seekersense"), (), ""),
        Power("Psychokinesis", ("Levitation", "Telekinesis"), (), ""),
        Power("Teleportation", ("Autoteleport", "Combat Teleport"), (), "speed and facing are kept"),
        Power("Healing", ("Healing", "Suspended Animation"), (), "self only"),
    ),
    note="From Summers' GURPS conversion. A limitation must be taken with its power.",
)


@procedure("gurps-discover-talent", "Yearly roll to discover a talent", group="GURPS")
def gurps_discover_talent(
    play: Play,
    *,
    years: Annotated[int, Ask("Years since the last roll", low=1, high=50)] = 1,
    iq: IQ = None,
    powers: Annotated[str, Ask("Untrained powers", hint="The sheet's, if blank")] = "",
) -> Outcome:
    """One secret IQ roll a year, for a character with untrained powers to realise it. Until one succeeds the
    player is told nothing."""
    level = level_needed(play, "IQ", iq, argument="iq")
    if not (powers or powers_of(play.sheet)):
        raise Refusal("The sheet has no psionic powers to discover. Name them, as in powers=Telepathy.")
    if is_trained(play.sheet) or find(play.sheet.fields, AWARE) is not None:
        raise Refusal(f"{play.name} knows of the talent already.")
    odds, told = 1 - (1 - chance(level)) ** years, []
    for year in range(1, years + 1):
        check = roll_under(play.dice, level, f"Noticing a psionic talent in year {year}", secret=True)
        told.append(f"- {check}")
        if check.success:
            return Outcome(
                f"Too many odd things have happened for chance, and {play.name} sees what they mean: a "
                "psionic gift. Only the Psionics Institute could train it, if it can be found and paid.",
                "\n".join(told),
                {"discovered": True, "year": year},
                effects=(Effect("field", AWARE, to="known, and untrained"),),
                odds=odds,
                summary=f"Too many odd things have happened for chance, and {brief(play.name)} sees what "
                "they mean: a psionic gift. Only the Psionics Institute could train it.",
            )
    summary = summarise(f"{brief(play.name)} carries on as before.")
    return Outcome("", "\n".join(told), {"discovered": False, "year": None}, odds=odds, summary=summary)


@procedure("gurps-institute", "The Psionics Institute's test", group="GURPS")
def gurps_institute(
    play: Play,
    *,
    powers: Annotated[
        tuple[str, ...],
        Ask(
            "Powers to test, in order",
            among=POWERS,
            hint="All, if blank",
            rows=one_column("Add a power", "Power"),
        ),
    ] = (),
    iq: IQ = None,
) -> Outcome:
    """Which powers the Institute finds in a GURPS character. For a character who began without psionics: IQ-3
    for each power, harder each time, until one fails. A success allows 2D levels, less one for each power
    before it. They must still be bought with points."""
    level, table = level_needed(play, "IQ", iq, argument="iq") - INSTITUTE_PENALTY, play.table(POWERS)
    tested = dict.fromkeys([table.named(power).power for power in powers] or table.names)
    told, found = [], {}
    for earlier, power in enumerate(tested):
        check = roll_under(play.dice, level - earlier, f"A talent for {power}")
        if not check.success:
            told.append(f"- {check}")
            break
        levels = play.dice.roll(2, plus=-earlier, purpose=f"Levels of {power}")
        found[power] = max(levels.total, 1)
        told.append(f"- {check} {levels}.")
    offer = ", ".join(f"{counted(levels, 'level')} of {power}" for power, levels in found.items())
    verdict = f"{play.name} may buy {offer}, paying the points now." if found else "No talent is found."
    finding = (
        f"and finds a talent for {and_list(map(brief, found), most=5)}" if found else "but finds no talent"
    )
    summary = f"The Psionics Institute tests {brief(play.name)}, {finding}."
    account = "\n".join(told) + f"\n\n{verdict}"
    return Outcome(account, values={"powers": found}, odds=chance(level), summary=summary)
