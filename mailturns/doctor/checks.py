"""The doctor's checks of the machine and the mail settings. `examine_site` runs them all, in order."""

import secrets
import shutil
from collections.abc import Generator, Iterable, Iterator
from datetime import timedelta
from tempfile import TemporaryFile

from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import Error, connection
from django.urls import is_valid_path
from django.utils import timezone

from campaign.commandline import migrate
from campaign.damage import check_anew, damage_behind, describe, how_to_mend
from campaign.site_problems import backup_problem, disk_problem, full_disk
from mailturns.actions.unsent import stuck
from mailturns.doctor.findings import Finding
from mailturns.doctor.logins import WAY_IN, WAY_OUT, try_imap, try_smtp
from mailturns.doctor.loop import LOOP, check_loop
from mailturns.jobs import lanes
from mailturns.jobs.triggers import celery_app
from mailturns.models import IncomingMail, OutgoingMail
from mailturns.probes import PROBE
from mailturns.setup import DEFAULT_ADDRESS, PLUS_ADDRESSES, mail_setup, saved_setup, without_password
from traveller.errors import Refusal
from traveller.figures import counted

PING_SECONDS = 5

SLOW_FILING = timedelta(minutes=5)


def _all_pass(*checks: Iterable[Finding]) -> Generator[Finding, None, bool]:
    """Yield the checks' findings, and return whether all were good."""
    is_well = True
    for findings in checks:
        for finding in findings:
            is_well &= finding.ok
            yield finding
    return is_well


def examine_site(*, wait: int, saves: bool = False) -> Iterator[Finding]:
    """Yield each finding as soon as it is made. If `wait` is 0, no test mail is sent.

    With `saves`, what the test mail shows about plus-addresses goes into the saved settings.
    """
    if not (yield from _all_pass(check_home(), check_database())):
        return
    yield from check_storage()
    is_ready = yield from _all_pass(check_workers(), check_address(), check_way_out(), check_way_in())
    yield from check_stuck_mail()
    if mail_setup().practice:
        yield Finding(LOOP, "Not tried, since no mail is leaving.")
    elif not is_ready:
        yield Finding(LOOP, "Not tried.", "Mend what is wrong above, and test again.")
    elif wait:
        yield check_loop(wait, saves=saves)


def check_home() -> Iterator[Finding]:
    home = settings.XBOAT_HOME
    try:
        TemporaryFile(dir=home).close()
        saved_setup()
    except OSError as error:
        yield Finding("home", f"{home} cannot be written: {error.strerror}.", "Check XBOAT_HOME’s owner.")
    except Refusal as refusal:
        yield Finding("home", "The saved mail settings are damaged.", str(refusal))
    else:
        free = shutil.disk_usage(home).free // 2**20
        if disk := disk_problem():
            yield Finding("home", disk.summary, disk.fix)
        else:
            yield Finding("home", f"{home}, with {free:,} MB free.")


def check_storage() -> Iterator[Finding]:
    mark = secrets.token_hex(8)
    try:
        name = default_storage.save(f"doctor-{mark}", ContentFile(mark.encode()))
        try:
            with default_storage.open(name) as file:
                fault = "" if file.read() == mark.encode() else "a file came back changed"
        finally:
            default_storage.delete(name)
    except Exception as error:  # each backend has errors of its own
        fault = " ".join(str(error).split()) or type(error).__name__
    if fault:
        fix = "Check XBOAT_STORAGE and XBOAT_STORAGE_OPTIONS."
        yield Finding("storage", f"Attachments cannot be kept: {fault}", fix)
    else:
        yield Finding("storage", "A file was written, read and deleted.")
    if backup := backup_problem():
        yield Finding(backup.name, backup.summary, backup.fix)


def check_database() -> Iterator[Finding]:
    try:
        migrate()
        check_anew(thorough=True)
    except (Error, OSError) as error:
        if damage := damage_behind(error):
            yield Finding("database", describe(damage.cause), how_to_mend(with_paths=True))
            return
        fix = "Start the server that DATABASE_URL names, or correct it."
        if connection.vendor == "sqlite":
            disk = full_disk()
            fix = disk.fix if disk else f"Check {connection.settings_dict['NAME']}, or restore a backup."
        yield Finding("database", " ".join(str(error).split()), fix)
    else:
        yield Finding("database", f"{connection.display_name}, up to date.")


def check_workers() -> Iterator[Finding]:
    if not settings.CELERY_BROKER_URL:
        return
    try:
        with celery_app().connection_for_write() as broker:
            broker.ensure_connection(max_retries=0)
            workers = celery_app().control.ping(timeout=PING_SECONDS, limit=1, connection=broker)
    except Exception as error:
        words = without_password(str(error), settings.CELERY_BROKER_URL)
        fix = "Start it, or correct REDIS_URL."
        if "CERTIFICATE_VERIFY_FAILED" in words:
            fix = (
                "In REDIS_URL, use the host name on its certificate. "
                "For a private authority, add ?ssl_ca_certs=/path/to/ca.pem."
            )
        yield Finding("broker", f"Redis cannot be used: {words}", fix)
        return
    yield Finding("broker", "Redis answers.")
    if workers:
        yield Finding("worker", "A Celery worker answers.")
    else:
        fix = "Run `celery -A xboat worker` and `celery -A xboat beat`, with these same settings."
        yield Finding("worker", "No Celery worker answers.", fix)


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
        (late, "not processed yet.", "Run `xboat serve`, or with REDIS_URL `celery -A xboat beat`."),
        (
            IncomingMail.objects.filter(state=IncomingMail.State.PARKED),
            "held, since processing failed.",
            "The log has the cause. Check each again under Held mail.",
        ),
    ]
    found = [
        Finding("stuck mail", f"{counted(count, 'mail')} {words}", fix)
        for mails, words, fix in kinds
        if (count := mails.count())
    ]
    yield from found or [Finding("stuck mail", "None.")]
