"""One event is one mail: what a player is told within `one_event` is merged.

Each notice is queued at once, in place of the mail that held the earlier ones. So if a part of the event is
rolled back, the outbox is again as it was before that part.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from characters.models import Character
from mailturns.models import OutgoingMail, Told


@dataclass(frozen=True)
class Notice:
    """One thing that Xboat tells a player in its own words."""

    kind: str
    words: str
    sheet: Sequence[tuple[str, str]]
    """The rows that it adds to the status block."""
    options: dict[str, Any]
    """What it passes to `queue_mail`."""


@dataclass(frozen=True)
class Written:
    """A mail that an event has queued, with the notices in it and its record."""

    mail: OutgoingMail
    notices: list[Notice]
    told: Told | None

    def delete(self) -> None:
        OutgoingMail.objects.filter(code=self.mail.code).delete()
        if self.told:
            Told.objects.filter(pk=self.told.pk).delete()


_written: ContextVar[list[Written] | None] = ContextVar("written", default=None)


@contextmanager
def one_event() -> Iterator[None]:
    """Merge the notices that are written meanwhile. Use it inside a transaction, so that none can leave."""
    outer = _written.get()
    reset = _written.set([] if outer is None else outer)
    try:
        yield
    finally:
        _written.reset(reset)


def remember(written: Written) -> None:
    if (so_far := _written.get()) is not None:
        so_far.append(written)


def written_to(character: Character) -> Written | None:
    """Return the mail of notices that this event has queued for the character, if there is one."""
    for written in reversed(_written.get() or []):
        mail = written.mail
        if mail.character_id == character.pk and OutgoingMail.objects.filter(code=mail.code).exists():
            return written
    return None
