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


def inbox_of(address: str) -> str:
    """Return the one spelling that stands for all the spellings of this address."""
    return f"{name}@gmail.com" if (name := _gmail_name(address)) else address


def is_same_inbox(one: str, other: str) -> bool:
    return inbox_of(one) == inbox_of(other)


def same_inbox_as(address: str, field: str) -> Q:
    """Return a filter for the rows whose `field` reaches the same inbox as this address."""
    if not (name := _gmail_name(address)):
        return Q(**{field: address})
    dotted = r"\.?".join(name)
    return Q(**{f"{field}__regex": rf"^{dotted}(\+[^@]*)?@(gmail|googlemail)\.com$"})
