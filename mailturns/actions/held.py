"""What a referee, or the operator, does with mail that was stopped."""

from contextlib import suppress

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaign.access import lock_as_referee
from campaign.models import Campaign, Person
from characters.models import Character
from mailturns.attachments import forget_files
from mailturns.jobs import lanes
from mailturns.jobs.triggers import FILE_MAIL, trigger
from mailturns.models import Application, Door, IncomingMail, KnownSender
from mailturns.outbox import to_referees
from mailturns.outbox.to_players import player_token
from mailturns.reading import OverLimit, read_headers, read_mail
from mailturns.routing import answered_mail, campaigns_concerned, find_joining
from traveller.errors import Refusal

State = IncomingMail.State
WAITING = (State.HELD, State.PARKED)
STOPPED = (*WAITING, State.REFUSED, State.DISCARDED)


def _take(mail: IncomingMail, by: Person) -> None:
    """Lock the mail, and check that `by` may deal with it and that nobody has."""
    if mail.campaign:
        lock_as_referee(mail.campaign, by)
    elif not by.is_operator:
        raise PermissionDenied("Only the site's operator sees mail that belongs to no campaign.")
    mail.refresh_from_db(from_queryset=IncomingMail.objects.select_for_update())
    if mail.state not in STOPPED:
        raise Refusal("That mail has been dealt with already.")


def is_application(mail: IncomingMail) -> bool:
    """Whether accepting it would start an application, or add to an open one."""
    headers = read_headers(mail.raw)
    target = find_joining(headers, mail.envelope_to, answered_mail(headers))
    is_open = isinstance(target, Door) or (target is not None and target.state == Application.State.OPEN)
    return is_open and mail.stopped_by != "has_no_address"


def _file_again(mail: IncomingMail) -> None:
    mail.state, mail.stopped_by, mail.reason = State.NEW, "", ""
    mail.due_at, mail.attempts = timezone.now(), 0
    mail.is_reread = False  # someone has asked for it now, so it is answered
    if mail.token:
        mail.lane = lanes.of_character(mail.token.character_id)
    mail.save()
    trigger(FILE_MAIL, mail.pk)


@transaction.atomic
def accept_held(mail: IncomingMail, *, by: Person) -> KnownSender | None:
    """File it by its token, with other mail that is held for the same doubt about its sender.

    Return the sender's address if it is remembered from now on.
    """
    _take(mail, by)
    token = mail.token
    if token is None and is_application(mail):
        mail.vouched = True
        _file_again(mail)
        return None
    if token is None or (not token.is_referees and token.person_id != token.character.player_id):
        raise Refusal("This mail has no usable reply address. Give it to a character instead.")
    if token.is_referees and token.revoked_at:
        raise Refusal("This mail answers a copy that went to someone who no longer referees.")
    alike, known = [mail], None
    if mail.stopped_by == "is_from_new_address" and mail.sender:
        known = accept_address(token.character.campaign, token.person, mail.sender, by=by)
    if mail.stopped_by in ("is_from_new_address", "is_flooding") and mail.state == State.HELD:
        same = {"token": token, "sender": mail.sender, "stopped_by": mail.stopped_by}
        alike = list(IncomingMail.objects.filter(state=State.HELD, **same).order_by("id"))
    for one in alike:
        one.vouched = one == mail or one.stopped_by == "is_flooding"
        _file_again(one)
    return known


@transaction.atomic
def accept_address(campaign: Campaign, person: Person, address: str, *, by: Person) -> KnownSender:
    """Let this person write from the address, without their mail being held."""
    lock_as_referee(campaign, by)
    return KnownSender.objects.get_or_create(campaign=campaign, person=person, address=address)[0]


def accepted_addresses(campaign: Campaign) -> QuerySet[KnownSender]:
    """Return the addresses that a referee has accepted, without those that players added themselves."""
    return KnownSender.objects.filter(campaign=campaign, trust=KnownSender.Trust.ACCEPTED).order_by("address")


@transaction.atomic
def forget_accepted(campaign: Campaign, pk: int, *, by: Person) -> KnownSender:
    """Hold mail from this accepted address again. What it has sent stays filed."""
    lock_as_referee(campaign, by)
    if not (known := accepted_addresses(campaign).filter(pk=pk).first()):
        raise Refusal("That address has been forgotten already, or its player has claimed it.")
    known.delete()
    return known


@transaction.atomic
def give_to_character(mail: IncomingMail, character: Character, *, by: Person) -> None:
    """File it as the words of this character's player."""
    _take(mail, by)
    if character.campaign_id != mail.campaign_id or character.player_id is None:
        raise Refusal("Choose a character of this campaign who has a player.")
    answered = answered_mail(read_headers(mail.raw))
    if (mail.token and mail.token.is_referees) or (answered and answered.kind in to_referees.KINDS):
        raise Refusal("This answers a mail to a referee and may hold secrets, so no player can have it.")
    mail.token, mail.vouched = player_token(character), True
    _file_again(mail)


@transaction.atomic
def replay(mail: IncomingMail, *, by: Person) -> None:
    _take(mail, by)
    _file_again(mail)


@transaction.atomic
def discard(mail: IncomingMail, *, by: Person) -> None:
    """Take the mail off the list of held mail. Its bytes are kept."""
    _take(mail, by)
    mail.state = State.DISCARDED
    mail.save(update_fields=["state"])


@transaction.atomic
def delete(mail: IncomingMail, *, by: Person) -> None:
    """Remove it for good, with its original and its attachments. For mail that is none of the game's."""
    _take(mail, by)
    if mail.campaign:
        with suppress(OverLimit):
            forget_files(mail.campaign, [file.data for file in read_mail(mail.raw).attachments])
    mail.delete()


@transaction.atomic
def pass_to_campaign(mail: IncomingMail, campaign: Campaign, *, by: Person) -> None:
    """Let the operator give a mail that could belong to several campaigns to one of them."""
    _take(mail, by)
    if mail.campaign_id or campaign not in [*campaigns_concerned(mail), *by.campaigns.all()]:
        raise Refusal("This mail cannot be passed to that campaign.")
    mail.campaign, mail.state = campaign, State.HELD
    mail.save(update_fields=["campaign", "state"])
