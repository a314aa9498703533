"""One fetch: read the new headers of each folder, then store the game's mail in order of arrival."""

import logging
from contextlib import suppress
from datetime import date, timedelta

from django.utils import timezone

from mailturns.models import Folder, OutgoingMail
from mailturns.probes.plus_addresses import settle_round_trip
from mailturns.transports.mailbox.answers import Entry
from mailturns.transports.mailbox.session import Declined, Listed, MailboxError, Opened, Session, connected
from mailturns.transports.mailbox.sorting import Whose, whose
from mailturns.transports.mailbox.state import Claim, ClaimLost, mailbox_at
from mailturns.transports.mailbox.storing import store

logger = logging.getLogger(__name__)

BATCH = 200


def fetch(url: str) -> bool:
    """False if another worker is fetching. A failure is kept in the mailbox's row, not raised."""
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
            # As of its start, since the laptop may have slept in the middle.
            claim.succeed(started)
            settle_round_trip()
    return True


def _first_possible_day() -> date:
    """Nothing for the game is older than our first mail. A mail's date is in the server's own zone."""
    first = OutgoingMail.objects.order_by("id").values_list("queued_at", flat=True).first()
    return ((first or timezone.now()) - timedelta(days=1)).date()


class _Fetch:
    def __init__(self, session: Session, claim: Claim) -> None:
        self.session, self.claim = session, claim
        self.found: list[tuple[Listed, Whose]] = []
        self.tops: dict[Opened, int] = {}
        self.unstored: dict[Opened, set[int]] = {}

    def run(self) -> None:
        """A folder or a mail that the server will not give up holds back no other."""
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

    def look_in(self, folder: Opened) -> None:
        known = self.claim.mailbox.folders.filter(name=folder.name, uid_validity=folder.uid_validity).first()
        after = known.last_uid if known else 0
        listed: dict[int, Entry | None] = {}
        for batch in self.session.listing(after=after):
            self.claim.renew()
            listed |= batch
        # A flood of new numbers is old mail that was moved here.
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

    def advance(self, folder: Opened) -> None:
        """Move the cursor, never past a mail that is yet to be read or stored."""
        last_uid = min(self.unstored[folder], default=self.tops[folder] + 1) - 1
        cursor = {"uid_validity": folder.uid_validity, "last_uid": last_uid}
        Folder.objects.update_or_create(mailbox=self.claim.mailbox, name=folder.name, defaults=cursor)
