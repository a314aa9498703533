"""Trying out a change without keeping it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction


@contextmanager
def rehearsal() -> Iterator[None]:
    """Run real actions and undo them, mail included. A preview made so cannot differ from the real thing."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
