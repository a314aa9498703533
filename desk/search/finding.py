"""Runs searches. What a character knows is not stored in the index, so a withdrawal counts at once."""

import re
import unicodedata
from functools import lru_cache
from typing import Any

from django.db import connection
from django.db.models import Q, QuerySet

from characters.models import Character
from desk.models import SearchEntry
from desk.search.words import with_breaks
from mailturns.models import ReplyVersion, Told
from timelines.models import Tie

MOST_TERMS = 12
# PostgreSQL's passages overlap by this many words, so a longer phrase is sought in parts.
LONGEST_PHRASE = 50

_MATCHES = {
    # It reads the index newest first, and stops when the page is full.
    "sqlite": """
        SELECT id FROM desk_words CROSS JOIN desk_searchentry ON id = desk_words.rowid
        WHERE desk_words MATCH %(query)s AND campaign_id = %(campaign)s {among}
        ORDER BY desk_words.rowid DESC LIMIT %(most)s OFFSET %(skip)s
    """,
    # Its index has no order. So a common word fills the page from the newest entries, and only a rarer one
    # goes on to the index. The + 0 keeps the planner from reading every entry in order instead.
    "postgresql": """
        WITH recent AS MATERIALIZED (
            SELECT id FROM (
                SELECT id, words FROM desk_searchentry WHERE campaign_id = %(campaign)s {among}
                ORDER BY id DESC LIMIT 2000
            ) newest WHERE {phrases}
        )
        SELECT id FROM recent UNION
        SELECT id + 0 FROM desk_searchentry WHERE (SELECT COUNT(*) FROM recent) < %(skip)s + %(most)s
            AND desk_lexemes(words) @> tsvector_to_array(to_tsvector('english', %(query)s))
            AND {phrases} AND campaign_id = %(campaign)s {among}
        ORDER BY id DESC LIMIT %(most)s OFFSET %(skip)s
    """,
}
# PostgreSQL indexes no word as common as "the". A term of only those is ignored, and a query finds nothing.
_HAS_WORDS = "length(to_tsvector('english', %(query)s)) > 0"
_HAS_PHRASE = "(length(to_tsvector('english', {0})) = 0 OR phraseto_tsquery('english', {0}) @@ ANY(words))"
# The + stops SQLite from searching anew for each id.
_AMONG = {"sqlite": "AND +desk_words.rowid IN ({})", "postgresql": "AND id IN ({})"}

# A welcome with no word from the referee says only where a story began, which matters only to its own player.
# For NOT EXISTS, PostgreSQL would read all that every player was ever told.
_BUT_BARE_WELCOMES = """
    AND (told_id IS NULL OR (
        SELECT told.kind <> 'welcome' OR told.text <> '' FROM mailturns_told told WHERE told.id = told_id
    ))
"""


def _words_in(text: str) -> list[str]:
    """Split the text into words of letters, digits and combining marks, which are vowels in many scripts."""
    return "".join(sign if unicodedata.category(sign)[0] in "LNM" else " " for sign in text).split()


def terms_of(typed: str) -> list[str]:
    """Split a query into words and quoted phrases. There is no other search syntax."""
    typed = re.sub(r"['’]s\b", "", typed[:500])
    terms = (" ".join(_words_in(term)) for term in re.findall(r'["“”][^"“”]+["“”]|[^\s"“”]+', typed))
    return [term for term in terms if any(map(str.isalnum, term))][:MOST_TERMS]


# Each search asks for the words of every name, so they are remembered.
@lru_cache(maxsize=5_000)
def _words(text: str) -> tuple[str, ...]:
    """Split the text into words, without case or accents."""
    letters = unicodedata.normalize("NFKD", with_breaks(text).casefold())
    return tuple("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


@lru_cache(maxsize=5_000)
def _words_of_name(name: str) -> tuple[str, ...]:
    return _words(" ".join(terms_of(name)))


def is_called(name: str, terms: list[str]) -> bool:
    """Whether each word that is sought begins a word of the name. Names are few, and need no index."""
    words = _words_of_name(name)
    return all(any(word.startswith(sought) for word in words) for sought in _words(" ".join(terms)))


def _phrases(terms: list[str]) -> list[str]:
    return [
        " ".join(words[start : start + LONGEST_PHRASE])
        for words in (_words_in(with_breaks(term)) for term in terms)
        for start in range(0, len(words), LONGEST_PHRASE)
    ]


def matching(
    campaign_id: int, terms: list[str], among: list[int] | None, *, skip: int, most: int
) -> list[int]:
    """Return the ids of entries that hold every term, newest first. `among` limits them to these ids."""
    if not terms or among == []:
        return []
    ids = ",".join([f"{pk:d}" for pk in among or ()])
    only = _AMONG[connection.vendor].format(ids) if ids else _BUT_BARE_WELCOMES
    phrases = {f"phrase{number}": phrase for number, phrase in enumerate(_phrases(terms))}
    query = " ".join(f'"{phrase}"' for phrase in phrases.values())
    tests = " AND ".join([_HAS_WORDS, *(_HAS_PHRASE.format(f"%({name})s") for name in phrases)])
    given: dict[str, str | int] = {"query": query, "campaign": campaign_id, "most": most, "skip": skip}
    with connection.cursor() as cursor:
        cursor.execute(_MATCHES[connection.vendor].format(among=only, phrases=tests), given | phrases)
        return [pk for (pk,) in cursor.fetchall()]


def _any_of(*conditions: dict[str, Any]) -> QuerySet[SearchEntry, int]:
    """Return the ids of entries that meet any condition. A union uses each one's index, and OR would not."""
    first, *others = (SearchEntry.objects.filter(**one).values_list("pk", flat=True) for one in conditions)
    return first.union(*others, all=True)


def _in_record(campaign: int, character: int, *of_replies: Q) -> QuerySet[SearchEntry, int]:
    """Return the ids of entries for all that the player was sent. `of_replies` filters the replies."""
    record = Told.objects.filter(character=character)
    replies = record.filter(*of_replies, part__isnull=False)
    heard = Tie.objects.filter(campaign=campaign, target_clock=character)
    return _any_of(
        {"told__in": record.filter(part=None)},
        {"message__in": record.values("message")},
        {"told__in": replies},
        {"reply__in": replies.values("part__turn__reply")},
        {"aside__in": replies.values("part")},
        {"letter__in": heard.filter(kind=Tie.Kind.LETTER).values("letter")},
        {"news__in": heard.filter(kind=Tie.Kind.NEWS).values("news")},
    )


def told_to(character: Character) -> list[int]:
    """Return the ids of entries that the character was told, including words since withdrawn or corrected."""
    versions = ReplyVersion.objects.filter(part__character=character, was_told=True)
    earlier = SearchEntry.objects.filter(version__in=versions).values_list("pk", flat=True)
    return list(_in_record(character.campaign_id, character.pk).union(earlier, all=True))


def known_to_player(character: Character) -> list[int]:
    """Return the ids of entries that the player wrote or was told, leaving out what has been withdrawn."""
    written = _any_of(
        {"submission__part__character": character, "submission__withdrawn_at": None},
        {"question__character": character},
        {"letter__sent__character": character},
    )
    standing = Q(part__span__isnull=False) | Q(part__is_past=True)
    return [*_in_record(character.campaign_id, character.pk, standing), *written]
