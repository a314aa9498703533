"""Finds damage to the SQLite database, remembers it, and says how to mend it.

It is remembered in a file in XBOAT_HOME, so that what one thread or process finds stops all the others.
"""

import shlex
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from django.conf import settings
from django.db import OperationalError, connection
from django.utils.module_loading import import_string

from campaign.whole_files import remove

MISSING = "its file is missing"
EMPTY = "its file is empty"
CORRUPT = "part of its file is overwritten or cut off"

# Files in XBOAT_HOME. The first holds one of the causes above.
DAMAGE_NOTE, IN_USE_NOTE = "database-damaged", "database-in-use"
# A file up to this size is read whole even by the quick check, which then takes some tens of milliseconds.
SMALL_BYTES = 16 * 2**20


class DatabaseDamaged(OperationalError):
    """The SQLite file is damaged. The message says how to mend it, and holds paths.

    It is not a Refusal, since whoever offered a mail must keep it and try again.
    """

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause

    def __str__(self) -> str:
        return f"{describe(self.cause)} {how_to_mend(with_paths=True)}"


def describe(cause: str) -> str:
    return f"The database is damaged: {cause}."


def how_to_mend(*, with_paths: bool) -> str:
    """Say how to restore a backup or start afresh. Leave out paths for a page that anyone may read."""
    home = settings.XBOAT_HOME if with_paths else "Xboat's data folder (XBOAT_HOME)"
    if backup := import_string(settings.XBOAT_NEWEST_BACKUP)():
        # `xboat restore` finds a backup by its bare name too.
        command = f"xboat restore {shlex.quote(str(backup) if with_paths else backup.name)} --overwrite"
        mend = f"To go back to the newest good backup, stop Xboat and run `{command}`."
    else:
        mend = (
            f"There is no good backup in {home}. "
            "If you have one elsewhere, stop Xboat and run `xboat restore FILE --overwrite`."
        )
    return f"{mend} That keeps what is left of the database aside. To start over instead, rename {home}."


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
    if not cause and (search_index or was_damaged) and _search_index_is_corrupt(file):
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
        if _is_corruption(error):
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
    if not _has_bytes(file) or _has_no_tables(file):
        return (EMPTY if file.exists() else MISSING) if _has_had_data() else ""
    return CORRUPT if _is_corrupt(file, thorough=thorough) else ""


def _is_corruption(error: BaseException) -> bool:
    """Return whether SQLite blames the file's content, and not a busy database or a full disk."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_ERROR:
        return str(error) == "unsupported file format"
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _connect(file: Path, mode: str) -> closing[sqlite3.Connection]:
    """Open a new connection, since Django's may have cached pages that hide damage."""
    return closing(sqlite3.connect(f"{file.as_uri()}?mode={mode}", uri=True, isolation_level=None))


def _has_no_tables(file: Path) -> bool:
    try:
        with _connect(file, "ro") as database:
            return not database.execute("SELECT 1 FROM sqlite_master").fetchone()
    except (sqlite3.Error, UnicodeDecodeError):
        return False


def _is_corrupt(file: Path, *, thorough: bool) -> bool:
    """Check the file. Unless `thorough`, a large one has only the start of each table read."""
    try:
        # Read-only, or closing would move the write-ahead log into a file that is to be kept as it is.
        with _connect(file, "ro") as database:
            if thorough or file.stat().st_size <= SMALL_BYTES:
                check = "integrity_check" if thorough else "quick_check"
                return database.execute(f"PRAGMA {check}(1)").fetchone() != ("ok",)
            tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0"
            for (table,) in database.execute(tables).fetchall():
                database.execute(f'SELECT 1 FROM "{table}" NOT INDEXED LIMIT 1').fetchone()
    except UnicodeDecodeError:  # SQLite's message quoted a schema that is no longer text
        return True
    except (sqlite3.Error, OSError) as error:
        return _is_corruption(error)
    return False


def _search_index_is_corrupt(file: Path) -> bool:
    """Check the full-text index, which SQLite before 3.44 leaves out. This takes the write lock."""
    try:
        with _connect(file, "rw") as database:
            tables = "SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL TABLE % USING fts5%'"
            for (table,) in database.execute(tables).fetchall():
                database.execute(f'INSERT INTO "{table}"("{table}") VALUES (\'integrity-check\')')
    except sqlite3.Error as error:
        return _is_corruption(error)
    return False


def _database_file() -> Path | None:
    name = connection.settings_dict["NAME"]
    # An in-memory database has a name that is not a path.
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
