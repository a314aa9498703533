"""The offer of psionic training, which is the first that a player hears of a gift."""

from typing import Annotated, Literal, NamedTuple

from traveller.arguments import Ask
from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.procedures import NextRule, Outcome, Play, procedure
from traveller.rules.house.psionics import (
    THRESHOLDS,
    TRAINED,
    TRAINING,
    Strength,
    is_trained,
    strength_needed,
)
from traveller.summaries import and_list, brief, summarise
from traveller.tables import Table
from traveller.wording import paragraphs

LEARNING = 8
OFFER = (
    "One of the many tests at induction was not what it seemed. {} was taken aside and offered psionic "
    "training, in the government's service. The public loathes psions, and one who is seen at work may well "
    "be murdered. What was the answer?"
)
DECLINED = "{} turned the training down, and it was never spoken of again."


class Talent(NamedTuple):
    talent: str
    modifier: int


TALENTS = Table(
    "psionic-talents",
    "Psionic talents",
    (
        *(Talent("Telepathy", 4), Talent("Clairvoyance", 3), Talent("Telekinesis", 2)),
        *(Talent("Awareness", 1), Talent("Teleportation", 0)),
    ),
    origin="borrowed",
    note=f"From the Cepheus Engine. Each is tried in turn for {LEARNING}+ on 2D, at -1 for each earlier try. "
    "Strength adds 1 at 9 to 11, and 1 more or less for each three points above or below.",
)


@procedure("psionic-offer", "Offer psionic training", group="Psionics")
def psionic_offer(
    play: Play,
    *,
    answer: Annotated[Literal["ask", "accept", "decline"], Ask("The player's answer, or ask for it")] = "ask",
    cover: Annotated[str, Ask("Cover identity that comes with training")] = "",
    strength: Strength = None,
) -> Outcome:
    """Tell a player that the tests at induction found a gift, and then settle their answer. Training came
    before the first term, so no time passes. The strength itself stays secret."""
    known, needed = strength_needed(play, strength), play.table(THRESHOLDS).rows[0].offer
    if is_trained(play.sheet):
        raise Refusal(f"{play.name} is trained already.")
    caution = f"Psionic strength is {known}, and training usually needs {needed}." if known < needed else ""
    if answer == "ask":
        step = NextRule.of("psionic-offer", answer="accept", cover=cover, strength=strength)
        return Outcome(OFFER.format(play.name), caution, then=(step,), summary=OFFER.format(brief(play.name)))
    if answer == "decline":
        return Outcome(
            DECLINED.format(play.name),
            caution,
            effects=(Effect("secret", TRAINING, to="declined"),),
            summary=summarise(DECLINED.format(brief(play.name))),
        )
    return _train(play, known, cover, caution)


def _train(play: Play, strength: int, cover: str, caution: str) -> Outcome:
    """Roll to learn each talent, in secret, since the modifier would reveal the strength."""
    lines, talents, gift = [], [], strength // 3 - 2
    workings = [f"Strength {strength} gives {gift:+}.\n"]
    for tries, row in enumerate(play.table(TALENTS)):
        purpose = f"Learning {row.talent} ({LEARNING}+)"
        roll = play.dice.roll(2, plus=row.modifier + gift - tries, purpose=purpose, secret=True)
        workings.append(f"- {roll}")
        lines.append(f"- {row.talent}: {'learned' if roll.total >= LEARNING else 'not learned'}.")
        if roll.total >= LEARNING:
            talents.append(row.talent)
    fields = {"Psionic talents": ", ".join(talents), "Cover identity": cover}
    effects = [Effect("field", name, to=text) for name, text in fields.items() if text]
    learned = f"and learned {and_list(map(brief, talents), most=5)}" if talents else "but mastered no talent"
    identity = f"\n\nThe cover identity, {cover}, may be kept after leaving the service." if cover else ""
    return Outcome(
        f"{play.name} took the training.\n\n" + "\n".join(lines) + identity,
        paragraphs("\n".join(workings), caution),
        {"talents": talents},
        effects=(*effects, Effect("secret", TRAINING, to=TRAINED)),
        summary=summarise(
            f"{brief(play.name)} took the training, {learned}.",
            f"The cover identity, {brief(cover)}, is theirs to keep." if cover else "",
        ),
    )
