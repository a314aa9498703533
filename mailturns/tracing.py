"""Follows a mail through the log by one id.

An incoming mail is `in-N`, and so is all that is sent in answer to it. Mail that answers none is `out-N`.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from django.db import transaction

logger = logging.getLogger("xboat.mail")


class LogId(NamedTuple):
    incoming: int | None
    outgoing: int | None = None

    def __str__(self) -> str:
        return f"in-{self.incoming}" if self.incoming else f"out-{self.outgoing}"


_followed = ContextVar[LogId | None]("followed", default=None)


def followed() -> LogId | None:
    return _followed.get()


@contextmanager
def following(mail: LogId | None) -> Iterator[None]:
    """Put the mail's id on every line that this thread logs in the block, whichever library writes it."""
    before = _followed.set(mail)
    try:
        yield
    finally:
        _followed.reset(before)


def note(mail: LogId, step: str) -> None:
    """Log a step once it is committed. Give only states, kinds and numbers: never anyone's words."""
    transaction.on_commit(lambda: logger.info(step, extra={"mail": mail}))
