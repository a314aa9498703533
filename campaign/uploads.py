"""The private folder for uploaded files that are still needed. No backup includes it."""

import shutil
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from campaign.whole_files import remove, when_free

MOST_BYTES = 5 * 2**30
KEPT_HOURS = 24


def uploads_folder() -> Path:
    folder = settings.XBOAT_HOME / "uploads"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def delete(path: Path) -> None:
    """Delete a file or a whole folder, if it is there."""
    if path.is_dir():
        with suppress(FileNotFoundError):
            when_free(lambda: shutil.rmtree(path))
    else:
        remove(path)


def delete_abandoned() -> None:
    """Delete whatever has not been changed for `KEPT_HOURS`. What cannot go now goes next time."""
    for path in settings.XBOAT_HOME.glob("uploads/*"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > KEPT_HOURS * 3600:
                delete(path)
