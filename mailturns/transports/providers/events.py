"""Records a provider's report that a mail of ours was delivered or bounced."""

from collections.abc import Mapping

from anymail.signals import AnymailTrackingEvent, EventType

from mailturns.addresses import codes_in
from mailturns.models import OutgoingMail
from mailturns.outbox.deliveries import note_bounce, note_delivery
from mailturns.outbox.faults import Fault
from mailturns.outbox.providers import CODE_KEY, provider_id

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
