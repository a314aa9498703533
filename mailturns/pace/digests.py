"""One mail a day in place of one a submission, at the referee's own hour."""

from django.db import transaction

from campaign.access import lock, unless_busy
from campaign.models import Refereeship
from mailturns.outbox import to_referees
from mailturns.queue import awaiting_referee, decisions


def send_digests() -> None:
    """Send each digest whose hour has come today. If Xboat was off at that hour, it goes late."""
    readers = Refereeship.objects.filter(hears=Refereeship.Hears.DIGEST)
    for referee in readers.select_related("person", "campaign"):
        now = referee.person.now()
        if now.hour < referee.digest_hour or referee.digest_day == now.date() or referee.is_away:
            continue
        with unless_busy(), transaction.atomic():
            lock(referee.campaign)
            still_due = Refereeship.objects.filter(pk=referee.pk, digest_day=referee.digest_day)
            if still_due.update(digest_day=now.date()):
                turns, open_matters = awaiting_referee(referee.campaign), decisions(referee.campaign)
                if turns or open_matters:
                    to_referees.digest(referee, turns, open_matters)
