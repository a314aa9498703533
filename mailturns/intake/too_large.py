"""Refuses a mail that is past the size limit, for the transports that cannot bounce it."""

from collections.abc import Sequence
from datetime import datetime

from django.db import transaction

from mailturns import tracing
from mailturns.intake.accepting import TOO_LARGE, accept
from mailturns.jobs import lanes
from mailturns.models import IncomingMail
from mailturns.outbox import to_anyone, to_referees
from mailturns.reading import read_mail
from mailturns.reading.mime import head_of
from mailturns.routing import campaigns_of_sender


@transaction.atomic
def refuse_as_too_large(
    head: bytes,
    envelope_to: Sequence[str],
    whole_is: str,
    *,
    received_at: datetime | None = None,
    is_reread: bool = False,
) -> None:
    """Store only the mail's headers, as a refused mail. `whole_is` says where the rest can be found."""
    mail = accept(head, envelope_to, received_at=received_at)
    reason = f"{TOO_LARGE} Only its headers were read. {whole_is}"
    lanes.release(mail, state=IncomingMail.State.REFUSED, stopped_by="limits", reason=reason)
    tracing.note(mail.log_id, "refused limits")
    if is_reread:
        return
    reading = read_mail(head_of(head))
    # Strangers and robots are never answered (RFC 3834).
    if reading.kind == "reply" and not reading.robot_doubt and campaigns_of_sender(mail.sender):
        to_anyone.not_filed(mail, f"{TOO_LARGE} It was not filed.")
    tell_referees_of_refusal(mail, reason)


def tell_referees_of_refusal(mail: IncomingMail, reason: str) -> None:
    if mail.campaign:
        news = f"A mail from {mail.sender or 'an unreadable address'} was refused"
        referees = list(mail.campaign.referees.exclude(email=mail.sender))
        to_referees.notice(
            mail.campaign, news, [f"{news}. {reason}"], page=("held",), to=referees, caused_by=mail
        )
