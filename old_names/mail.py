"""What the mail's path once used."""

from mailturns.actions.replies import course_of
from mailturns.models import Draft, OutgoingMail
from mailturns.probes.mail import returned_at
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
