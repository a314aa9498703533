"""Runs Celery's tasks on threads of this process, for a site with no broker."""

import logging
from queue import SimpleQueue
from threading import Condition, Event, Thread
from time import monotonic

from django.conf import settings
from django.db import close_old_connections, connection, connections

from backups.rotation import back_up_daily
from campaign.damage import DatabaseDamaged, find_damage, known_damage
from mailturns.jobs import lanes, triggers
from mailturns.models import IncomingMail, Mailbox, OutgoingMail

# Each task has threads of its own, so that a slow outgoing server never delays filing.
THREADS = {
    triggers.FILE_MAIL: 2,
    triggers.FILE_CROWD: 1,
    triggers.PUBLISH_DRAFT: 1,
    triggers.SEND_MAIL: 3,
    triggers.FETCH_MAIL: 1,
}
GRACE_SECONDS = 5
# How often the whole database is read for damage.
THOROUGH_CHECK_SECONDS = 3600
# How long outgoing mail waits for incoming mail to be filed. The threads share one processor and write lock.
GIVE_WAY_SECONDS = 30


def _run(task: str, *arguments: int) -> None:
    """Run a task unless the database is damaged. Log any error, which would otherwise end the thread."""
    try:
        # A damaged database may not record that a mail has left, and it would then leave again and again.
        if not known_damage():
            close_old_connections()
            triggers.run_here(task, *arguments)
    except Exception:
        logging.getLogger(__name__).exception("%s could not be run.", task)


class Workers:
    """The threads that run queued tasks, the sweep for due work, and the periodic chores."""

    def __init__(self) -> None:
        self._queues: dict[str, SimpleQueue[int | None]] = {task: SimpleQueue() for task in THREADS}
        self._queued_at: dict[tuple[str, int], float] = {}
        self._unfiled = 0
        self._lock, self._stopping = Condition(), Event()
        self._threads = [Thread(target=clock, daemon=True) for clock in (self._sweep, self._chores)] + [
            Thread(target=self._work, args=[task], daemon=True)
            for task in THREADS
            for _ in range(THREADS[task])
        ]

    def add(self, task: str, row_id: int) -> None:
        """Queue a task for a row, unless it is queued already."""
        with self._lock:
            if (task, row_id) not in self._queued_at:
                self._queued_at[task, row_id] = monotonic()
                if task == triggers.FILE_MAIL:
                    self._unfiled += 1
                self._queues[task].put(row_id)

    def start(self) -> None:
        """Release the work that the last run left claimed, and start the threads."""
        lanes.reclaim(IncomingMail)
        lanes.reclaim(OutgoingMail)
        Mailbox.objects.update(claimed_until=None, fetched_at=None, tried_at=None, failing_since=None)
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        """Stop the threads, giving running tasks a moment. One that is cut short runs at the next start."""
        self._stopping.set()
        for task, count in THREADS.items():
            for _ in range(count):
                self._queues[task].put(None)
        deadline = monotonic() + GRACE_SECONDS
        for thread in filter(Thread.is_alive, self._threads):
            thread.join(max(0, deadline - monotonic()))
        # So that `xboat mail send` can fetch at once.
        if not known_damage():
            Mailbox.objects.update(claimed_until=None)

    def _work(self, task: str) -> None:
        while (row_id := self._queues[task].get()) is not None and not self._stopping.is_set():
            with self._lock:
                if task == triggers.SEND_MAIL:
                    latest = self._queued_at[task, row_id] + GIVE_WAY_SECONDS
                    self._lock.wait_for(lambda: not self._unfiled, latest - monotonic())
                del self._queued_at[task, row_id]
            _run(task, row_id)
            if task == triggers.FILE_MAIL:
                with self._lock:
                    self._unfiled -= 1
                    self._lock.notify_all()
        connections.close_all()

    def _sweep(self) -> None:
        reported = ""
        while not self._stopping.is_set():
            if (cause := known_damage()) and not reported:
                logging.getLogger(__name__).error("No mail is taken or sent. %s", DatabaseDamaged(cause))
            reported = cause
            _run(triggers.SWEEP)
            self._stopping.wait(settings.XBOAT_SWEEP_SECONDS)
        connections.close_all()

    def _chores(self) -> None:
        """Check the database, run the chores and back up, periodically. Wait first, for a fast start."""
        pause, thorough_at = settings.XBOAT_SWEEP_SECONDS, monotonic()
        while not self._stopping.wait(pause):
            if thorough := monotonic() >= thorough_at:
                thorough_at = monotonic() + THOROUGH_CHECK_SECONDS
            find_damage(thorough=thorough)
            _run(triggers.CHORES)
            if connection.vendor == "sqlite" and not known_damage():
                back_up_daily()
            pause = settings.XBOAT_CHORE_SECONDS
        connections.close_all()
