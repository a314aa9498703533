"""Values from a query or a form, read leniently: what cannot be used counts as not given."""

from contextlib import suppress
from uuid import UUID

from django.http import QueryDict


def tidy(text: str) -> str:
    """Return the text with plain line ends, no NUL, and no space around it."""
    return text.replace("\r\n", "\n").replace("\0", "").strip()


def typed(data: QueryDict, name: str) -> str:
    return tidy(data.get(name, ""))


def number(text: str) -> int:
    """Return the text as an id or a count, or 0 if it is not one."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 19 else 0


def ids(data: QueryDict, name: str) -> frozenset[int]:
    return frozenset(filter(None, map(number, data.getlist(name))))


def key_in(data: QueryDict, name: str) -> UUID | None:
    with suppress(ValueError):
        return UUID(data.get(name, ""))
    return None
