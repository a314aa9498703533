"""What Xboat logs, and in what form. A log holds no token, sign-in secret or story text."""

import logging
import re
import traceback
from types import TracebackType
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.db.utils import OperationalError

from campaign.damage import damage_behind
from mailturns import tracing

# Reply tokens and mail codes; and the paths that hold a secret, which Django names when a page fails.
_SECRET = re.compile(
    r"(?<=\+)[a-z2-7]{24}(?=@)|(?<=xb-)[a-z2-7]{20}|(?:(?<=/signin/)|(?<=/unsubscribe/))[\w-]+", re.I
)
# These describe the machine or its set-up. Any other error may quote the text that it failed on.
_SAFE_TO_QUOTE = (OperationalError, ImproperlyConfigured, ImportError, ConnectionError, TimeoutError)


def _describe(error: BaseException) -> str:
    """Return an error's traceback and type, with its message only if that cannot quote a user's text."""
    words = str(error) if isinstance(error, _SAFE_TO_QUOTE) else getattr(error, "strerror", None)
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"{frames}{type(error).__module__}.{type(error).__qualname__}: {words or '(message withheld)'}"


class Discreet(logging.Formatter):
    """A formatter that blanks secrets, and tags each line with the mail that it is about."""

    def format(self, record: logging.LogRecord) -> str:
        mail = getattr(record, "mail", "") or tracing.followed()
        record.about = f"[{mail}] " if mail else ""
        record.exc_text = None  # another handler's rendering, with its messages
        return _SECRET.sub("…", super().format(record))

    def formatException(self, ei: tuple[object, BaseException | None, TracebackType | None]) -> str:
        chain, error = list[BaseException](), ei[1]
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ or error.__context__
        return "\nwhich led to:\n".join(map(_describe, reversed(chain)))


class DamageWatcher(logging.Handler):
    """A handler that notes damage to the database whenever a logged error shows some."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info:
            damage_behind(record.exc_info[1])


LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {"()": Discreet, "fmt": "%(asctime)s %(levelname)s %(name)s: %(about)s%(message)s"}
    },
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "discreet"},
        "damage": {"()": DamageWatcher},
    },
    "root": {"handlers": ["damage", "console"], "level": "WARNING"},
    "loggers": {
        tracing.logger.name: {"level": "INFO"},
        # Their warnings quote addresses and paths, and their lower levels whole mails.
        "django.request": {"level": "ERROR"},
        "mail.log": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
        # It quotes a failed task's error. `mailturns.tasks` logs the failure instead.
        "celery.app.trace": {"level": "CRITICAL"},
    },
}
