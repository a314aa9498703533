"""The open working of a reply's rules, which goes below the story for a player who wants it."""

from collections.abc import Iterable

from characters.models import Character, Working
from mailturns.writing import Writing
from traveller.wording import paragraphs


def marked_account(working: Working) -> str:
    """Return the player's account, with a note if its open rolls were made with real dice."""
    is_marked = working.real_dice and working.players_account and working.rolls.filter(secret=False).exists()
    return f"{working.players_account} (Real dice.)" if is_marked else working.players_account


def small_print(writing: Writing, workings: Iterable[Working], reader: Character) -> str:
    """Return, in Markdown, the accounts behind the summaries that this character's player is told.

    A secret result has no summary. Another character's counts only if it was told to all, and the shared
    prose still has its very words: the referee may otherwise have moved it to an aside.
    """
    read = paragraphs(writing.prose, writing.asides.get(reader.pk, ""))
    return paragraphs(
        *(
            marked_account(one)
            for one in workings
            if one.summary and not one.is_lookup and one.players_account not in read
            if (writing.keeps(one) if one.character_id == reader.pk else _is_shared(writing, one))
        )
    )


def _is_shared(writing: Writing, working: Working) -> bool:
    return working.is_shared and working.summary in writing.prose
