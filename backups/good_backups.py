"""Which of the files in XBOAT_HOME/backups are worth restoring."""

import json
from functools import lru_cache
from pathlib import Path
from zipfile import ZipFile

from django.conf import settings

from backups.packing import BACKUP, MANIFEST
from backups.progress import Progress
from backups.unpacking import Bundle, Limits, opened
from traveller.errors import Refusal


def is_good(backup: Path) -> bool:
    """Whether it passes a restore's checks and holds a campaign. An unchanged file is read only once."""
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
    """A safety copy comes last, since it holds a site that the operator chose to replace."""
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
