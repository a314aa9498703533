"""What a source of old mail yields: each mail's headers and place, and whatever it could not read."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple


class Place(NamedTuple):
    """Where a mail can be read again."""

    kind: Literal["mbox", "eml", "imap"]
    name: str  # of the file, or of the mailbox's folder
    start: int  # the offset in the file, or the UID
    size: int
    uid_validity: int = 0


@dataclass(frozen=True)
class Found:
    place: Place
    where: str  # the place in words, such as "Inbox, mail 12"
    head: bytes
    stored_at: float  # when the file or the mailbox got it, for a mail that has no date
    folder: str = ""
    is_draft: bool = False
    is_deleted: bool = False
    # It is from the Sent folder, which was not chosen. It counts only in a thread that was.
    is_extra: bool = False


@dataclass(frozen=True)
class Skipped:
    """A mail or file that is not brought in, and why. What could not be read of it is left empty."""

    where: str
    reason: str
    sender: str = ""
    subject: str = ""
    sent_at: datetime | None = None
    # Whether it is a game's mail that other subject words would bring in.
    needs_a_choice: bool = False
