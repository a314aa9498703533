"""The content of a draft as a plain value, which can be compared and worked on without being saved."""

import hashlib
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.db import connection

from characters.models import Working
from mailturns.models import Draft
from mailturns.text_limit import length_problem
from traveller.effects import parse_effects
from traveller.errors import Refusal
from traveller.names import name_key

_ID_SETS = ("letters", "news", "files", "charged", "put_off", "workings")
# All that a draft holds in other tables, with each row padded to a `Seen`'s columns. Every save and every
# rule reads it, and Django takes a tenth of the reply page's time to build this union.
_LINKED_ROWS = """
    SELECT 'sightings', npc_id, before_id, travel, state FROM mailturns_sighting WHERE draft_id = %(draft)s
    UNION ALL SELECT 'asides', character_id, 0, '', text FROM mailturns_aside WHERE draft_id = %(draft)s
    UNION ALL
    SELECT 'adjustments', character_id, 0, '', text FROM mailturns_adjustment WHERE draft_id = %(draft)s
    UNION ALL SELECT 'letters', letter_id, 0, '', '' FROM mailturns_draft_letters WHERE draft_id = %(draft)s
    UNION ALL SELECT 'news', news_id, 0, '', '' FROM mailturns_draft_news WHERE draft_id = %(draft)s
    UNION ALL SELECT 'files', attachment_id, 0, '', '' FROM mailturns_draft_files WHERE draft_id = %(draft)s
    UNION ALL
    SELECT 'charged', character_id, 0, '', '' FROM mailturns_draft_charged WHERE draft_id = %(draft)s
    UNION ALL
    SELECT 'put_off', character_id, 0, '', '' FROM mailturns_draft_put_off WHERE draft_id = %(draft)s
    UNION ALL
    SELECT 'workings', working_id, 0, '', '' FROM mailturns_draft_workings WHERE draft_id = %(draft)s
"""


class Seen(NamedTuple):
    """An NPC's appearance in a draft: a `Sighting` as a plain value."""

    npc_id: int
    before_id: int | None
    travel: str
    state: str


@dataclass(frozen=True)
class Writing:
    """The content of a draft, as typed."""

    prose: str = ""
    time: str = ""
    place: str = ""
    asides: dict[int, str] = field(default_factory=dict)
    letters: frozenset[int] = frozenset()
    news: frozenset[int] = frozenset()
    sightings: frozenset[Seen] = frozenset()
    files: frozenset[int] = frozenset()
    way: str = ""
    changes: dict[int, str] = field(default_factory=dict)
    charged: frozenset[int] = frozenset()
    put_off: frozenset[int] = frozenset()
    events: str = ""
    workings: frozenset[int] = field(default=frozenset(), compare=False)
    """The rules whose results were put in. No form carries them, so saving never takes one away."""

    @property
    def digest(self) -> str:
        texts = (self.asides.items(), self.changes.items())
        ticks = (self.letters, self.news, self.files, self.charged, self.put_off)
        sets = (*texts, *ticks, map(repr, self.sightings))
        content = (self.prose, self.time, self.place, self.way, *(sorted(items) for items in sets))
        return hashlib.sha256(f"{content!r}{self.events}".encode()).hexdigest()

    @property
    def too_long(self) -> str:
        """Why its prose and asides are too long to send, or nothing."""
        what = "The reply, with its asides," if self.asides else "The reply"
        return length_problem(what, self.prose, *self.asides.values())

    @property
    def words_digest(self) -> str:
        """A hash of the words of its prose and asides, however they are spaced."""
        words = " ".join([self.prose, *(text for _, text in sorted(self.asides.items()))]).split()
        return hashlib.sha256(" ".join(words).encode()).hexdigest()

    def has_words(self, words: str) -> bool:
        return bool(words) and any(words in text for text in (self.prose, *self.asides.values()))

    def tells(self, working: Working) -> bool:
        """Whether the prose or an aside holds the rule's summary or its account, word for word."""
        return self.has_words(working.summary) or self.has_words(working.players_account)

    def shows(self, working: Working) -> bool:
        """Whether it has the rule's words, or a change to something that the rule changed."""
        typed = self.changes.get(working.character_id or 0, "")
        return self.tells(working) or bool(_subjects(typed) & _subjects(working.effects))

    def keeps(self, working: Working) -> bool:
        """Whether a result that was put in is still there, in its own words or in the referee's.

        A summary is there to be reworded, past recognition. So one with no changes to go by is gone only if
        the referee says so, or has deleted it and written nothing new.
        """
        if working.is_taken_out:
            return False
        if working.effects or not working.summary:
            return self.shows(working)
        return self.words_digest not in (working.words_before, Writing().words_digest)

    @classmethod
    def of(cls, draft: Draft) -> "Writing":
        found = _linked_rows(draft)

        def ids(name: str) -> frozenset[int]:
            return frozenset(pk for pk, *_ in found[name])

        return cls(
            prose=draft.prose,
            time=draft.time,
            place=draft.place,
            way=draft.way,
            events=draft.events,
            asides={pk: text for pk, _, _, text in found["asides"]},
            changes={pk: text for pk, _, _, text in found["adjustments"]},
            sightings=frozenset(Seen(*row) for row in found["sightings"]),
            **{name: ids(name) for name in _ID_SETS},
        )


def _linked_rows(draft: Draft) -> dict[str, list[list[Any]]]:
    found = defaultdict(list)
    with connection.cursor() as cursor:
        cursor.execute(_LINKED_ROWS, {"draft": draft.pk})
        for name, *row in cursor.fetchall():
            found[name].append(row)
    return found


def _subjects(changes: str) -> set[tuple[str, str]]:
    """Return what the lines change, such as life points or an item. Unreadable lines are skipped."""
    subjects = set()
    for line in changes.splitlines():
        with suppress(Refusal):
            subjects |= {(effect.kind, name_key(effect.name)) for effect in parse_effects(line)}
    return subjects
