"""Mail to someone who has applied. While the application is open, a reply adds to it."""

from collections.abc import Sequence

from mailturns.models import Application, Candidate, IncomingMail
from mailturns.outbox.queueing import UNVOUCHED_SHARE, queue_mail
from mailturns.setup import mail_setup

HOW_TO_ADD = "Reply to this mail to add to your application."


def write(
    application: Application,
    lines: Sequence[str],
    *,
    candidates: Sequence[Candidate] = (),
    guide: bool = False,
    answering: IncomingMail | None = None,
    to_door: bool = False,
) -> None:
    """Mail the applicant. With `answering` it is automatic, and still goes only to their own address.

    `to_door` says that the mail it answers came to the campaign's address, which anyone may write to.
    """
    first = application.mails.order_by("id").values_list("message_id", flat=True).first()
    is_open = application.state == Application.State.OPEN
    context = {
        "lines": [line for line in lines if line],
        "candidates": [(one.number, one.working.players_account) for one in candidates],
        "guide": guide,
        "footer": f"{HOW_TO_ADD} For more, send /help." if is_open else "",
    }
    queue_mail(
        "application",
        context,
        to=application.email,
        subject=f"{'Re: ' if first else ''}[{application.campaign}] Your application",
        automatic=answering is not None,
        share=UNVOUCHED_SHARE if to_door else 1,
        references=[first or "", answering.message_id if answering else ""],
        answers=answering,
        campaign=application.campaign,
        application=application,
    )


def moved(application: Application) -> None:
    """Tell an applicant the game's new address."""
    queue_mail(
        "moved",
        {"address": mail_setup().address, "footer": HOW_TO_ADD},
        to=application.email,
        subject=f"Re: [{application.campaign}] Your application",
        automatic=False,
        references=application.mails.order_by("id").values_list("message_id", flat=True)[:1],
        campaign=application.campaign,
        application=application,
    )
