"""Old mail in files: mboxes, .eml files, and folders and zips of them."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath, PurePosixPath
from typing import Literal

from campaign.progress import Progress
from mailturns.reading import MAX_BYTES
from traveller.errors import Refusal

from . import mbox
from .formats import GLIMPSE_BYTES, format_of, is_meant_as_mail, no_mail_in, why_not_mail
from .found import Found, Place, Skipped
from .heads import time_in
from .zips import MOST_FILES, TOO_MANY_FILES, is_zip, opened_zip, unpack

MOST_BYTES = 20 * 2**30
LIMITS = (
    f"An import takes up to {MOST_BYTES // 2**30} GB of mail, counting a zip at its unpacked size, in up to "
    f"{MOST_FILES:,} files. A mail over {MAX_BYTES // 2**20} MB is listed and skipped."
)


@dataclass(frozen=True)
class Files:
    """A source of old mail. Files should keep their names, which may say that they hold drafts or trash."""

    paths: Sequence[Path]

    def scan(self, scratch: Path, progress: Progress) -> Iterator[Found | Skipped]:
        listing = _Listing(scratch, progress)
        for path in self.paths:
            listing.add(path.absolute())
        if not listing.files:
            reasons = [one.reason for one in listing.unreadable[:5]]
            raise Refusal("\n".join(reasons) or no_mail_in([path.absolute().name for path in self.paths]))
        yield from listing.unreadable
        progress.begin("Looking through the mail", listing.size)
        for file in listing.files:
            yield from file.scan(scratch, progress)


def read_from_file(place: Place) -> bytes:
    with Path(place.name).open("rb") as file:
        file.seek(place.start)
        return mbox.read_mail(file, place.size) if place.kind == "mbox" else file.read(place.size)


@dataclass(frozen=True)
class _MailFile:
    path: Path
    name: str  # as the referee knows it, with the folders that it was in
    kind: Literal["mbox", "eml"]

    def scan(self, scratch: Path, progress: Progress) -> Iterator[Found]:
        status = self.path.stat()
        with self.path.open("rb") as file, self.path.open("rb") as heads:
            if self.kind == "eml":
                place = Place("eml", str(self.path), 0, status.st_size)
                folder = str(PurePosixPath(self.name).parent)
                yield Found(place, self.name, file.read(GLIMPSE_BYTES), status.st_mtime, folder)
                progress.advance(status.st_size)
                return
            for number, (start, size) in enumerate(mbox.mails_in(file, scratch, progress), 1):
                heads.seek(start)
                from_line, _, head = heads.read(min(size, GLIMPSE_BYTES)).partition(b"\n")
                stored_at = time_in(from_line.split(b" ", 2)[-1].decode("latin-1")) or status.st_mtime
                place = Place("mbox", str(self.path), start, size)
                yield Found(place, f"{self.name}, mail {number}", head, stored_at, self.name)


class _Listing:
    """The files that hold mail, found within the limits, and those that should have and do not."""

    def __init__(self, scratch: Path, progress: Progress) -> None:
        self.files: list[_MailFile] = []
        self.unreadable: list[Skipped] = []
        self.size = self._seen = 0
        self._scratch, self._progress = scratch, progress

    def add(self, path: Path) -> None:
        if path.is_dir():
            self._add_folder(path)
        elif not path.is_file():
            raise Refusal(f"There is no file or folder called “{path}”.")
        elif is_zip(glimpse := _glimpse(path)) and path.suffix.lower() != ".olm":
            self._add_zip(path)
        elif kind := format_of(glimpse):
            self._count(files=1, size=path.stat().st_size)
            self.files.append(_MailFile(path, path.name, kind))
        elif not (path.suffix == ".msf" and path.with_suffix("").exists() and self.files):
            self.unreadable.append(Skipped(path.name, why_not_mail(path.name, glimpse)))

    def _add_folder(self, top: Path) -> None:
        for folder, subfolders, names in os.walk(top):
            subfolders.sort()
            self._count(files=len(names))
            for path in sorted(Path(folder, name) for name in names):
                name = path.relative_to(top.parent).as_posix()
                if path.is_file() and (kind := self._format(name, _glimpse(path))):
                    self._count(size=path.stat().st_size)
                    self.files.append(_MailFile(path, name, kind))

    def _add_zip(self, path: Path) -> None:
        with opened_zip(path) as archive:
            self._count(files=len(archive.infolist()))
            wanted = []
            for member in archive.infolist():
                name = member.filename.replace("\\", "/")
                with archive.open(member) as packed:
                    if kind := self._format(name, packed.read(GLIMPSE_BYTES)):
                        self._count(size=member.file_size)
                        wanted.append((member, name, kind))
            self._progress.begin(f"Unpacking {path.name}", sum(one[0].file_size for one in wanted))
            for member, name, kind in wanted:
                target = self._scratch / f"unpacked-{len(self.files)}"
                unpack(archive, member, target, self._progress)
                self.files.append(_MailFile(target, name, kind))

    def _format(self, name: str, glimpse: bytes) -> Literal["mbox", "eml"] | None:
        """Return the format of a file in a folder or zip. List it if it is named like mail, and is none."""
        if PurePath(name).name.startswith("._"):  # macOS keeps one of these beside each file.
            return None
        if not (kind := format_of(glimpse)) and glimpse and is_meant_as_mail(name, glimpse):
            self.unreadable.append(Skipped(name, why_not_mail(name, glimpse)))
        return kind

    def _count(self, *, files: int = 0, size: int = 0) -> None:
        self._seen += files
        self.size += size
        if self._seen > MOST_FILES:
            raise Refusal(TOO_MANY_FILES)
        if self.size > MOST_BYTES:
            raise Refusal(
                f"That is more than {MOST_BYTES // 2**30} GB of mail, which is the limit. Export only the "
                "game’s folder or label."
            )


def _glimpse(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(GLIMPSE_BYTES)
