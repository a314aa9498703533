"""Addresses that are spelt differently and reach one inbox.

Gmail ignores the dots in a name and whatever follows a plus, and has two domains. Other services differ, so
their addresses are compared as they stand.
"""

import re

from django.db.models import Q

_GMAIL = re.compile(r"([a-z0-9.]{1,64})(?:\+[^@]*)?@(?:gmail|googlemail)\.com")


def _gmail_name(address: str) -> str:
    match = _GMAIL.fullmatch(address)
    return match[1].replace(".", "") if match else ""


def is_same_inbox(one: str, other: str) -> bool:
    return (_gmail_name(one) or one) == (_gmail_name(other) or other)


def same_inbox_as(address: str, field: str) -> Q:
    """Return a filter for the rows whose `field` reaches the same inbox as this address."""
    if not (name := _gmail_name(address)):
        return Q(**{field: address})
    dotted = r"\.?".join(name)
    return Q(**{f"{field}__regex": rf"^{dotted}(\+[^@]*)?@(gmail|googlemail)\.com$"})
