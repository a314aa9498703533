"""Puts a character's stored old mails into numbered turns, ahead of those played in Xboat.

The order follows from the imports' listings alone. So importing, importing again and undoing only add or
delete mails and listings, within `arranging`. The campaign must be locked.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from uuid import uuid4

from django.db.models import F, Q
from django.utils import timezone

from campaign.models import Person
from characters.models import Character
from mailturns import record
from mailturns.actions.turns import open_part, reckon_wait
from mailturns.models import Part, PastMail, Reply, Seat, Submission, Told, Turn
from mailturns.models.past import STORY_SO_FAR
from mailturns.old_turns import StoredMail, merge_turns

# Turn numbers are unique, so they wait above this while they change places.
_ASIDE = 1_000_000_000
# A new turn's number is above this until then.
_UNNUMBERED = _ASIDE // 2


@contextmanager
def arranging(character: Character, by: Person) -> Iterator[None]:
    """Arrange the past after a block that adds or deletes old mails, and work out whose move it is."""
    now = open_part(character)
    stamp, queued = now.turn.stamp(), set(now.standing().values_list("pk", flat=True))
    yield
    _arrange(character, now, queued, by)
    if now.turn.stamp() != stamp:
        reckon_wait(now.turn)
        # If it has become the player's move, they have not been quiet for long.
        Seat.objects.filter(character=character).update(heard_at=timezone.now())


def _has_played(now: Part) -> bool:
    """Whether play has gone on in Xboat, so that an old, unanswered mail no longer awaits a reply."""
    return (
        now.character.parts.exclude(span=None).exists()
        or now.turn.parts.count() > 1
        or now.turn.drafts.exclude(send_at=None).exists()
    )


def _turns_of(character: Character, now: Part) -> list[list[StoredMail]]:
    """Return the old mails as turns. One that has been answered or set aside in Xboat stays where it is."""
    waiting = Q(submission__part=now, submission__withdrawn_at=None)
    rows = character.past_mails.filter(Q(submission=None) | Q(submission__part__is_past=True) | waiting)
    columns = "key", "pk", "sent_at", "submission", "submission__part", "answers"
    stored = {
        key: StoredMail(pk, sent_at, submission, part or answers)
        for key, pk, sent_at, submission, part, answers in rows.order_by().values_list(*columns)
    }
    turns: list[list[StoredMail]] = []
    for listed in character.past_listings.values_list("turns", flat=True):
        turns = merge_turns(turns, [[stored[key] for key in keys if key in stored] for keys in listed])
    return [[stored[STORY_SO_FAR]], *turns] if STORY_SO_FAR in stored else turns


def _arrange(character: Character, now: Part, queued: set[int], by: Person) -> None:
    """Put the old mails into turns. `queued` submissions were in the open turn, and may stay there."""
    turns = _turns_of(character, now)
    unanswered = {mail.submission for mail in turns[-1]} if turns and not turns[-1][-1].is_answer else set()
    if unanswered and (unanswered & queued or not _has_played(now)):
        _move(turns.pop(), now.pk)
    numbers = dict(character.parts.filter(is_past=True).values_list("pk", "number"))
    before, spare, parts = len(numbers), set(numbers), []
    for place, mails in enumerate(turns, 1):
        if not (part := next((mail.part for mail in mails if mail.part in spare), None)):
            part = _new_part(character, mails[0], _UNNUMBERED + place)
            numbers[part] = _UNNUMBERED + place
        spare.discard(part)
        parts.append(part)
        _move(mails, part)
    Turn.objects.filter(parts__in=spare).delete()
    _renumber(character, {part: place - numbers[part] for place, part in enumerate(parts, 1)}, before)
    unwritten = character.parts.filter(is_past=True, turn__reply=None, past_answers__isnull=False)
    order = {mail.pk: place for mails in turns for place, mail in enumerate(mails)}
    for answered in unwritten.distinct().select_related("turn").prefetch_related("past_answers__files"):
        _write_reply(answered, sorted(answered.past_answers.all(), key=lambda mail: order[mail.pk]), by)


def _new_part(character: Character, first: StoredMail, number: int) -> int:
    turn = Turn.objects.create(campaign_id=character.campaign_id, is_open=False, opened_at=first.sent_at)
    return turn.parts.create(character=character, number=number, is_open=False, is_past=True).pk


def _move(mails: list[StoredMail], part: int) -> None:
    strays = [mail for mail in mails if mail.part != part]
    if submissions := [mail.submission for mail in strays if mail.submission]:
        Submission.objects.filter(pk__in=submissions).update(part=part)
    if answers := [mail for mail in strays if mail.is_answer]:
        PastMail.objects.filter(pk__in=[mail.pk for mail in answers]).update(answers=part)
        if len(strays) < len(mails) or any(mail.part for mail in answers):
            forget_replies([part, *(mail.part for mail in answers if mail.part)])


def forget_replies(parts: list[int]) -> None:
    """Delete these past turns' replies, to be written again from the mails that they then have."""
    for reply in Reply.objects.filter(turn__parts__in=parts, turn__parts__versions__number=1):
        part = reply.turn.parts.get()  # its corrected words stay, to be put back
        part.versions.create(number=part.versions.count() + 1, prose=reply.prose, was_told=True)
    Told.objects.filter(part__in=parts).delete()
    Reply.objects.filter(turn__parts__in=parts).delete()


def _write_reply(part: Part, mails: list[PastMail], by: Person) -> None:
    prose = "\n\n".join(mail.text for mail in mails if mail.text)
    reply = Reply.objects.create(
        turn=part.turn, author=by, draft_key=uuid4(), prose=prose, sent_at=mails[0].sent_at
    )
    if files := [file for mail in mails for file in mail.files.all()]:
        reply.files.set(files)
    record.keep_past_reply(part, reply, files)


def _renumber(character: Character, steps: dict[int, int], before: int) -> None:
    """Move each past part's number by its step. What came after the `before` past turns follows them."""
    by_step = defaultdict[int, list[int]](list)
    for part, step in steps.items():
        by_step[step].append(part)
    by_step.pop(0, None)
    if shift := len(steps) - before:
        character.parts.filter(is_past=False).update(number=F("number") + shift + _ASIDE)
        character.told.filter(turn__gt=before).exclude(part__is_past=True).update(turn=F("turn") + shift)
        character.workings.filter(turn__gt=before).update(turn=F("turn") + shift)
        _renumber_remarks(character, shift)
    for step, parts in by_step.items():
        Part.objects.filter(pk__in=parts).update(number=F("number") + (step + _ASIDE))
        Told.objects.filter(part__in=parts).update(turn=F("turn") + step)
    character.parts.filter(number__gt=_ASIDE).update(number=F("number") - _ASIDE)


def _renumber_remarks(character: Character, shift: int) -> None:
    """Shift the turn numbers in remarks such as "It crossed with your reply to turn 3"."""
    moved = partial(re.sub, r"(?<=reply to turn )\d+", lambda number: str(int(number[0]) + shift))
    remarked = Submission.objects.filter(part__character=character, remark__contains="reply to turn ")
    for pk, remark in remarked.values_list("pk", "remark"):
        Submission.objects.filter(pk=pk).update(remark=moved(remark))
