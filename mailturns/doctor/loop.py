"""Sends the probe, and waits for it to come back by any way in."""

import time

from mailturns.doctor.findings import Finding
from mailturns.doctor.probe import has_returned, send_probe
from mailturns.jobs import triggers
from mailturns.models import OutgoingMail
from mailturns.setup import mail_setup, without_password
from mailturns.transports.mailbox.fetching import fetch

LOOP = "loop"
State = OutgoingMail.State

FIRST_PAUSE, LONGEST_PAUSE = 0.25, 5.0


def check_loop(seconds: int) -> Finding:
    probe = send_probe()
    deadline, pause = time.monotonic() + seconds, FIRST_PAUSE
    try:
        while True:
            _fetch()
            if has_returned(probe):
                return Finding(LOOP, f"A mail to {probe.to} left and came back.")
            probe.refresh_from_db()
            left = deadline - time.monotonic()
            if probe.error or left <= 0:
                return _explain(probe, seconds)
            time.sleep(min(pause, left))
            pause = min(pause * 2, LONGEST_PAUSE)
    finally:
        # Or it would be tried again for days.
        waiting = OutgoingMail.objects.filter(pk=probe.pk, state=State.QUEUED, claimed=False)
        waiting.update(state=State.DROPPED, due_at=None)


def _fetch() -> None:
    if url := mail_setup().imap_url:
        if triggers.runs_inline():
            triggers.run_here(triggers.SWEEP)
        else:
            fetch(url)


def _explain(probe: OutgoingMail, seconds: int) -> Finding:
    setup = mail_setup()
    if probe.error:
        return Finding(
            LOOP,
            f"A mail to {probe.to} was not delivered: {without_password(probe.error, setup.email_url)}",
            f"Check that this account may send as {setup.address}, and that its server takes plus-addresses.",
        )
    if probe.state == State.QUEUED:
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
