"""Serves the provider's webhooks, for incoming mail and for reports that ours was delivered or bounced.

They are at Anymail's paths. The HTTP status tells the provider whether to post again.
"""

import logging
import re
from collections.abc import Mapping
from typing import Any

from anymail.exceptions import AnymailConfigurationError, AnymailWebhookValidationFailure
from anymail.signals import AnymailInboundEvent, AnymailTrackingEvent, EventType, inbound
from anymail.urls import urlpatterns as every_webhook
from anymail.webhooks.base import AnymailBasicAuthMixin
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from mailturns.addresses import codes_in
from mailturns.intake.accepting import TOO_LARGE, accept, refuse_as_too_large
from mailturns.models import OutgoingMail
from mailturns.outbox.deliveries import note_bounce, note_delivery
from mailturns.outbox.failures import Fault
from mailturns.outbox.sending import CODE_KEY, provider_id
from mailturns.reading import MAX_BYTES
from mailturns.transports.providers.inbound import READERS, Inbound, Post, from_event
from traveller.errors import Refusal

logger = logging.getLogger(__name__)

LONGEST_HEAD = 256 * 1024
# The status that tells a provider not to post a mail again. Any other provider stops only at a 200.
DO_NOT_RETRY = {"postmark": 403, "mailgun": 406}

# The provider has stopped trying. That includes a soft bounce: one that will be retried is DEFERRED.
FAILURES = (EventType.BOUNCED, EventType.REJECTED, EventType.FAILED)
# Postmark's types of bounce that are not the recipient's fault. The first is a spam filter's refusal, which
# Anymail calls a complaint.
POSTMARKS_FAULTS = {
    "SpamNotification": Fault.MAIL,
    "VirusNotification": Fault.MAIL,
    "Blocked": Fault.SENDER,
    "DMARCPolicy": Fault.SENDER,
}


class Unreadable(Exception):
    """The post is not in the form that the provider should send."""


def patterns() -> list[URLPattern]:
    return [
        URLPattern(url.pattern, webhook, {"view_class": url.callback.view_class}, url.name)
        for url in every_webhook
        if url.name.startswith(f"{settings.XBOAT_PROVIDER}_")
    ]


@csrf_exempt
@login_not_required
@require_http_methods(["POST", "HEAD"])
def webhook(request: HttpRequest, *_: str | None, view_class: type) -> HttpResponse:
    if request.method == "HEAD":  # some providers check the address this way
        return HttpResponse()
    provider = settings.XBOAT_PROVIDER
    try:
        for item in _read(request, view_class(), provider):
            if isinstance(item, Inbound):
                _take(item)
            else:
                note_event(item, provider)
    except AnymailWebhookValidationFailure as failure:
        cause = failure.args[0]
        logger.warning("A post was turned away. Check the webhook's secret and signing key: %s", cause)
        # Providers retry after a 401, so mail outlives a wrong secret. Amazon sends its secret only then.
        return _answer(401, "The secret or signature is wrong.", {"WWW-Authenticate": 'Basic realm="Xboat"'})
    except Unreadable as error:
        logger.warning("A post from %s could not be read: %s", provider, error)
        return _answer(400, f"The post could not be read: {error}")
    except Refusal as refusal:
        logger.warning("A mail from %s was refused. %s", provider, refusal)
        return _answer(DO_NOT_RETRY.get(provider, 200), str(refusal))
    except Exception:
        logger.exception("A post from %s could not be stored.", provider)
        return _answer(503, "The post could not be stored. Try again later.")
    return _answer(200, "Stored.")


def _take(mail: Inbound) -> None:
    """Accept the mail, or record that it is too large. The provider would not tell its sender that."""
    if len(mail.raw) > MAX_BYTES:
        head = re.split(rb"\r?\n\r?\n", mail.raw[:LONGEST_HEAD], maxsplit=1)[0] + b"\r\n\r\n"
        refuse_as_too_large(head, mail.envelope_to, "The provider may have kept all of it.")
        raise Refusal(TOO_LARGE)
    accept(mail.raw, mail.envelope_to)


def _read(request: HttpRequest, view: Any, provider: str) -> list[Any]:
    # First, so that only the provider can make us read a large post.
    AnymailBasicAuthMixin.validate_request(view, request)
    try:
        post = Post(request)
        view.run_validators(post)
        if view.signal is inbound and provider in READERS:
            return [READERS[provider](post)]
        events = view.parse_events(post)
        return [from_event(event) if isinstance(event, AnymailInboundEvent) else event for event in events]
    except Refusal:
        raise
    except (AnymailConfigurationError, AttributeError, KeyError, TypeError, ValueError) as error:
        raise Unreadable(f"{type(error).__name__}: {error}") from error


def _answer(status: int, words: str, headers: dict[str, str] | None = None) -> HttpResponse:
    return HttpResponse(words, status=status, content_type="text/plain; charset=utf-8", headers=headers)


def note_event(event: AnymailTrackingEvent, provider: str) -> None:
    """Record a delivery or a bounce. Ignore an unknown mail, since the account may send others too."""
    if (mail := _mail_of(event, provider)) is None:
        return
    fault = _postmarks_fault(event) if provider == "postmark" else None
    if event.event_type == EventType.DELIVERED:
        note_delivery(mail)
    elif fault or event.event_type in FAILURES:
        words = event.mta_response or event.description
        # A bounce may be followed by a wordless event, as the provider blocks the address.
        if words or mail.state != OutgoingMail.State.FAILED:
            usual = Fault.UNKNOWN if event.event_type == EventType.FAILED else Fault.RECIPIENT
            note_bounce(mail, words or event.reject_reason or "", fault or usual)


def _mail_of(event: AnymailTrackingEvent, provider: str) -> OutgoingMail | None:
    if codes := codes_in(f"{(event.metadata or {}).get(CODE_KEY)} {event.message_id}"):
        return OutgoingMail.objects.filter(code=codes[0]).first()
    known_as = provider_id(provider, event.message_id)
    return OutgoingMail.objects.filter(provider_id=known_as).first() if known_as else None


def _postmarks_fault(event: AnymailTrackingEvent) -> Fault | None:
    fields = event.esp_event if isinstance(event.esp_event, Mapping) else {}
    return POSTMARKS_FAULTS.get(str(fields.get("Type")))
