"""Sends the test mail, waits for it to come back by any way in, and says what that shows."""

import time

from mailturns.doctor.findings import Finding
from mailturns.jobs import triggers
from mailturns.models import OutgoingMail
from mailturns.probes import RoundTrip, TripOutcome, new_mark, save_outcome, send_probe, stop_sending, watch
from mailturns.setup import PLUS_ADDRESSES, mail_setup, without_password
from mailturns.transports.mailbox.fetching import fetch

LOOP = "loop"
State = OutgoingMail.State

BY_CODE = (
    "Play works by the plain address and the mail’s code: players press Reply as usual, "
    "and the code in the mail that they answer tells Xboat whose turn it is."
)

FIRST_PAUSE, LONGEST_PAUSE = 0.25, 5.0


def check_loop(seconds: int, *, saves: bool = False) -> Finding:
    """Send a test mail to the kind of address that players reply to, and wait for it to come back.

    If a plus-address fails, try the plain one. With `saves`, try a plus-address in any case, and save whether
    it works.
    """
    mark = new_mark()
    if saves:
        watch(mark)
    send_probe(mark, plain=not (saves or mail_setup().has_plus_addresses))
    try:
        trip, outcome = _wait(mark, seconds)
    finally:
        stop_sending(RoundTrip(mark).probes)
    if saves:
        save_outcome(trip, outcome)
    return describe_round_trip(trip, outcome, seconds)


def _wait(mark: str, seconds: int) -> tuple[RoundTrip, TripOutcome]:
    deadline, pause = time.monotonic() + seconds, FIRST_PAUSE
    while True:
        _fetch()
        trip, left = RoundTrip(mark), deadline - time.monotonic()
        newest = trip.probes[-1]
        is_put_off = newest.state == State.QUEUED and bool(newest.error)
        is_doubtful = newest.state == State.FAILED or (newest.state == State.SENT and left < seconds * 2 / 3)
        if is_doubtful and not (trip.plain or trip.plus_back_at):
            send_probe(mark, plain=True)
            deadline = max(deadline, time.monotonic() + seconds / 3)
            continue
        if (outcome := trip.outcome(is_over=is_put_off or left <= 0)) != TripOutcome.WAITING:
            return trip, outcome
        time.sleep(min(pause, left))
        pause = min(pause * 2, LONGEST_PAUSE)


def _fetch() -> None:
    if url := mail_setup().imap_url:
        if triggers.runs_inline():
            triggers.run_here(triggers.SWEEP)
        else:
            fetch(url)


def describe_round_trip(trip: RoundTrip, outcome: TripOutcome, seconds: int) -> Finding:
    """Put the outcome in words, with a fix if one is needed. `seconds` is how long the mails were given."""
    if outcome == TripOutcome.PLUS_WORKS:
        return _plus_works(trip)
    if outcome == TripOutcome.PLAIN_WORKS:
        return _plain_works(trip)
    if outcome == TripOutcome.FAILED:
        return _failure(trip.probes[-1], seconds)
    if trip.plain_back_at:
        return Finding(LOOP, "Mail leaves and comes back. A mail to a plus-address is not back yet.")
    trouble = f" It has not left yet: {_error(trip.probes[-1])}" if trip.probes[-1].error else ""
    return Finding(LOOP, f"Xboat has mailed itself, and is waiting for that mail to come back.{trouble}")


def _plus_works(trip: RoundTrip) -> Finding:
    assert trip.plus
    detail = f"A mail to {trip.plus.to} left and came back, so plus-addresses work."
    if not mail_setup().has_plus_addresses:
        detail += f" They are not used, since {PLUS_ADDRESSES} is “no”."
    return Finding(LOOP, detail)


def _plain_works(trip: RoundTrip) -> Finding:
    assert trip.plain
    detail = f"A mail to {trip.plain.to} left and came back."
    if trip.plus:
        fate = f"was not delivered ({_error(trip.plus)})" if trip.plus.error else "did not"
        detail += f" One to {trip.plus.to} {fate}, so this mailbox has no plus-addresses."
    if not mail_setup().has_plus_addresses:
        return Finding(LOOP, f"{detail} {BY_CODE}")
    fix = f"Set {PLUS_ADDRESSES}=no or, for a mailbox saved in Mail set-up, send a test mail there."
    return Finding(LOOP, f"{detail} Players’ replies cannot arrive.", f"{fix} {BY_CODE}")


def _error(probe: OutgoingMail) -> str:
    return without_password(probe.error, mail_setup().email_url)


def _failure(probe: OutgoingMail, seconds: int) -> Finding:
    setup = mail_setup()
    if probe.error:
        fix = f"Check that this account may send as {setup.address}, and that the address is spelt right."
        return Finding(LOOP, f"A mail to {probe.to} was not delivered: {_error(probe)}", fix)
    if probe.state != State.SENT:
        fix = "Check that the workers have these same settings, and look in their log."
        return Finding(LOOP, f"A mail was still in the outbox after {seconds} s.", fix)
    if setup.imap_url:
        fix = f"Check that this is the mailbox of {setup.address}, and that no filter moves the mail away."
    elif setup.provider:
        fix = f"Keep `xboat serve` running, and check the domain’s inbound route at {setup.provider}."
    else:
        fix = (
            f"Set up a mailbox, or have your mail server pass {setup.address} and its plus-addresses to "
            "`xboat mail deliver` or to the SMTP listener (of `xboat serve`, or `xboat doctor --smtp-port`)."
        )
    detail = f"A mail to {probe.to} left, but was not back within {seconds} s."
    return Finding(LOOP, detail, f"{fix} If mail is only slow, use `xboat doctor --wait`.")
