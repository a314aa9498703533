"""The test mail, which goes to the game as a player's reply does: to a plus-address, or to the plain one."""

import math
import secrets
from datetime import datetime

from django.db.models import Q

from mailturns.models import IncomingMail, OutgoingMail
from mailturns.outbox.queueing import queue_mail
from mailturns.reading import OverLimit, read_mail
from mailturns.setup import mail_setup

PROBE = "probe"  # its kind
SUBJECT = "Xboat test mail "


def new_mark() -> str:
    return secrets.token_hex(8)


def _subject(mark: str, plain: bool) -> str:
    return f"{SUBJECT}{mark}{' (plain address)' * plain}"


def send_probe(mark: str = "", *, plain: bool = False) -> OutgoingMail:
    """Queue a test mail. Its subject holds the mark, since some providers replace the Message-ID."""
    mark, address = mark or new_mark(), mail_setup().address
    to = address if plain else address.replace("@", f"+probe{mark}@")
    # No cap: the plain address may be a referee's, whose notices may have used it up.
    probe = queue_mail(PROBE, {}, to=to, subject=_subject(mark, plain), automatic=True, share=math.inf)
    assert probe is not None
    return probe


def find_probe(mark: str, *, plain: bool) -> OutgoingMail | None:
    return OutgoingMail.objects.filter(campaign=None, kind=PROBE, subject=_subject(mark, plain)).first()


def returned_at(probe: OutgoingMail) -> datetime | None:
    """Find when it came back, if it did. A bounce may bear the same subject, and does not count."""
    if probe.state == OutgoingMail.State.FAILED:
        return None
    alike = IncomingMail.objects.filter(Q(subject=probe.subject) | Q(message_id=probe.message_id))
    return next((mail.stored_at for mail in alike.order_by("id") if not _is_bounce(mail)), None)


def _is_bounce(mail: IncomingMail) -> bool:
    try:
        return read_mail(mail.raw).kind == "bounce"
    except OverLimit:
        return False


def is_probe(mail: IncomingMail) -> bool:
    """Whether it has a test mail's subject, to which a spam filter may have added a tag."""
    return SUBJECT in mail.subject
