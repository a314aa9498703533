"""Takes jobs from the database one at a time in each lane, so a character's mail keeps its order."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import cache
from threading import Event, Thread
from typing import Any, TypeVar

from django.conf import settings
from django.db import Error, connections
from django.db.models import Min, QuerySet
from django.utils import timezone

from campaign.prepared import Prepared, update
from mailturns.models import IncomingMail, Job, OutgoingMail

logger = logging.getLogger(__name__)
AnyJob = TypeVar("AnyJob", bound=Job)

# A claim is renewed this often in each lease, so that it outlasts one renewal that fails.
RENEWALS_A_LEASE = 3


def lease() -> timedelta:
    """How long a claim lasts unless it is renewed."""
    return timedelta(seconds=settings.XBOAT_LEASE_SECONDS)


def of_character(character_id: int) -> str:
    """Return the lane of all incoming mail that concerns one character."""
    return f"character:{character_id}"


def pending(model: type[AnyJob]) -> QuerySet[AnyJob]:
    return model._default_manager.filter(due_at__isnull=False)


def _lane_of(model: type[AnyJob], job_id: int) -> QuerySet[AnyJob]:
    lane = model._default_manager.filter(pk=job_id).values("lane")[:1]
    return pending(model).filter(lane=lane).order_by("id")


@cache
def _head(model: type[AnyJob], related: tuple[str, ...]) -> Prepared[[int], AnyJob]:
    return Prepared(lambda job_id: _lane_of(model, job_id).select_related(*related)[:1])


@cache
def _any_left(model: type[Job]) -> Prepared[[int], int]:
    """Check for more jobs. Select only the id, since the lane is usually empty."""
    return Prepared(lambda job_id: _lane_of(model, job_id).values_list("pk", flat=True)[:1])


def claims(model: type[AnyJob], job_id: int, *related: str) -> Iterator[AnyJob]:
    """Claim each job of this job's lane in turn, until the lane is empty or its head is not due.

    The attempt is counted before the work starts, so a job that kills its worker is counted too. The
    claim lapses after a while. Whoever holds the head goes on to the jobs behind it. Each comes with its
    `related` rows.
    """
    while job := _head(model, related).first(job_id):
        now = timezone.now()
        if job.due_at is None or job.due_at > now:
            return
        attempts = job.attempts + 1
        if not update(job, ("attempts", "due_at"), attempts=attempts, claimed=True, due_at=now + lease()):
            return
        yield job
        if not _any_left(model)(job_id):
            return


@contextmanager
def holding(job: Job) -> Iterator[None]:
    """Keep renewing the job's claim during the block, from a thread that dies with this process."""
    done = Event()
    renewer = Thread(target=_renew_until, args=[done, job], name="lease", daemon=True)
    renewer.start()
    try:
        yield
    finally:
        done.set()
        renewer.join()


def _renew_until(done: Event, job: Job) -> None:
    while not done.wait(settings.XBOAT_LEASE_SECONDS / RENEWALS_A_LEASE):
        try:
            ours = pending(type(job)).filter(pk=job.pk, claimed=True, attempts=job.attempts)
            ours.update(due_at=timezone.now() + lease())
        except Error as error:
            logger.warning("A claim could not be renewed: %s", error)
        finally:
            connections.close_all()


def release(job: Job, *, retry_in: timedelta | None = None, **fields: Any) -> None:
    """End an attempt: for good, or until the retry."""
    update(job, claimed=False, due_at=None if retry_in is None else timezone.now() + retry_in, **fields)


def due_heads(model: type[IncomingMail | OutgoingMail]) -> list[tuple[int, int | None]]:
    """Return the id and campaign of each lane's first job, if it is due, oldest first."""
    heads = pending(model).values("lane").annotate(head=Min("id")).values("head")
    due = pending(model).filter(pk__in=heads, due_at__lte=timezone.now())
    return list(due.order_by("id").values_list("pk", "campaign"))


def reclaim(model: type[Job]) -> None:
    """Make all unfinished work due now. Only for a start-up, when no other worker can hold a claim."""
    pending(model).update(claimed=False, due_at=timezone.now())
