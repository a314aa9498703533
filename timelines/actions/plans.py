"""Planning meetings, and recording the players' answers."""

from collections.abc import Mapping
from dataclasses import asdict

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaign.access import lock_as_referee
from campaign.models import Person
from characters.actions import lock_as_player
from characters.models import Character
from timelines.actions.meetings import check_in_play, check_pair
from timelines.models import Meeting, Plan, Wish
from traveller.errors import Refusal
from traveller.places import Place
from traveller.space.parties import Terms


def open_plans(campaign_id: int) -> QuerySet[Plan]:
    plans = Plan.objects.filter(campaign=campaign_id, closed_at=None).order_by("id")
    return plans.prefetch_related("wishes__character")


def plan_between(one: Character, other: Character) -> Plan | None:
    return open_plans(one.campaign_id).filter(wishes__character=one).filter(wishes__character=other).first()


@transaction.atomic
def plan_meeting(one: Character, other: Character, *, at: Place | None = None, by: Person) -> Plan:
    """Return the open plan of these two, made if there is none. A place makes it a rendezvous there."""
    lock_as_referee(one.campaign, by)
    check_pair(one, other)
    check_in_play(one, other)
    plan = plan_between(one, other)
    if plan is None:
        plan = Plan.objects.create(campaign_id=one.campaign_id)
        Wish.objects.bulk_create(Wish(plan=plan, character=character) for character in (one, other))
    if at:
        check_venue(at)
        if at.world != plan.world:
            Wish.objects.filter(plan=plan).update(meets_at=None)
        plan.place, plan.world = at.text, at.world
        plan.save(update_fields=["place", "world"])
    return plan


def check_venue(at: Place) -> None:
    if not at.world:
        raise Refusal("A rendezvous needs a world: nobody can be met between worlds.")


@transaction.atomic
def expect_at(plan: Plan, times: Mapping[Character, int], terms: Terms, *, by: Person) -> None:
    """Record how the two are to travel, and when they are to meet on their own clocks.

    Playing up to then does not set the plan back.
    """
    lock_as_referee(plan.campaign, by)
    Plan.objects.filter(pk=plan.pk).update(**asdict(terms))
    for one in plan.characters:
        Wish.objects.filter(plan=plan, character=one).update(meets_at=times[one])


def all_meeting(plan: Plan) -> list[Character]:
    """Return the plan's two characters, and any others who have plans to meet all of them at its place."""
    if plan.closed_at:
        raise Refusal("That plan has been carried out or dropped already.")
    party = plan.characters
    there = open_plans(plan.campaign_id).filter(world=plan.world).exclude(world="")
    pairs = [one.characters for one in there]
    planned = set(map(frozenset, pairs))
    for other in dict.fromkeys(one for pair in pairs for one in pair if one.is_active):
        if all(frozenset([one, other]) in planned for one in party):
            party.append(other)
    return party


def open_offers(character: Character) -> QuerySet[Wish]:
    """Select the character's wishes in the plans that their player knows of and may still answer."""
    return character.wishes.filter(plan__closed_at=None).exclude(known_as="")


@transaction.atomic
def answer_offer(wish: Wish, *, accept: bool, by: Person) -> None:
    lock_as_player(wish.character, by)
    wish.answer = Wish.Answer.YES if accept else Wish.Answer.NO
    wish.save(update_fields=["answer"])


@transaction.atomic
def close_plan(plan: Plan, *, meeting: Meeting | None = None, by: Person) -> bool:
    """Close a plan, with the meeting that fulfilled it if any. Return False if it was closed already."""
    lock_as_referee(plan.campaign, by)
    still_open = Plan.objects.filter(pk=plan.pk, closed_at=None)
    return bool(still_open.update(closed_at=timezone.now(), meeting=meeting))
