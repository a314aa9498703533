"""The test mails (probes) that Xboat sends to itself, to learn whether mail leaves and comes back.

A round trip is a probe to a plus-address, one to the plain address, or both, with one random mark in their
subjects. The set-up page's round trip is watched: its outcome is saved even if the page has been closed.
"""

import math
import secrets
from datetime import datetime, timedelta
from enum import Enum, auto

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from mailturns.models import IncomingMail, OutgoingMail
from mailturns.outbox.queueing import queue_mail
from mailturns.reading import OverLimit, read_mail
from mailturns.setup import (
    MOVED_AT,
    PLUS_ADDRESSES,
    TEST_MAIL,
    changing_setup,
    mail_setup,
    saved_setup,
    setup_from,
)

State = OutgoingMail.State

PROBE = "probe"  # the `kind` of its OutgoingMail
SUBJECT = "Xboat test mail "
PATIENCE = timedelta(minutes=3)
# How long to wait for the plus-address's probe once the plain address's has come back.
PATIENCE_FOR_PLUS = timedelta(minutes=1)
# A probe that is merely very slow still turns plus-addresses on.
WATCHED_FOR = timedelta(days=1)


def new_mark() -> str:
    return secrets.token_hex(8)


def _subject(mark: str, plain: bool) -> str:
    return f"{SUBJECT}{mark}{' (plain address)' if plain else ''}"


def send_probe(mark: str = "", *, plain: bool = False) -> OutgoingMail:
    """Queue a test mail. The mark goes in its subject, since some providers replace the Message-ID."""
    mark, address = mark or new_mark(), mail_setup().address
    to = address if plain else address.replace("@", f"+probe{mark}@")
    # No cap: the plain address may be a referee's, whose notices may have used it up.
    probe = queue_mail(PROBE, {}, to=to, subject=_subject(mark, plain), automatic=True, share=math.inf)
    assert probe is not None
    return probe


def _find_probe(mark: str, *, plain: bool) -> OutgoingMail | None:
    return OutgoingMail.objects.filter(campaign=None, kind=PROBE, subject=_subject(mark, plain)).first()


def returned_at(probe: OutgoingMail) -> datetime | None:
    """Return when the probe came back, or None. A bounce may have the same subject, and does not count."""
    if probe.state == State.FAILED:
        return None
    alike = IncomingMail.objects.filter(Q(subject=probe.subject) | Q(message_id=probe.message_id))
    return next((mail.stored_at for mail in alike.order_by("id") if not _is_bounce(mail)), None)


def _is_bounce(mail: IncomingMail) -> bool:
    try:
        return read_mail(mail.raw).kind == "bounce"
    except OverLimit:
        return False


def is_probe(mail: IncomingMail) -> bool:
    """Whether it has a test mail's subject, to which a spam filter may have added a tag."""
    return SUBJECT in mail.subject


class TripOutcome(Enum):
    WAITING = auto()
    PLUS_WORKS = auto()
    PLAIN_WORKS = auto()  # The plus-address failed, or was not tried.
    FAILED = auto()


class RoundTrip:
    """The probes with one mark, as the database has them now. At least one of the two has been queued."""

    def __init__(self, mark: str) -> None:
        self.mark = mark
        self.plus, self.plain = _find_probe(mark, plain=False), _find_probe(mark, plain=True)
        self.probes = [probe for probe in (self.plus, self.plain) if probe]
        self.plus_back_at = returned_at(self.plus) if self.plus else None
        self.plain_back_at = returned_at(self.plain) if self.plain else None

    @property
    def age(self) -> timedelta:
        """The time since its last mail left, or was queued if it has not."""
        return abs(timezone.now() - max(probe.sent_at or probe.queued_at for probe in self.probes))

    def outcome(self, *, is_over: bool = False) -> TripOutcome:
        """Return what the probes show. With `is_over`, one that is not back by now counts as lost."""
        if self.plus_back_at:
            return TripOutcome.PLUS_WORKS
        is_plus_lost = is_over or self.plus is None or self.plus.state == State.FAILED
        if self.plain_back_at:
            is_plus_late = abs(timezone.now() - self.plain_back_at) >= PATIENCE_FOR_PLUS
            return TripOutcome.PLAIN_WORKS if is_plus_lost or is_plus_late else TripOutcome.WAITING
        is_plain_lost = self.plain is not None and self.plain.state == State.FAILED
        return TripOutcome.FAILED if is_over or (is_plus_lost and is_plain_lost) else TripOutcome.WAITING


def stop_sending(probes: list[OutgoingMail]) -> None:
    """Drop the probes that have not left yet, which would otherwise be retried for days."""
    waiting = OutgoingMail.objects.filter(pk__in=[probe.pk for probe in probes], state=State.QUEUED)
    waiting.filter(claimed=False).update(state=State.DROPPED, due_at=None)


def begin_round_trip() -> None:
    """Mail a plus-address and the plain address, and return without waiting."""
    mark = new_mark()
    watch(mark)
    with transaction.atomic():
        send_probe(mark)
        send_probe(mark, plain=True)


def watch(mark: str) -> None:
    """Make this the round trip whose outcome is saved."""
    with changing_setup() as saved:
        saved[TEST_MAIL] = mark


def watched_round_trip() -> RoundTrip | None:
    trip = RoundTrip(mark) if (mark := saved_setup().get(TEST_MAIL)) else None
    return trip if trip and trip.probes else None


def outcome_so_far(trip: RoundTrip) -> TripOutcome:
    is_given_up = trip.probes[-1].state == State.DROPPED
    return trip.outcome(is_over=is_given_up or trip.age >= PATIENCE)


def is_round_trip_under_way() -> bool:
    trip = watched_round_trip()
    return trip is not None and outcome_so_far(trip) == TripOutcome.WAITING


def settle_round_trip() -> None:
    """Save what the watched round trip has shown by now. Each fetch calls this."""
    if trip := watched_round_trip():
        outcome = outcome_so_far(trip)
        save_outcome(trip, outcome)
        if outcome != TripOutcome.WAITING:
            stop_sending([probe for probe in trip.probes if probe.error])


def save_outcome(trip: RoundTrip, outcome: TripOutcome) -> None:
    with changing_setup() as saved:
        if saved.get(TEST_MAIL) != trip.mark:
            return  # the settings have changed meanwhile
        had_plus_addresses = setup_from(saved).has_plus_addresses
        if outcome in (TripOutcome.PLUS_WORKS, TripOutcome.PLAIN_WORKS):
            saved[PLUS_ADDRESSES] = "yes" if outcome == TripOutcome.PLUS_WORKS else "no"
        if had_plus_addresses and not setup_from(saved).has_plus_addresses:
            saved[MOVED_AT] = timezone.now().isoformat()  # the players hold addresses that bounce
        if trip.age >= WATCHED_FOR:
            del saved[TEST_MAIL]
