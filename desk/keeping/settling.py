"""Work that was in hand when a copy was made. It may have been done since, so none of it goes on unasked."""

from typing import NamedTuple

from django.utils import timezone

from campaign.models import Campaign
from desk.keeping.indexing import reindex
from desk.keeping.progress import Progress
from mailturns.actions.replies import unschedule
from mailturns.models import Draft, OutgoingMail, Seat

State = OutgoingMail.State

UNSCHEDULED = (
    "This reply was about to be sent when the backup or archive was made, and may have been sent since. "
    "Check before you send it again."
)


class Held(NamedTuple):
    mails: int = 0
    drafts: int = 0

    def __str__(self) -> str:
        mails = f"Unsent mail that waits for its referee to release it: {self.mails}."
        drafts = f"Replies that were about to be sent, and are drafts again: {self.drafts}."
        return " ".join(words for count, words in zip(self, (mails, drafts), strict=True) if count)


def settle(campaign: Campaign, progress: Progress) -> Held:
    campaign.outgoing.filter(state=State.QUEUED).update(state=State.RESTORED)
    campaign.outgoing.exclude(due_at=None, claimed=False).update(due_at=None, claimed=False)
    scheduled = Draft.objects.filter(turn__campaign=campaign).exclude(send_at=None)
    drafts = sum(unschedule(draft, UNSCHEDULED) for draft in scheduled)
    # The time that the copy lay on a shelf is not the players' silence, and earns no nudge.
    Seat.objects.filter(character__campaign=campaign).update(heard_at=timezone.now())
    reindex(campaign, progress)
    return Held(campaign.outgoing.filter(state=State.RESTORED).count(), drafts)
