"""A patron with a job, who can be kept as an NPC, a plot thread and a deadline."""

import re
from dataclasses import replace
from typing import Annotated

from traveller.arguments import Ask
from traveller.calendar import MINUTE, WEEK, format_date
from traveller.deadlines import Deadline, named
from traveller.durations import format_duration, parse_duration
from traveller.effects import Effect, apply_effects
from traveller.falling_due import set_deadline
from traveller.names import clean_name
from traveller.others import plain_name
from traveller.procedures import NextRule, Outcome, Play, procedure
from traveller.rules.asking import Where
from traveller.rules.house.npc_sheets import npc_sheet
from traveller.rules.prepared.drawing import Drawing, as_sentence
from traveller.rules.prepared.stock import FAMILY_NAMES, GIVEN_NAMES, JOBS, PATRONS, TWISTS
from traveller.summaries import brief
from traveller.wording import FOR_YOU_ALONE, paragraphs, sentences

LONGEST_PART = 480
TRIES_AT_A_NAME = 5

_TIME = re.compile(r"\b(?:with)?in ([1-9]\d{0,2} (?:hour|day|week|month)s?)\b", re.IGNORECASE)


def _cut(words: str, most: int = LONGEST_PART) -> str:
    return words if len(words) <= most else words[: most - 1].rstrip() + "…"


def _within_a_sentence(words: str) -> str:
    return re.sub(r"^(An?|The) ", lambda article: article[0].lower(), words).rstrip(".")


def _place(play: Play) -> str:
    return "" if play.in_transit else play.place


def _new_name(drawing: Drawing) -> str:
    """Roll a name that no NPC has yet, unless the tables keep giving those."""
    for _ in range(TRIES_AT_A_NAME):
        name = " ".join(drawing.draw(drawing.in_place_of(it)) for it in (GIVEN_NAMES, FAMILY_NAMES))
        if not drawing.play.npc(name):
            break
    return name


@procedure("patron", "A patron with a job", group="People")
def patron(
    play: Play,
    *,
    name: Annotated[str, Ask("Their name", hint="If blank, it is rolled")] = "",
    keep: Annotated[bool, Ask("Keep them at once as an NPC, a plot thread and a deadline")] = False,
    world: Where = "",
) -> Outcome:
    """Someone who offers a job that suits the world, with its pay and its time. Only you see the catch. One
    click then makes them an NPC, a plot thread and a deadline."""
    drawing = Drawing(play, world)
    name = name or _new_name(drawing)
    who = _within_a_sentence(drawing.draw(drawing.in_place_of(PATRONS)))
    of_patron, drawing.secrets = drawing.secrets, []
    job = drawing.draw(drawing.in_place_of(JOBS)).rstrip(".")
    of_job, drawing.secrets = drawing.secrets, []
    twist = as_sentence(drawing.draw(drawing.in_place_of(TWISTS)))
    if stated := _TIME.search(job):
        time = parse_duration(stated[1])
    else:
        weeks = play.dice.roll(1, plus=1, purpose="Weeks for the job", secret=True).total
        time, job = weeks * WEEK, f"{job}, within {weeks} weeks"
    behind = {"Of the patron:": of_patron, "Of the job:": of_job}
    secret = sentences(twist, *drawing.secrets, *(sentences(of, *it) for of, it in behind.items() if it))
    told = as_sentence(f"{brief(name)}, {who}, has a job for {brief(play.name)}: {job}")
    working = drawing.working  # without the many dice of their career
    terms = {"name": _cut(name, 60), "who": _cut(who), "job": _cut(job), "secret": _cut(secret)}
    terms["place"] = _place(play)
    kept = keep_patron.function(play, time=time, **terms) if keep else Outcome("")
    return replace(
        kept,
        player=told,
        referee=paragraphs(f"{FOR_YOU_ALONE} {secret}", kept.referee, working),
        values={**terms, "time": time},
        effects=(*drawing.effects, *kept.effects),
        then=() if keep else (NextRule.of(keep_patron.name, time=format_duration(time), **terms),),
        summary=drawing.summary_of(told),
    )


@procedure("keep-patron", "Keep as an NPC, a thread and a deadline", group="People")
def keep_patron(
    play: Play,
    *,
    name: Annotated[str, Ask("The patron’s name")],
    job: Annotated[str, Ask("The job")],
    time: Annotated[int, Ask("Time allowed", unit="duration", low=MINUTE)],
    who: Annotated[str, Ask("Who they are")] = "",
    secret: Annotated[str, Ask("What only you know")] = "",
    place: Annotated[str, Ask("Where they are found", hint="If blank, where the character is")] = "",
) -> Outcome:
    """A patron becomes an NPC with a sheet, their job a plot thread, and its time a deadline. All three are
    made when the reply is sent, and the player is told of none."""
    known = play.npc(name)
    name = known.name if known else clean_name(plain_name(name), what="name: It", longest=60)
    has_sheet = known and known.sheet.traits
    sheet = Outcome("") if has_sheet else npc_sheet.function(replace(play, used={}), npc=name)
    title = _cut(f"{name}: {re.split(r',? (?:with)?in [0-9]|, for Cr', job)[0]}", 90).replace("=", "-")
    if named(play.sheet.deadlines, title):
        title += " (again)"
    due = format_date(play.start_date + play.clock + time)
    thread = sentences(f"Has a job for {play.name}, due on {due}: {as_sentence(job)}", secret)
    place = place or _place(play)
    effects = (
        Effect("npc", name, to=as_sentence(who or "A patron")),
        *([Effect("home", name, to=play.atlas.place(place).text)] if place else []),
        Effect("thread", name, to=thread),
        *set_deadline(play, Deadline(title, play.clock + time)),
    )
    apply_effects(play.sheet, effects)  # refuses what could not be stored
    return Outcome(
        "",
        sentences(
            f"With this reply, {name} is kept as an NPC, and the job as a plot thread. It is due on {due}.",
            "" if has_sheet else "Their sheet is rolled as a Classic character’s.",
        ),
        {"name": name, "at": play.clock + time},
        effects=effects,
        for_others=sheet.for_others,
        summary="Nothing shows yet.",
    )
