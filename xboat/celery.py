"""The Celery app. The database is the queue and Celery the trigger, so no task has a result or a retry."""

import os
from typing import Any

from celery import Celery
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "xboat.settings")


def _configuration() -> dict[str, Any]:
    clocks = (("sweep", settings.XBOAT_SWEEP_SECONDS), ("chores", settings.XBOAT_CHORE_SECONDS))
    return {
        "task_ignore_result": True,
        "task_publish_retry": False,
        "broker_connection_max_retries": None,
        "broker_transport_options": {
            "max_retries": 0,
            "socket_timeout": 5,
            "socket_connect_timeout": 2,
            # With it, a worker that loses Redis dies while it tries to hand back its reserved tasks.
            "ack_emulation": False,
        },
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
