"""Runs the checks for /healthz. It answers in time even if the database or the broker has frozen."""

from concurrent.futures import Future, wait
from threading import Lock, Thread
from typing import Any

from django.db import connections

from mailturns.jobs.health import health

HealthReport = dict[str, Any]

# Longer than the waits to connect to PostgreSQL and to Redis together, so that a report can name either.
PATIENCE_SECONDS = 6
# The report when time runs out. Only a database query can take so long, and the broker is asked after it.
NO_ANSWER: HealthReport = {
    "ok": False,
    "database": False,
    "broker": None,
    "oldest_unprocessed_seconds": None,
    "oldest_unsent_seconds": None,
}


def _check(result: Future[HealthReport]) -> None:
    """Run the checks. Call it on a new thread: an open connection would wait for a frozen server for ever."""
    try:
        result.set_result(health())
    except Exception as error:
        result.set_exception(error)
    finally:
        connections.close_all()


class HealthChecks:
    """Runs one check at a time. A request that comes meanwhile gets the last report, and holds no thread."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._latest: Future[HealthReport] | None = None
        self._last_report: HealthReport | None = None

    def report(self) -> HealthReport:
        with self._lock:
            if self._latest is None or self._latest.done():
                result = Future[HealthReport]()
                # A daemon, unlike a pool's thread, cannot keep the process from ending.
                Thread(target=_check, args=[result], name="health", daemon=True).start()
                self._latest = result
            elif self._last_report:
                return self._last_report
            check = self._latest
        self._last_report = report = check.result() if wait([check], PATIENCE_SECONDS).done else NO_ANSWER
        return report
