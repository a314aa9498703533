"""Bringing in a character's past: turns that were played before the game came to Xboat.

Call these outside a transaction. They work in short ones of their own, so that play goes on meanwhile.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from campaign.models import Campaign, Person
from characters.models import Character
from mailturns.old_turns import OldTurn


@dataclass
class Added:
    """What `add_past` added to one character's story."""

    turns: int = 0
    mails: int = 0
    is_waiting: bool = False
    """Whether a last, unanswered mail now waits in the queue."""
    remarks: list[str] = field(default_factory=list)
    """Sentences for the referee."""


def begin_import(campaign: Campaign, label: str, *, by: Person) -> Any:
    """Return a new `PastImport`. `campaign.past_imports` lists them."""
    raise NotImplementedError


def known_keys(character: Character, mails: Iterable[tuple[str, str]]) -> set[str]:
    """Of these (key, Message-ID) pairs, return the keys that were imported, or that Xboat filed or sent."""
    raise NotImplementedError


def add_past(run: Any, character: Character, turns: Iterable[OldTurn], *, by: Person) -> Added:
    """Add what is new in these turns. Give all of them, known mails included, oldest first."""
    raise NotImplementedError


def finish_import(run: Any) -> bool:
    """Forget an import that added nothing. Return whether it is kept."""
    raise NotImplementedError


def undo_import(run: Any, *, by: Person) -> list[str]:
    """Remove all that the import added. Return sentences for the referee about anything that stays."""
    raise NotImplementedError


def tell_story_so_far(character: Character, text: str, *, by: Person) -> None:
    """Make this the first turn of the character's past, in place of any earlier one. No text removes it."""
    raise NotImplementedError


def story_so_far(character: Character) -> str:
    raise NotImplementedError
