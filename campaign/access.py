"""Who may do what, and the lock that puts a campaign's changes in order."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import PermissionDenied
from django.db import OperationalError
from django.db.models import QuerySet

from campaign.models import Campaign, Person, Refereeship
from campaign.prepared import Prepared


@Prepared
def _refereeship(person: int, campaign: int) -> QuerySet[Refereeship, int]:
    return Refereeship.objects.filter(campaign=campaign, person=person).values_list("pk", flat=True)


@Prepared
def refereeships(campaign: int) -> QuerySet[Refereeship]:
    """Return a campaign's refereeships with their people, oldest first."""
    return Refereeship.objects.filter(campaign=campaign).select_related("person").order_by("id")


@Prepared
def _locked(campaign: int) -> QuerySet[Campaign]:
    # NO KEY lets other transactions insert rows that point at the campaign, so mail is still accepted.
    return Campaign.objects.select_for_update(no_key=True).filter(pk=campaign)


def is_referee(person: Person, campaign: Campaign) -> bool:
    return bool(_refereeship(person.pk, campaign.pk))


def may_create_campaign(person: Person) -> bool:
    """Return whether this is the operator or a referee. A campaign sends mail in the site's name."""
    return person.is_operator or person.refereeships.exists()


def lock(campaign: Campaign) -> None:
    """Lock the campaign's row until the transaction ends, and reload its fields."""
    if (current := _locked.first(campaign.pk)) is None:
        raise Campaign.DoesNotExist
    for field in campaign._meta.concrete_fields:
        setattr(campaign, field.attname, getattr(current, field.attname))


def lock_as_referee(campaign: Campaign, by: Person) -> None:
    """Lock the campaign, and raise PermissionDenied unless `by` is one of its referees."""
    lock(campaign)
    if not is_referee(by, campaign):
        raise PermissionDenied("Only a referee of this campaign may do that.")


@contextmanager
def unless_busy() -> Iterator[None]:
    """Skip the rest of the block if a lock times out, so that a loop can go on to the next campaign."""
    try:
        yield
    except OperationalError as error:
        if not is_lock_timeout(error):
            raise


def is_lock_timeout(error: BaseException) -> bool:
    """Return whether PostgreSQL gave up waiting for a lock, as it does for Celery's workers."""
    return getattr(error.__cause__, "sqlstate", None) == "55P03"
