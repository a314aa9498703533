"""People, known by their mail address."""

from email.utils import getaddresses

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from campaign.models import Person
from traveller.errors import Refusal


def clean_address(typed: str) -> str:
    """Read one address, bare or as a mail client copies it: `Ana <ana@example.org>`."""
    found = getaddresses([typed.strip()]) if len(typed) <= 500 else []
    address = found[0][1].lower() if len(found) == 1 else ""
    try:
        validate_email(address)
    except ValidationError:
        address = ""
    is_erased = address.endswith("@erased.invalid")
    # It must stand as typed: the parser drops spaces, which could turn a typo into somebody else's address.
    if not address or address not in typed.lower() or len(address) > 254 or is_erased:
        shown = " ".join(typed[:80].split())
        raise Refusal(f"“{shown}” is not a mail address. Give one, like ana@example.org.")
    return address


def person_at(address: str) -> Person:
    """Return the person with this address, and create them if there is none."""
    return Person.objects.get_or_create(email=clean_address(address))[0]
