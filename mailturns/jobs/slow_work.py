"""Lets a Celery worker go on to its next task while a slow mail server keeps a send waiting.

A send may wait for many minutes. A few of those would otherwise take up every process, and stop all filing.
"""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Semaphore

from django.db import close_old_connections

logger = logging.getLogger(__name__)

# Threads in each worker process. Each keeps a connection to the database.
THREADS = 2
PATIENCE_SECONDS = 2

_free = Semaphore(THREADS)
# It starts a thread only when it is given work, and so after Celery has forked.
_threads = ThreadPoolExecutor(THREADS, "sending")


def run(work: Callable[[int], None], row_id: int) -> None:
    """Do the work on a thread, and wait a moment for it. If no thread comes free, leave it to the sweep."""
    if _free.acquire(timeout=PATIENCE_SECONDS):
        wait([_threads.submit(_run, work, row_id)], PATIENCE_SECONDS)


def _run(work: Callable[[int], None], row_id: int) -> None:
    try:
        close_old_connections()
        work(row_id)
    except Exception:
        logger.exception("%s(%s) failed, and is left to the sweep.", work.__name__, row_id)
    finally:
        _free.release()


def finish() -> None:
    """Wait for the work that is under way, as a worker that is told to stop waits for its tasks."""
    _threads.shutdown()
