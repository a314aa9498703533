"""What became of a mail, as a server's refusal, a bounce or a provider's event tells it."""

from django.db import transaction
from django.utils import timezone

from mailturns.jobs import lanes, tracing
from mailturns.models import OutgoingMail, Seat


def _set_bounce(mail: OutgoingMail, words: str) -> None:
    character = mail.character
    if character and character.player and character.player.email == mail.to:
        Seat.objects.update_or_create(character=character, defaults={"bounce": words})


@transaction.atomic
def note_bounce(mail: OutgoingMail, words: str) -> None:
    """The mail will not arrive. The queue shows its player as bouncing until they are heard from."""
    words = " ".join(words.replace("\0", "").split())[:1000] or "No reason was given."
    lanes.release(mail, state=OutgoingMail.State.FAILED, error=words)
    tracing.note(mail.log_id, f"{mail.kind} {mail.pk} will not arrive")
    _set_bounce(mail, words)


@transaction.atomic
def note_delivery(mail: OutgoingMail) -> None:
    """Events come in any order, so a delivery does not outweigh the bounce of this or a later mail."""
    # The provider took it, though its answer may have been lost, so it need not be sent again.
    OutgoingMail.objects.filter(pk=mail.pk, state=OutgoingMail.State.QUEUED).update(
        state=OutgoingMail.State.SENT, sent_at=timezone.now(), error="", claimed=False, due_at=None
    )
    failed = OutgoingMail.objects.filter(to=mail.to, state=OutgoingMail.State.FAILED, pk__gte=mail.pk)
    if not failed.exists():
        _set_bounce(mail, "")
