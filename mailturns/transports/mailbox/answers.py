"""Parses an IMAP server's answers to FETCH. imap-tools' own fetch gives neither labels nor the raw text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime
from email.utils import parsedate_to_datetime

_QUOTED = rb'"(?:[^"\\]|\\.)*"'
_LABELS = re.compile(rb'X-GM-LABELS \(((?:%s|[^()"])*)\)' % _QUOTED, re.IGNORECASE)
_LABEL = re.compile(rb"%s|\S+" % _QUOTED)
_FLAGS = re.compile(rb"FLAGS \(([^)]*)\)", re.IGNORECASE)
# Google's documentation shows a system label bare, and its server sends it as a quoted string.
_DRAFT = {rb"\draft", rb'"\\draft"', rb"\drafts", rb'"\\drafts"'}


@dataclass(frozen=True)
class MailInfo:
    """A mail's UID, time of arrival and flags, which a server gives without any of its text."""

    uid: int
    arrived: datetime
    is_draft: bool
    is_deleted: bool = False

    def is_wanted(self, since: date | None) -> bool:
        """Whether it is neither a draft nor from before `since`. A draft may already have a reply address."""
        return not self.is_draft and (since is None or self.arrived.date() >= since)


def item(pattern: bytes, items: bytes) -> str:
    if match := re.search(pattern, items, re.IGNORECASE):
        return match[1].decode()
    raise ValueError(f"an answer could not be read: {items!r}")


def uid_in(items: bytes) -> int:
    return int(item(rb"UID (\d+)", items))


def arrival_in(items: bytes) -> datetime:
    moment = parsedate_to_datetime(item(rb'INTERNALDATE "([^"]+)"', items))
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def entries_in(answer: Iterable[bytes | tuple[bytes, bytes] | None]) -> Iterator[MailInfo]:
    """Read imaplib's answer to a FETCH of UID, INTERNALDATE, FLAGS and, at Gmail, X-GM-LABELS."""
    for line in _lines(answer):
        # The labels come out first, since their owner may have given them any name.
        labels, items = _LABEL.findall(b" ".join(_LABELS.findall(line))), _LABELS.sub(b"", line)
        flags = b" ".join(_FLAGS.findall(items)).split()
        # A server may also announce, unasked, that some other mail's flags have changed.
        if b"INTERNALDATE" in items.upper():
            is_draft = any(mark.lower() in _DRAFT for mark in [*flags, *labels])
            yield MailInfo(
                uid_in(items), arrival_in(items), is_draft, rb"\deleted" in map(bytes.lower, flags)
            )


def _lines(answer: Iterable[bytes | tuple[bytes, bytes] | None]) -> Iterator[bytes]:
    """Yield one line for each mail. imaplib breaks a line wherever a string came as a literal."""
    line = b""
    for piece in filter(None, answer):
        if isinstance(piece, tuple):
            line += b'%s"%s"' % (piece[0].rpartition(b"{")[0], re.sub(rb'["\\]', rb"\\\g<0>", piece[1]))
        else:
            yield line + piece
            line = b""
