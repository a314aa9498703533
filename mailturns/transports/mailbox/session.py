"""A read-only IMAP connection. Every failure is raised as a `MailboxError` in plain words."""

import imaplib
import ssl
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date, datetime
from itertools import pairwise
from typing import Any
from urllib.parse import unquote, urlsplit

from imap_tools import BaseMailBox, MailBox, MailBoxStartTls, MailBoxUnencrypted
from imap_tools.errors import UnexpectedCommandStatusError

from mailturns.certificates import tls_context
from mailturns.setup import without_password
from mailturns.transports.mailbox.answers import MailInfo, arrival_in, entries_in, item, uid_in
from mailturns.transports.mailbox.folders import uses_of, worth_reading

TIMEOUT_SECONDS = 30
LISTED_AT_ONCE = 2000


class MailboxError(Exception):
    """A failure of the mailbox. `str()` is a sentence for the referee, and never holds the password."""


class Declined(MailboxError):
    """The server refused one command, and may still obey others."""


class Untrusted(MailboxError):
    """The server's certificate could not be verified, so it was told no password."""


@dataclass(frozen=True)
class OpenFolder:
    name: str
    uid_validity: int
    top_uid: int


@dataclass(frozen=True)
class MailHead:
    """A mail of which only the headers have been read."""

    folder: OpenFolder
    uid: int
    arrived: datetime
    size: int
    head: bytes


def _dial(url: str) -> BaseMailBox:
    parts = urlsplit(url)
    host = parts.hostname or ""
    if parts.scheme == "imap":
        return MailBoxUnencrypted(host, parts.port or 143, TIMEOUT_SECONDS)
    kind, port = (MailBox, 993) if parts.scheme == "imaps" else (MailBoxStartTls, 143)
    # Without a context, imap-tools takes any certificate.
    return kind(host, parts.port or port, TIMEOUT_SECONDS, ssl_context=tls_context())


def _words(said: object) -> str:
    if isinstance(said, list | tuple):
        return " ".join(map(_words, filter(None, said)))
    return said.decode(errors="replace") if isinstance(said, bytes) else str(said)


@contextmanager
def _explained(url: str, what: str) -> Iterator[None]:
    """Turn any failure inside the block into a `MailboxError` that says it happened during `what`."""

    def error(kind: type[MailboxError], verb: str, said: object) -> MailboxError:
        words = " ".join(without_password(_words(said), url).replace("\0", "").split())
        return kind(f"{urlsplit(url).hostname} {verb}: {words[:500]}")

    try:
        yield
    except UnexpectedCommandStatusError as refusal:
        raise error(Declined, f"refused {what}", refusal.command_result[1]) from None
    except ssl.SSLCertVerificationError as doubt:
        raise error(Untrusted, "has a certificate that is not trusted", doubt.verify_message) from None
    except (OSError, ValueError, imaplib.IMAP4.error) as fault:
        raise error(MailboxError, f"failed during {what}", fault) from None


class Session:
    def __init__(self, box: BaseMailBox, url: str) -> None:
        self._box, self._url = box, url
        self._open: OpenFolder | None = None

    def folders(self) -> list[str]:
        with _explained(self._url, "the listing of folders"):
            return worth_reading(self._box.folder.list())

    def folder_uses(self) -> dict[str, str]:
        """Return the name of every folder, with its special use, such as "sent", or ""."""
        with _explained(self._url, "the listing of folders"):
            return uses_of(self._box.folder.list())

    def open(self, name: str) -> OpenFolder:
        self._open = None
        with _explained(self._url, f"the opening of {name}"):
            self._box.folder.set(name, readonly=True)
            validity, following = (
                int(self._box.client.response(code)[1][-1] or 1) for code in ("UIDVALIDITY", "UIDNEXT")
            )
        self._open = OpenFolder(name, validity, following - 1)
        return self._open

    def listing(self, *, after: int) -> Iterator[dict[int, MailInfo | None]]:
        """Yield the open folder's mail above this UID in batches, with None for one that was not described.

        A search can miss a new mail, so it only divides the work. Each batch asks for a whole range of UIDs.
        """
        assert self._open is not None
        with _explained(self._url, "a search"):
            # `n:*` includes the last mail even when that is below n.
            found = sorted(uid for uid in map(int, self._box.uids(f"UID {after + 1}:*")) if uid > after)
        ends = {after, *found[LISTED_AT_ONCE - 1 :: LISTED_AT_ONCE], max(after, self._open.top_uid, *found)}
        # Gmail's All Mail holds the drafts too, known only by a label.
        labels = " X-GM-LABELS" if "X-GM-EXT-1" in self._box.client.capabilities else ""
        for low, high in pairwise(sorted(ends)):
            with _explained(self._url, "the listing of mail"):
                answer = self._ask(f"{low + 1}:{high}", f"INTERNALDATE FLAGS{labels}")
                entries = {entry.uid: entry for entry in entries_in(answer)}
            uids = sorted({uid for uid in [*found, *entries] if low < uid <= high})
            yield {uid: entries.get(uid) for uid in uids}

    def uids(self, *, after: int, since: date | None = None) -> list[int]:
        """List the open folder's mail above this UID, less drafts and what arrived before `since`."""
        return [
            uid
            for batch in self.listing(after=after)
            for uid, entry in batch.items()
            if entry is None or entry.is_wanted(since)
        ]

    def confirm_gone(self, uid: int) -> None:
        """Raise `Declined` if a mail that the server did not hand over is still in the open folder."""
        assert self._open is not None
        if uid in self.uids(after=uid - 1):
            host, folder = urlsplit(self._url).hostname, self._open.name
            raise Declined(f"{host} lists mail {uid} in {folder}, but did not hand it over.")

    def heads(self, uids: Sequence[int]) -> list[MailHead]:
        assert self._open is not None
        with _explained(self._url, "the reading of headers"):
            return [
                MailHead(
                    self._open,
                    uid=uid_in(items),
                    arrived=arrival_in(items),
                    size=int(item(rb"RFC822\.SIZE (\d+)", items)),
                    head=head,
                )
                for items, head in self._fetch(uids, "INTERNALDATE RFC822.SIZE BODY.PEEK[HEADER]")
            ]

    def download(self, mail: MailHead, *, first: int | None = None) -> bytes | None:
        """Return the mail as it arrived, or only its first bytes. Return None if it was moved or deleted."""
        if self._open != mail.folder:
            if self.open(mail.folder.name).uid_validity != mail.folder.uid_validity:
                raise MailboxError(f"The server renumbered {mail.folder.name} while it was being read.")
            self._open = mail.folder
        with _explained(self._url, f"the download of mail {mail.uid} in {mail.folder.name}"):
            found = self._fetch([mail.uid], f"BODY.PEEK[]<0.{first}>" if first else "BODY.PEEK[]")
        if not found:
            self.confirm_gone(mail.uid)
        return found[0][1] if found else None

    def _fetch(self, uids: Sequence[int], items: str) -> list[tuple[bytes, bytes]]:
        """Return a pair for each mail: its short items, such as its UID, and its text."""
        answer = self._ask(",".join(map(str, uids)), items)
        # A server may put the short items on either side of the text.
        return [(piece[0] + rest, piece[1]) for piece, rest in pairwise(answer) if isinstance(piece, tuple)]

    def _ask(self, uids: str, items: str) -> list[Any]:
        result = self._box.client.uid("FETCH", uids, f"(UID {items})")
        if result[0] != "OK":
            self._box.client.response("FETCH")  # or imaplib would add these to the next answer
            raise UnexpectedCommandStatusError(result, "OK")
        return result[1]


@contextmanager
def connected(url: str) -> Iterator[Session]:
    parts = urlsplit(url)
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    with _explained(url, "the connection"):
        box = _dial(url)
    try:
        with _explained(url, "the login"):
            is_plain = (user + password).isascii() and (user + password).isprintable()
            (box.login if is_plain else box.login_utf8)(user, password, initial_folder=None)
        yield Session(box, url)
        with suppress(MailboxError), _explained(url, "the logout"):
            box.logout()
    finally:
        with suppress(OSError):
            box.client.shutdown()
