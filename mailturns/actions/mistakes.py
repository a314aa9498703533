"""Undoing what was done by mistake: a submission in the wrong turn, a meeting, or a new character."""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from campaign.access import lock_as_referee
from campaign.models import Person
from characters.models import Character
from mailturns.actions.corrections import withdraw
from mailturns.actions.meetings import drop_plan
from mailturns.actions.scenes import part_from_scene
from mailturns.actions.turns import await_referee, copy_afresh, open_part, reckon_wait
from mailturns.erasing import has_a_part
from mailturns.models import (
    Application,
    Draft,
    IncomingMail,
    KnownSender,
    OutgoingMail,
    Submission,
    Token,
    Turn,
)
from mailturns.outbox import to_anyone, to_players
from mailturns.outbox.events import one_event
from timelines.actions.binding import check_cast
from timelines.actions.corrections import Contradiction
from timelines.actions.deleting import delete_meeting, delete_timeline, played_on_from, ties_to_others
from timelines.actions.plans import open_plans
from timelines.models import Meeting
from traveller.errors import Refusal
from traveller.figures import counted


def _lock_unanswered(submission: Submission, by: Person) -> None:
    lock_as_referee(submission.part.character.campaign, by)
    submission.refresh_from_db()
    if not submission.part.is_open:
        raise Refusal("That turn has been answered. Withdraw the reply first.")


@transaction.atomic
def remove_submission(submission: Submission, *, by: Person) -> None:
    """Take it out of the turn and off the player's pages. Its words are kept for the referee."""
    _lock_unanswered(submission, by)
    if submission.withdrawn_at:
        raise Refusal("That is no longer part of the turn.")
    submission.withdrawn_at, submission.is_removed = timezone.now(), True
    submission.save(update_fields=["withdrawn_at", "is_removed"])
    part = submission.part
    reckon_wait(part.turn)
    copy_afresh(part.turn)
    if submission.mail_id:  # so the player may hold a receipt for it
        to_players.mail_removed(part)


@transaction.atomic
def restore_submission(submission: Submission, *, to: Character | None = None, by: Person) -> None:
    """Put a removed one back in its turn or, with `to`, in that character's."""
    _lock_unanswered(submission, by)
    if not submission.is_removed:
        raise Refusal("Only what a referee has removed can be brought back.")
    character = to or submission.part.character
    check_cast(submission.part.character.campaign_id, character)
    submission.part, submission.withdrawn_at, submission.is_removed = open_part(character), None, False
    submission.save(update_fields=["part", "withdrawn_at", "is_removed"])
    submission.rule_requests.update(character=character)
    await_referee(submission.part.turn, submission.received_at)
    copy_afresh(submission.part.turn)
    if submission.mail_id:
        to_players.mail_restored(submission.part)


def made_their_scene(meeting: Meeting) -> bool:
    """Whether the two share a scene that they did not share before they met."""
    first, second = meeting.first, meeting.second
    were_together = first.together is not None and first.together == second.together
    return not were_together and open_part(first.character).turn == open_part(second.character).turn


def _what_depends_on(meeting: Meeting) -> list[str]:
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
@one_event()
def undo_meeting(meeting: Meeting, *, by: Person) -> None:
    """Delete a meeting that nothing depends on, with the scene and the wait that came with it."""
    lock_as_referee(meeting.campaign, by)
    if not (current := Meeting.objects.filter(pk=meeting.pk).first()):
        raise Refusal("That meeting has been undone already.")
    if obstacles := _what_depends_on(current):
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


def _check_deletable(character: Character) -> None:
    """Refuse to delete a character who has been played, and name all that stands in the way."""
    obstacles = ties_to_others(character)
    if answered := character.parts.exclude(span=None).count():
        obstacles.append(f"you have answered {counted(answered, 'turn')} of theirs")
    if company := [one.name for one in open_part(character).turn.characters if one != character]:
        obstacles.append(f"they share a scene with {', '.join(company)}")
    if Draft.objects.filter(turn__parts__character=character).exclude(send_at=None).exists():
        obstacles.append("a reply to them is on its way")
    if obstacles:
        raise Contradiction(f"{character} can be retired but not deleted, because of these:", obstacles)


@transaction.atomic
@one_event()
def delete_character(character: Character, *, by: Person) -> None:
    """Remove them with their sheet, rolls, turns and mail. An application that made them is open again."""
    campaign = character.campaign
    lock_as_referee(campaign, by)
    try:
        character.refresh_from_db()
    except Character.DoesNotExist:
        raise Refusal(f"{character} has been deleted already.") from None
    _check_deletable(character)
    for plan in open_plans(campaign.pk).filter(wishes__character=character):
        drop_plan(plan, by=by)
    _reopen_application(character)
    player = character.player
    welcomes = campaign.outgoing.filter(character=character, kind="welcome")
    if player and welcomes.filter(Q(state=OutgoingMail.State.SENT) | Q(claimed=True)).exists():
        to_anyone.character_deleted(character, player)
    # With their reply address gone, no erasure could find the mail that was written to it.
    written = campaign.incoming.filter(token__character=character, token__part=None)
    mails = list(written.exclude(state=IncomingMail.State.NEW).values_list("pk", flat=True))
    others = campaign.characters.exclude(pk=character.pk)
    Turn.objects.filter(parts__character=character).exclude(parts__character__in=others).delete()
    delete_timeline(character)
    campaign.incoming.filter(pk__in=mails, submission=None).delete()
    tokens = Token.objects.filter(character__campaign=campaign)
    if player and not (has_a_part(player, campaign) or tokens.filter(person=player).exists()):
        KnownSender.objects.filter(campaign=campaign, person=player).delete()


def _reopen_application(character: Character) -> None:
    character.workings.filter(candidate__isnull=False).update(character=None)
    Application.objects.filter(character=character).update(
        state=Application.State.OPEN, character=None, waiting_since=character.created_at
    )
