"""The scratch folder of an import that runs from start to finish in one process."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

from django.conf import settings
from filelock import FileLock, Timeout

from campaign.whole_files import remove

_PREFIX = "old-mail-"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Yield an empty folder, and remove it afterwards. It is in XBOAT_HOME, since /tmp may be memory."""
    with FileLock(settings.XBOAT_HOME / "old-mail.lock"):
        _remove_abandoned()
        folder = Path(mkdtemp(prefix=_PREFIX, dir=settings.XBOAT_HOME))
        in_use = FileLock(folder.with_suffix(".lock"))
        in_use.acquire()
    try:
        yield folder
    finally:
        in_use.release()
        _remove(folder)


def _remove_abandoned() -> None:
    """Remove the folders of imports that were killed, or lost their power."""
    for folder in filter(Path.is_dir, settings.XBOAT_HOME.glob(f"{_PREFIX}*")):
        with suppress(Timeout):
            with FileLock(folder.with_suffix(".lock"), blocking=False):
                pass
            _remove(folder)


def _remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    remove(folder.with_suffix(".lock"))
