"""Who referees a campaign, and how each wants to hear of it."""

from datetime import date
from typing import Any

from django.db import transaction
from django.utils import timezone

from campaign.access import lock, lock_as_referee
from campaign.models import Campaign, Person, Refereeship
from campaign.people import person_at
from mailturns.actions.replies import unschedule
from mailturns.addresses import refuse_tokens_in
from mailturns.models import Draft, KnownSender, Token
from mailturns.outbox import to_anyone, to_referees
from mailturns.outbox.queueing import cancel_unsent
from traveller.errors import Refusal


@transaction.atomic
def add_referee(campaign: Campaign, address: str, *, by: Person) -> Person:
    lock_as_referee(campaign, by)
    person = person_at(address)
    if Refereeship.objects.get_or_create(campaign=campaign, person=person)[1]:
        lines = [
            f"{by.email} has made you a referee of {campaign}. Sign in with this address to see its queue."
        ]
        to_referees.notice(campaign, "You are now a referee", lines, to=[person], automatic=False)
    return person


@transaction.atomic
def remove_referee(campaign: Campaign, person: Person, *, by: Person) -> None:
    """Remove a referee. Their reply addresses stop working, and nothing more is sent to or from them."""
    lock_as_referee(campaign, by)
    if not campaign.refereeships.exclude(person=person).exists():
        raise Refusal("A campaign needs a referee. Add another first.")
    campaign.refereeships.filter(person=person).delete()
    tokens = Token.objects.filter(character__campaign=campaign, person=person, part__isnull=False)
    tokens.filter(revoked_at=None).update(revoked_at=timezone.now())
    cancel_unsent(campaign.outgoing.filter(to=person.email, kind__in=to_referees.KINDS))
    if not campaign.characters.filter(player=person).exists():
        KnownSender.objects.filter(campaign=campaign, person=person).delete()
    for draft in Draft.objects.filter(turn__campaign=campaign, author=person).exclude(send_at=None):
        unschedule(draft, "Its author stopped refereeing before it left.")


@transaction.atomic
def hand_over(campaign: Campaign, address: str, *, by: Person) -> None:
    """Ask someone to take `by`'s place. Nothing changes until they accept, in case the address is wrong."""
    lock_as_referee(campaign, by)
    successor, mine = person_at(address), campaign.refereeships.filter(person=by)
    if successor == by:
        raise Refusal("That is your own address.")
    if not mine.filter(successor=successor).exists():
        _end_hand_over(mine.get())
        mine.update(successor=successor)
        to_anyone.asked_to_take_over(campaign, successor, by=by)


@transaction.atomic
def call_off_hand_over(campaign: Campaign, *, by: Person) -> None:
    lock_as_referee(campaign, by)
    _end_hand_over(campaign.refereeships.get(person=by))


@transaction.atomic
def answer_hand_over(campaign: Campaign, *, accept: bool, by: Person) -> None:
    """Accept or decline to replace the referee who asked. A reply in its send delay still leaves."""
    lock(campaign)
    if not (asking := list(campaign.refereeships.filter(successor=by))):
        raise Refusal("That hand-over has been called off, or answered already.")
    for place in asking:
        _end_hand_over(place)
        if accept:
            Refereeship.objects.get_or_create(campaign=campaign, person=by)
            leaving = Draft.objects.filter(turn__campaign=campaign, send_at__isnull=False)
            leaving.filter(author=place.person).update(author=by)
            remove_referee(campaign, place.person, by=by)
        news = f"{by.email} {'has taken over' if accept else 'declines to take over'} as referee"
        # The desk is closed to one who has handed over.
        lines, has_link = [f"{news} of {campaign}."], not accept
        to_referees.notice(campaign, news, lines, has_link=has_link, to=[place.person], automatic=False)


def _end_hand_over(place: Refereeship) -> None:
    if place.successor:
        cancel_unsent(place.campaign.outgoing.filter(to=place.successor.email, kind="hand_over"))
        place.successor = None
        place.save(update_fields=["successor"])


@transaction.atomic
def change_refereeship(campaign: Campaign, *, by: Person, **wishes: Any) -> None:
    lock_as_referee(campaign, by)
    campaign.refereeships.filter(person=by).update(**wishes)


@transaction.atomic
def choose_mail(campaign: Campaign, hears: str, *, digest_hour: int, time_zone: str, by: Person) -> None:
    change_refereeship(campaign, hears=hears, digest_hour=digest_hour, by=by)
    by.time_zone = time_zone
    by.save(update_fields=["time_zone"])


def declare_absence(campaign: Campaign, until: date | None, note: str, *, by: Person) -> None:
    """Set the referee's last day away, or None for being back. Players read the note in their receipts."""
    if until and until < by.today():
        raise Refusal("That day has passed.")
    change_refereeship(campaign, away_until=until, away_note=note if until else "", by=by)


@transaction.atomic
def choose_players_mail(campaign: Campaign, *, welcome: str, receipts: str, by: Person) -> None:
    lock_as_referee(campaign, by)
    refuse_tokens_in(welcome, "The welcome")
    campaign.welcome, campaign.receipts = welcome, receipts
    campaign.save(update_fields=["welcome", "receipts"])
