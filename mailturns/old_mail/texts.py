"""Finds the new text of old mails, checking their quotes against the mails that they answer."""

from collections import deque
from dataclasses import dataclass, field
from datetime import UTC, datetime

from mailturns.inboxes import inbox_of
from mailturns.reading import OverLimit, ParsedMail, Reading
from mailturns.reading.lines import render
from mailturns.reading.openers import find_openers, unglue

from .fetching import Fetcher, Unreadable
from .found import Place
from .threads import Node, digest
from .unwanted import AUTOMATIC

_REMEMBERED = 4
# The rest of a long quoted history is in the earlier turns.
_MOST_CUT = 4000


@dataclass(frozen=True)
class PlannedMail:
    key: str
    thread: str
    sender: str
    subject: str
    sent_at: datetime
    text: str
    file_names: tuple[str, ...]
    message_id: str = field(repr=False)
    cut: str = field(repr=False)
    fingerprint: str = field(repr=False)
    place: Place = field(repr=False)
    # Whether the character's story has it already.
    is_known: bool = False


class Unwanted(Exception):
    """A mail was read, and is no part of a story. `str()` says why."""


class TextFinder:
    """Reads mails. Give it a thread at a time, in order, since it remembers only the last few."""

    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self._recent: deque[tuple[Node, str]] = deque(maxlen=_REMEMBERED)
        self._texts: dict[Node, str] = {}

    def read(self, node: Node) -> PlannedMail:
        """Find a mail's new text. Raise `Unreadable` or `Unwanted` if it has nothing for a story."""
        head = node.head
        try:
            opened = self._fetcher.parsed(head.place)
            reading = Reading(opened, self._quotable(node), is_from_xboat=False)
        except OverLimit as limit:
            raise Unreadable(str(limit).replace("Your mail's", "Its").replace("Your mail", "It")) from None
        self._recent.appendleft((node, _body(opened)))
        self._texts[node] = reading.text
        if reading.kind != "reply":
            raise Unwanted(AUTOMATIC)
        if reading.is_encrypted and not reading.text:
            raise Unreadable("It is encrypted.")
        if not reading.text and not reading.attachments:
            raise Unwanted("It has no new text, and no files.")
        return PlannedMail(
            # Some programs give one Message-ID to several mails, and some give none.
            key=digest(head.message_id or reading.fingerprint, inbox_of(head.sender), head.written),
            thread=node.thread,
            sender=head.sender,
            subject=head.subject,
            sent_at=datetime.fromtimestamp(node.time, UTC),
            text=reading.text,
            file_names=tuple(file.name for file in reading.attachments),
            message_id=head.message_id,
            cut=reading.cut[:_MOST_CUT],
            fingerprint=reading.fingerprint,
            place=head.place,
        )

    def _quotable(self, node: Node) -> list[str]:
        """Return the texts that a mail may quote, each as it was sent and as it was read."""
        if not node.head.references:
            quoted = [one for one, _ in self._recent if one.thread == node.thread][:1]
        elif node.parent and node.parent.head.message_id == node.head.references[0]:
            quoted = [node.parent]
        else:
            # Checked against an older mail, the words of the missing one would pass for the writer's own.
            quoted = []
        return [text for one in quoted if one in self._texts for text in (self._body(one), self._texts[one])]

    def _body(self, node: Node) -> str:
        return dict(self._recent).get(node) or _body(self._fetcher.parsed(node.head.place))


def _body(opened: ParsedMail) -> str:
    """Return a mail down to its first attribution, which is as far as the reader compares a quote of it."""
    lines = unglue(opened.content.lines)
    starts = (one.start for one in find_openers(lines) if one.starts_history)
    return render(lines[: next(starts, None)])
