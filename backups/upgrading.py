"""Brings an older release's rows up to date by running the real migrations on them, away from the site."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.utils import ConnectionHandler

from backups.backup import pack_database
from backups.inserting import insert_rows, large_cache
from backups.packing import BACKUP, packing
from backups.schema import Schema, newest_schema, tables_at
from backups.unpacking import Bundle, Limits
from campaign.progress import Progress
from traveller.errors import Refusal


@contextmanager
def scratch_database(path: Path) -> Iterator[None]:
    """Make a new SQLite file this thread's default database, so that no migration can reach the site's."""
    options = {"init_command": "PRAGMA synchronous=OFF; PRAGMA journal_mode=MEMORY"}
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}
    site, scratch = connections[DEFAULT_DB_ALIAS], ConnectionHandler({DEFAULT_DB_ALIAS: sqlite})
    connections[DEFAULT_DB_ALIAS] = scratch[DEFAULT_DB_ALIAS]
    try:
        yield
    finally:
        connections[DEFAULT_DB_ALIAS] = site
        scratch.close_all()


def migrate_to(schema: Schema) -> None:
    executor = MigrationExecutor(connections[DEFAULT_DB_ALIAS])
    # Naming one that is applied already would undo those after it.
    wanted = schema - executor.loader.applied_migrations.keys()
    nodes = executor.loader.graph.node_map
    last = [node for node in wanted if not any(child.key in wanted for child in nodes[node].children)]
    executor.migrate(sorted(last))


@contextmanager
def up_to_date(bundle: Bundle, progress: Progress) -> Iterator[Bundle]:
    """Give a bundle with the same tables at this release's schema. Read attachments from the original."""
    if bundle.schema == newest_schema():
        yield bundle
        return
    # The system's temporary folder may be in memory.
    with (
        TemporaryDirectory(dir=settings.XBOAT_HOME, prefix="upgrading-") as folder,
        Path(folder, "tables.zip").open("w+b") as file,
    ):
        with scratch_database(Path(folder, "scratch.sqlite3")), packing(file, progress) as packer:
            _load_and_migrate(bundle, progress)
            packer.finish(BACKUP, pack_database(packer, progress))
        yield Bundle(file, BACKUP, Limits(), progress)


def _load_and_migrate(bundle: Bundle, progress: Progress) -> None:
    try:
        progress.begin("Reading an older release's rows", sum(bundle.counts.values()))
        migrate_to(bundle.schema)
        with large_cache(), transaction.atomic():
            for table in tables_at(bundle.schema):
                # A migration may have put rows here, and the bundle has those too.
                table._base_manager.all().delete()
            for table in tables_at(bundle.schema):
                insert_rows(table, bundle.rows(table))
        progress.begin("Migrating them")
        migrate_to(newest_schema())
    except Refusal:
        raise
    except Exception as error:
        # A data migration may fail in any way on rows that were forged.
        raise Refusal(f"Its rows, from an older Xboat, could not be migrated: {str(error)[:200]}") from error
