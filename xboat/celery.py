"""The Celery app. The database is the queue and Celery the trigger, so no task has a result or a retry."""

import os
from collections.abc import Sequence
from typing import Any

from celery import Celery, Task
from celery.signals import task_prerun, worker_init, worker_process_shutdown
from django.conf import settings
from django.db import close_old_connections
from django.db.backends.signals import connection_created

from mailturns.jobs import slow_work, triggers
from xboat.garbage import freeze_what_is_loaded

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "xboat.settings")

# A low priority, since on Redis 0 goes first. Incoming mail goes ahead of outgoing mail and of floods.
LATER = 3
ROUTES: dict[str, dict[str, Any]] = {
    "file_mail": {"queue": "filing"},
    "file_crowd": {"queue": "crowds", "priority": LATER},
    "send_mail": {"queue": "sending", "priority": LATER},
}


def _configuration() -> dict[str, Any]:
    clocks = (("sweep", settings.XBOAT_SWEEP_SECONDS), ("chores", settings.XBOAT_CHORE_SECONDS))
    return {
        "task_ignore_result": True,
        "task_publish_retry": False,
        # A worker rotates between queues of one priority and reserves few tasks, so none holds up another.
        "task_queues": {"celery": {}} | {route["queue"]: {} for route in ROUTES.values()},
        "task_routes": {f"mailturns.tasks.{task}": route for task, route in ROUTES.items()},
        "worker_prefetch_multiplier": 1,
        "worker_hijack_root_logger": False,
        "broker_connection_max_retries": None,
        "broker_transport_options": {
            "max_retries": 0,
            "socket_timeout": 5,
            "socket_connect_timeout": 2,
            # If this is on, a worker that loses Redis dies while handing back its reserved tasks.
            "ack_emulation": False,
        },
        "beat_scheduler": "xboat.beat:Scheduler",
        "beat_schedule_filename": str(settings.XBOAT_HOME / "beat-schedule"),
        "beat_schedule": {
            name: {"task": f"mailturns.tasks.{name}", "schedule": every, "options": {"expires": 2 * every}}
            for name, every in clocks
        },
    }


app = Celery("xboat")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.add_defaults(_configuration)
app.autodiscover_tasks()


def _limit_lock_waits(connection: Any, **_: Any) -> None:
    """Make a PostgreSQL connection give up on a lock after a second."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SET lock_timeout = '1s'")


@worker_init.connect
def _set_up_worker(**_: Any) -> None:
    freeze_what_is_loaded()
    # A campaign that stays locked, as for a long import, must not keep every worker waiting.
    connection_created.connect(_limit_lock_waits)


@task_prerun.connect
def _before_task(task: "Task[Any, Any]", args: Sequence[int], **_: Any) -> None:
    if task.request.is_eager:
        return
    close_old_connections()  # as before a request, so that a worker outlives a restart of the database
    if args:
        triggers.unmark(task.name, args[0])


@worker_process_shutdown.connect
def _before_shutdown(**_: Any) -> None:
    slow_work.finish()
