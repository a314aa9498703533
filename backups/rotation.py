"""Makes, prunes and chooses among the automatic backups, in XBOAT_HOME/backups."""

import json
import logging
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from itertools import islice
from pathlib import Path
from zipfile import ZipFile

from django.conf import settings
from django.utils import timezone
from filelock import FileLock

from backups.backup import back_up
from backups.packing import BACKUP, MANIFEST
from backups.schema import applied_schema
from backups.unpacking import Bundle, Limits, opened
from campaign.damage import damage_behind
from campaign.models import Campaign
from campaign.progress import Progress
from campaign.site_problems import forget_backup_failure, note_backup_failure
from campaign.whole_files import remove
from traveller.errors import Refusal

logger = logging.getLogger(__name__)

DAILY_KEPT, BEFORE_MIGRATION_KEPT = 7, 3
# A failed daily backup waits many times as long as the try took, up to an hour. So a quick failure clears
# soon after it is mended, and a slow one does not keep the disk busy.
RETRY, REST_PER_TRY, SHORTEST_TRY = timedelta(hours=1), 60, timedelta(milliseconds=50)

_failed_at: datetime | None = None
_retry_after = RETRY


def backups_folder() -> Path:
    folder = settings.XBOAT_HOME / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def _rotate(series: str, mark: str, kept: int, progress: Progress) -> Path:
    folder = backups_folder()
    path = folder / f"{series}-{mark}.zip"
    with FileLock(settings.XBOAT_HOME / "backups.lock"):
        for abandoned in folder.glob(f".{series}-*.part"):
            remove(abandoned)
        if missing := back_up(path, progress).missing:
            logger.warning("%s lacks attachments that are not in storage: %s", path, ", ".join(missing[:10]))
        # Only names of the same shape, so a copy that somebody has renamed is safe.
        shape = "".join("[0-9]" if letter.isdigit() else letter for letter in path.name)
        _delete_old([path, *sorted(set(folder.glob(shape)) - {path}, reverse=True)], kept)
    return path


def _delete_old(newest_first: list[Path], kept: int) -> None:
    """Delete all but the newest few, and keep older good ones in place of any that are damaged or empty."""
    if len(newest_first) > kept:
        good = list(islice(filter(is_good, newest_first), kept))
        for old in newest_first[kept:]:
            if old not in good:
                remove(old)


def back_up_daily() -> Path | None:
    """Make today's backup if it is still to make. Cheap to call often. A failure is noted, not raised."""
    global _failed_at, _retry_after
    now = timezone.now()
    if _failed_at and abs(now - _failed_at) < _retry_after:
        return None
    path = None
    try:
        # An empty site has nothing to keep.
        if not (backups_folder() / f"daily-{now:%Y-%m-%d}.zip").is_file() and Campaign.objects.exists():
            path = _rotate("daily", f"{now:%Y-%m-%d}", DAILY_KEPT, Progress())
        forget_backup_failure()
        _failed_at = None
    except Exception as error:
        if damage_behind(error):  # which is reported in its own right
            return None
        # Any other error may quote a player's text.
        cause = str(error) if isinstance(error, Refusal | OSError) else ""
        if not _failed_at or _failed_at.date() != now.date():
            logger.exception("The daily backup failed, and will be tried again. %s", cause)
        note_backup_failure(cause and f"{cause.rstrip('.')}.")
        _failed_at, _retry_after = now, min(RETRY, REST_PER_TRY * max(timezone.now() - now, SHORTEST_TRY))
    return path


def back_up_before_migration(progress: Progress) -> Path | None:
    """Make a backup, named for the number of migrations applied so that a failing one's repeats share it."""
    applied = len(applied_schema())
    return _rotate("before-migration", f"{applied:04}", BEFORE_MIGRATION_KEPT, progress) if applied else None


def newest_daily() -> datetime | None:
    newest = max(settings.XBOAT_HOME.glob("backups/daily-????-??-??.zip"), default=None)
    return datetime.fromtimestamp(newest.stat().st_mtime, UTC) if newest else None


def is_good(backup: Path) -> bool:
    """Check that a backup passes a restore's checks and holds a campaign. An unchanged file is read once."""
    try:
        status = backup.stat()
    except OSError:
        return False
    return _passes_checks(backup, status.st_size, status.st_ctime_ns, status.st_mtime_ns)


@lru_cache
def _passes_checks(backup: Path, *version: int) -> bool:
    try:
        with opened(backup) as file:
            return Bundle(file, BACKUP, Limits(), Progress()).counts.get("campaign.campaign", 0) > 0
    except Refusal:
        return False


def newest_good_backup() -> Path | None:
    """Return the best backup to restore. A safety copy comes last: the operator replaced that site."""
    backups = sorted(
        settings.XBOAT_HOME.glob("backups/*.zip"),
        key=lambda backup: (not backup.name.startswith("before-restore-"), _made_at(backup), backup.name),
        reverse=True,
    )
    return next(filter(is_good, backups), None)


def _made_at(backup: Path) -> str:
    """Read the time from the manifest, since copying a file changes its own."""
    try:
        with ZipFile(backup) as zip_file, zip_file.open(MANIFEST) as manifest:
            return str(json.loads(manifest.read(2**20))["made_at"])
    except Exception:  # a damaged zip fails in many ways, and `is_good` will pass it over
        return ""
