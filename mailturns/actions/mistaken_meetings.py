"""Undoing a meeting that nothing depends on, and telling the players."""

from django.db import transaction

from campaign.access import lock_as_referee
from campaign.models import Person
from mailturns.actions.corrections import withdraw
from mailturns.actions.scenes import part_from_scene
from mailturns.actions.turns import open_part, reckon_wait
from mailturns.outbox import to_players
from timelines.actions.corrections import Contradiction
from timelines.actions.deleting import delete_meeting, played_on_from
from timelines.models import Meeting
from traveller.errors import Refusal


def made_their_scene(meeting: Meeting) -> bool:
    """Whether the two share a scene that they did not share before they met."""
    first, second = meeting.first, meeting.second
    were_together = first.together is not None and first.together == second.together
    return not were_together and open_part(first.character).turn == open_part(second.character).turn


def _obstacles(meeting: Meeting) -> list[str]:
    if played := played_on_from(meeting):
        return played
    pair = meeting.first.character, meeting.second.character
    turns = dict.fromkeys(open_part(one).turn for one in pair)
    obstacles = [
        f"a reply to {turn.names} is on its way" for turn in turns if turn.drafts.exclude(send_at=None)
    ]
    if made_their_scene(meeting):
        company = open_part(pair[0]).turn.characters
        obstacles += [f"{one} shares their scene" for one in company if one not in pair]
    return obstacles


@transaction.atomic
def undo_meeting(meeting: Meeting, *, by: Person) -> None:
    """Their clocks are untied, and the scene and the wait that came with the meeting go too."""
    lock_as_referee(meeting.campaign, by)
    if not (current := Meeting.objects.filter(pk=meeting.pk).first()):
        raise Refusal("That meeting has been undone already.")
    if obstacles := _obstacles(current):
        raise Contradiction("The meeting cannot be undone while these depend on it:", obstacles)
    one, other, wait = current.first.character, current.second.character, current.wait
    if parted := made_their_scene(current):
        part_from_scene(other, untold=(one, other), by=by)
    delete_meeting(current)
    if wait:
        withdraw(wait, untold=(one, other), by=by)
    # Last, so that each mail ends with the date that now holds.
    for character, met in ((one, other), (other, one)):
        reckon_wait(open_part(character).turn)
        waited = wait.length if wait and wait.character == character else 0
        to_players.meeting_undone(character, met, waited=waited, parted=parted)
