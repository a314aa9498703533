"""Exports and imports, whose progress a page can show.

A person has one at a time, so that repeated clicks cannot take every thread.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Thread

from django.conf import settings
from django.db import connections
from filelock import FileLock, Timeout

from campaign.models import Person
from campaign.progress import FileProgress, Progress
from campaign.whole_files import remove, when_free
from mailturns.jobs import triggers
from traveller.errors import Refusal

# A job that ends within this many seconds needs no page to wait on.
PATIENCE = 2
# `is_working` takes the lock for a moment.
LOCK_SECONDS = 0.2


def _progress_file(person: Person) -> Path:
    folder = settings.XBOAT_HOME / "progress"
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f"{person.pk}.json"


def _stop_file(person: Person) -> Path:
    return _progress_file(person).with_suffix(".stop")


class _JobProgress(FileProgress):
    """Also ends the job with a Refusal, once `stop` has been called in any process."""

    def __init__(self, person: Person) -> None:
        super().__init__(_progress_file(person))
        self._stop = _stop_file(person)
        remove(self._stop)

    def show(self) -> None:
        if self._stop.exists():
            raise Refusal("It was stopped, as you asked.")
        super().show()


def stop(person: Person) -> None:
    """Have this person's job end when it next reports its progress."""
    _stop_file(person).touch()


def _lock(person: Person) -> FileLock:
    return FileLock(_progress_file(person).with_suffix(".lock"), thread_local=False)


def is_working(person: Person) -> bool:
    """Whether this person has a job running. One that died has left its file, but holds no lock."""
    if not _progress_file(person).exists():
        return False
    try:
        with _lock(person).acquire(blocking=False):
            return False
    except Timeout:
        return True


def progress_of(person: Person) -> str:
    """Return, as JSON, how far this person's job has come."""
    try:
        return when_free(_progress_file(person).read_text) if is_working(person) else "{}"
    except FileNotFoundError:
        return "{}"


@contextmanager
def working(person: Person) -> Iterator[Progress]:
    """Run the block as this person's job, or refuse if they have one."""
    with ExitStack() as held:
        try:
            held.enter_context(_lock(person).acquire(LOCK_SECONDS))
        except Timeout:
            raise Refusal("Your last export or import is still running. Wait for it to end.") from None
        held.callback(remove, _progress_file(person))
        progress = _JobProgress(person)
        progress.begin("Starting")
        progress.show()
        yield progress


@contextmanager
def then_in_background(person: Person, work: Callable[[Progress], None]) -> Iterator[None]:
    """Run the block as this person's job, and then `work` on a thread, so that no proxy tires of waiting.

    A Celery worker could not do it, since it may not see this host's files.
    """
    with ExitStack() as starting:
        progress = starting.enter_context(working(person))
        yield
        if triggers.runs_inline():
            work(progress)
            return
        job = starting.pop_all()

    def run() -> None:
        with job:
            job.callback(connections.close_all)
            work(progress)

    thread = Thread(target=run, daemon=True)
    thread.start()
    thread.join(PATIENCE)
