"""Turns that were played before a game came to Xboat, as plain values for `actions.past` to store."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime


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


@dataclass(frozen=True)
class OldTurn:
    """The player's mails, and then the referee's answering mails. Either may be empty, but not both."""

    submissions: tuple[OldMail, ...] = ()
    answers: tuple[OldMail, ...] = ()

    @property
    def mails(self) -> tuple[OldMail, ...]:
        return self.submissions + self.answers
