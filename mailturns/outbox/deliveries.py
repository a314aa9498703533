"""What became of a mail, as a server's refusal, a bounce or a provider's event tells it."""

from django.db import transaction
from django.utils import timezone

from mailturns import tracing
from mailturns.jobs import lanes
from mailturns.models import OutgoingMail, Reply, Seat
from mailturns.outbox.failures import LONGEST_WAIT, MOST_DEFERRALS, Fault, error_text, fault_in_report

State = OutgoingMail.State


def _set_bounce(mail: OutgoingMail, words: str) -> None:
    character = mail.character
    if character and character.player and character.player.email == mail.to:
        Seat.objects.update_or_create(character=character, defaults={"bounce": words})


@transaction.atomic
def note_failure(mail: OutgoingMail, error: str, fault: Fault) -> None:
    """Record that the mail will not arrive. Only a fault of the recipient shows its player as bouncing."""
    lanes.release(mail, state=State.DROPPED if _is_unwanted(mail) else State.FAILED, error=error)
    tracing.note(mail.log_id, f"{mail.kind} {mail.pk} will not arrive")
    if fault == Fault.RECIPIENT:
        _set_bounce(mail, error)


@transaction.atomic
def note_bounce(mail: OutgoingMail, words: str, otherwise: Fault = Fault.RECIPIENT) -> None:
    """Record that a mail came back. The fault is the one that the words state, or else `otherwise`.

    Gmail takes mail that is over the sender's limit, and then mails it back. Such mail is sent again later.
    """
    mail.refresh_from_db(from_queryset=OutgoingMail.objects.select_for_update())
    fault = fault_in_report(words[:1000], otherwise)
    error = error_text(words, fault)
    is_on_its_way = mail.state in (State.SENT, State.QUEUED) and not _is_unwanted(mail)
    if fault == Fault.LIMIT and is_on_its_way and mail.deferrals < MOST_DEFERRALS:
        again = {"state": State.QUEUED, "sent_at": None, "deferrals": mail.deferrals + 1}
        lanes.release(mail, retry_in=LONGEST_WAIT, error=error, **again)
        tracing.note(mail.log_id, f"{mail.kind} {mail.pk} came back, and will be tried again")
    else:
        note_failure(mail, error, fault)


def _is_unwanted(mail: OutgoingMail) -> bool:
    """Whether it must not be sent again: it was given up or withdrawn, or its reader has been replaced."""
    if mail.state == State.DROPPED:
        return True
    token = mail.token
    if token and token.revoked_at and (token.is_referees or token.character.player_id != token.person_id):
        return True
    withdrawn = Reply.objects.filter(turn__parts=mail.part_id or 0).exclude(withdrawn_at=None)
    return mail.kind == "reply" and withdrawn.exists()


@transaction.atomic
def note_delivery(mail: OutgoingMail) -> None:
    """Record a delivery. Events come in any order, so it clears no bounce of this or a later mail."""
    # The provider took it, though its answer may have been lost, so it need not be sent again.
    OutgoingMail.objects.filter(pk=mail.pk, state=State.QUEUED).update(
        state=State.SENT, sent_at=timezone.now(), error="", claimed=False, due_at=None
    )
    failed = OutgoingMail.objects.filter(to=mail.to, state=State.FAILED, pk__gte=mail.pk)
    if not failed.exists():
        _set_bounce(mail, "")
