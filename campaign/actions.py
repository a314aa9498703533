"""Creating, finding and changing a campaign and its snippets."""

import re
from collections.abc import Collection
from itertools import chain, count

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils.text import slugify

from campaign.access import lock_as_referee, may_create_campaign
from campaign.models import Campaign, Person, Refereeship, Snippet
from campaign.people import person_at
from traveller.calendar import DEFAULT_START
from traveller.errors import Refusal
from traveller.names import clean_name
from traveller.rule_sets import OPTIONAL

_SLUG = re.compile(r"[a-z0-9][a-z0-9_-]{0,49}")


@transaction.atomic
def create_campaign(
    slug: str,
    *,
    referee: str,
    name: str = "",
    start_date: int = DEFAULT_START,
    receipts: str = Campaign.Receipts.EACH,
    by: Person | None,
) -> Campaign:
    """Create a campaign with one referee. `by` is None for a command or script, which may do anything."""
    if by is not None and not may_create_campaign(by):
        raise PermissionDenied("Only a referee or the site's operator may create a campaign.")
    slug = slug.lower()
    if not _SLUG.fullmatch(slug):
        raise Refusal(
            f"“{slug[:60]}” cannot be a campaign's short name. Use up to 50 letters, digits and hyphens."
        )
    person = person_at(referee)
    campaign, created = Campaign.objects.get_or_create(
        slug=slug,
        defaults={
            "name": clean_name(name or re.sub(r"[-_]", " ", slug).title()),
            "start_date": start_date,
            "receipts": receipts,
            "is_demo": person.is_demo,
        },
    )
    if not created:
        raise Refusal(f"The short name “{slug}” is taken. Choose another.")
    Refereeship.objects.create(campaign=campaign, person=person)
    return campaign


def short_name_for(name: str) -> str:
    """Make a short name from a campaign's name. Number it if a campaign of another name has it."""
    stem = slugify(name)[:50] or "campaign"
    choices = chain([stem], (f"{stem[:44]}-{number}" for number in count(2)))
    others = Campaign.objects.exclude(name=clean_name(name))
    slug = next(slug for slug in choices if not others.filter(slug=slug).exists())
    if Campaign.objects.filter(slug=slug).exists():
        raise Refusal(f"The name “{name}” is taken. To use it again, give this campaign a short name too.")
    return slug


@transaction.atomic
def change_campaign(campaign: Campaign, *, name: str, pace_days: int, by: Person) -> None:
    lock_as_referee(campaign, by)
    campaign.name, campaign.pace_days = clean_name(name), pace_days
    campaign.save(update_fields=["name", "pace_days"])


@transaction.atomic
def choose_rule_sets(campaign: Campaign, *, used: Collection[str], by: Person) -> None:
    """Switch off every optional group of rules but these. Rolls, forms and tables stay as they are."""
    lock_as_referee(campaign, by)
    campaign.rules_off = "\n".join(name for name in OPTIONAL if name not in used)
    campaign.save(update_fields=["rules_off"])


@transaction.atomic
def save_snippet(campaign: Campaign, *, name: str, text: str, by: Person) -> None:
    lock_as_referee(campaign, by)
    campaign.snippets.update_or_create(name=clean_name(name), defaults={"text": text})


@transaction.atomic
def delete_snippet(snippet: Snippet, *, by: Person) -> None:
    lock_as_referee(snippet.campaign, by)
    snippet.delete()


def campaign_named(slug: str) -> Campaign:
    campaign = Campaign.objects.filter(slug=slug.lower()).first() if _SLUG.fullmatch(slug.lower()) else None
    if campaign is None:
        known = ", ".join(Campaign.objects.order_by("slug").values_list("slug", flat=True)[:20])
        hint = f"There are: {known}." if known else "Create one with `xboat campaign new`."
        raise Refusal(f"There is no campaign “{slug}”. {hint}")
    return campaign
