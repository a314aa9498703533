"""Erasing a player's address. The story stays, as the campaign's own."""

from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Max, Q, QuerySet
from django.utils import timezone

from campaign.access import is_referee, lock, unless_busy
from campaign.models import Campaign, Person
from mailturns.actions.players import leave
from mailturns.erasing import Blotter, Leaver, has_a_part
from mailturns.jobs import lanes
from mailturns.models import Erasure, KnownSender, OptOut, Original, OutgoingMail, Submission, Token
from traveller.errors import Refusal

# The farewell mail gets this long to leave.
GRACE = timedelta(hours=1)


def campaigns_played(person: Person) -> QuerySet[Campaign]:
    """Return the campaigns in which this person plays or has played, and is not a referee."""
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
                _erase(erasure, after=_blot_stored_mail(erasure))


def _blot_stored_mail(erasure: Erasure) -> int:
    """Blot the address in other people's originals, and return the id of the last mail that was looked at.

    This may take minutes in a large campaign, so it is done before the campaign is locked.
    """
    campaign = erasure.campaign
    last = campaign.incoming.aggregate(last=Max("pk"))["last"] or 0
    if not has_a_part(erasure.person, campaign):
        leaver = Leaver(campaign, erasure.person)
        others = campaign.incoming.filter(pk__lte=last).exclude(pk__in=leaver.mail_in())
        Blotter(leaver.addresses).blot_originals(Original.objects.filter(mail__in=others))
    return last


@transaction.atomic
def _erase(erasure: Erasure, *, after: int) -> None:
    campaign = erasure.campaign
    lock(campaign)
    if not Erasure.objects.filter(pk=erasure.pk).delete()[0] or has_a_part(erasure.person, campaign):
        return
    leaver = Leaver(campaign, erasure.person)
    applications = leaver.applications()
    campaign.workings.filter(candidate__application__in=applications, character=None).delete()
    _delete_mail(leaver)
    applications.delete()
    claims = KnownSender.objects.filter(campaign=campaign)
    claims.filter(Q(person__in=leaver.people) | Q(address__in=leaver.addresses)).delete()
    Token.objects.filter(character__campaign=campaign, person__in=leaver.people).delete()
    OptOut.objects.filter(campaign=campaign, person__in=leaver.people).delete()
    blotter = Blotter(leaver.addresses)
    blotter.blot_originals(Original.objects.filter(mail__campaign=campaign, mail__gt=after))
    blotter.blot_campaign(campaign)
    for person in leaver.people:
        if not (person.is_operator or person.refereeships.exists() or campaigns_played(person).exists()):
            _close_account(Leaver(None, person))


def _delete_mail(leaver: Leaver) -> None:
    mails = leaver.mail_in()
    # A notice about one of their mails names where it came from, though that address was never proved.
    from_elsewhere = mails.exclude(sender__in=["", *leaver.addresses])
    if unproved := list(from_elsewhere.values_list("sender", flat=True).distinct()):
        notices = OutgoingMail.objects.filter(answers__in=mails, kind="notice")
        Blotter(unproved).blot_rows(notices, but=("to", "lane"))
    Submission.objects.filter(mail__in=mails).update(mail=None)
    mails.delete()
    leaver.mail_out().delete()


def _close_account(leaver: Leaver) -> None:
    """Erase someone who is in no campaign any more, with their other mail, such as sign-in links."""
    _delete_mail(leaver)
    [person] = leaver.people
    # The row stays, since it may be the author of replies in a campaign that they once refereed.
    person.email = f"erased-{person.pk}@erased.invalid"
    person.set_unusable_password()  # ends their sign-ins
    person.save()
    person.signinlink_set.all().delete()
