"""Groups the questions, wishes and letters that wait by character, so that one mail is one queue item."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from mailturns.models import MeetRequest
from mailturns.queue import Decisions


@dataclass(frozen=True)
class Waiting:
    """A question, a wish to meet or a letter, as the queue tells it."""

    character_id: int
    since: datetime
    words: str
    question: str = ""
    request: MeetRequest | None = None


def waiting_by_character(found: Decisions) -> dict[int, list[Waiting]]:
    """Return what waits for each character, by their id. The longest wait comes first."""
    everything = [
        *(
            Waiting(one.character_id, one.asked_at, f"{one.character}’s player asks", question=one.text)
            for one in found.questions
        ),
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
