"""A ship's AI: waking it, and learning from it."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Annotated

from traveller.arguments import Ask
from traveller.calendar import WEEK
from traveller.durations import format_duration
from traveller.effects import Effect, ledger_line
from traveller.errors import Refusal
from traveller.names import choose, find, loose_key
from traveller.procedures import Outcome, Play, procedure
from traveller.rows import levels_of_skills
from traveller.rules.ships.computers import skills_of
from traveller.rules.ships.overruling import Anyway, afford, insist, ship_of
from traveller.rules.ships.programs import DOES, FIGURES, program_named
from traveller.ships.describing import skill_list, the_ship
from traveller.ships.particulars import name_for_a_line, read_counts
from traveller.skills import SKILLS, skill_name, to_gurps
from traveller.summaries import and_list, brief, roughly, summarise
from traveller.wording import sentences

LESSON = 12 * WEEK
INBORN = {"AI": 1, "Ship Maintenance": 1, "Library": 1}
PROGRAMS = tuple(DOES)
_SKILLS_HINT = f"Any, with a place for each level, as in Gunnery, Medical 2, {', '.join(PROGRAMS)}"


@procedure("wake-ai", "Name an AI and fix its skills", group="Ships")
def wake_ai(
    play: Play,
    *,
    name: Annotated[str, Ask("Its name")],
    skills: Annotated[
        str, Ask("Skills", syntax=_SKILLS_HINT, rows=levels_of_skills(*PROGRAMS, *SKILLS, usual="1"))
    ],
    personality: Annotated[str, Ask("Its personality")] = "",
    robot: Annotated[Decimal, Ask("Price of its robot, if extra", low=0, unit="credits")] = Decimal(0),
    anyway: Anyway = False,
) -> Outcome:
    """Gives the ship's computer a mind of its own. An AI has a skill for each 15 programs, one of them its
    personality, and can never change them. It gets the robot that it must have, and becomes an NPC."""
    ship, name = ship_of(play), name_for_a_line(name)
    if not (machine := ship.computer):
        raise Refusal(f"The {ship.name} has no computer. Fit one with buy-computer.")
    insist(machine.is_ai, f"The {ship.name}'s computer is too small to be an AI.", anyway)
    insist(not machine.mind, f"{machine.mind}'s skills are chosen, and cannot be changed.", anyway)
    chosen = {skill: level for skill, level in read_counts(skills).items() if find(INBORN, skill) is None}
    places, taken = skills_of(machine) - 1, sum(chosen.values())
    insist(taken <= places, f"Beside its personality it has room for {places} levels, not {taken}.", anyway)
    afford(play, robot, anyway)
    known = skill_list(INBORN | chosen)
    standing = (
        f"The AI of {play.name}'s ship {ship.name}. It will never betray its owner, but it looks after "
        "itself and need not obey. It feels heat and vacuum throughout the ship, and sees, hears and speaks "
        f"mostly through its robot. Skills: {known}. {personality}"
    )
    body = () if machine.mind == name else (Effect("gear", f"{name}'s robot", 1),)
    return Outcome(
        sentences(
            f"**{name}** wakes aboard the {ship.name}, with a robot to command. Its fixed skills: {known}.",
            *_programs_told(play, chosen),
        ),
        f"Levels left unchosen are lost: {places - taken}." if taken < places else "",
        {"skills": INBORN | chosen},
        effects=(
            Effect("ai", name, to=known),
            *body,
            *ledger_line(-robot, f"a robot for {name}"),
            Effect("npc", name, to=standing.strip()),
        ),
        summary=summarise(
            f"The computer of {the_ship(ship.name)} wakes as {brief(name)}, with a robot to command.",
            f"It is skilled in {and_list(map(brief, chosen))}." if chosen else "",
        ),
    )


def _programs_told(play: Play, skills: Mapping[str, int]) -> Iterator[str]:
    for skill, level in skills.items():
        if name := program_named(skill):
            if level > 1:
                play.remark(f"{name} is at its best with one level, so its others are wasted.")
            yield f"{name} {DOES[name].format(play.table(FIGURES).named(name).figure)}."


@procedure("ai-lesson", "Learn from the ship's AI", group="Ships")
def ai_lesson(
    play: Play,
    *,
    skill: Annotated[str, Ask("Skill")],
    time: Annotated[int, Ask("Time spent", unit="duration", hint="None, if it was done on the way")] = LESSON,
    anyway: Anyway = False,
) -> Outcome:
    """The AI teaches one level of a skill, up to its own level."""
    machine = ship_of(play).computer
    if not machine or not machine.mind:
        raise Refusal(f"The {play.sheet.aboard} has no AI. Wake one with wake-ai.")
    taught = [it for it in machine.skills if not program_named(it) and loose_key(it) not in ("ai", "library")]
    skill = choose(skill, taught, what=f"a skill that {machine.mind} can teach")
    starts_at_zero = play.sheet.is_cepheus and not play.sheet.is_trained(skill)
    level = 0 if starts_at_zero else play.sheet.skill(skill) + 1
    insist(
        level <= machine.skills[skill], f"{play.name} knows as much {skill} as {machine.mind} does.", anyway
    )
    spent = f" over {format_duration(time)}" if time else ""
    score = to_gurps(level) if play.sheet.system == "gurps" else level
    return Outcome(
        f"{machine.mind} teaches {play.name} **{skill} {score}**{spent}.",
        seconds=time,
        effects=(Effect("skill", skill_name(skill), to=str(score)),),
        summary=summarise(
            f"{brief(play.name)} studies {brief(skill)} with {brief(machine.mind)}"
            f"{f' for {roughly(time)}' if time else ''}, and gets better at it."
        ),
    )
