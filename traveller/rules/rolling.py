"""Plain dice."""

from typing import Annotated

from traveller.arguments import Ask
from traveller.notation import split_notation
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.attempts import plain_words
from traveller.summaries import summarise


@procedure("roll", "Roll dice", group="Dice and tasks", for_players=True)
def roll(
    play: Play,
    *,
    dice: Annotated[str, Ask("Dice", hint="Such as 2D+1, 3D×5, D66 or 4d6kh3")],
    purpose: Annotated[str, Ask("What it is for")] = "",
) -> Outcome:
    """Any dice, for a purpose that is fixed before they fall."""
    notation, words = split_notation(dice, purpose)
    rolled = play.dice.throw(notation, purpose=words)
    what = plain_words(words)
    return Outcome(
        str(rolled),
        values={"total": rolled.total, "faces": rolled.faces},
        # Only the referee knows what the number means, and so can make a sentence of it.
        summary=summarise(f"{what}: {rolled.total}." if what else f"The result is {rolled.total}."),
    )
