"""Reads a whole mail from where the survey found it."""

from contextlib import ExitStack
from pathlib import Path

from mailturns.reading import MAX_BYTES, ParsedMail
from mailturns.transports.mailbox.session import Declined, Session
from traveller.errors import Refusal

from .files import read_from_file
from .folders import download, mailbox_session
from .found import Place
from .threads import digest


class Unreadable(Exception):
    """One mail cannot be read. `str()` says why."""


class Fetcher(ExitStack):
    """A context in which to read mails. One from the mailbox is downloaded once, to the scratch folder."""

    def __init__(self, scratch: Path) -> None:
        super().__init__()
        self._scratch = scratch
        self._session: Session | None = None

    def parsed(self, place: Place) -> ParsedMail:
        """Parse a mail. A bad mail raises `Unreadable` or `OverLimit`, and a bad source `Refusal`."""
        if place.size > MAX_BYTES:
            raise Unreadable(f"It is larger than {MAX_BYTES // 2**20} MB, which is the limit.")
        try:
            read = self._downloaded if place.kind == "imap" else read_from_file
            return ParsedMail(read(place))
        except OSError as error:
            raise Refusal(f"The mail can no longer be read: {error.strerror}. Start again.") from None

    def _downloaded(self, place: Place) -> bytes:
        copy = self._scratch / f"mail-{digest(repr(place))}"
        if not copy.exists():
            self._session = self._session or self.enter_context(mailbox_session())
            try:
                raw = download(self._session, place)
            except Declined as refusal:
                raise Unreadable(str(refusal)) from None
            if raw is None:
                raise Unreadable("It is no longer in the mailbox.")
            part = copy.with_suffix(".part")
            part.write_bytes(raw)
            part.replace(copy)
        return copy.read_bytes()
