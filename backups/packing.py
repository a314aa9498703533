"""Writes the zip of a backup or an archive."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from io import BufferedWriter
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.files.storage import default_storage
from django.db.models import BinaryField, FileField
from django.utils import timezone

from backups.rows import Row, encode
from backups.schema import Schema, Table, columns
from campaign.progress import Progress

FORMAT = 1
MANIFEST, CHECKSUMS = "manifest.json", "SHA256SUMS"
BACKUP, ARCHIVE = "xboat-backup", "xboat-campaign"


def table_member(label: str) -> str:
    return f"tables/{label}.jsonl"


def file_columns(table: Table) -> list[str]:
    return [field.attname for field in columns(table) if isinstance(field, FileField)]


class Packer:
    """Writes one zip. Add tables inside a database snapshot, and files after it, as storage may be remote."""

    def __init__(self, zip_file: ZipFile, progress: Progress) -> None:
        self._zip, self._progress = zip_file, progress
        self._digests: dict[str, str] = {}
        self.counts: dict[str, int] = {}
        self.files: set[str] = set()
        self.missing: list[str] = []

    def add(self, name: str, chunks: Iterable[bytes]) -> None:
        digest = hashlib.sha256()
        member: Any = self._zip.open(name, "w", force_zip64=True)
        with BufferedWriter(member, 2**16) as buffered:
            for chunk in chunks:
                digest.update(chunk)
                buffered.write(chunk)
        self._digests[name] = digest.hexdigest()

    def add_table(self, table: Table, rows: Iterable[Row]) -> None:
        label, files = table._meta.label_lower, file_columns(table)
        binary = [field.attname for field in columns(table) if isinstance(field, BinaryField)]
        self.counts[label] = 0

        def lines() -> Iterator[bytes]:
            for row in rows:
                self.counts[label] += 1
                self.files.update(row[name] for name in files if row[name])
                self._progress.advance()
                yield from encode(row, binary)

        self.add(table_member(label), lines())

    def add_stored_files(self) -> None:
        """Copy the attachments that the rows name. One that storage has lost goes in `missing`."""
        self._progress.begin("Copying attachments", len(self.files))
        for name in sorted(self.files):
            try:
                file = default_storage.open(name)
            except FileNotFoundError:
                self.missing.append(name)
            else:
                with file:
                    self.add(f"files/{name}", file.chunks())
            self._progress.advance()

    def finish(self, kind: str, schema: Schema) -> None:
        manifest = {
            "kind": kind,
            "format": FORMAT,
            "release": version("xboat"),
            "made_at": timezone.now().isoformat(timespec="seconds"),
            "migrations": sorted(map(".".join, schema)),
            "tables": self.counts,
        }
        self.add(MANIFEST, [json.dumps(manifest, indent=1).encode()])
        self.add(CHECKSUMS, (f"{digest}  {name}\n".encode() for name, digest in self._digests.items()))


@contextmanager
def packing(file: IO[bytes], progress: Progress) -> Iterator[Packer]:
    # Half the time of the usual level, for 4% more bytes.
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=4) as zip_file:
        yield Packer(zip_file, progress)
