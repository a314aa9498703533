"""Disease, and drink."""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated

from traveller.arguments import Ask
from traveller.calendar import DAY
from traveller.effects import apply_effect
from traveller.errors import Refusal
from traveller.figures import counted
from traveller.procedures import NextRule, Outcome, Play, procedure
from traveller.rules.asking import Mod, ask_digit, without_modifiers
from traveller.rules.attempts import TURNS, plain_words
from traveller.rules.fast.checks import DifficultyName, check, modifier_for, roll_check, target_of
from traveller.rules.fast.doses import INTOXICATION, doses_an_hour, doses_now, record_doses
from traveller.rules.fast.harm import Harm, left_as
from traveller.summaries import brief, so_many, summarise

MOST_DAYS = 60
MOST_DOSES = 1000
_ONE_DOSE = "One is 330 ml of beer, 175 ml of wine or 45 ml of spirits"

Severity = Annotated[int, Ask("Dice of damage a day", low=1, high=20)]


def _must_be_alive(play: Play, to: str) -> None:
    if play.sheet.is_machine:
        raise Refusal(f"{play.name} is a machine, and cannot {to}.")


@procedure("disease", "Exposure to disease", group="Hazards")
def disease(
    play: Play,
    *,
    name: Annotated[str, Ask("The disease, as the player may know it", read=without_modifiers)] = "disease",
    difficulty: DifficultyName = "average",
    medicine_tl: Annotated[int, ask_digit("Tech level of preventive medicine")] = 0,
    onset: Annotated[int | None, Ask("Days to symptoms", low=0, high=365, hint="Blank to roll 1D")] = None,
    days: Annotated[int | None, Ask("Days it lasts", low=1, high=MOST_DAYS, hint="Blank to roll 1D")] = None,
    severity: Severity = 1,
    mod: Mod = 0,
) -> Outcome:
    """Whether the character catches a disease. Endurance and Survival avoid infection, and the tech level of
    preventive medicine may stand in for the lower of the two. If it takes hold, only the referee learns its
    course, which is left for later."""
    _must_be_alive(play, "fall ill")
    trait, skill = play.sheet.modifier("Endurance"), play.sheet.skill("Survival")
    modifier = modifier_for(play, "Endurance", "Survival")
    if medicine_tl > max(min(trait, skill), 0):
        kept = (
            modifier_for(play, trait="Endurance") if trait >= skill else modifier_for(play, skill="Survival")
        )
        modifier = kept.plus("medicine", medicine_tl)
    modifier = modifier.plus("circumstances", mod)
    attempt = roll_check(play, f"Resisting {name}", modifier, target_of(play, difficulty))
    result = "but does not catch it" if attempt.success else "and catches it"
    outcome = Outcome(
        str(attempt),
        values={**attempt.values, "infected": not attempt.success},
        odds=attempt.odds,
        summary=summarise(
            f"{brief(play.name)} is exposed to {plain_words(name) or 'disease'}, {result}.",
            TURNS[attempt.critical],
        ),
    )
    if attempt.success:
        return outcome
    if onset is None:
        onset = play.dice.roll(1, purpose=f"Days until symptoms of {name}", secret=True).total
    if days is None:
        days = play.dice.roll(1, purpose=f"Days that {name} lasts", secret=True).total
    return replace(
        outcome,
        referee=f"Symptoms appear in {counted(onset, 'day')} and last {counted(days, 'day')}.",
        values={**outcome.values, "onset": onset, "days": days},
        then=(NextRule.of("illness", days=days, name=name, severity=severity),),
    )


@procedure("illness", "The course of an illness", group="Hazards")
def illness(
    play: Play,
    *,
    days: Annotated[int, Ask("Days", low=1, high=MOST_DAYS)],
    name: Annotated[str, Ask("The disease, as the player may know it")] = "disease",
    severity: Severity = 1,
    tl: Annotated[int, ask_digit("Tech level of care, with constant rest")] = 0,
) -> Outcome:
    """What an illness does to the character, day by day. Each day of sickness costs 1D life points, less the
    tech level of care if the patient rests."""
    _must_be_alive(play, "fall ill")
    harm, spent = Harm(play), 0
    while spent < days and not harm.is_fatal:
        spent += 1
        harm.take_roll(play.dice.roll(severity, plus=-tl, purpose=f"Damage from {name}, day {spent}"))
    care = f", resting under TL {tl} care" if tl else ""
    what = "" if plain_words(name) in ("", "disease") else f" with {plain_words(name)}"
    return harm.outcome(
        f"{play.name} is ill for {counted(spent, 'day')}{care}.",
        story=f"is ill{what} for {so_many(spent, 'day')}",
        seconds=spent * DAY,
    )


@procedure("intoxicants", "Drink or drugs", group="Hazards")
def intoxicants(
    play: Play,
    *,
    doses: Annotated[int, Ask("Doses, or 0 to see what is left", low=0, high=100, hint=_ONE_DOSE)],
) -> Outcome:
    """Adds doses to those that have not worn off. From four they hinder every task, and from ten it takes
    Endurance and Streetwise to stay conscious. The sheet keeps the count, which falls as time passes."""
    _must_be_alive(play, "get drunk")
    total = min(doses_now(play) + doses, MOST_DOSES)
    row, record = play.table(INTOXICATION).at(total), record_doses(total, play.clock)
    harm = Harm(replace(play, sheet=apply_effect(play.sheet, record)))
    penalties = [f"{row.tasks:+} on every task"] if row.tasks else []
    if row.intelligence:
        penalties.append(f"{row.intelligence:+} to Intelligence")
    opening = (
        f"{play.name} now has {counted(total, 'dose')} in their blood: "
        f"{' and '.join(penalties) or 'no ill effect'}. "
        f"Doses wear off at {doses_an_hour(play)} an hour."
    )
    values = {"doses": total, "modifier": row.tasks, "intelligence": row.intelligence, "conscious": True}
    if row.target is None or not doses:
        state = "is the worse for it" if penalties else "is none the worse for it"
        after = "is still under the influence" if penalties else "has a clear head"
        return Outcome(
            opening,
            values={**values, "damage": 0},
            effects=(record,) if doses else (),
            odds=Fraction(1),
            summary=summarise(f"{brief(play.name)} {f'indulges, and {state}' if doses else after}."),
        )
    attempt = check(harm.play, "Staying conscious", trait="Endurance", skill="Streetwise", target=row.target)
    harm.lines.append(str(attempt))
    if not attempt.success:
        harm.roll(row.dice, "Damage from an overdose")
    closing = f"{play.name} {'stays conscious' if attempt.success else '**passes out**'}."
    outcome = harm.outcome(opening, closing=closing, odds=attempt.odds, effects=(record,))
    result = "but stays conscious" if attempt.success else "and passes out"
    toll = f"From the overdose, {brief(play.name)} {left_as(harm.play.sheet.condition)}." if harm.lost else ""
    outcome = replace(outcome, summary=summarise(f"{brief(play.name)} has far too much, {result}.", toll))
    return replace(outcome, values={**outcome.values, **values, "conscious": attempt.success})
