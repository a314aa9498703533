"""What is done about mail that has not left."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from campaign.access import lock_as_referee
from campaign.models import Campaign, Person
from mailturns.attachments import read_whole
from mailturns.jobs import lanes
from mailturns.jobs.triggers import SEND_MAIL, trigger
from mailturns.models import Draft, OutgoingMail, Seat
from mailturns.outbox.message import UNREADABLE_FILES
from mailturns.outbox.queueing import cancel_unsent

State = OutgoingMail.State
SLOW = timedelta(minutes=1)


def stuck(mails: QuerySet[OutgoingMail]) -> QuerySet[OutgoingMail]:
    """Keep the mails that have failed, or have waited longer than sending takes."""
    now = timezone.now()
    # A mail from the future was queued before the clock was set back.
    troubled = Q(state=State.FAILED) | ~Q(error="") | ~Q(queued_at__range=(now - SLOW, now + SLOW))
    # The states stand outside the OR, or SQLite would read every mail that was ever sent.
    return mails.filter(troubled, state__in=(State.QUEUED, State.FAILED))


def count_unsent() -> int:
    """Count the whole site's mail in the outbox, and its replies within their send delay."""
    return lanes.pending(OutgoingMail).count() + Draft.objects.exclude(send_at=None).count()


def _try_now(mails: QuerySet[OutgoingMail]) -> int:
    count = 0
    for mail_id, character_id, error in list(mails.order_by("id").values_list("pk", "character", "error")):
        again = mails.filter(pk=mail_id, claimed=False)
        if again.update(state=State.QUEUED, due_at=timezone.now(), deferrals=0, error=""):
            # If the address is still bad, the next refusal or bounce says so again.
            Seat.objects.filter(character=character_id or 0, bounce=error).update(bounce="")
            trigger(SEND_MAIL, mail_id)
            count += 1
    return count


@transaction.atomic
def send_now(campaign: Campaign, *, by: Person) -> int:
    """Try all stuck mail at once, failed mail too. Return how many, less those being sent already."""
    lock_as_referee(campaign, by)
    return _try_now(stuck(campaign.outgoing.all()))


@transaction.atomic
def send_again(mail: OutgoingMail, *, by: Person) -> None:
    """Queue again a mail that was refused or bounced, or that was restored from a backup."""
    assert mail.campaign is not None
    lock_as_referee(mail.campaign, by)
    _try_now(OutgoingMail.objects.filter(pk=mail.pk, state__in=[State.FAILED, State.RESTORED]))


def lacks_files(mail: OutgoingMail) -> bool:
    """Whether it failed because an attached file could not be read."""
    return mail.state == State.FAILED and mail.error.startswith(UNREADABLE_FILES)


def send_without_missing_files(mail: OutgoingMail, *, by: Person) -> None:
    """Send it again with those of its files that can be read. The turn still lists them all."""
    if not lacks_files(mail):
        return
    # Before the transaction, since storage may be remote.
    missing = [file for file in mail.files.all() if read_whole(file) is None]
    with transaction.atomic():
        send_again(mail, by=by)
        mail.files.remove(*missing)


@transaction.atomic
def give_up(mail: OutgoingMail, *, by: Person) -> None:
    """Drop an unsent mail, so that it no longer holds up the mail behind it."""
    assert mail.campaign is not None
    lock_as_referee(mail.campaign, by)
    cancel_unsent(OutgoingMail.objects.filter(pk=mail.pk, claimed=False))


@transaction.atomic
def release_restored(campaign: Campaign, *, by: Person) -> int:
    lock_as_referee(campaign, by)
    return _try_now(campaign.outgoing.filter(state=State.RESTORED))


def make_all_due() -> None:
    """End every send delay and every wait before a retry, across the whole site."""
    now = timezone.now()
    Draft.objects.filter(send_at__gt=now).update(send_at=now)
    lanes.pending(OutgoingMail).filter(claimed=False).update(due_at=now)
