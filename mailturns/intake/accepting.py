"""Stores a mail, or only its headers if it is too large.

Once `accept` returns, the sender may be told that it has arrived.
"""

from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from campaign.damage import refuse_if_damaged
from campaign.prepared import insert
from mailturns import tracing
from mailturns.addresses import is_for_postmaster_alone
from mailturns.intake import crowds
from mailturns.jobs import lanes
from mailturns.jobs.triggers import trigger
from mailturns.models import IncomingMail, Original
from mailturns.outbox import to_anyone, to_referees
from mailturns.reading import MAX_BYTES, read_headers, read_mail
from mailturns.reading.mime import head_of
from mailturns.routing import (
    campaigns_of_sender,
    find_tokens,
    joining_addressed,
    only_campaign,
    recipients_of,
)
from traveller.errors import Refusal

TOO_LARGE = f"This mail is larger than the limit of {MAX_BYTES // 2**20} MB."


def accept(
    raw: bytes,
    envelope_to: Sequence[str] = (),
    *,
    received_at: datetime | None = None,
    is_reread: bool = False,
) -> IncomingMail:
    """Store a mail and start its filing. With `is_reread`, it came before a restore and gets no answer."""
    refuse_if_damaged()
    if len(raw) > MAX_BYTES:
        raise Refusal(TOO_LARGE)
    if not raw.strip():
        raise Refusal("The mail is empty: it has neither headers nor text.")
    headers = read_headers(raw)
    # Routed at once, so that it queues behind its character's mail and is seen even if it cannot be read.
    tokens = find_tokens(headers, envelope_to)
    token = tokens[0] if len(tokens) == 1 else None
    sender = headers.sender[:254]
    joining = None if tokens else joining_addressed(recipients_of(headers, envelope_to))
    campaign = joining.campaign if joining else only_campaign(tokens, sender)
    if not tokens and is_for_postmaster_alone(envelope_to):
        campaign = None  # it is for the site's operator, whoever wrote it
    mail = IncomingMail(
        lane=lanes.of_character(token.character_id) if token else f"sender:{sender}",
        campaign=campaign,
        token=token,
        envelope_to=list(envelope_to),
        sender=sender,
        subject=headers.subject[:300],
        message_id=headers.message_id,
        received_at=min(filter(None, [received_at, timezone.now()])),
        is_reread=is_reread,
    )
    task = crowds.task_for(mail.campaign_id)
    with transaction.atomic():
        insert(Original(mail_id=insert(mail).pk, raw=raw))
        tracing.note(mail.log_id, f"accepted, {len(raw)} bytes")
        trigger(task, mail.pk)
    return mail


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
        to_anyone.not_filed(mail, f"{TOO_LARGE} It was not added to the game.")
    tell_referees_of_refusal(mail, reason)


def tell_referees_of_refusal(mail: IncomingMail, reason: str) -> None:
    if mail.campaign:
        news = f"A mail from {mail.sender or 'an unreadable address'} was refused"
        referees = list(mail.campaign.referees.exclude(email=mail.sender))
        to_referees.notice(
            mail.campaign, news, [f"{news}. {reason}"], page=("held",), to=referees, caused_by=mail
        )
