"""A full disk and a failed daily backup, as the desk, `doctor` and /healthz report them."""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.db import connection

from campaign.whole_files import remove

FULL_MB, NEARLY_FULL_MB = 5, 100


@dataclass(frozen=True)
class Problem:
    """Something wrong with the site. Anyone may read the summary; the fix may hold paths."""

    name: str
    summary: str
    fix: str
    is_only_a_warning: bool = False


def site_problems() -> list[Problem]:
    return [problem for problem in (disk_problem(), backup_problem()) if problem]


def disk_problem() -> Problem | None:
    """Return a problem if the disk of the data folder, backups or attachments is full or nearly so."""
    attachments = settings.STORAGES["default"].get("OPTIONS", {}).get("location")
    free = {}
    for folder in filter(None, [settings.XBOAT_HOME, settings.XBOAT_HOME / "backups", attachments]):
        if Path(folder).is_absolute():  # a cloud storage's location is a prefix
            with suppress(OSError):
                free[folder] = shutil.disk_usage(folder).free // 2**20
    fullest = min(free, key=free.__getitem__, default=None)
    if fullest is None or free[fullest] >= NEARLY_FULL_MB:
        return None
    fix = f"Free some space on the disk of {fullest}, which has {free[fullest]} MB left."
    if free[fullest] < FULL_MB:
        return Problem("disk", "The disk is full, so mail and changes may not be stored.", fix)
    return Problem("disk", "The disk is nearly full.", fix, is_only_a_warning=True)


def full_disk() -> Problem | None:
    """Return the problem if a disk is full. SQLite often reports that only as a "disk I/O error"."""
    problem = disk_problem()
    return problem if problem and not problem.is_only_a_warning else None


def makes_daily_backups() -> bool:
    return connection.vendor == "sqlite" and not settings.CELERY_BROKER_URL


def backup_problem() -> Problem | None:
    if not (makes_daily_backups() and _backup_note().exists()):
        return None
    cause = ""
    with suppress(OSError):
        cause = _backup_note().read_text(encoding="utf-8", errors="replace")
    fix = f"{cause or 'The log has the cause.'} While Xboat runs, it tries again within the hour."
    return Problem("backup", "The daily backup failed.", fix)


def note_backup_failure(cause: str) -> None:
    """Record the failure in a file. On a full disk the file may stay empty, which still counts."""
    with suppress(OSError):
        _backup_note().write_text(cause, encoding="utf-8", errors="replace")


def forget_backup_failure() -> None:
    remove(_backup_note())


def _backup_note() -> Path:
    return settings.XBOAT_HOME / "backup-failed"
