"""An NPC's sheet, rolled or pasted. Every die is secret."""

from dataclasses import replace
from typing import Annotated

from traveller.arguments import Ask
from traveller.effects import Effect, apply_effects, format_effects, parse_effects
from traveller.errors import Refusal
from traveller.names import name_key
from traveller.others import NPC_NAMES
from traveller.pasted.npcs import npc_changes, with_things_carried
from traveller.pasted.reader import read_sheet
from traveller.procedures import Outcome, Play, procedure
from traveller.readout import describe_sheet
from traveller.rules.fast.combat.weapons import recognise_weapon
from traveller.rules.house.careers import CAREERS
from traveller.rules.house.creation import career_named, facts_of, roll_up
from traveller.rules.house.mustering import muster_out
from traveller.rules.house.psionic_npcs import missing_reaction
from traveller.rules.house.service import MOST_TERMS_WANTED, Wishes
from traveller.sheets import Sheet
from traveller.ships.particulars import name_for_a_line
from traveller.summaries import brief, summarise

USUAL_TERMS = 3


@procedure("npc-sheet", "Give an NPC a sheet", group="People")
def npc_sheet(
    play: Play,
    *,
    npc: Annotated[str, Ask("The NPC's name", among=NPC_NAMES, hint="A new name adds an NPC")],
    paste: Annotated[str, Ask("Their sheet, pasted", lines=True, hint="If blank, one is rolled")] = "",
    career: Annotated[str, Ask("Career to try", among=CAREERS, hint="Rolled, if blank")] = "",
    terms: Annotated[int, Ask("Terms wanted", low=1, high=MOST_TERMS_WANTED)] = USUAL_TERMS,
) -> Outcome:
    """Rolls an NPC's sheet, or reads a pasted one, with their psionic reaction. Fights and the ship's crew
    then use it. The player is told nothing."""
    known = play.npc(npc)
    name, held = (known.name, known.sheet) if known else (name_for_a_line(npc), Sheet())
    if name_key(name) != name_key(npc):
        play.remark(f"“{npc}” is taken to be the NPC {name}.")
    if held.traits and not paste:
        raise Refusal(f"{name} has a sheet already. Edit it on their page, or paste over it.")
    lines = pasted_sheet(paste, held) if paste else rolled_sheet(play, name, career=career, terms=terms)
    # A draft's change has one line.
    lines = [
        replace(one, to=" / ".join(one.to.splitlines())) for one in with_reaction(play, name, held, lines)
    ]
    after = apply_effects(held, parse_effects(format_effects(lines)))
    rows = [*describe_sheet(after), *after.secrets.items()]
    return Outcome(
        "",
        "\n".join([f"**{name}**\n", *(f"- {heading}: {words}" for heading, words in rows)]),
        {"upp": after.upp, "skills": dict(after.skills)},
        effects=() if known else (Effect("npc", name),),
        for_others={name: tuple(lines)} if lines else {},
        summary=summarise(f"There is more to {brief(npc)} than meets the eye."),
    )


def rolled_sheet(play: Play, name: str, *, career: str = "", terms: int = USUAL_TERMS) -> list[Effect]:
    """Roll a Classic career, and return the lines of its sheet. They carry the weapons that they know."""
    own = replace(play, sheet=Sheet(), name=name, clock=0, remarks=[])
    first_roll = len(play.dice.rolls)
    life = roll_up(own, Wishes(career and career_named(play, career), terms), {})
    muster_out(life, cash=None, ship=False, gambler="Gambling" in life.skills)
    play.dice.rolls[first_roll:] = [replace(roll, secret=True) for roll in play.dice.rolls[first_roll:]]
    arms = {skill: 1 for skill in life.skills if recognise_weapon(own, skill)}
    parts: dict[str, dict[str, object]] = {
        "trait": {**life.traits},
        "skill": dict(sorted(life.skills.items())),
        "gear": {**arms, **life.gear},
        "field": {**facts_of(life, "", {})},
    }
    return [
        Effect("system", to="classic"),
        *(Effect(kind, entry, to=str(value)) for kind in parts for entry, value in parts[kind].items()),
        Effect("credits", to=str(life.credits)),
    ]


def pasted_sheet(text: str, sheet: Sheet, *, habit: str = "") -> list[Effect]:
    """Return the lines that make `sheet` agree with the text."""
    pasted = read_sheet(text)
    if not (pasted.is_sheet or with_things_carried(pasted).gear):
        raise Refusal("No score, skill or gear was found. Write it like “9A8765, Blade-2, blade, mesh”.")
    return npc_changes(pasted, sheet, habit=habit)


def with_reaction(play: Play, name: str, sheet: Sheet, lines: list[Effect]) -> list[Effect]:
    """Add the psionic reaction that every NPC has, unless the sheet or the lines give one."""
    return [*lines, *missing_reaction(play, name, apply_effects(sheet, lines))]
