"""Answers /healthz in time, even if a server has frozen, and keeps only one of the pages' threads waiting."""

from concurrent.futures import Future, wait
from threading import Lock, Thread
from typing import Any

from django.db import connections

from mailturns.jobs.health import health

Report = dict[str, Any]

# Longer than the waits to connect to PostgreSQL and to Redis together, so that a report can name either.
PATIENCE_SECONDS = 6
# Only a statement can outlast that, and the broker is asked after the database.
NO_ANSWER: Report = {
    "ok": False,
    "database": False,
    "broker": None,
    "oldest_unprocessed_seconds": None,
    "oldest_unsent_seconds": None,
}


def _check(result: Future[Report]) -> None:
    """On a connection of its own: one that is already open would wait for a frozen server without end."""
    try:
        result.set_result(health())
    except Exception as error:
        result.set_exception(error)
    finally:
        connections.close_all()


class HealthChecks:
    """One check runs at a time. Whoever asks meanwhile gets the last report at once."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._latest: Future[Report] | None = None
        self._last_report: Report | None = None

    def report(self) -> Report:
        with self._lock:
            if self._latest is None or self._latest.done():
                result = Future[Report]()
                # A daemon, unlike a pool's thread, cannot keep the process from ending.
                Thread(target=_check, args=[result], name="health", daemon=True).start()
                self._latest = result
            elif self._last_report:
                return self._last_report
            check = self._latest
        self._last_report = report = check.result() if wait([check], PATIENCE_SECONDS).done else NO_ANSWER
        return report
