"""Meetings in play: asked for, offered, answered and recorded, with the mail that each step needs."""

from collections.abc import Mapping
from datetime import datetime

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from campaign.access import lock_as_referee
from campaign.models import Person
from characters.actions import lock_as_player
from characters.models import Character
from mailturns.actions.scenes import join_scene
from mailturns.actions.turns import await_referee, open_part
from mailturns.meet_requests import fulfilled_by, met_since
from mailturns.models import MeetRequest
from mailturns.outbox import to_players, to_referees
from mailturns.outbox.events import one_event
from timelines.accounts import describe_verdict
from timelines.actions import plans
from timelines.actions.meetings import check_pair, meeting_now, record_meeting
from timelines.actions.spans import pass_time
from timelines.checker import judge, presents
from timelines.forecasts.forecast import Forecast
from timelines.forecasts.snapshots import Snapshot
from timelines.models import Meeting, Plan, Wish
from timelines.verdicts import Verdict
from traveller.calendar import DAY
from traveller.errors import Refusal
from traveller.names import clean_name

SHORT_WAIT = DAY
STRANGER = "another traveller"


def misses_narrowly(verdict: Verdict) -> bool:
    return not verdict.apart and verdict.shortfall is not None and verdict.shortfall.seconds <= SHORT_WAIT


def introduction(other: Character, *, to: Character) -> str:
    """Return what an offer calls the other by default: their name only if the two have met before."""
    pair = [other, to]
    meetings = Meeting.objects.filter(Q(first__character__in=pair) & Q(second__character__in=pair))
    return other.name if meetings.exists() else STRANGER


@transaction.atomic
@one_event()
def meet(
    one: Character,
    other: Character,
    *,
    wait: bool = False,
    wave_because: str = "",
    together: bool = False,
    by: Person,
) -> Meeting:
    """Record a meeting that both players wish, and tell them. With `wait`, a narrow miss is waited out."""
    lock_as_referee(one.campaign, by)
    check_pair(one, other)
    meeting = meeting_now(one, other)
    is_new = meeting is None
    waits = _wait_out(one, other, by) if wait and is_new else {}
    meeting = meeting or record_meeting(one, other, wave_because=wave_because, by=by)
    if waits:
        meeting.wait = meeting.first if one in waits else meeting.second
        meeting.save(update_fields=["wait"])
    if plan := plans.plan_between(one, other):
        plans.close_plan(plan, meeting=meeting, by=by)
    scene = dict.fromkeys([*open_part(one).turn.characters, *open_part(other).turn.characters])
    others = [character.name for character in scene if character not in (one, other)]
    for character, met in ((one, other), (other, one)) if is_new else ():
        to_players.met(character, met, waited=waits.get(character, 0), together=together, others=others)
        await_referee(open_part(character).turn)
    if together:
        join_scene(one, other, told=is_new, by=by)
    return meeting


def _wait_out(one: Character, other: Character, by: Person) -> dict[Character, int]:
    """Let whoever is behind wait for the other, with their company. Return who waited, and how long."""
    verdict = judge(one, other)
    if verdict.shortfall is None:
        return {}
    if not misses_narrowly(verdict):
        raise Refusal(f"The wait is too long to skip. {describe_verdict(verdict, *presents([one, other]))}")
    behind, seconds = one if verdict.shortfall.behind == one.pk else other, verdict.shortfall.seconds
    company = open_part(behind).turn.characters
    pass_time(company, seconds, by=by)
    for companion in company:
        if companion != behind:
            to_players.waited(companion, seconds)
    return {behind: seconds}


@transaction.atomic
@one_event()
def offer_meeting(
    one: Character,
    other: Character,
    *,
    introductions: Mapping[int, str] | None = None,
    together: bool = False,
    by: Person,
) -> Plan:
    """Ask whichever player has not been asked. `introductions` gives, by reader, the words for the other."""
    plan = plans.plan_meeting(one, other, by=by)
    plan.stay_together = together
    plan.save(update_fields=["stay_together"])
    for wish in Wish.objects.filter(plan=plan, answer=Wish.Answer.UNASKED):
        reader = wish.character
        words = (introductions or {}).get(reader.pk, "").strip()
        words = words or introduction(other if reader == one else one, to=reader)
        wish.known_as = clean_name(words, what="An introduction", longest=200)
        # The referee speaks for a character who has no player.
        wish.answer = Wish.Answer.ASKED if reader.player_id else Wish.Answer.YES
        wish.save()
        to_players.offer(wish)
    _meet_if_agreed(plan, by)
    return plan


def _meet_if_agreed(plan: Plan, by: Person) -> str:
    """Record the meeting if both agree and it is still possible. Return the outcome, for the referee."""
    plan = Plan.objects.get(pk=plan.pk)
    if not plan.agreed:
        return "The other player has not agreed yet."
    one, other = plan.characters
    verdict = judge(one, other)
    if not verdict.ok:
        return f"Both agree, but they cannot meet yet. {describe_verdict(verdict, *presents([one, other]))}"
    before = Snapshot(plan.campaign_id, [one, other])
    meet(one, other, together=plan.stay_together, by=by)
    warnings = Forecast(plan.campaign, before).warnings
    return " ".join(["Both agree, and the meeting is recorded.", *map(str, warnings)])


@transaction.atomic
@one_event()
def answer_offer(wish: Wish, *, accept: bool, by: Person) -> None:
    plans.answer_offer(wish, accept=accept, by=by)
    plan, campaign = wish.plan, wish.character.campaign
    if accept:
        outcome = _meet_if_agreed(plan, campaign.founder)
    else:
        outcome = "The plan is dropped."
        drop_plan(plan, by=campaign.founder)
    (other,) = (character for character in plan.characters if character != wish.character)
    news = f"{wish.character} {'accepts' if accept else 'declines'} the meeting with {other}"
    to_referees.notice(campaign, news, [f"{news}. {outcome}"])


@transaction.atomic
@one_event()
def drop_plan(plan: Plan, *, by: Person) -> None:
    if plans.close_plan(plan, by=by):
        for wish in Wish.objects.filter(plan=plan).exclude(known_as="").exclude(answer=Wish.Answer.NO):
            to_players.no_meeting(wish.character, wish.known_as)


@transaction.atomic
def ask_to_meet(
    character: Character, name: str, *, when: datetime, is_in_copy: bool = False, by: Person
) -> MeetRequest:
    """Record a `/meet`, and mail the referees, unless a copy of the turn is about to show it.

    The name is not looked up, so the answer cannot reveal whether it is anyone's.
    """
    lock_as_player(character, by)
    name = clean_name(name, what="The name of whom to meet")
    if not character.is_active:
        raise Refusal(f"{character} is {character.state}, and meets nobody.")
    earlier = character.meet_requests.filter(name=name, settled_at=None)
    if any(map(fulfilled_by, earlier)):
        earlier.update(settled_at=timezone.now())
    request, is_new = character.meet_requests.get_or_create(
        name=name, settled_at=None, defaults={"asked_at": when}
    )
    if is_new and not is_in_copy:
        news = f"{character} asks to meet “{name}”"
        to_referees.notice(character.campaign, news, [f"{news}. It awaits your decision in the queue."])
    return request


@transaction.atomic
@one_event()
def settle_request(
    request: MeetRequest, other: Character | None, *, together: bool | None = None, by: Person
) -> None:
    """Put the request to `other`'s player or, with None, turn it down. Just close it if they have met.

    Without `together`, they share a scene only if that was planned already.
    """
    asker = request.character
    lock_as_referee(asker.campaign, by)
    if not MeetRequest.objects.filter(pk=request.pk, settled_at=None).update(settled_at=timezone.now()):
        raise Refusal("That request has been decided or taken back already, so nothing was done.")
    if other in met_since(request) or (other is None and fulfilled_by(request)):
        return
    if other is None:
        to_players.no_meeting(asker, request.name)
        return
    plan = plans.plan_meeting(asker, other, by=by)
    Wish.objects.filter(plan=plan, character=asker).update(
        answer=Wish.Answer.YES, known_as=request.name, is_own=True
    )
    offer_meeting(asker, other, together=plan.stay_together if together is None else together, by=by)
