"""The doctor's own mail, which goes to a plus-address of the game as a player's reply does."""

import secrets

from mailturns.models import IncomingMail, OutgoingMail
from mailturns.outbox.queueing import queue_mail
from mailturns.setup import mail_setup
from mailturns.transports.mailbox.sorting import PROBE

SUBJECT = "Xboat test mail "


def send_probe() -> OutgoingMail:
    """It is known again by its subject, since some providers replace the Message-ID."""
    mark = secrets.token_hex(8)
    to = mail_setup().address.replace("@", f"+probe{mark}@")
    probe = queue_mail(PROBE, {}, to=to, subject=SUBJECT + mark, automatic=True)
    assert probe is not None  # the cap is for each address, and this one is new
    return probe


def has_returned(probe: OutgoingMail) -> bool:
    return IncomingMail.objects.filter(subject=probe.subject).exists()


def is_probe(mail: IncomingMail) -> bool:
    return mail.subject.startswith(SUBJECT)
