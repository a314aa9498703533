"""What became of the mail that an action meant to write, so that no page claims one that was never made."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum

from campaign.rehearsal import rehearsal
from mailturns.models import OutgoingMail

State = OutgoingMail.State
# These go to referees, alongside whatever a page says of its players' mail.
_FOR_REFEREES = ("copy", "notice", "digest")
MOST_NAMED = 3


class Fate(Enum):
    """What becomes of a mail, in words that suit both a question before an action and a report after it."""

    QUEUED = "Mail goes to {whom}."
    BOUNCING = "Mail to {whom} has bounced, so this may not arrive."
    HELD_UP = "Mail to {whom} may be late, since mail is failing to leave."
    NO_WAY_OUT = "Mail to {whom} waits until mail is set up again."
    PRACTICE = "Mail to {whom} stays in the practice mailbox."
    NO_PLAYER = "No mail is made for {whom}, whom nobody plays."
    WITH_REPLY = "Your next reply tells {whom} of it."
    CAPPED = "No mail is made for {whom}, who has had too much automatic mail in the last hour."

    def of(self, names: list[str]) -> str:
        others = len(names) - MOST_NAMED
        more = f" and {others} more" if others > 0 else ""
        return self.value.format(whom=", ".join(names[:MOST_NAMED]) + more)


class Outcomes:
    """The fates of the mails that were written, or left unwritten, inside `watching_mail`."""

    def __init__(self) -> None:
        self.noted: list[tuple[Fate, str, str]] = []
        """Each fate, whom the mail was for, and its code if it was written."""

    def claim(self, words: str) -> str:
        """Return these words if all the mail is on its way, and otherwise say what became of it."""
        # A mail that a rehearsal wrote has been rolled back.
        written = OutgoingMail.objects.filter(code__in=[code for *_, code in self.noted])
        bounces = dict(written.values_list("code", "character__seat__bounce"))
        waiting = OutgoingMail.objects.filter(state=State.QUEUED, campaign__in=written.values("campaign"))
        queued = Fate.HELD_UP if waiting.exclude(error="").exists() else Fate.QUEUED
        fates = dict.fromkeys(
            (fate if fate is not Fate.QUEUED else Fate.BOUNCING if bounces[code] else queued, whom)
            for fate, whom, code in self.noted
            if not code or code in bounces
        )
        if {fate for fate, _ in fates} == {Fate.QUEUED}:
            return words
        names = {fate: [whom for its, whom in fates if its is fate] for fate in Fate}
        return " ".join(fate.of(whom) for fate, whom in names.items() if whom) or "No new mail is made."


_watched: ContextVar[Outcomes | None] = ContextVar("outcomes", default=None)


@contextmanager
def watching_mail() -> Iterator[Outcomes]:
    """Collect the fate of each mail that is written, or left unwritten, meanwhile."""
    reset = _watched.set(outcomes := Outcomes())
    try:
        yield outcomes
    finally:
        _watched.reset(reset)


def claim_before(words: str, act: Callable[[], object]) -> str:
    """Return what `claim` will say after this action, by rehearsing it. The action may raise Refusal."""
    with watching_mail() as mail, rehearsal():
        act()
        return mail.claim(words)


def note_fate(kind: str, fate: Fate, whom: str, code: str = "") -> None:
    if (outcomes := _watched.get()) and kind not in _FOR_REFEREES:
        outcomes.noted.append((fate, whom, code))
