"""The conversation beside the draft: the last turns with both sides' words, and the open turn's."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db.models import F, Q

from characters.models import Character
from mailturns.models import Attachment, Part, Reply, Submission
from mailturns.models.turns import PLAYED

LAST_REPLIES = 3
OLDER_AT_A_TIME = 5

_PLAYED = Part.objects.filter(PLAYED).order_by("-number")
_WITH_REPLIES = Part.objects.select_related("turn__reply").annotate(ends=F("span__ends"))
_SUBMISSIONS = Submission.objects.annotate(
    turn_id=F("part__turn"), speaker_id=F("part__character"), speaker=F("part__character__name")
)


@dataclass
class EarlierTurn:
    """A turn that is over. Its `parts` are those of the characters whose page this is."""

    parts: list[Any] = field(default_factory=list)
    submissions: list[Submission] = field(default_factory=list)

    @property
    def part(self) -> Any:
        return self.parts[0]

    @property
    def reply(self) -> Reply | None:
        """The referee's reply. A turn from before the game came to Xboat may have none."""
        return getattr(self.part.turn, "reply", None)

    @property
    def date(self) -> int:
        return self.part.character.start_date + self.part.ends

    @property
    def order(self) -> tuple[bool, int | datetime]:
        return (False, self.part.number) if self.part.is_past else (True, self.part.turn.reply.sent_at)


@dataclass
class Conversation:
    """Some earlier turns, oldest first. `older` is how many to skip for those before, or 0 at the start."""

    turns: list[EarlierTurn]
    older: int
    present: list[Submission]
    """The open turn's submissions, including withdrawn ones."""


def _last_turns(cast: list[Character], count: int) -> list[EarlierTurn]:
    """Return at least this many of the characters' last turns, if they have so many, newest first."""
    wanted = Q()
    for one in cast:
        wanted |= Q(pk__in=_PLAYED.filter(character=one)[:count])
    characters, turns = {one.pk: one for one in cast}, defaultdict[int, EarlierTurn](EarlierTurn)
    for part in _WITH_REPLIES.filter(wanted):
        part.character = characters[part.character_id]
        turns[part.turn_id].parts.append(part)
    return sorted(turns.values(), key=lambda turn: turn.order)[::-1]


def load_conversation(
    cast: list[Character], open_turn: int | None = None, *, skip: int = 0, count: int = LAST_REPLIES
) -> Conversation:
    """Load `count` turns before the last `skip`, and the submissions of the turn with the id `open_turn`."""
    end = skip + count
    found = _last_turns(cast, end + 1)
    turns = {turn.part.turn_id: turn for turn in reversed(found[skip:end])}
    present: list[Submission] = []
    for submission in _SUBMISSIONS.filter(part__turn__in=[*turns, open_turn]):
        if submission.turn_id == open_turn:
            present.append(submission)
        elif not submission.withdrawn_at:
            turns[submission.turn_id].submissions.append(submission)
    return Conversation(list(turns.values()), end if len(found) > end else 0, present)


def load_files(
    conversation: Conversation, campaign_id: int, chosen: frozenset[int] = frozenset()
) -> list[Any]:
    """Set `attached` on each submission. Return the `chosen` files, a draft's, from the same query."""
    submissions = [*conversation.present, *(one for turn in conversation.turns for one in turn.submissions)]
    wanted = Q(submissions__in=submissions)
    if chosen:
        # A subquery, so that the database finds both kinds by their ids.
        linked = Submission.files.through.objects.filter(submission__in=submissions).values("attachment")
        wanted = Q(pk__in=linked) | Q(pk__in=chosen, campaign=campaign_id)
    rows = list(Attachment.objects.filter(wanted).annotate(sent=F("submissions")).order_by("id"))
    for submission in submissions:
        submission.attached = [file for file in rows if file.sent == submission.pk]  # type: ignore[attr-defined]
    return list(dict.fromkeys(file for file in rows if file.pk in chosen))
