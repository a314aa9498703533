"""Recording that two characters meet."""

from django.db import transaction

from campaign.access import lock_as_referee
from campaign.models import Person
from characters.models import Character
from timelines.accounts import describe_verdict
from timelines.actions.binding import bind
from timelines.checker import judge, presents
from timelines.models import History, Meeting, Tie
from traveller.errors import Refusal


def check_pair(one: Character, other: Character) -> None:
    if one == other or one.campaign_id != other.campaign_id:
        raise Refusal("A meeting takes two different characters of one campaign.")


def check_in_play(*characters: Character) -> None:
    stored = Character.objects.filter(pk__in=[one.pk for one in characters])
    if out := stored.exclude(state=Character.State.ACTIVE).first():
        raise Refusal(f"{out} is {out.state}, and meets nobody. Put them back in play first.")


def meeting_now(one: Character, other: Character) -> Meeting | None:
    """Return the meeting of these two that neither has played on from, if there is one."""
    spans = presents([one, other])
    return Meeting.objects.filter(first__in=spans, second__in=spans).first()


@transaction.atomic
def record_meeting(one: Character, other: Character, *, wave_because: str = "", by: Person) -> Meeting:
    """Record that two characters meet at their presents. Give `wave_because` to overrule a refusal."""
    campaign = one.campaign
    lock_as_referee(campaign, by)
    check_pair(one, other)
    if known := meeting_now(one, other):
        return known
    check_in_play(one, other)
    first, second = presents([one, other])
    verdict = judge(one, other)
    if not verdict.ok and not wave_because.strip():
        raise Refusal(f"They cannot meet yet. {describe_verdict(verdict, first, second)}")
    meeting = Meeting.objects.create(
        campaign=campaign,
        first=first,
        second=second,
        waved_place=verdict.apart,
        waved_time=bool(verdict.shortfall),
        waved_because="" if verdict.ok else wave_because.strip(),
        order=History.advance(campaign.pk),
    )
    if not meeting.waved_time:
        bind(Tie(campaign=campaign, kind=Tie.Kind.MEETING, source=first, target=second, meeting=meeting))
    return meeting
