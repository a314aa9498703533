"""Erasing a player's address. The story stays, as the campaign's own."""

import re
from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from campaign.access import is_referee, lock, unless_busy
from campaign.models import Campaign, Person
from mailturns.actions.players import leave
from mailturns.jobs import lanes
from mailturns.models import (
    Erasure,
    IncomingMail,
    KnownSender,
    OptOut,
    Original,
    OutgoingMail,
    Question,
    Seat,
    Submission,
    Token,
)
from traveller.errors import Refusal

ERASED = "[address erased]"
# The farewell mail gets this long to leave.
GRACE = timedelta(hours=1)


def campaigns_played(person: Person) -> QuerySet[Campaign]:
    """Those that hold this person's address as a present or former player's, and not as a referee's."""
    played = Token.objects.filter(person=person, part=None).values("character__campaign")
    seated = person.characters.values("campaign")
    return Campaign.objects.filter(Q(pk__in=played) | Q(pk__in=seated)).exclude(referees=person)


@transaction.atomic
def request_erasure(campaign: Campaign, person: Person, *, by: Person) -> None:
    """Give up all the person's characters here, and have the address erased once they have been told."""
    lock(campaign)
    if by != person and not is_referee(by, campaign):
        raise PermissionDenied("Only the player or their referee may have an address erased.")
    if is_referee(person, campaign):
        raise Refusal("That address referees this campaign, so it cannot be erased from it.")
    for character in campaign.characters.filter(player=person):
        leave(character, erasing=True, by=person)
    Erasure.objects.get_or_create(campaign=campaign, person=person)


def erase_due() -> None:
    for erasure in Erasure.objects.select_related("campaign", "person"):
        leaving = lanes.pending(OutgoingMail).filter(campaign=erasure.campaign, to=erasure.person.email)
        if erasure.asked_at < timezone.now() - GRACE or not leaving.exists():
            with unless_busy():
                _erase(erasure)


@transaction.atomic
def _erase(erasure: Erasure) -> None:
    campaign, person = erasure.campaign, erasure.person
    lock(campaign)
    is_back = is_referee(person, campaign) or campaign.characters.filter(player=person).exists()
    if not Erasure.objects.filter(pk=erasure.pk).delete()[0] or is_back:
        return
    known = KnownSender.objects.filter(campaign=campaign, person=person)
    addresses = [person.email, *known.values_list("address", flat=True)]
    pattern = re.compile(
        rf"(?<![\w.+-])(?:{'|'.join(map(re.escape, addresses))})(?![\w-]|\.\w)", re.IGNORECASE
    )
    tokens = Token.objects.filter(character__campaign=campaign, person=person)
    campaign.workings.filter(candidate__application__email__in=addresses, character=None).delete()
    campaign.applications.filter(email__in=addresses).delete()
    _delete_mail(campaign, addresses, pattern, tokens)
    for rows, fields in (
        (Submission.objects.filter(part__turn__campaign=campaign), ["text", "cut"]),
        (Question.objects.filter(character__campaign=campaign), ["text"]),
        (Seat.objects.filter(character__campaign=campaign), ["bounce", "standing_orders", "away_note"]),
        (campaign.letters.all(), ["text"]),
        (campaign.notes.all(), ["text"]),
        (campaign.incoming.all(), ["reason", "subject"]),
        (campaign.outgoing.all(), ["subject", "text", "html", "error"]),
    ):
        _blot(rows, fields, addresses, pattern)
    for links in (known, tokens, OptOut.objects.filter(campaign=campaign, person=person)):
        links.delete()
    if not (person.is_operator or person.refereeships.exists() or campaigns_played(person).exists()):
        _delete_mail(None, addresses, pattern, tokens)
        # The row stays, since it may be the author of replies in a campaign that they once refereed.
        person.email = f"erased-{person.pk}@erased.invalid"
        person.set_unusable_password()  # ends their sign-ins
        person.save()
        person.signinlink_set.all().delete()


def _delete_mail(
    campaign: Campaign | None, addresses: list[str], pattern: re.Pattern[str], tokens: QuerySet[Token]
) -> None:
    OutgoingMail.objects.filter(campaign=campaign, to__in=addresses).delete()
    # A bounce names the address too. Held mail of someone else's is theirs, and stays.
    reports = Original.objects.filter(mail__campaign=campaign, mail__stopped_by="is_bounce").iterator(20)
    naming = [report.pk for report in reports if pattern.search(bytes(report.raw).decode("latin-1"))]
    theirs = Q(sender__in=addresses) | Q(token__in=tokens) | Q(pk__in=naming)
    mails = IncomingMail.objects.filter(theirs, campaign=campaign)
    Submission.objects.filter(mail__in=mails).update(mail=None)
    mails.delete()


def _blot(rows: QuerySet, fields: list[str], addresses: list[str], pattern: re.Pattern[str]) -> None:
    naming = Q(*(Q(**{f"{field}__icontains": one}) for field in fields for one in addresses), _connector=Q.OR)
    for row in rows.filter(naming):
        for field in fields:
            limit = row._meta.get_field(field).max_length
            setattr(row, field, pattern.sub(ERASED, getattr(row, field))[:limit])
        row.save(update_fields=fields)
