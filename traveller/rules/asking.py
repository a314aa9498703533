"""Arguments that the rules of several texts share, and the reading of typed names."""

from collections.abc import Mapping
from typing import Annotated

from traveller.arguments import LONGEST_LINE, Ask
from traveller.errors import Refusal
from traveller.everyday import recognise
from traveller.modifiers import extra_die_in, find_modifiers, tidy
from traveller.names import clean_name, loose_key
from traveller.procedures import Play
from traveller.tables import Row, Table

_WORLD = "A name, a sector and hex such as Deneb 1925, or a profile such as B564500-B"


def ask_modifier(label: str) -> Ask:
    return Ask(label, low=-30, high=30)


def ask_digit(label: str, hint: str = "", *, is_rare: bool = False) -> Ask:
    """Ask for a digit of a world's profile, which may be typed as its letter."""
    return Ask(label, low=0, high=33, unit="digit", hint=hint, is_rare=is_rare)


def without_modifiers(typed: str) -> str:
    """Read the words beside a check. Refuse a modifier among them, which would be shown but not counted."""
    if extra := extra_die_in(tidy(typed)[:LONGEST_LINE]):
        raise no_extra_die(extra)
    return without_numbers(typed)


def no_extra_die(word: str) -> Refusal:
    return Refusal(
        f"A check has no extra die for “{word}” here. Give a modifier instead, such as mod=1. "
        "Only a task on a Cepheus Engine or Mongoose sheet takes boon=yes or bane=yes."
    )


def without_numbers(typed: str) -> str:
    """Read the words as `without_modifiers` does, but let them ask for a boon or a bane."""
    words = clean_name(tidy(typed), what="It", longest=LONGEST_LINE)
    for one in find_modifiers(words):
        how = f"mod={one.amount}" if one.amount is not None else "skill=Pilot or mod=-2"
        raise Refusal(
            f"“{words[one.start : one.end][:40]}” looks like a modifier, and would not count here. "
            f"Take it out, and give it as an argument, such as {how}."
        )
    return words


def row_called(play: Play, standard: Table[Row], name: str) -> Row | None:
    """Return the table's first row of this name, however it is spaced or capitalised, or None."""
    return next((row for row in play.table(standard) if loose_key(row[0]) == loose_key(name)), None)


def recognise_row(
    play: Play, standard: Table[Row], words: str, other_names: Mapping[str, str], *, typed_as: str = ""
) -> Row | None:
    """Return the table's row for an everyday name, and tell the referee if the match is not exact."""
    table = play.table(standard)
    if not (found := recognise(words, table.names, other_names)):
        return None
    if not found.is_exact:
        play.remark(f"“{typed_as or words}” counts as “{found.name}”.")
    return table.named(found.name)


Mod = Annotated[int, ask_modifier("Other modifiers")]
Purpose = Annotated[str, Ask("What is attempted", read=without_modifiers)]
Sought = Annotated[str, Ask("What is sought", read=without_modifiers)]
Where = Annotated[str, Ask("World", hint=f"If blank, where the character is. {_WORLD}")]
Destination = Annotated[str, Ask("Destination", hint=_WORLD)]
