"""Restores a backup over the site, in one transaction. Importing an archive shares its last steps."""

import hashlib
import shutil
from contextlib import ExitStack
from pathlib import Path
from sqlite3 import SQLITE_CORRUPT, SQLITE_ERROR, SQLITE_NOTADB
from typing import NamedTuple

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.files import File
from django.core.files.storage import default_storage
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connection, transaction
from django.utils import timezone
from filelock import FileLock, Timeout

from backups.backup import HOME_FILES, back_up
from backups.inserting import insert_rows, large_cache
from backups.packing import BACKUP
from backups.rotation import backups_folder
from backups.schema import applied_schema, tables_at, tables_of, unknown_migration
from backups.signals import campaign_loaded
from backups.unpacking import Bundle, Limits, opened
from backups.upgrading import up_to_date
from campaign.damage import CORRUPT, DatabaseDamaged, check_anew, describe, forget_damage
from campaign.models import Campaign
from campaign.progress import Progress
from campaign.whole_files import remove, written_whole
from mailturns.actions.replies import unschedule
from mailturns.attachments import delete_stored
from mailturns.intake.rereading import note_restore
from mailturns.jobs import lanes
from mailturns.models import Draft, IncomingMail, Mailbox, OutgoingMail, Seat
from traveller.errors import Refusal

# The errors of a broken database, such as a missing table. A busy or full one is not broken.
BROKEN = (SQLITE_ERROR, SQLITE_CORRUPT, SQLITE_NOTADB)
UNSCHEDULED = (
    "This reply was about to be sent when the backup or archive was made, and may have been sent since. "
    "Check before you send it again."
)


class Held(NamedTuple):
    """How many unsent mails and scheduled replies were held back for the referee to check."""

    mails: int = 0
    drafts: int = 0

    def __str__(self) -> str:
        mails = f"Unsent mail that waits for its referee to release it: {self.mails}."
        drafts = f"Replies that were about to be sent, and are drafts again: {self.drafts}."
        return " ".join(words for count, words in zip(self, (mails, drafts), strict=True) if count)


class Restored(NamedTuple):
    made_at: str
    campaigns: int
    held: Held
    safety_copy: Path | None


def restore(path: Path, *, overwrite: bool, progress: Progress) -> Restored:
    with ExitStack() as held_open:
        bundle = Bundle(held_open.enter_context(opened(path)), BACKUP, Limits(), progress)
        try:
            have_site_alone(held_open)
            tables = held_open.enter_context(up_to_date(bundle, progress))
            # Every other command takes this lock as it starts, and so waits.
            held_open.enter_context(FileLock(settings.XBOAT_HOME / "migrate.lock"))
            with ExitStack() as undo:
                safety_copy = keep_safety_copy(overwrite, undo, progress)
                call_command("migrate", interactive=False, verbosity=0, backup=False)
                files = {name[len("files/") :]: name for name in bundle.digests if name.startswith("files/")}
                store_files(bundle, files, undo, progress)
                with large_cache(), transaction.atomic(durable=True):
                    _replace_rows(tables, progress)
                    held = _hold_unsent_everywhere(progress)
                    _replace_home_files(bundle, undo)
                undo.pop_all()
            forget_damage()
        except (DatabaseError, OSError) as error:
            raise Refusal(f"The restore failed, and the site is as it was. {error}") from None
    return Restored(bundle.made_at, Campaign.objects.count(), held, safety_copy)


def _replace_rows(bundle: Bundle, progress: Progress) -> None:
    progress.begin("Restoring the database", sum(bundle.counts.values()))
    tables = tables_of()
    # A session names its person by id, which may now be somebody else's.
    emptied = [Session._meta.db_table, *(table._meta.db_table for table in tables)]
    # PostgreSQL can roll back a sequence only if the same transaction has restarted it.
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), emptied, reset_sequences=True))
    for table in tables:
        insert_rows(table, bundle.rows(table))
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), tables):
            cursor.execute(statement)
    connection.check_constraints()


def _hold_unsent_everywhere(progress: Progress) -> Held:
    progress.begin("Building the search index", Campaign.objects.count())
    lanes.reclaim(IncomingMail)
    if Mailbox.objects.update(claimed_until=None) or settings.IMAP_URL:
        note_restore()
    # Sign-in links and the like, which no referee could release.
    unsent = OutgoingMail.objects.filter(campaign=None, state=OutgoingMail.State.QUEUED)
    unsent.update(state=OutgoingMail.State.DROPPED, due_at=None, claimed=False)
    total = Held()
    for campaign in Campaign.objects.all():
        held = hold_unsent(campaign, progress)
        total = Held(total.mails + held.mails, total.drafts + held.drafts)
        progress.advance()
    return total


def _replace_home_files(bundle: Bundle, undo: ExitStack) -> None:
    for name in HOME_FILES:
        if f"home/{name}" in bundle.digests:
            path = settings.XBOAT_HOME / name
            undo.callback(_write, path, path.read_bytes() if path.exists() else None)
            with bundle.open(f"home/{name}") as member:
                _write(path, member.read())


def _write(path: Path, content: bytes | None) -> None:
    if content is None:
        remove(path)
    else:
        with written_whole(path) as file:
            file.write(content)


def have_site_alone(held: ExitStack) -> None:
    """Refuse if Xboat is running, and keep `serve` from starting until `held` closes."""
    try:
        held.enter_context(FileLock(settings.XBOAT_HOME / "serve.lock", blocking=False))
    except Timeout:
        raise Refusal(f"Xboat is serving {settings.XBOAT_HOME}. Stop it, then restore.") from None
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
                "AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
            )
            if cursor.fetchone()[0]:
                raise Refusal("The database is in use. Stop Xboat's servers and workers, then restore.")


def keep_safety_copy(overwrite: bool, undo: ExitStack, progress: Progress) -> Path | None:
    """Copy the site that is about to be replaced. Return the copy, or None if the site is empty."""
    name = f"before-restore-{timezone.now():%Y-%m-%d-%H%M%S-%f}"
    try:
        check_anew(thorough=True, search_index=True)
        schema = applied_schema()
        if not unknown_migration(schema):
            has_rows = bool(schema) and any(table._base_manager.exists() for table in tables_at(schema))
            if not (has_rows or (settings.XBOAT_HOME / "mail.json").exists()):
                return None
            _need(overwrite, "This site has data already.")
            back_up(path := backups_folder() / f"{name}.zip", progress)
            return path
        trouble = "This site's database is from a newer Xboat."
    except DatabaseDamaged as damage:
        trouble = describe(damage.cause)
        # Without rows or mail settings, there is nothing to overwrite.
        overwrite |= damage.cause != CORRUPT and not (settings.XBOAT_HOME / "mail.json").exists()
    except (DatabaseError, ValueError) as error:
        # An error without a code is Python's, about a stored value that it cannot read.
        code = getattr(error.__cause__, "sqlite_errorcode", SQLITE_CORRUPT) & 0xFF
        if connection.vendor != "sqlite" or code not in BROKEN:
            raise
        trouble = describe("some of its tables cannot be read")
    if connection.vendor != "sqlite":
        raise Refusal(f"{trouble} Point DATABASE_URL at an empty database, and restore into that.")
    _need(overwrite, trouble)
    return _set_aside(backups_folder() / name, undo)


def _need(overwrite: bool, trouble: str) -> None:
    if not overwrite:
        raise Refusal(f"{trouble} To replace it, add --overwrite: a safety copy is kept.")


def _set_aside(folder: Path, undo: ExitStack) -> Path:
    """Move a database that cannot be backed up into a folder, with its write-ahead log."""
    connection.close()
    folder.mkdir(mode=0o700)
    undo.callback(folder.rmdir)
    for suffix in ("", "-wal", "-shm"):
        file = Path(f"{connection.settings_dict['NAME']}{suffix}")
        if file.exists():
            undo.callback(file.rename(folder / file.name).replace, file)
        else:
            undo.callback(remove, file)
    undo.callback(connection.close)
    for name in HOME_FILES:
        if (settings.XBOAT_HOME / name).exists():
            undo.callback(remove, Path(shutil.copy(settings.XBOAT_HOME / name, folder)))
    return folder


def hold_unsent(campaign: Campaign, progress: Progress) -> Held:
    """Hold the mail and replies that were waiting when the copy was made, since they may have gone since."""
    campaign.outgoing.filter(state=OutgoingMail.State.QUEUED).update(state=OutgoingMail.State.RESTORED)
    campaign.outgoing.exclude(due_at=None, claimed=False).update(due_at=None, claimed=False)
    scheduled = Draft.objects.filter(turn__campaign=campaign).exclude(send_at=None)
    drafts = sum(unschedule(draft, UNSCHEDULED) for draft in scheduled)
    # The time that the copy lay on a shelf is not the players' silence, and earns no nudge.
    Seat.objects.filter(character__campaign=campaign).update(heard_at=timezone.now())
    campaign_loaded.send(Campaign, campaign=campaign, progress=progress)
    return Held(campaign.outgoing.filter(state=OutgoingMail.State.RESTORED).count(), drafts)


def store_files(bundle: Bundle, members: dict[str, str], undo: ExitStack, progress: Progress) -> None:
    """Copy attachments into storage. `members` maps each path in storage to its name in the zip."""
    progress.begin("Storing attachments", len(members))
    for path, member in members.items():
        progress.advance()
        if not default_storage.exists(path):
            undo.callback(delete_stored, path)
        elif _digest(path) == bundle.digests[member]:
            continue
        else:
            delete_stored(path)
        with bundle.open(member) as source:
            content = File(source, path)
            content.size = bundle.size(member)
            if default_storage.save(path, content) != path:
                raise Refusal(f"The storage would not keep a file under the name {path}.")


def _digest(path: str) -> str:
    with default_storage.open(path) as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
