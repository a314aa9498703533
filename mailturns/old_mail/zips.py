"""Unpacks the mail in a zip. Files get numbers for names, so no name in the zip can lead elsewhere."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from campaign.progress import Progress
from traveller.errors import Refusal

MOST_FILES = 50_000
TOO_MANY_FILES = f"That is more than {MOST_FILES:,} files, which is the limit. Export only the game’s mail."
_MOST_LIST_BYTES = MOST_FILES * 300
_CHUNK = 2**20
# zipfile raises RuntimeError for a password, and ValueError for some impossible names and offsets.
DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


class _ShortReads(io.BufferedReader):
    """A file that refuses a huge read. zipfile loads the whole list of files before they can be counted."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _MOST_LIST_BYTES:
            raise Refusal(TOO_MANY_FILES)
        return super().read(size)


def is_zip(glimpse: bytes) -> bool:
    return glimpse.startswith((b"PK\x03\x04", b"PK\x05\x06"))


@contextmanager
def opened_zip(path: Path) -> Iterator[ZipFile]:
    try:
        with _ShortReads(io.FileIO(path)) as file, ZipFile(file) as archive:
            members = archive.infolist()
            if len(members) > MOST_FILES:
                raise Refusal(TOO_MANY_FILES)
            # With other methods, zipfile unpacks a block whole, however large it becomes.
            if any(
                one.flag_bits & 1 or one.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for one in members
            ):
                raise Refusal(
                    f"“{path.name}” has a password, or is packed in an unusual way. Unpack it, and give the "
                    "mbox or .eml files inside."
                )
            yield archive
    except Refusal:
        raise
    except DAMAGE:
        raise Refusal(f"“{path.name}” is damaged or cut short. Download or make it again.") from None


def unpack(archive: ZipFile, member: ZipInfo, target: Path, progress: Progress) -> None:
    """Write one file. zipfile stops at the size that the zip declares, and fails if that was a lie."""
    with archive.open(member) as packed, target.open("wb") as file:
        while chunk := packed.read(_CHUNK):
            progress.advance(file.write(chunk))
