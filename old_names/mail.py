"""What the mail's path once used."""

from mailturns.models import OutgoingMail
from mailturns.probes.mail import returned_at
from mailturns.tracing import followed


def being_filed() -> int | None:
    """Return the id of the incoming mail that this thread is working on."""
    return mail.incoming if (mail := followed()) else None


def has_returned(probe: OutgoingMail) -> bool:
    return returned_at(probe) is not None
