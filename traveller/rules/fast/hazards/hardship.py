"""Going without air, water, food or sleep."""

from fractions import Fraction
from math import prod
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.calendar import DAY, HOUR, MINUTE, WEEK
from traveller.durations import format_duration
from traveller.errors import Refusal
from traveller.figures import counted
from traveller.odds import at_least
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.asking import Mod, ask_modifier
from traveller.rules.fast.checks import check, modifier_for
from traveller.rules.fast.harm import Harm
from traveller.summaries import brief, roughly, summarise
from traveller.tables import Table

MOST_CHECKS = 100
FIRST_SLEEP, NEXT_SLEEP = 24, 12
"""Hours awake at the first roll, and between later ones."""


class Need(NamedTuple):
    name: str
    grace: Annotated[int, Ask("Time without harm", unit="duration")]
    every: Annotated[int, Ask("Time between rolls", low=1, unit="duration")]
    target: int
    dice: Annotated[int, Ask("Dice", low=0, high=100)]


NEEDS = Table(
    "needs",
    "Suffocation, thirst and starvation",
    (
        Need("air", 3 * MINUTE, MINUTE, 10, 2),
        Need("water", 3 * DAY, DAY, 10, 2),
        Need("food", 3 * WEEK, WEEK, 10, 2),
    ),
    note="From Fast Traveller. After the grace, each period ends in a roll, and failure costs the dice.",
    keeps_names=True,
)


def go_without(play: Play, name: str, seconds: int, *, already: int = 0, mod: int = 0) -> Outcome:
    need, harm = play.table(NEEDS).named(name), Harm(play)
    if play.sheet.is_machine:
        story = f"goes {roughly(seconds)} without {need.name}"
        return harm.outcome(f"{play.name} has no need of {need.name}.", story=story, seconds=seconds)
    first = need.grace + need.every * (max(already - need.grace, 0) // need.every + 1)
    moments = range(first, already + seconds + 1, need.every)
    if len(moments) > MOST_CHECKS:
        most = format_duration(MOST_CHECKS * need.every)
        raise Refusal(f"That would take over {MOST_CHECKS} rolls. Play it out {most} at a time.")
    chance = at_least(need.target, plus=modifier_for(play, "Endurance", "Survival").total + mod)
    for moment in moments:
        purpose = f"{format_duration(moment)} without {need.name}"
        attempt = check(harm.play, purpose, trait="Endurance", skill="Survival", target=need.target, mod=mod)
        harm.lines.append(str(attempt))
        if not attempt.success:
            harm.roll(need.dice, f"Damage from lack of {need.name}")
        if harm.is_fatal:
            seconds = moment - already
            break
    opening = f"{play.name} goes {format_duration(already + seconds)} without {need.name}."
    story = f"goes {roughly(already + seconds)} without {need.name}"
    return harm.outcome(opening, story=story, seconds=seconds, odds=chance if moments else Fraction(1))


@procedure("deprivation", "Suffocation, thirst or starvation", group="Hazards")
def deprivation(
    play: Play,
    *,
    need: Annotated[str, Ask("What is lacking", among=NEEDS)],
    time: Annotated[int, Ask("For how long", low=1, unit="duration")],
    already: Annotated[int, Ask("Time without it in earlier turns", unit="duration", is_rare=True)] = 0,
    mod: Mod = 0,
) -> Outcome:
    """What going without air, water or food does to the character. Three minutes without air, days without
    water or weeks without food do no harm. Each one after that needs 10+ on Endurance and Survival, or costs
    2D. The odds are those of the first roll."""
    return go_without(play, need, time, already=already, mod=mod)


@procedure("stay-awake", "Go without sleep", group="Hazards")
def stay_awake(
    play: Play,
    *,
    hours: Annotated[int, Ask("Hours awake in all", low=1, high=500)],
    already: Annotated[
        int, Ask("Hours of those that passed in earlier turns", low=0, high=500, is_rare=True)
    ] = 0,
    mod: Annotated[int, ask_modifier("Modifier for drugs and the like")] = 0,
) -> Outcome:
    """Whether the character manages to stay awake. Endurance and Survival must make 6+ after 24 hours, and 2
    more for each further 12, or sleep comes."""
    if already >= hours:
        raise Refusal("The hours in all must be more than those that have already passed.")
    due = () if play.sheet.is_machine else range(FIRST_SLEEP, hours + 1, NEXT_SLEEP)
    targets = {hour: 6 + 2 * number for number, hour in enumerate(due) if hour > already}
    plus = modifier_for(play, "Endurance", "Survival").total + mod
    lines, awake = [], True
    for hour, target in targets.items():
        purpose = f"Staying awake after {hour} hours"
        attempt = check(play, purpose, trait="Endurance", skill="Survival", target=target, mod=mod)
        lines.append(f"- {attempt}")
        if not attempt.success:
            hours, awake = hour, False
            break
    result = f"{play.name} {'is still awake' if awake else 'falls asleep'} after {counted(hours, 'hour')}."
    return Outcome(
        "\n".join([*lines, "", result]).strip(),
        values={"awake": awake, "hours": hours},
        seconds=(hours - already) * HOUR,
        odds=Fraction(prod(at_least(target, plus=plus) for target in targets.values())),
        summary=summarise(result.replace(play.name, brief(play.name), 1)),
    )
