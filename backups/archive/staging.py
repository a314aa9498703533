"""An archive's rows, checked and ready in a temporary file, so that storing them holds the lock briefly."""

import pickle
from collections.abc import Mapping
from typing import IO

from backups.archive.contents import archived_tables
from backups.archive.renumbering import Renumbering
from backups.inserting import batches, write
from backups.progress import Progress
from backups.schema import Table, columns, references
from campaign.models import Campaign


class Staged:
    """Every table but the campaign's own. `file` must be one that nothing else can write."""

    def __init__(self, renumbering: Renumbering, file: IO[bytes]) -> None:
        self._file = file
        self._batches = {table: 0 for table in archived_tables() if table is not Campaign}
        for table in self._batches:
            for batch in batches(columns(table), renumbering.rows(table)):
                pickle.dump(batch, file)
                self._batches[table] += 1

    def store(self, ids: Mapping[Table, Mapping[int, int]], progress: Progress) -> None:
        """`ids` renumbers the references to the tables that are numbered last."""
        self._file.seek(0)
        for table, count in self._batches.items():
            fields = columns(table)
            targets = [references(table).get(field.attname) for field in fields]
            late = [(at, ids[target]) for at, target in enumerate(targets) if target and target in ids]
            for _ in range(count):
                batch = pickle.load(self._file)
                for at, new in late:
                    for values in batch:
                        values[at] = new.get(values[at])
                write(table, fields, batch)
                progress.advance(len(batch))
