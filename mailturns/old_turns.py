"""Turns that were played before a game came to Xboat, as plain values, and how two lots merge."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple


@dataclass(frozen=True)
class OldFile:
    name: str
    content_type: str
    data: bytes = field(repr=False)


@dataclass(frozen=True)
class OldMail:
    key: str
    """What a second import knows it by. At most 64 characters."""
    message_id: str
    """With its angle brackets, or empty."""
    text: str
    """Its new text."""
    cut: str
    """Its quoted history and signature."""
    sent_at: datetime
    files: Callable[[], Iterable[OldFile]] = field(default=tuple, compare=False)
    """Loads its attached files. It is called only when the mail is stored."""
    sender: str = ""
    """The address that it came from. Erasing a player erases their old addresses too."""


@dataclass(frozen=True)
class OldTurn:
    """The player's mails, and then the referee's answering mails. Either may be empty, but not both."""

    submissions: tuple[OldMail, ...] = ()
    answers: tuple[OldMail, ...] = ()

    @property
    def mails(self) -> tuple[OldMail, ...]:
        return self.submissions + self.answers


class StoredMail(NamedTuple):
    """An old mail that has been stored, with the ids of its submission, if a player's, and of its part."""

    pk: int
    sent_at: datetime
    submission: int | None
    part: int | None

    @property
    def is_answer(self) -> bool:
        return self.submission is None


Turns = list[list[StoredMail]]
# Mails in order, each with the place of its turn.
Grouping = dict[StoredMail, int]


def merge_turns(known: Turns, given: Turns) -> Turns:
    """Merge a later import's turns into those known. It may repeat any of their mails, or none."""
    old, new = ({mail: place for place, turn in enumerate(one) for mail in turn} for one in (known, given))
    merged: Turns = []
    for mail in _in_order(old, new):
        if not merged or _begins_turn(merged[-1][-1], mail, [new, old]):
            merged.append([])
        merged[-1].append(mail)
    return merged


def _in_order(old: Grouping, new: Grouping) -> list[StoredMail]:
    """Known mails keep their order. A new one goes between its given neighbours, and there by its time."""
    rest = deque(old)
    placed: dict[StoredMail, None] = {}
    # For each given turn that repeats a known one, that one. No other turn may come between their mails.
    continued: dict[int, int] = {}
    for mail, turn in new.items():
        if mail in old:
            continued[turn] = old[mail]
            while mail not in placed:
                placed[rest.popleft()] = None
            continue
        while rest and rest[0] not in new and rest[0].sent_at <= mail.sent_at:
            if turn in continued and continued[turn] != old[rest[0]]:
                break
            placed[rest.popleft()] = None
        placed[mail] = None
    return [*placed, *rest]


def _begins_turn(last: StoredMail, mail: StoredMail, groupings: list[Grouping]) -> bool:
    """Whether a new turn begins between two mails. The first grouping that has both decides."""
    if last.is_answer and not mail.is_answer:
        return True
    for turn_of in groupings:
        if last in turn_of and mail in turn_of:
            return turn_of[last] != turn_of[mail]
    return last.is_answer
