"""Reads a backup or an archive, which may be damaged or forged. It writes nothing, and reads line by line."""

import hashlib
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from typing import IO, Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from backups.packing import ARCHIVE, BACKUP, CHECKSUMS, FORMAT, MANIFEST, table_member
from backups.rows import Row, decode
from backups.schema import Table, unknown_migration
from campaign.progress import Progress
from traveller.errors import Refusal

MB = 2**20
NOUNS = {BACKUP: "backup", ARCHIVE: "campaign archive"}
COMMANDS = {BACKUP: "xboat restore", ARCHIVE: "xboat archive import"}

_FAULTS = (BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError, RecursionError)
_UNSAFE = re.compile(r"^/|(^|/)\.\.?(/|$)|//|[\\:\x00-\x1f]")
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?')


class Limits(NamedTuple):
    """The most that a zip may hold: bytes in a line, in its list of files and in all, and rows."""

    line: int = 1024 * MB
    # Bytes of the zip's own list of its members.
    listing: int = 1024 * MB
    unpacked: int = 2**63
    rows: int = 2**63


class _Rationed:
    """A file that refuses large reads. ZipFile reads its whole index in one call, with no limit."""

    def __init__(self, file: IO[bytes], most: int) -> None:
        self._file, self._most = file, most

    def read(self, size: int = -1) -> bytes:
        if size > self._most:
            raise Refusal(f"The zip's list of files is past the limit of {self._most // MB} MB.")
        return self._file.read(size)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)


class Bundle:
    """An open backup or archive zip. The constructor verifies its manifest and checksums."""

    def __init__(self, file: IO[bytes], kind: str, limits: Limits, progress: Progress) -> None:
        self._noun, self._limits, self._progress = NOUNS[kind], limits, progress
        rationed: Any = _Rationed(file, limits.listing)
        try:
            self._zip = ZipFile(rationed)
        except Refusal:
            raise
        except _FAULTS:
            file.seek(0)
            if file.read(4) == b"PK\3\4":
                raise self._damaged("it is cut short, or its end is spoiled") from None
            raise Refusal(f"This is not an Xboat {self._noun}: it is not a zip file.") from None
        self._check_index()
        try:
            self._read_manifest(kind)
            self._check_members()
        except Refusal:
            raise
        except _FAULTS as error:
            raise self._damaged(str(error)[:200].rstrip(".")) from None

    def open(self, name: str) -> IO[bytes]:
        return self._zip.open(self._root + name)

    def size(self, name: str) -> int:
        return self._zip.getinfo(self._root + name).file_size

    def lines(self, table: Table) -> Iterator[Row]:
        """Yield the table's rows as JSON gives them. A table that the zip lacks is empty."""
        label = table._meta.label_lower
        if label not in self.counts:
            return
        count = 0
        unbuffered: Any = self.open(table_member(label))
        with BufferedReader(unbuffered, 2**16) as member:
            while count <= self.counts[label] and (line := member.readline(self._limits.line + 1)):
                count += 1
                self._progress.advance()
                yield self._parse(line, f"line {count} of {label}")
        if count != self.counts[label]:
            raise self._damaged(f"{label} does not have the {self.counts[label]} rows that it should")

    def rows(self, table: Table) -> Iterator[Row]:
        return decode(table, self.lines(table))

    def _damaged(self, cause: str) -> Refusal:
        return Refusal(f"This {self._noun} is damaged: {cause}.")

    def _parse(self, text: bytes, where: str) -> Row:
        if len(text) > self._limits.line:
            raise Refusal(f"The text in {where} is past the limit of {self._limits.line // MB} MB.")
        # Long strings are cheap. Millions of small values would take fifty times their size in memory.
        if len(text) > MB and len(_STRING.sub(b"", text, count=10_000)) > MB:
            raise self._damaged(f"{where} holds too many values")
        try:
            row = json.loads(text)
        except (ValueError, RecursionError):
            row = None
        if not isinstance(row, dict):
            raise self._damaged(f"{where} is not a JSON object")
        return row

    def _check_index(self) -> None:
        entries = self._zip.infolist()
        manifests = [one.filename for one in entries if one.filename.rpartition("/")[2] == MANIFEST]
        if not manifests:
            raise Refusal(f"This is not an Xboat {self._noun}: it has no {MANIFEST}.")
        # Safari unpacks a download, and packing it again puts everything in a folder.
        self._root = min(manifests, key=len).removesuffix(MANIFEST)
        for entry in entries:
            if _UNSAFE.search(entry.filename):
                raise Refusal(f"This {self._noun} holds an unsafe path: {entry.filename[:100]!r}.")
            # Python unpacks the other methods with no bound on memory.
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or entry.flag_bits & 1:
                raise Refusal(f"This {self._noun} is encrypted, or packed by a method other than Deflate.")
        if sum(entry.file_size for entry in entries) > self._limits.unpacked:
            raise Refusal(
                f"Unpacked, this {self._noun} is past the limit of {self._limits.unpacked // MB:,} MB."
            )

    def _read_manifest(self, kind: str) -> None:
        with self.open(MANIFEST) as member:
            manifest = self._parse(member.read(MB), MANIFEST)
        match manifest:
            case {"kind": str(other)} if other != kind and other in NOUNS:
                raise Refusal(f"This is a {NOUNS[other]}, not a {self._noun}. Use `{COMMANDS[other]}`.")
            case _ if manifest.get("kind") != kind:
                raise Refusal(f"This is not an Xboat {self._noun}: its {MANIFEST} is another program's.")
            case {"format": int(number)} if number > FORMAT:
                raise self._newer(manifest, f"format {number}")
            case {
                "format": int(),
                "made_at": str(made_at),
                "migrations": [_, *_],
                "tables": dict(counts),
            } if all(isinstance(count, int) and count >= 0 for count in counts.values()):
                self.made_at: str = made_at
                self.counts: dict[str, int] = counts
            case _:
                raise self._damaged(f"{MANIFEST} is incomplete")
        self.schema = frozenset(str(name).partition(".")[::2] for name in manifest["migrations"])
        if unknown := unknown_migration(self.schema):
            raise self._newer(manifest, f"migration {unknown[:100]!r}")
        if sum(self.counts.values()) > self._limits.rows:
            raise Refusal(f"This {self._noun} is past the limit of {self._limits.rows:,} rows.")

    def _newer(self, manifest: Row, sign: str) -> Refusal:
        release = re.sub(r"[^\w.+-]", "", str(manifest.get("release"))[:30])
        return Refusal(f"This {self._noun} is from a newer Xboat ({release}, with {sign}). Upgrade first.")

    def _check_members(self) -> None:
        present = {
            name.removeprefix(self._root) for name in self._zip.namelist() if name.startswith(self._root)
        }
        if CHECKSUMS not in present:
            raise self._damaged(f"{CHECKSUMS} is missing")
        self.digests: dict[str, str] = {}
        with self.open(CHECKSUMS) as member:
            while line := member.readline(1000):
                digest, _, name = line.decode().rstrip("\r\n").partition("  ")
                if name not in present or name in self.digests:
                    raise self._damaged(f"{name[:100]!r} is missing, or is listed twice")
                self.digests[name] = digest
        for name in [MANIFEST, *map(table_member, self.counts)]:
            if name not in self.digests:
                raise self._damaged(f"{name[:100]!r} has no checksum")
        self._progress.begin(f"Checking the {self._noun}", sum(map(self.size, self.digests)))
        for name, digest in self.digests.items():
            found, size = hashlib.sha256(), 0
            with self.open(name) as member:
                while chunk := member.read(MB // 4):
                    found.update(chunk)
                    size += len(chunk)
                    self._progress.advance(len(chunk))
            if (found.hexdigest(), size) != (digest, self.size(name)):
                raise self._damaged(f"{name[:100]!r} does not match its checksum")


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
    with file:
        if not file.seekable():
            raise Refusal(f"{path} is a pipe. Save it as a file first.")
        yield file
