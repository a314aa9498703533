"""Sign-in links. Only a digest is stored, so a copy of this table signs nobody in."""

import hashlib
import secrets
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from campaign.models import Person, SignInLink
from campaign.people import person_at
from traveller.errors import Refusal

MAILED_LIFE = timedelta(hours=1)
CONSOLE_LIFE = timedelta(days=1)


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def new_link(person: Person | None, life: timedelta) -> str:
    """Store a link and return its secret. With no person, the link is for the site's operator."""
    secret = secrets.token_urlsafe(24)
    SignInLink.objects.filter(expires_at__lt=timezone.now()).delete()
    SignInLink.objects.create(digest=_digest(secret), person=person, expires_at=timezone.now() + life)
    return secret


def may_sign_in(person: Person) -> bool:
    """Return False for the demo's made-up people once the site is public, and True for all others."""
    return not (person.is_demo and settings.XBOAT_IS_PUBLIC)


def find_link(secret: str) -> SignInLink | None:
    link = SignInLink.objects.filter(digest=_digest(secret), expires_at__gt=timezone.now()).first()
    return None if link and link.person and not may_sign_in(link.person) else link


def person_for(link: SignInLink) -> Person | None:
    """Return whom the link signs in, or None for the operator's link while there is no operator yet."""
    return link.person or Person.objects.filter(is_operator=True).order_by("id").first()


@transaction.atomic
def use_link(link: SignInLink, *, first_operator: str = "") -> Person:
    """Use the link up and return its person. A site with no operator gets `first_operator` as one."""
    if not SignInLink.objects.filter(pk=link.pk).delete()[0]:
        raise Refusal("This link has been used already.")
    person = person_for(link)
    if person is None:
        person = person_at(first_operator)
        person.is_operator = True
        person.save(update_fields=["is_operator"])
    return person
