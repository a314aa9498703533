"""Removing from the timelines what was put there by mistake: a meeting, an NPC or a whole character."""

from django.db import transaction
from django.db.models import Q

from campaign.access import lock_as_referee
from campaign.models import Person
from characters.models import Character
from timelines.accounts import describe_meeting, describe_recording, describe_tie, whereabouts
from timelines.actions.binding import solve_again
from timelines.actions.corrections import Contradiction
from timelines.checker import presents
from timelines.models import Appearance, Letter, Meeting, News, Npc, Plan, Tie


def played_on_from(meeting: Meeting) -> list[str]:
    """Say which of the two has played on since a meeting, which stops it from being deleted."""
    spans = [meeting.first, meeting.second]
    now = presents(span.character for span in spans)
    return [f"{last.character} has played on since" for last in now if last not in spans]


def delete_meeting(meeting: Meeting) -> None:
    """Delete a meeting with its tie, and reopen the plan that it fulfilled. The campaign must be locked."""
    one, other = meeting.first.character, meeting.second.character
    newer = Plan.objects.filter(closed_at=None, wishes__character=one).filter(wishes__character=other)
    if one.is_active and other.is_active and not newer.exists():
        meeting.plans.update(closed_at=None)
    meeting.delete()
    solve_again(one.campaign_id)


def check_unseen(npc: Npc) -> None:
    if seen := [f"{one.span.character} saw them {whereabouts(one.span)}" for one in npc.appearances.all()]:
        raise Contradiction(f"{npc} is part of the story, and cannot be deleted:", seen)


@transaction.atomic
def delete_npc(npc: Npc, *, by: Person) -> None:
    lock_as_referee(npc.campaign, by)
    check_unseen(npc)
    npc.delete()


def ties_to_others(character: Character) -> list[str]:
    """Describe each event that joins the character's timeline to anything but the calendar."""
    meetings = Meeting.objects.filter(Q(first__character=character) | Q(second__character=character))
    ties = Tie.objects.filter(Q(source__character=character) | Q(target__character=character), meeting=None)
    unread = Letter.objects.filter(readings=None).exclude(transit=None)
    letters = unread.filter(Q(sent__character=character) | Q(recipient=character))
    seen = Appearance.objects.filter(span__character=character)
    return [
        *(describe_meeting(meeting.first, meeting.second) for meeting in meetings),
        *(describe_tie(tie) for tie in ties.exclude(kind=Tie.Kind.CALENDAR)),
        *(f"a letter from {letter.sent.character} is on its way" for letter in letters),
        *map(describe_recording, News.objects.filter(span__character=character)),
        *(f"{character} saw {one.npc}" for one in seen),
    ]


def delete_timeline(character: Character) -> None:
    """Delete a character who has no `ties_to_others`. The campaign must be locked."""
    campaign_id = character.campaign_id
    Plan.objects.filter(wishes__character=character).delete()
    Tie.objects.filter(target__character=character).delete()
    Letter.objects.filter(sent__character=character).delete()
    character.delete()
    solve_again(campaign_id)
