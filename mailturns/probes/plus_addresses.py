"""The set-up page's round trip, which saves whether plus-addresses work. It goes on with the page closed."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from mailturns.models import OutgoingMail
from mailturns.probes.mail import new_mark, send_probe
from mailturns.probes.round_trip import PATIENCE, Outcome, RoundTrip, stop_sending
from mailturns.setup import MOVED_AT, PLUS_ADDRESSES, TEST_MAIL, changing_setup, saved_setup, setup_from

# A test mail that is merely very slow still turns plus-addresses on.
WATCHED_FOR = timedelta(days=1)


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


def outcome_so_far(trip: RoundTrip) -> Outcome:
    is_given_up = trip.probes[-1].state == OutgoingMail.State.DROPPED
    return trip.outcome(is_over=is_given_up or trip.age >= PATIENCE)


def is_round_trip_under_way() -> bool:
    trip = watched_round_trip()
    return trip is not None and outcome_so_far(trip) == Outcome.WAITING


def settle_round_trip() -> None:
    """Save what the watched round trip has shown by now. Each fetch calls this."""
    if trip := watched_round_trip():
        outcome = outcome_so_far(trip)
        save_outcome(trip, outcome)
        if outcome != Outcome.WAITING:
            stop_sending([probe for probe in trip.probes if probe.error])


def save_outcome(trip: RoundTrip, outcome: Outcome) -> None:
    with changing_setup() as saved:
        if saved.get(TEST_MAIL) != trip.mark:
            return  # the settings have changed meanwhile
        had_plus_addresses = setup_from(saved).has_plus_addresses
        if outcome in (Outcome.PLUS_WORKS, Outcome.PLAIN_WORKS):
            saved[PLUS_ADDRESSES] = "yes" if outcome == Outcome.PLUS_WORKS else "no"
        if had_plus_addresses and not setup_from(saved).has_plus_addresses:
            saved[MOVED_AT] = timezone.now().isoformat()  # the players hold addresses that bounce
        if trip.age >= WATCHED_FOR:
            del saved[TEST_MAIL]
