"""Checks the game's address, how mail leaves (the way out) and arrives (the way in), and stuck mail."""

from collections.abc import Iterator
from datetime import timedelta

from django.conf import settings
from django.urls import is_valid_path
from django.utils import timezone

from mailturns.actions.unsent import stuck
from mailturns.doctor.findings import Finding
from mailturns.doctor.logins import WAY_IN, WAY_OUT, try_imap, try_smtp
from mailturns.jobs import lanes
from mailturns.models import IncomingMail, OutgoingMail
from mailturns.probes import PROBE
from mailturns.setup import DEFAULT_ADDRESS, PLUS_ADDRESSES, mail_setup, without_password
from traveller.figures import counted

SLOW_FILING = timedelta(minutes=5)


def check_address() -> Iterator[Finding]:
    setup = mail_setup()
    address = setup.address
    if address == DEFAULT_ADDRESS:
        detail = "which only this computer can reach. For real players, set up mail or set XBOAT_ADDRESS."
    elif setup.has_plus_addresses:
        detail = f"and replies go to {address.replace('@', '+TOKEN@')}."
    else:
        detail = f"and replies go there too, since {PLUS_ADDRESSES} is “no”."
    yield Finding("address", f"{address}, {detail}")


def check_way_out() -> Iterator[Finding]:
    setup = mail_setup()
    if setup.practice:
        yield Finding(
            WAY_OUT,
            "No mail is leaving: it lands in the practice mailbox. To play by real mail, run `xboat serve` "
            "and open Mail set-up, or set EMAIL_URL.",
        )
    elif not setup.has_way_out:
        yield Finding(
            WAY_OUT,
            "No mail is leaving: the settings were forgotten while real mail was unsent, so it waits.",
            "Run `xboat serve` and open Mail set-up, or set EMAIL_URL.",
        )
    elif setup.email_url:
        yield try_smtp(setup.email_url)
    else:
        try:
            setup.connection()
        except Exception as error:
            yield Finding(WAY_OUT, str(error), f"Set the ANYMAIL_ variables that {setup.provider} needs.")
        else:
            yield Finding(WAY_OUT, f"Through {setup.provider}.")


def check_way_in() -> Iterator[Finding]:
    setup = mail_setup()
    path = f"/anymail/{setup.provider}/inbound/"
    if setup.imap_url:
        yield try_imap(setup.imap_url)
    if setup.provider and is_valid_path(path):
        yield Finding(WAY_IN, f"{setup.provider} must post mail to {settings.XBOAT_URL}{path}.")
    elif setup.provider and not setup.imap_url:
        has_secret = settings.ANYMAIL.get("WEBHOOK_SECRET")
        fix = "Set IMAP_URL." if has_secret else "Set ANYMAIL_WEBHOOK_SECRET, and give it to the provider."
        yield Finding(WAY_IN, f"No webhook takes mail from {setup.provider}.", fix)
    elif not setup.imap_url:
        yield Finding(WAY_IN, "No mailbox is fetched. Mail can come by the SMTP listener or a pipe.")


def check_stuck_mail() -> Iterator[Finding]:
    outgoing = stuck(OutgoingMail.objects.exclude(kind=PROBE))
    errors = sorted(set(outgoing.exclude(error="").values_list("error", flat=True)))[:3]
    late = lanes.pending(IncomingMail).filter(received_at__lt=timezone.now() - SLOW_FILING)
    kinds = [
        (
            outgoing,
            without_password(" ".join(["not sent.", *errors]), mail_setup().email_url),
            "Run `xboat mail send`. Mail that was refused is under Held mail, to send again or give up.",
        ),
        (late, "not filed yet.", "Run `xboat serve`, or with REDIS_URL `celery -A xboat beat`."),
        (
            IncomingMail.objects.filter(state=IncomingMail.State.PARKED),
            "parked, since filing failed.",
            "The log has the cause. Check each again under Held mail.",
        ),
    ]
    found = [
        Finding("stuck mail", f"{counted(count, 'mail')} {words}", fix)
        for mails, words, fix in kinds
        if (count := mails.count())
    ]
    yield from found or [Finding("stuck mail", "None.")]
