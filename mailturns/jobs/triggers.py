"""Starts a task once its row is committed. A lost trigger costs only time: the sweep finds the row.

A task that goes to Celery's broker is marked in Redis, so that it waits there only once. The sweep names
every due row every few seconds, which would otherwise multiply a backlog. A mark lapses with the lease, in
case its task was lost with a worker.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from importlib import import_module
from threading import Lock
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.db import transaction
from django.utils.module_loading import import_string

from mailturns import tracing

if TYPE_CHECKING:
    from celery import Celery, Task
    from redis import Redis

logger = logging.getLogger(__name__)

FILE_MAIL = "mailturns.tasks.file_mail"
FILE_CROWD = "mailturns.tasks.file_crowd"
SEND_MAIL = "mailturns.tasks.send_mail"
PUBLISH_DRAFT = "mailturns.tasks.publish_draft"
FETCH_MAIL = "mailturns.tasks.fetch_mail"
CHORES = "mailturns.tasks.chores"
SWEEP = "mailturns.tasks.sweep"

Runner = Callable[[str, int], None]


@cache
def celery_app() -> "Celery":
    """Return the Celery app with its tasks. It is loaded on first use, since most commands never need it."""
    with _loading:
        import_module("mailturns.tasks")
        return import_string(settings.XBOAT_CELERY_APP)


def run_here(task: str, *arguments: int) -> None:
    """Run the task in this thread, and report its failure as a worker would."""
    function = celery_app().tasks[task]
    with tracing.following(None):  # it may run inside another mail's task
        try:
            function(*arguments)  # `apply` would build a tracer for each call
        except Exception as error:
            import_string("celery.signals.task_failure").send(function, exception=error, args=arguments)


def _run_default(task: str, row_id: int) -> None:
    """Send the task to the broker, or run it here if there is none."""
    if settings.CELERY_BROKER_URL:
        publish(celery_app().tasks[task], row_id)
    else:
        run_here(task, row_id)


_loading = Lock()
_runner: Runner = _run_default
_paused = ContextVar("paused", default=False)


def runs_inline() -> bool:
    """Whether tasks run in their caller, as in a command, with no sweep to come back for what is left."""
    return _runner is run_here or (_runner is _run_default and not settings.CELERY_BROKER_URL)


def is_paused() -> bool:
    return _paused.get()


@contextmanager
def paused() -> Iterator[None]:
    """Start no task from this thread during the block. The caller must run the due rows itself."""
    before = _paused.set(True)
    try:
        yield
    finally:
        _paused.reset(before)


@contextmanager
def using(runner: Runner) -> Iterator[None]:
    """Start tasks with `runner` during the block, on all threads of this process."""
    global _runner
    before, _runner = _runner, runner
    try:
        yield
    finally:
        _runner = before


def trigger(task: str, row_id: int) -> None:
    def start() -> None:
        try:
            _runner(task, row_id)
        except Exception as error:
            logger.warning("%s(%s) was not started, and is left to the sweep: %s", task, row_id, error)

    if not is_paused():
        transaction.on_commit(start)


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
