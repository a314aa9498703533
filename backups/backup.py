"""Writes a backup of the whole site, at whatever migration its database has reached."""

from contextlib import suppress
from pathlib import Path

from django.conf import settings

from backups.packing import BACKUP, Packer, packing
from backups.rows import select
from backups.schema import Schema, applied_schema, snapshot, tables_at, unknown_migration
from campaign.damage import DatabaseDamaged, find_damage
from campaign.progress import Progress
from campaign.whole_files import written_whole
from traveller.errors import Refusal

HOME_FILES = ("secret-key", "mail.json")
# A restore builds the search index again, and must not revive a link that has been used since.
LEFT_OUT = ("desk.searchentry", "campaign.signinlink")


def pack_database(packer: Packer, progress: Progress) -> Schema:
    with snapshot():
        schema = applied_schema()
        if unknown := unknown_migration(schema):
            raise Refusal(f"The database is from a newer Xboat (it has migration {unknown}). Use that one.")
        tables = [table for table in tables_at(schema) if table._meta.label_lower not in LEFT_OUT]
        progress.begin("Copying the database", sum(table._base_manager.count() for table in tables))
        for table in tables:
            packer.add_table(table, select(table._base_manager.all()))
    return schema


def back_up(path: Path, progress: Progress) -> Packer:
    """Write a backup to `path`, or raise DatabaseDamaged: such a database may silently give wrong rows."""
    if cause := find_damage(thorough=True):
        raise DatabaseDamaged(cause)
    with written_whole(path) as file, packing(file, progress) as packer:
        schema = pack_database(packer, progress)
        packer.add_stored_files()
        for name in HOME_FILES:
            with suppress(FileNotFoundError):
                packer.add(f"home/{name}", [(settings.XBOAT_HOME / name).read_bytes()])
        packer.finish(BACKUP, schema)
    return packer
