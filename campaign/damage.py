"""Finds damage to the SQLite database, remembers it, and says how to mend it.

It is remembered in a file in XBOAT_HOME, so that what one thread or process finds stops all the others.
"""

import shlex
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import OperationalError, connection
from django.utils.module_loading import import_string

from campaign.sqlite_checks import has_no_tables, is_corrupt, is_corruption, search_index_is_corrupt
from campaign.whole_files import remove

MISSING = "its file is missing"
EMPTY = "its file is empty"
CORRUPT = "part of its file is overwritten or cut off"

# Files in XBOAT_HOME. The first holds one of the causes above.
DAMAGE_NOTE, IN_USE_NOTE = "database-damaged", "database-in-use"


class DatabaseDamaged(OperationalError):
    """Not a Refusal, since whoever offered a mail must keep it and try again. The message holds paths."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause

    def __str__(self) -> str:
        return f"{describe(self.cause)} {how_to_mend(with_paths=True)}"


def describe(cause: str) -> str:
    return f"The database is damaged: {cause}."


def restore_command(*, with_paths: bool) -> str:
    """The command that restores the newest good backup, or "". It finds one by its bare name too."""
    backup = import_string(settings.XBOAT_NEWEST_BACKUP)()
    if not backup:
        return ""
    return f"xboat restore {shlex.quote(str(backup) if with_paths else backup.name)} --overwrite"


def how_to_mend(*, with_paths: bool) -> str:
    home = settings.XBOAT_HOME if with_paths else "Xboat's data folder (XBOAT_HOME)"
    if command := restore_command(with_paths=with_paths):
        mend = f"To go back to the newest good backup, stop Xboat and run `{command}`."
    else:
        mend = (
            f"There is no good backup in {home}. "
            "If you have one elsewhere, stop Xboat and run `xboat restore FILE --overwrite`."
        )
    return f"{mend} That keeps what is left of the database aside. To start afresh instead, rename {home}."


def known_damage() -> str:
    """Return the cause of damage that is known or plain to see, or "". It never opens the database."""
    if not (file := _database_file()):
        return ""
    if _note(DAMAGE_NOTE).exists():
        with suppress(OSError):
            cause = _note(DAMAGE_NOTE).read_text(errors="replace")
            if cause in (MISSING, EMPTY):
                return cause
        return CORRUPT
    if _has_bytes(file) or not _has_had_data():
        return ""
    return _remember(EMPTY if file.exists() else MISSING)


def refuse_if_damaged() -> None:
    """Raise DatabaseDamaged if damage is known. It is cheap enough to call for each mail."""
    if cause := known_damage():
        raise DatabaseDamaged(cause)


def find_damage(*, thorough: bool = False) -> str:
    """Check the database and return the cause of its damage, or "". Only a thorough check can be slow."""
    if cause := known_damage():
        return cause
    file = _database_file()
    cause = _examine(file, thorough=thorough) if file else ""
    return cause and _remember(cause)


def check_anew(*, thorough: bool = False, search_index: bool = False) -> None:
    """Raise DatabaseDamaged if there is damage now. A file that was mended or replaced is trusted again."""
    if not (file := _database_file()):
        return
    was_damaged = _note(DAMAGE_NOTE).exists()
    if not file.exists():
        # With no backup beside it, deleting the file is one way to start afresh.
        remove(_note(IN_USE_NOTE))
    cause = _examine(file, thorough=thorough or was_damaged)
    if not cause and (search_index or was_damaged) and search_index_is_corrupt(file):
        cause = CORRUPT
    if cause:
        raise DatabaseDamaged(_remember(cause))
    if was_damaged:
        forget_damage()


def damage_behind(error: BaseException | None) -> DatabaseDamaged | None:
    """If damage led to this error, remember it and return the error that explains it."""
    while error:
        if isinstance(error, DatabaseDamaged):
            return error
        if is_corruption(error):
            return DatabaseDamaged(known_damage() or _remember(CORRUPT))
        error = error.__context__
    return None


def forget_damage() -> None:
    remove(_note(DAMAGE_NOTE))


def note_in_use() -> None:
    """Record that this home has a database, so that an empty one is not later taken for a new site's."""
    if _database_file():
        with suppress(OSError):
            _note(IN_USE_NOTE).touch()


def _examine(file: Path, *, thorough: bool) -> str:
    # The size first: SQLite deletes the write-ahead log of an empty file as it opens it.
    if not _has_bytes(file) or has_no_tables(file):
        return (EMPTY if file.exists() else MISSING) if _has_had_data() else ""
    return CORRUPT if is_corrupt(file, thorough=thorough) else ""


def _database_file() -> Path | None:
    name = connection.settings_dict["NAME"]
    # The name of one in memory is no path.
    return Path(name) if connection.vendor == "sqlite" and Path(name).is_absolute() else None


def _has_bytes(file: Path) -> bool:
    return file.exists() and file.stat().st_size > 0


def _has_had_data() -> bool:
    has_backups = any(settings.XBOAT_HOME.glob("backups/*.zip"))
    return has_backups or _note(IN_USE_NOTE).exists() or _note(DAMAGE_NOTE).exists()


def _note(name: str) -> Path:
    return settings.XBOAT_HOME / name


def _remember(cause: str) -> str:
    with suppress(OSError):
        _note(DAMAGE_NOTE).write_text(cause)
    return cause
