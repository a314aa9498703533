"""Hands queued mail to an SMTP server or a provider's API, and tries again when that fails."""

import logging
from datetime import timedelta
from io import BytesIO
from typing import Any

from anymail.backends.base_requests import AnymailRequestsBackend
from anymail.exceptions import AnymailRecipientsRefused
from django.conf import settings
from django.db import Error as DatabaseError
from django.db import transaction
from django.utils import timezone
from requests import PreparedRequest, Response
from requests.adapters import HTTPAdapter

from campaign.prepared import update
from mailturns import tracing
from mailturns.jobs import lanes
from mailturns.models import OutgoingMail
from mailturns.outbox import smtp_backend
from mailturns.outbox.deliveries import note_failure
from mailturns.outbox.failures import (
    LONGEST_WAIT,
    MOST_DEFERRALS,
    SENDERS_FAULTS,
    Cause,
    Failure,
    error_text,
    explain_failure,
)
from mailturns.outbox.message import Unbuildable, as_message
from mailturns.outbox.queueing import is_practice
from mailturns.setup import mail_setup

logger = logging.getLogger(__name__)
State = OutgoingMail.State

SLOWEST_RETRY = {
    Cause.UNREACHABLE: timedelta(minutes=2),
    Cause.SET_UP: LONGEST_WAIT,
    Cause.LATER: LONGEST_WAIT,
}

CODE_KEY = "xboat"


def send_lane(mail_id: int) -> None:
    for mail in lanes.claims(OutgoingMail, mail_id, "campaign", "token"):
        with tracing.following(mail.log_id):
            _attempt(mail)


def _attempt(mail: OutgoingMail) -> None:
    if is_practice(mail.campaign):
        lanes.release(mail, state=State.PRACTICE, sent_at=timezone.now())
        tracing.note(mail.log_id, f"{mail.kind} {mail.pk} put in the practice mailbox")
        return
    try:
        with lanes.holding(mail):
            known_as = _send(mail)
    except DatabaseError:
        raise  # no fault of the mail or the server: the lease lapses, and the sweep tries again
    except Unbuildable as error:
        _failed(mail, Failure(Cause.NEVER, str(error)))
        return
    except Exception as error:
        _failed(mail, explain_failure(error, mail_setup().address))
        return
    # Marked only now: a crash just before this line sends the mail again, and never loses it.
    ending = {"claimed": False, "due_at": None, "sent_at": timezone.now(), "provider_id": known_as}
    # The mail may have come back already, to fail or to be tried again, and then that stands.
    if not update(mail, ("state", "deferrals"), state=State.SENT, error="", **ending):
        OutgoingMail.objects.filter(pk=mail.pk).exclude(state=State.QUEUED).update(**ending)
    tracing.note(mail.log_id, f"{mail.kind} {mail.pk} sent")


def _send(mail: OutgoingMail) -> str:
    """Return the provider's id for the mail, if it went through one."""
    setup, message = mail_setup(), as_message(mail)
    message.connection = setup.connection()
    if setup.provider and not setup.email_url:
        return send_by_provider(message, setup.provider, mail.code)
    message.send()
    return ""


@transaction.atomic
def _failed(mail: OutgoingMail, failure: Failure) -> None:
    # A provider's event, or a worker that took over a lapsed claim, may have settled it meanwhile.
    unchanged = {"state": State.QUEUED, "attempts": mail.attempts, "deferrals": mail.deferrals}
    ours = OutgoingMail.objects.filter(pk=mail.pk, **unchanged)
    if not ours.select_for_update().exists():
        return
    error = error_text(failure.words, failure.fault)
    is_counted = failure.cause == Cause.LATER and failure.fault not in SENDERS_FAULTS
    deferrals = mail.deferrals + is_counted
    logger.warning("%s %s was not sent (%s).", mail.kind, mail.pk, failure.cause.name.lower())
    if failure.cause == Cause.NEVER or (is_counted and deferrals >= MOST_DEFERRALS):
        note_failure(mail, error, failure.fault)
    else:
        delay = timedelta(seconds=settings.XBOAT_SWEEP_SECONDS) * 2 ** min(mail.attempts - 1, 20)
        lanes.release(
            mail, retry_in=min(delay, SLOWEST_RETRY[failure.cause]), deferrals=deferrals, error=error
        )


class _InBlocks(HTTPAdapter):
    """Uploads from a file, so that the timeout covers each block and not the whole mail."""

    def send(self, request: PreparedRequest, *arguments: Any, **options: Any) -> Response:
        if body := request.body:
            request = request.copy()
            request.body = BytesIO(body.encode() if isinstance(body, str) else body)  # type: ignore
        return super().send(request, *arguments, **options)


def _be_patient(backend: AnymailRequestsBackend) -> None:
    """Wait as long as for an SMTP server, and for the same reasons, unless the operator has set a timeout."""
    if "REQUESTS_TIMEOUT" not in settings.ANYMAIL:
        backend.timeout = smtp_backend.BLOCK_SECONDS, smtp_backend.ACKNOWLEDGEMENT_SECONDS
    for scheme in ("https://", "http://"):
        backend.session.mount(scheme, _InBlocks())


def provider_id(provider: str, message_id: object) -> str:
    """Return the provider's id as a reply's In-Reply-To will have it, if it replaced our Message-ID."""
    if not message_id:
        return ""
    return f"<{message_id}@mtasv.net>" if provider == "postmark" else str(message_id)


def send_by_provider(message: Any, provider: str, code: str) -> str:
    """Send an EmailMessage whose connection is the provider's, and return the provider's id for it."""
    # Anymail takes a From header as a request for an envelope sender, which providers set themselves.
    message.from_email = message.extra_headers.pop("From")
    if provider == "postmark":
        message.extra_headers["X-PM-KeepID"] = "true"
    # Events carry it back, so one that comes before the provider's id is stored still finds its mail.
    message.metadata = {CODE_KEY: code}
    # Tracking would follow the reader, and pass sign-in links through the provider.
    message.track_clicks = message.track_opens = False
    # Not every provider has metadata or tracking.
    message.connection.ignore_unsupported_features = True
    with message.connection as backend:
        if isinstance(backend, AnymailRequestsBackend):
            _be_patient(backend)
        message.send()
    status = message.anymail_status
    # Anymail knows Postmark's refusal of a recipient by its wording, and passes any other wording as sent.
    if provider == "postmark" and not status.message_id:
        raise AnymailRecipientsRefused(response=status.esp_response, backend=message.connection)
    return provider_id(provider, status.message_id)
