"""Rate limits, counted in the database so that every process and host shares them."""

from dataclasses import dataclass
from datetime import timedelta
from math import ceil

from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac

from campaign.models import Tally
from traveller.errors import Refusal
from traveller.figures import counted

HOUR = timedelta(hours=1)


class TooMany(Refusal):
    """A rate limit has been reached. `seconds` is how long to wait."""

    def __init__(self, what: str, wait: timedelta) -> None:
        self.seconds = max(1, ceil(wait.total_seconds()))
        super().__init__(f"Too many {what}. Try again in {counted(ceil(self.seconds / 60), 'minute')}.")


@dataclass(frozen=True)
class HourlyLimit:
    """A limit of `most` tries an hour for each spender, such as an address, counted from their first."""

    most: int
    what: str

    def spend(self, spender: str) -> None:
        """Count one try, or raise TooMany. Call it outside a transaction, whose rollback would undo it."""
        # A keyed hash, so that the table holds no address and none can be guessed from it.
        key, now = salted_hmac(self.what, spender, algorithm="sha256").hexdigest(), timezone.now()
        tally = Tally.objects.filter(key=key, expires_at__gt=now).first()
        if tally is None:
            Tally.objects.filter(expires_at__lte=now).delete()
            tally = Tally.objects.get_or_create(key=key, defaults={"expires_at": now + HOUR})[0]
        unspent = Tally.objects.filter(pk=tally.pk, count__lt=self.most)
        # A flood is turned away by the read, and takes no write lock.
        if tally.count >= self.most or not unspent.update(count=F("count") + 1):
            raise TooMany(self.what, tally.expires_at - now)
