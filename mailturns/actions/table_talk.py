"""Table talk: a player's mail that is no turn. It stays whole, and is answered or dismissed as a question."""

from django.db import transaction
from django.utils import timezone

from campaign.access import lock_as_referee
from campaign.models import Person
from mailturns.actions.turns import await_referee, copy_afresh, reckon_wait
from mailturns.models import Question, Seat, Submission
from traveller.errors import Refusal


def set_apart(submission: Submission) -> Question:
    """Store the submission as table talk, with a new question. The campaign must be locked."""
    question = submission.part.character.questions.create(
        text=submission.text, asked_at=submission.received_at
    )
    submission.question, submission.withdrawn_at = question, timezone.now()
    submission.save()
    return question


@transaction.atomic
def make_table_talk(submission: Submission, *, by: Person) -> Question:
    """Take a submission out of its open turn, to be answered or dismissed. The player gets no mail."""
    lock_as_referee(submission.part.character.campaign, by)
    submission.refresh_from_db()
    if submission.question:
        return submission.question
    part = submission.part
    if not part.is_open:
        raise Refusal("That turn has been answered, so its mail stays in the story.")
    if submission.withdrawn_at:
        raise Refusal("That is no longer part of the turn.")
    question = set_apart(submission)
    reckon_wait(part.turn)
    copy_afresh(part.turn)
    # If it has become the player's move, the wait before a nudge starts now.
    Seat.objects.filter(character=part.character).update(heard_at=timezone.now())
    return question


@transaction.atomic
def make_a_turn(submission: Submission, *, by: Person) -> None:
    """Put table talk in the turn during which it came. An answer that was mailed stays, with its question."""
    lock_as_referee(submission.part.character.campaign, by)
    submission.refresh_from_db()
    if not (question := submission.question):
        if submission.withdrawn_at:
            raise Refusal("That is not table talk.")
        return
    if not submission.part.is_open:
        raise Refusal("The story has moved on since that was written, so it can no longer be a turn.")
    submission.question = submission.withdrawn_at = None
    submission.save(update_fields=["question", "withdrawn_at"])
    if not question.answer:
        question.delete()
    await_referee(submission.part.turn, submission.received_at)
    copy_afresh(submission.part.turn)
