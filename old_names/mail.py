"""What the mail's path once used."""

from collections.abc import Callable, Sequence

from django.db import transaction

from campaign.models import Person
from characters.actions import lock_as_player
from characters.models import Character
from mailturns.actions.replies import course_of
from mailturns.actions.turns import add_submission, open_part
from mailturns.models import Attachment, Draft, IncomingMail, OutgoingMail, Submission
from mailturns.probes import returned_at
from mailturns.tracing import followed
from timelines.outlook import Outlook


def being_filed() -> int | None:
    """Return the id of the incoming mail that this thread is working on."""
    return mail.incoming if (mail := followed()) else None


def has_returned(probe: OutgoingMail) -> bool:
    return returned_at(probe) is not None


def outlook_of(draft: Draft) -> Outlook:
    course = course_of(draft)
    return Outlook(draft.turn.characters, course.seconds, course.place)


@transaction.atomic(savepoint=False)
def file_submission(
    character: Character,
    text: str,
    *,
    cut: str = "",
    files: Sequence[Attachment] = (),
    remark: str = "",
    mail: IncomingMail | None = None,
    enclose: Callable[[Submission], None] | None = None,
    by: Person,
) -> Submission:
    """Add the player's words to their open turn, and mail the referees a copy."""
    lock_as_player(character, by)
    submission = Submission(part=open_part(character), mail=mail, text=text, cut=cut, remark=remark)
    return add_submission(submission, files, enclose)
