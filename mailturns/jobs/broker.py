"""Hands tasks to Celery's broker, and marks each in Redis so that it waits there only once.

The sweep names every due row every few seconds, which would otherwise multiply a backlog. A mark lapses
with the lease, in case its task was lost with a worker.
"""

from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any

from django.conf import settings

if TYPE_CHECKING:
    from celery import Task
    from redis import Redis


@cache
def _redis(url: str) -> "Redis":
    from redis import Redis  # a site with no broker is spared the import

    return Redis.from_url(url, socket_timeout=5, socket_connect_timeout=2, retry=None)


def _mark(task: str, row_id: int) -> str:
    return f"xboat:waiting:{task}:{row_id}"


def publish(task: "Task[Any, Any]", row_id: int) -> None:
    marks = _redis(settings.CELERY_BROKER_URL)
    if marks.set(_mark(task.name, row_id), "", nx=True, ex=settings.XBOAT_LEASE_SECONDS):
        try:
            task.delay(row_id)
        except Exception:
            unmark(task.name, row_id)
            raise


def unmark(task: str, row_id: int) -> None:
    with suppress(Exception):  # it lapses by itself
        _redis(settings.CELERY_BROKER_URL).delete(_mark(task, row_id))
