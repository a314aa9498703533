"""Builds the report at /healthz. Anyone may ask, so it holds no path, game's name or server's words."""

from typing import Any

from django.conf import settings
from django.db import Error
from django.db.models import Min
from django.utils import timezone

from campaign.damage import damage_behind, describe, find_damage, how_to_mend, known_damage
from campaign.site_problems import site_problems
from mailturns.jobs import lanes
from mailturns.models import IncomingMail, Job, OutgoingMail

BROKER_SECONDS = 2


def _broker_answers() -> bool:
    from redis import Redis, RedisError  # a site with no broker is spared the import

    timeouts: dict[str, Any] = {"socket_timeout": BROKER_SECONDS, "socket_connect_timeout": BROKER_SECONDS}
    try:
        with Redis.from_url(settings.CELERY_BROKER_URL, retry=None, **timeouts) as broker:
            return bool(broker.ping())
    except RedisError:
        return False


def _longest_wait(model: type[Job], since: str) -> int:
    oldest = lanes.pending(model).aggregate(oldest=Min(since))["oldest"]
    return max(0, int((timezone.now() - oldest).total_seconds())) if oldest else 0


def health() -> dict[str, Any]:
    """Return the report. Old mail does not make "ok" false, since a restart would not help."""
    unprocessed = unsent = None
    try:
        if not find_damage():
            unprocessed = _longest_wait(IncomingMail, "stored_at")
            unsent = _longest_wait(OutgoingMail, "queued_at")
    except Error as error:
        damage_behind(error)
    database = unsent is not None
    broker = _broker_answers() if settings.CELERY_BROKER_URL else None
    problems = site_problems()
    words = {problem.name: problem.summary for problem in problems}
    if cause := known_damage():
        words["database"] = f"{describe(cause)} {how_to_mend(with_paths=False)}"
    return {
        "ok": database and broker is not False and all(problem.is_only_a_warning for problem in problems),
        "database": database,
        "broker": broker,
        "oldest_unprocessed_seconds": unprocessed,
        "oldest_unsent_seconds": unsent,
        **({"problems": words} if words else {}),
    }
