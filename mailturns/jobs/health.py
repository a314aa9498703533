"""What /healthz reports. Anyone may ask, so it holds no name, count or server's words."""

from contextlib import suppress
from typing import Any

from django.conf import settings
from django.db import Error
from django.db.models import Min
from django.utils import timezone

from mailturns.jobs import lanes
from mailturns.models import IncomingMail, Job, OutgoingMail

BROKER_SECONDS = 2


def _broker_answers() -> bool:
    from redis import Redis, RedisError  # a site with no broker is spared the import

    patience: dict[str, Any] = {"socket_timeout": BROKER_SECONDS, "socket_connect_timeout": BROKER_SECONDS}
    try:
        with Redis.from_url(settings.CELERY_BROKER_URL, retry=None, **patience) as broker:
            return bool(broker.ping())
    except RedisError:
        return False


def _longest_wait(model: type[Job], since: str) -> int:
    oldest = lanes.pending(model).aggregate(oldest=Min(since))["oldest"]
    return max(0, int((timezone.now() - oldest).total_seconds())) if oldest else 0


def health() -> dict[str, Any]:
    """Old mail leaves it ok: a restart of the pages would not help, nor would taking them out of service."""
    unprocessed = unsent = None
    with suppress(Error):
        unprocessed = _longest_wait(IncomingMail, "stored_at")
        unsent = _longest_wait(OutgoingMail, "queued_at")
    database = unsent is not None
    broker = _broker_answers() if settings.CELERY_BROKER_URL else None
    return {
        "ok": database and broker is not False,
        "database": database,
        "broker": broker,
        "oldest_unprocessed_seconds": unprocessed,
        "oldest_unsent_seconds": unsent,
    }
