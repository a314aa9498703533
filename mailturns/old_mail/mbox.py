"""Finds the mails in an mbox file of any size, and reads one of them again."""

import mailbox
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import closing
from os import SEEK_END
from pathlib import Path
from typing import IO

from campaign.progress import Progress

PIECE_BYTES = 2**20

# Some programs leave a "From " in the text unescaped. Only one with a header below it starts a mail.
_START = re.compile(rb"From [^\n]*\n(?:>From [^\n]*\n)?[A-Za-z][\w-]*:")
_HAS_TIME = re.compile(rb"From (?:[^\n]*\d:\d\d|-?\s*\n)")
_OTHER_LINE_BREAK = re.compile(rb"\n(?!From )")
_ESCAPED_FROM = re.compile(rb"^>(>*From )", re.MULTILINE)


def starts_a_mail(data: bytes, at: int = 0) -> bool:
    return bool(_HAS_TIME.match(data, at) and _START.match(data, at))


def mails_in(file: IO[bytes], scratch: Path, progress: Progress) -> Iterator[tuple[int, int]]:
    """Yield the offset and size of each mail, counting its "From " line."""
    previous = None
    for start in _starts(file, scratch / "piece", progress):
        if previous is not None:
            yield previous, start - previous
        previous = start
    if previous is not None:
        yield previous, file.tell() - previous


def _starts(file: IO[bytes], piece_path: Path, progress: Progress) -> Iterator[int]:
    """Yield each mail's offset.

    `mailbox` gets a piece of the file at a time. Given all of it, it would report no progress until the end,
    and would miss the first mail behind a byte order mark. It takes time for each line, so the breaks that
    cannot start a mail are blanked, which moves no offset.
    """
    offset = len(BOM_UTF8) if file.read(len(BOM_UTF8)) == BOM_UTF8 else 0
    file.seek(offset)
    while piece := file.read(PIECE_BYTES) + file.readline(PIECE_BYTES):
        piece_path.write_bytes(_OTHER_LINE_BREAK.sub(b" ", piece))
        # The piece may end with a "From " line, whose header is in the next.
        with_next = piece + file.read(1000)
        file.seek(offset + len(piece))
        with closing(mailbox.mbox(piece_path, create=False)) as box:
            end = 0
            for key in box.iterkeys():
                start = end if piece.startswith(b"From ", end) else piece.index(b"\nFrom ", end) + 1
                entry = box.get_file(key, from_=True)
                entry.seek(0, SEEK_END)
                end = start + entry.tell()
                if starts_a_mail(with_next, start):
                    yield offset + start
        offset += len(piece)
        progress.advance(len(piece))


def read_mail(file: IO[bytes], size: int) -> bytes:
    """Read the next mail as it was before it was put in the mbox: no "From " line, nothing escaped."""
    size -= len(file.readline(size))
    return _ESCAPED_FROM.sub(rb"\1", file.read(size))
