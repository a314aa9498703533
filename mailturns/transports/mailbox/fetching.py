"""Fetches once: reads the new headers in each folder, then stores the game's mail in order of arrival."""

import logging
from contextlib import suppress
from datetime import date, timedelta

from django.utils import timezone

from mailturns.intake.accepting import accept, refuse_as_too_large
from mailturns.intake.rereading import came_before_a_restore
from mailturns.models import Folder, Original, OutgoingMail
from mailturns.probes import settle_round_trip
from mailturns.reading import MAX_BYTES, read_headers
from mailturns.transports.mailbox.answers import MailInfo
from mailturns.transports.mailbox.session import (
    Declined,
    MailboxError,
    MailHead,
    OpenFolder,
    Session,
    connected,
)
from mailturns.transports.mailbox.sorting import Whose, envelope_of, quotes_our_mail, whose
from mailturns.transports.mailbox.state import Claim, ClaimLost, mailbox_at

logger = logging.getLogger(__name__)

BATCH = 200
# How much of an oversized mail is read, to learn whether it is the game's.
GLIMPSE = 256 * 1024


def fetch(url: str) -> bool:
    """Fetch new mail. Return False if another worker is at it. A server's failure is saved in `Mailbox`."""
    claim, started = Claim(mailbox_at(url)), timezone.now()
    if not claim.take():
        return False
    with suppress(ClaimLost):
        try:
            claim.renew()
            with connected(url) as session:
                _Fetch(session, claim).run()
        except MailboxError as error:
            if str(error) != claim.mailbox.error:
                logger.warning("Mail was not fetched. %s", error)
            claim.fail(str(error))
        except ClaimLost:
            raise
        except BaseException:
            claim.fail("The fetch was cut short in Xboat itself. The log has the cause.")
            raise
        else:
            # Record when it started, since the computer may have slept in the middle of it.
            claim.succeed(started)
            settle_round_trip()
    return True


def _first_possible_day() -> date:
    """Return the day before Xboat's first mail. The day's margin is for the server's time zone."""
    first = OutgoingMail.objects.order_by("id").values_list("queued_at", flat=True).first()
    return ((first or timezone.now()) - timedelta(days=1)).date()


class _Fetch:
    def __init__(self, session: Session, claim: Claim) -> None:
        self.session, self.claim = session, claim
        self.found: list[tuple[MailHead, Whose]] = []
        self.tops: dict[OpenFolder, int] = {}
        self.unstored: dict[OpenFolder, set[int]] = {}

    def run(self) -> None:
        """Store the game's mail from every folder. If the server declines any, go on and raise later."""
        declined = []
        for name in self.session.folders():
            try:
                self.look_in(self.session.open(name))
            except Declined as refusal:
                declined.append(refusal)
        for mail, owner in sorted(self.found, key=lambda found: found[0].arrived):
            self.claim.renew()
            try:
                store(self.session, mail, owner)
            except Declined as refusal:
                declined.append(refusal)
            else:
                self.unstored[mail.folder].discard(mail.uid)
                self.advance(mail.folder)
        if declined:
            raise declined[0]

    def look_in(self, folder: OpenFolder) -> None:
        known = self.claim.mailbox.folders.filter(name=folder.name, uid_validity=folder.uid_validity).first()
        after = known.last_uid if known else 0
        listed: dict[int, MailInfo | None] = {}
        for batch in self.session.listing(after=after):
            self.claim.renew()
            listed |= batch
        # A flood of new UIDs is probably old mail that was moved here.
        since = _first_possible_day() if not known or len(listed) > BATCH else None
        wanted = [uid for uid, entry in listed.items() if entry and entry.is_wanted(since)]
        unread = {*wanted, *(uid for uid, entry in listed.items() if entry is None)}
        found = []
        for start in range(0, len(wanted), BATCH):
            self.claim.renew()
            heads = self.session.heads(wanted[start : start + BATCH])
            unread -= {mail.uid for mail in heads}
            found += [(mail, owner) for mail in heads if (owner := whose(mail.head)) != Whose.PERSONAL]
        self.found += found
        self.tops[folder] = max(listed, default=after)
        self.unstored[folder] = unread | {mail.uid for mail, _ in found}
        if not known or listed:
            self.advance(folder)
        if unread:
            self.session.confirm_gone(min(unread))

    def advance(self, folder: OpenFolder) -> None:
        """Save the folder's last UID that was dealt with. It never passes an unread or unstored mail."""
        last_uid = min(self.unstored[folder], default=self.tops[folder] + 1) - 1
        cursor = {"uid_validity": folder.uid_validity, "last_uid": last_uid}
        Folder.objects.update_or_create(mailbox=self.claim.mailbox, name=folder.name, defaults=cursor)


def store(session: Session, mail: MailHead, owner: Whose) -> None:
    """Download a mail and pass it to the intake, unless it is stored already or is personal."""
    fits = mail.size <= MAX_BYTES
    if fits:
        raw = session.download(mail)
    else:
        raw = session.download(mail, first=GLIMPSE) if owner == Whose.UNSURE else mail.head
    if not raw or (owner == Whose.UNSURE and not quotes_our_mail(raw)):
        return
    envelope_to, is_reread = envelope_of(mail.head), came_before_a_restore(mail.arrived)
    # Some servers only estimate the size.
    if fits and len(raw) <= MAX_BYTES:
        if not _is_stored(raw):
            accept(raw, envelope_to, received_at=mail.arrived, is_reread=is_reread)
    elif not _is_stored(mail.head):
        whole_is = f"All of it is in the mailbox, in {mail.folder.name}."
        refuse_as_too_large(mail.head, envelope_to, whole_is, received_at=mail.arrived, is_reread=is_reread)


def _is_stored(raw: bytes) -> bool:
    """Whether these bytes are stored. A mail turns up again if it is moved, copied or renumbered."""
    headers = read_headers(raw)
    alike = Original.objects.filter(mail__sender=headers.sender[:254], mail__message_id=headers.message_id)
    return alike.filter(raw=raw).exists()
