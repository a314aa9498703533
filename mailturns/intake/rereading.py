"""Avoids answering mail twice when, after a restore, the mailbox's older mail is filed again."""

from datetime import datetime

from django.utils import timezone

from mailturns.models import IncomingMail, OutgoingMail, Restoration

State = OutgoingMail.State


def note_restore() -> None:
    # IMAP gives a mail's arrival in whole seconds.
    Restoration.objects.create(restored_at=timezone.now().replace(microsecond=0))


def came_before_a_restore(arrived: datetime) -> bool:
    return Restoration.objects.filter(restored_at__gt=arrived).exists()


def keep_answers_back(mail: IncomingMail) -> None:
    """Stop the mail that filing this one has queued. Call it in that transaction, before a worker sees it.

    Receipts and notices are dropped. The rest, such as the copy of a turn, waits for the referee to decide.
    """
    answers = OutgoingMail.objects.filter(answers=mail, state=State.QUEUED)
    answers.filter(automatic=True).update(state=State.DROPPED, due_at=None)
    answers.update(state=State.RESTORED, due_at=None)
