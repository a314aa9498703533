"""Old mail in folders or labels of the connected mailbox. Nothing there is marked, moved or deleted."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from django.utils import timezone

from campaign.progress import Progress
from mailturns.setup import mail_setup
from mailturns.transports.mailbox.session import MailboxError, MailHead, OpenFolder, Session, connected
from traveller.errors import Refusal

from .found import Found, Place

_HEADS_AT_ONCE = 200


@contextmanager
def mailbox_session() -> Iterator[Session]:
    if not (url := mail_setup().imap_url):
        raise Refusal("No mailbox is connected. Connect one first, or export the mail as a file.")
    try:
        with connected(url) as session:
            yield session
    except MailboxError as error:
        raise Refusal(str(error)) from None


def mailbox_folders() -> list[str]:
    """Return the names of the connected mailbox's folders, or of its labels at Gmail."""
    with mailbox_session() as session:
        return list(session.folder_uses())


@dataclass(frozen=True)
class MailboxFolders:
    """A source of old mail. The referee's answers in the same threads are fetched from Sent as well."""

    names: Sequence[str]

    def scan(self, scratch: Path, progress: Progress) -> Iterator[Found]:
        with mailbox_session() as session:
            uses = session.folder_uses()
            if missing := [name for name in self.names if name not in uses]:
                raise Refusal(f"The mailbox has no folder “{missing[0]}”. It has: {', '.join(uses)}.")
            for name, use in uses.items():
                if name in self.names or use == "sent":
                    yield from self._scan_folder(session, name, use, progress)

    def _scan_folder(self, session: Session, name: str, use: str, progress: Progress) -> Iterator[Found]:
        folder = session.open(name)
        listed = {uid: info for batch in session.listing(after=0) for uid, info in batch.items()}
        uids = list(listed)
        progress.begin(f"Looking through {name}", len(uids))
        for first in range(0, len(uids), _HEADS_AT_ONCE):
            for mail in session.heads(uids[first : first + _HEADS_AT_ONCE]):
                info = listed.get(mail.uid)
                yield Found(
                    Place("imap", name, mail.uid, mail.size, folder.uid_validity),
                    f"{name}, mail {mail.uid}",
                    mail.head,
                    mail.arrived.timestamp(),
                    folder=f"{use}/{name}".replace(".", "/"),  # Some servers have INBOX.Drafts.
                    is_draft=bool(info and info.is_draft),
                    is_deleted=bool(info and info.is_deleted),
                    is_extra=name not in self.names,
                )
                progress.advance()


def download(session: Session, place: Place) -> bytes | None:
    """Return the mail, or None if it is no longer there."""
    folder = OpenFolder(place.name, place.uid_validity, top_uid=0)
    return session.download(MailHead(folder, place.start, timezone.now(), place.size, head=b""))
