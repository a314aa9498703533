"""Open turns, and whose move it is."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Max, Min, Q, QuerySet
from django.utils import timezone

from campaign.access import lock, lock_as_referee
from campaign.models import Campaign, Person
from campaign.prepared import Prepared, insert, update
from characters.actions import lock_as_player
from characters.models import Character
from mailturns.models import Attachment, Part, Submission, Turn
from mailturns.outbox import to_referees
from mailturns.queue import without_a_turn
from mailturns.text_limit import refuse_long_text
from timelines.checker import presents
from timelines.models import Meeting
from traveller.errors import Refusal


@Prepared
def _open_part(character: int) -> QuerySet[Part]:
    return Part.objects.filter(character=character, is_open=True).select_related("turn").order_by()


def open_part(character: Character) -> Part:
    """Return the character's part in their open turn, and open one if they have none."""
    if not (part := _open_part.first(character.pk)):
        with transaction.atomic():
            lock(character.campaign)
            part = _open_part.first(character.pk) or begin_turn([character]).parts.get()
    part.character = character
    return part


def begin_turn(characters: list[Character]) -> Turn:
    turn = Turn.objects.create(campaign_id=characters[0].campaign_id)
    for character in characters:
        last = character.parts.aggregate(last=Max("number"))["last"] or 0
        turn.parts.create(character=character, number=last + 1)
    return turn


def await_referee(turn: Turn, since: datetime | None = None) -> None:
    """Make it the referee's move. A follow-up never sends a turn to the back of the queue."""
    update(
        turn,
        waiting_since=min(filter(None, [turn.waiting_since, since or timezone.now()])),
        snoozed_until=None,
    )


def reckon_wait(turn: Turn) -> None:
    """Work out again whose move it is, after submissions have left. A new meeting awaits the referee."""
    now = presents(character for character in turn.characters if character.is_active)
    met = Meeting.objects.filter(Q(first__in=now) | Q(second__in=now)).aggregate(at=Min("recorded_at"))["at"]
    submitted = turn.submissions().aggregate(at=Min("received_at"))["at"]
    turn.waiting_since = min(filter(None, [submitted, turn.waiting_since and met]), default=None)
    turn.save(update_fields=["waiting_since"])


def copy_afresh(turn: Turn) -> None:
    """Mail the referees a new copy of the turn, after a change that has made their last one stale."""
    if newest := turn.submissions().last():
        to_referees.copy_of_turn(newest.part, newest)


def add_submission(
    submission: Submission, files: Sequence[Attachment], enclose: Callable[[Submission], None] | None
) -> Submission:
    """Store a new submission, for a caller that holds the lock and has checked the player.

    `enclose` adds what else belongs to it, before the referee's copy is written.
    """
    submission.received_at = submission.mail.received_at if submission.mail else timezone.now()
    insert(submission)
    if files:
        submission.files.set(files)
    if enclose:
        enclose(submission)
    await_referee(submission.part.turn, submission.received_at)
    to_referees.copy_of_turn(submission.part, submission)
    return submission


@transaction.atomic
def withdraw_submissions(character: Character, *, by: Person) -> int:
    """Take back all that the player has sent for the open turn. Return how many mails that was."""
    lock_as_player(character, by)
    part = open_part(character)
    count = part.standing().update(withdrawn_at=timezone.now())
    if not count:
        raise Refusal(
            "Nothing of yours awaits an answer. A turn that has been answered cannot be taken back."
        )
    reckon_wait(part.turn)
    copy_afresh(part.turn)
    news = f"{character} withdraws turn {part.number}"
    to_referees.notice(character.campaign, news, [f"{news}. What was sent for it no longer needs an answer."])
    return count


@transaction.atomic
def enter_submission(character: Character, text: str, *, by: Person) -> None:
    """File words that the player gave some other way. No mail is sent."""
    refuse_long_text("The turn", text.strip())
    lock_as_referee(character.campaign, by)
    if not text.strip():
        raise Refusal("There is nothing to enter.")
    part = open_part(character)
    part.standing().get_or_create(part=part, text=text.strip(), remark="Entered by a referee.")
    await_referee(part.turn)


@transaction.atomic
def snooze(character: Character, length: timedelta, *, by: Person) -> None:
    """Put the turn aside for this long, or until its next submission. A length of zero wakes it."""
    lock_as_referee(character.campaign, by)
    turn = open_part(character).turn
    turn.snoozed_until = timezone.now() + length if length else None
    turn.save(update_fields=["snoozed_until"])


@transaction.atomic
def begin_first_turns(campaign: Campaign) -> None:
    """Open a turn for each character who has none. Importing a chronicle opens no turns."""
    lock(campaign)
    for character in without_a_turn(campaign).order_by("id"):
        begin_turn([character])
