"""Hands a mail to a provider's API."""

from io import BytesIO
from typing import Any

from anymail.backends.base_requests import AnymailRequestsBackend
from anymail.exceptions import AnymailRecipientsRefused
from django.conf import settings
from requests import PreparedRequest, Response
from requests.adapters import HTTPAdapter

from mailturns.outbox import smtp_backend

CODE_KEY = "xboat"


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
