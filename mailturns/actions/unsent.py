"""What is done about mail that has not left."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from campaign.access import lock_as_referee
from campaign.models import Campaign, Person
from mailturns.jobs import lanes
from mailturns.jobs.triggers import SEND_MAIL, trigger
from mailturns.models import Draft, OutgoingMail

State = OutgoingMail.State
SLOW = timedelta(minutes=1)


def stuck(mails: QuerySet[OutgoingMail]) -> QuerySet[OutgoingMail]:
    """Those that have failed, or have waited longer than sending takes."""
    troubled = Q(state=State.FAILED) | ~Q(error="") | Q(queued_at__lt=timezone.now() - SLOW)
    # The states stand outside the OR, or SQLite would read every mail that was ever sent.
    return mails.filter(troubled, state__in=(State.QUEUED, State.FAILED))


def count_unsent() -> int:
    """For the whole site: mail in the outbox, and replies within their send delay."""
    return lanes.pending(OutgoingMail).count() + Draft.objects.exclude(send_at=None).count()


def _try_now(mails: QuerySet[OutgoingMail]) -> int:
    ids = list(mails.filter(claimed=False).order_by("id").values_list("pk", flat=True))
    for mail_id in ids:
        again = mails.filter(pk=mail_id, claimed=False)
        again.update(state=State.QUEUED, due_at=timezone.now(), deferrals=0, error="")
        trigger(SEND_MAIL, mail_id)
    return len(ids)


@transaction.atomic
def send_now(campaign: Campaign, *, by: Person) -> int:
    """Try what is waiting, without its back-off. Return how many mails that is."""
    lock_as_referee(campaign, by)
    return _try_now(campaign.outgoing.filter(state=State.QUEUED))


@transaction.atomic
def send_again(mail: OutgoingMail, *, by: Person) -> None:
    """For a mail that was refused or bounced, once the cause is mended; or one from a backup."""
    assert mail.campaign is not None
    lock_as_referee(mail.campaign, by)
    _try_now(OutgoingMail.objects.filter(pk=mail.pk, state__in=[State.FAILED, State.RESTORED]))


@transaction.atomic
def give_up(mail: OutgoingMail, *, by: Person) -> None:
    """It leaves the list, and no longer holds up the mail behind it."""
    assert mail.campaign is not None
    lock_as_referee(mail.campaign, by)
    unclaimed = OutgoingMail.objects.filter(
        pk=mail.pk, state__in=[State.QUEUED, State.FAILED, State.RESTORED], claimed=False
    )
    unclaimed.update(state=State.DROPPED, due_at=None)


@transaction.atomic
def release_restored(campaign: Campaign, *, by: Person) -> int:
    lock_as_referee(campaign, by)
    return _try_now(campaign.outgoing.filter(state=State.RESTORED))


def make_all_due() -> None:
    """For the whole site: end every send delay and every back-off."""
    now = timezone.now()
    Draft.objects.filter(send_at__gt=now).update(send_at=now)
    lanes.pending(OutgoingMail).filter(claimed=False).update(due_at=now)
