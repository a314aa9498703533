"""Groups the questions, wishes and letters that wait by character, so that one mail is one queue item."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from mailturns.models import MeetRequest, Question, Submission
from mailturns.queue import Decisions


@dataclass(frozen=True)
class Waiting:
    """A question, a wish to meet or a letter, as the queue tells it."""

    character_id: int
    since: datetime
    words: str
    question: str = ""
    request: MeetRequest | None = None
    talk: Submission | None = None
    """The mail that is table talk."""


def _asked(question: Question) -> Waiting:
    talk = getattr(question, "submission", None)
    words = (
        f"Table talk from {question.character}’s player" if talk else f"{question.character}’s player asks"
    )
    return Waiting(question.character_id, question.asked_at, words, question=question.text, talk=talk)


def waiting_by_character(found: Decisions) -> dict[int, list[Waiting]]:
    """Return what waits for each character, by their id. The longest wait comes first."""
    everything = [
        *map(_asked, found.questions),
        *(
            Waiting(one.character_id, one.asked_at, f"{one.character} asks to meet “{one.name}”", request=one)
            for one in found.requests
        ),
        *(
            Waiting(
                one.sent.character_id,
                one.written_at,
                f"{one.sent.character} writes a letter to “{one.addressed_to}”",
            )
            for one in found.letters
        ),
    ]
    grouped = defaultdict(list)
    for one in sorted(everything, key=lambda one: one.since):
        grouped[one.character_id].append(one)
    return dict(grouped)
