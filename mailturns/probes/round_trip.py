"""What a pair of test mails shows: whether mail leaves and comes back, and whether plus-addresses work."""

from datetime import timedelta
from enum import Enum, auto

from django.utils import timezone

from mailturns.models import OutgoingMail
from mailturns.probes.mail import find_probe, returned_at

State = OutgoingMail.State

PATIENCE = timedelta(minutes=3)
# How long after the plain address's mail the plus-address's may still be expected.
PATIENCE_FOR_PLUS = timedelta(minutes=1)


class Outcome(Enum):
    WAITING = auto()
    PLUS_WORKS = auto()
    PLAIN_WORKS = auto()
    """And the plus-address does not, or was not tried."""
    FAILED = auto()


class RoundTrip:
    """The test mails with one mark, as they stand now. At least one of the two has been queued."""

    def __init__(self, mark: str) -> None:
        self.mark = mark
        self.plus, self.plain = find_probe(mark, plain=False), find_probe(mark, plain=True)
        self.probes = [probe for probe in (self.plus, self.plain) if probe]
        self.plus_back_at = returned_at(self.plus) if self.plus else None
        self.plain_back_at = returned_at(self.plain) if self.plain else None

    @property
    def age(self) -> timedelta:
        """The time since its last mail left, or was queued if it has not."""
        return abs(timezone.now() - max(probe.sent_at or probe.queued_at for probe in self.probes))

    def outcome(self, *, is_over: bool = False) -> Outcome:
        """With `is_over`, a mail that is not back by now counts as lost."""
        if self.plus_back_at:
            return Outcome.PLUS_WORKS
        is_plus_lost = is_over or self.plus is None or self.plus.state == State.FAILED
        if self.plain_back_at:
            is_plus_late = abs(timezone.now() - self.plain_back_at) >= PATIENCE_FOR_PLUS
            return Outcome.PLAIN_WORKS if is_plus_lost or is_plus_late else Outcome.WAITING
        is_plain_lost = self.plain is not None and self.plain.state == State.FAILED
        return Outcome.FAILED if is_over or (is_plus_lost and is_plain_lost) else Outcome.WAITING


def stop_sending(probes: list[OutgoingMail]) -> None:
    """Drop those that have not left, or they would be tried again for days."""
    waiting = OutgoingMail.objects.filter(pk__in=[probe.pk for probe in probes], state=State.QUEUED)
    waiting.filter(claimed=False).update(state=State.DROPPED, due_at=None)
