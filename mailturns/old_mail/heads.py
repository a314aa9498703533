"""What is noted of each old mail from its headers alone."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from time import time
from typing import NamedTuple

from mailturns.inboxes import inbox_of
from mailturns.reading.headers import addresses_in, headers_of
from mailturns.reading.mime import MimePart, head_of, parse_head
from mailturns.transports.mailbox.folders import SENT_NAMES

from .found import Found, Place, Skipped
from .unwanted import folders_of, why_unwanted

_HOUR, _DAY = 3600, 86400
# A clock that has lost its time starts again in 1970 or 1980.
_EARLIEST = datetime(1982, 1, 1, tzinfo=UTC).timestamp()
_PREFIXES = re.compile(r"(?:\s*(?:re|fwd?|aw|wg|sv|vs|antw|tr|rv|r|odp)(?:\[\d+\])? ?:)+\s*", re.IGNORECASE)
_MOST_REFERENCES = 20
# Servers' signatures and spam scores are most of a mail's headers, and so of the time to parse them.
_BULKY = re.compile(
    rb"\n(?:ARC-|DKIM-|Authentication-|Received-SPF|X-(?:Google|Gm-|Received|MS-|Microsoft|Forefront|Spam|YMail))"
    rb".*(?:\n[ \t].*)*"
)


class Head(NamedTuple):
    """A line of a survey's index. Addresses are spelt as the mail has them."""

    place: Place
    where: str
    sender: str
    sender_name: str
    to: list[str]
    copied: list[str]  # Cc and Bcc
    delivered_to: list[str]
    subject: str
    message_id: str
    references: list[str]  # nearest first
    written: str  # its Date header
    time: float | None  # None if no header gives a possible one
    stored_at: float
    unwanted: str  # why it is left out, whoever wrote it
    is_in_sent: bool
    is_extra: bool

    @property
    def identity(self) -> object:
        """What its copies have in common, as far as headers can tell."""
        return (self.message_id, self.sender, self.written) if self.message_id else self.place

    @property
    def topic(self) -> str:
        """The subject, without "Re:" and the like."""
        prefixes = _PREFIXES.match(self.subject)
        return self.subject[prefixes.end() :] if prefixes else self.subject

    @property
    def sent_at(self) -> datetime | None:
        return None if self.time is None else datetime.fromtimestamp(self.time, UTC)

    @property
    def recipients(self) -> set[str]:
        """The inboxes that its writer sent it to."""
        return set(map(inbox_of, self.to + self.copied))

    def skipped(self, reason: str) -> Skipped:
        return Skipped(self.where, reason, self.sender, self.subject, self.sent_at)


def noted(found: Found) -> Head:
    mail = parse_head(_BULKY.sub(b"", head_of(found.head)))
    headers, folders = headers_of(mail), folders_of(found, mail)
    name, bracket, _ = mail.header("from").rpartition("<")
    return Head(
        place=found.place,
        where=found.where,
        sender=headers.sender,
        sender_name=name.strip(" \"'")[:100] if bracket else "",
        to=addresses_in(mail, "to"),
        copied=addresses_in(mail, "cc", "bcc"),
        delivered_to=addresses_in(mail, "delivered-to", "x-original-to", "envelope-to"),
        subject=headers.subject[:300],
        message_id=headers.message_id,
        references=[one for one in headers.references[:_MOST_REFERENCES] if one != headers.message_id],
        written=headers.date[:100],
        time=_true_time(mail),
        stored_at=found.stored_at,
        unwanted=why_unwanted(found, mail, headers, folders),
        is_in_sent=not SENT_NAMES.isdisjoint(folders),
        is_extra=found.is_extra,
    )


def _true_time(mail: MimePart) -> float | None:
    """Return the mail's date, unless the first server that took it says that the writer's clock was wrong."""
    written = time_in(mail.header("date"))
    stamps = (time_in(value.rpartition(";")[2]) for value in reversed(mail.raw_values("received")))
    received = next(filter(None, stamps), None)
    return received if received and (not written or abs(written - received) > _HOUR / 2) else written


def time_in(text: str) -> float | None:
    """Return the time that a date states, or None if it is unreadable or impossible."""
    with suppress(ValueError, OverflowError):
        moment = parsedate_to_datetime(text[:100])
        seconds = (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
        if _EARLIEST < seconds < time() + _DAY:
            return seconds
    return None
