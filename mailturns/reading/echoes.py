"""Recognises Xboat's own words when a reply quotes them. Such a quote is called an echo.

Clients rewrap lines and quote the HTML part, which has no Markdown marks, so only words are compared.
"""

import re
import string
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, count, islice, takewhile

from django.utils.functional import cached_property

from mailturns.text_limit import MOST_CHARACTERS

# What a quote gains or loses on the way: link targets, placeholders for pictures, list numbers, and a
# workplace's warning about outside mail
_LINKS = re.compile(r"(?:https?://|mailto:|tel:)[^\s<>)]*|\[(?:image|cid):[^\[\]]*\]")
_LEAD = re.compile(
    r"\s*\d+[.)](?=\s)"
    r"|\W*(?:You don't often get email from|(?i:caution|external)\W+This (?:e-?mail|message) (?:orig|came)).*"
)
# Yahoo joins lines with no space, so a capital or a digit starts a word. Chinese and Japanese wrap anywhere.
_SINGLE = "\u2e80-\u9fff\U0001f300-\U0001faff"
_WORD = re.compile(rf"[A-Z]?[^\W\dA-Z_{_SINGLE}]+|[A-Z{_SINGLE}]|\d+")
_ASCII_WORD = re.compile(r"[a-z]+|[A-Z][a-z]*|[0-9]+")  # the same, and twice as fast
_NAME = re.compile(r"\b[^\W\da-z_]\w+")
_IMPERIAL_DATE = re.compile(r"\b\d{3}-\d{3,4}\b")
_SPACES_AND_MARKS = (string.whitespace + string.punctuation).encode()
_PHRASE = 3
# A mail's trailer is its status block and footer. Their date is at most this many lines from the end.
_TRAILER_LINES = 16
# A longer mail is not compared, since no quote of it is read whole.
_LONGEST = 2 * MOST_CHARACTERS
_OPENING = 6

Words = tuple[str, ...]


def _without_noise(text: str) -> str:
    """Replace links, list numbers and warnings with spaces, so that every word keeps its column."""
    if lead := _LEAD.match(text):
        text = " " * lead.end() + text[lead.end() :]
    return _LINKS.sub(lambda link: " " * len(link[0]), text) if ":" in text else text


def _words(text: str) -> Words:
    found = (_ASCII_WORD if text.isascii() else _WORD).findall(_without_noise(text))
    return tuple(" ".join(found).casefold().split())


def has_words(text: str) -> bool:
    """Whether the text has any word to compare. A horizontal rule or a link has none."""
    return bool(_WORD.search(_without_noise(text)))


def _first_words(rows: list[str], most: int) -> Words:
    found = (word for row in rows for word in _WORD.finditer(_without_noise(row)))
    return tuple(word[0].casefold() for word in islice(found, most))


def _phrases(words: Sequence[str]) -> Iterator[Words]:
    return zip(*(words[start:] for start in range(_PHRASE)), strict=False)


@dataclass(frozen=True)
class Echo:
    """How the lines of a quote compare with the mail that it quotes."""

    typed_at: dict[int, int]  # for each line that the writer typed in, the column where their words start
    trailer: set[int]  # lines that hold only our status block or footer
    whole: bool  # Nearly all of our mail is quoted.
    reaches_end: bool  # The quote has our mail's last words.
    starts_at_once: bool  # The quote's first word is ours.


def _letters(text: str) -> bytes:
    return text.encode().translate(None, _SPACES_AND_MARKS)


class _Mail:
    """One mail that Xboat sent. A word's place is its index in `words`."""

    def __init__(self, body: str, *, has_trailer: bool) -> None:
        self.body, self.rows, self._has_trailer = body, body.rstrip().splitlines(), has_trailer

    @cached_property
    def letters(self) -> bytes:
        return _letters(self.body)

    @cached_property
    def opening(self) -> Words:
        return _first_words(self.body[:300].splitlines(), _OPENING)

    @cached_property
    def _worded_rows(self) -> list[Words]:
        return [_words(row) for row in self.rows]

    @cached_property
    def words(self) -> list[str]:
        return [word for row in self._worded_rows for word in row]

    @cached_property
    def trailer(self) -> int:
        """The place of the first word of the status block and footer."""
        return sum(map(len, self._worded_rows[: self._trailer_row]))

    @cached_property
    def _trailer_row(self) -> int:
        """The row that starts the paragraph with the status block's date. The first one never counts."""
        rows = self.rows
        if not self._has_trailer:
            return len(rows)
        last = range(len(rows) - 1, max(len(rows) - _TRAILER_LINES, -1), -1)
        dated = next((n for n in last if _IMPERIAL_DATE.search(rows[n])), 0)
        gap = next((n for n in range(dated, 0, -1) if not _words(rows[n])), 0)
        return gap if any(_words(row[:200]) for row in rows[:gap]) else len(rows)

    def untouched_echo(self, texts: list[str]) -> Echo:
        """Return the echo for a quote with exactly this mail's letters, which needs no aligning."""
        size = len(_letters("".join(self.rows[self._trailer_row :])))
        below = accumulate(len(_letters(text)) for text in reversed(texts))
        lines = len(list(takewhile(lambda letters: letters <= size, below))) if size else 0
        trailer = set(range(len(texts) - lines, len(texts)))
        return Echo(typed_at={}, trailer=trailer, whole=True, reaches_end=True, starts_at_once=True)

    @cached_property
    def places(self) -> dict[Words, list[int]]:
        places = defaultdict(list)
        rows = zip(self._worded_rows, accumulate(map(len, self._worded_rows), initial=0), strict=False)
        short_rows = [(words, place) for words, place in rows if 0 < len(words) < _PHRASE]
        for words, place in [*short_rows, *zip(_phrases(self.words), count())]:
            places[words].append(place)
        return places

    def phrases_among(self, phrases: set[Words]) -> int:
        return len(phrases.intersection(_phrases(self.words)))

    def align(self, rows: list[Words]) -> list[list[int | None]]:
        """Return each word's place in this mail. A place is used once, so a repeat is the writer's own."""
        stream = [word for row in rows for word in row]
        used: set[int] = set()
        tried: Counter[Words] = Counter()

        def unused_place(key: Words) -> int | None:
            places = self.places.get(key, [])
            while tried[key] < len(places) and places[tried[key]] in used:
                tried[key] += 1
            return places[tried[key]] if tried[key] < len(places) else None

        aligned: list[list[int | None]] = []
        n = expected = 0
        following = False
        for row in rows:
            onward = range(expected, expected + len(row))
            if tuple(self.words[onward.start : onward.stop]) == row and used.isdisjoint(onward):
                # Most lines simply go on where the last one ended.
                used.update(onward)
                aligned.append(list(onward))
                n, expected, following = n + len(row), onward.stop, following or bool(row)
                continue
            aligned.append([])
            for column, word in enumerate(row):
                ahead = tuple(stream[n : n + _PHRASE])
                rest = row[column : column + _PHRASE]
                # One word in common proves nothing at the start of a line or after an unmatched word.
                needed = list(rest[:2]) if column == 0 or not following else [word]
                place: int | None = expected
                if expected in used or self.words[expected : expected + len(needed)] != needed:
                    place = unused_place(ahead) if len(ahead) == _PHRASE else None
                    if place is None and column == 0:
                        place = unused_place(rest)
                following = place is not None
                if place is not None:
                    used.add(place)
                    expected = place + 1
                aligned[-1].append(place)
                n += 1
        return aligned


class Sent:
    """Xboat's recent mails to one writer, the likeliest to be quoted first."""

    def __init__(self, bodies: Sequence[str], *, have_trailers: bool = True) -> None:
        usable = (body for body in bodies if len(body) <= _LONGEST and _WORD.search(body))
        self._mails = [_Mail(body, has_trailer=have_trailers) for body in usable]
        self._last: tuple[list[str], Echo | None] = ([], None)

    def __bool__(self) -> bool:
        return bool(self._mails)

    def _most_like(self, words: list[str]) -> _Mail:
        if words == self._mails[0].words:
            return self._mails[0]
        phrases = set(_phrases(words))
        return max(self._mails, key=lambda mail: (mail.phrases_among(phrases), -len(mail.words)))

    def compare(self, texts: list[str]) -> Echo | None:
        """Compare the lines with the mail that they quote. Return None if they quote none of the mails."""
        # A quote is compared once to find where it starts, and again to cut it.
        if self and texts != self._last[0]:
            self._last = texts, self._compare(texts)
        return self._last[1]

    def _compare(self, texts: list[str]) -> Echo | None:
        letters = _letters("".join(texts))
        if untouched := next((mail for mail in self._mails if mail.letters == letters), None):
            return untouched.untouched_echo(texts)
        rows = [_words(text) for text in texts]
        stream = [word for row in rows for word in row]
        if len(stream) < 2:
            return None
        mail = self._most_like(stream)
        aligned = mail.align(rows)
        found = {place for row in aligned for place in row if place is not None}
        # A shared status block and footer do not make an older mail of ours the same as a recent one.
        story = sum(place < mail.trailer for place in found)
        much_story = story >= min(0.6 * mail.trailer, max(8, 0.2 * len(stream)))
        if not found or not (much_story or len(found) >= 0.8 * len(stream)):
            return None
        reaches_end = max(found) >= len(mail.words) - _PHRASE
        return Echo(
            typed_at={n: _typed_at(texts[n], row) for n, row in enumerate(aligned) if None in row},
            trailer=_lines_from(mail.trailer, aligned),
            whole=reaches_end and len(found) >= 0.8 * len(mail.words),
            reaches_end=reaches_end,
            starts_at_once=next(row for row in aligned if row)[0] is not None,
        )

    def start_among(self, texts: list[str]) -> int:
        """Return the index of the line at which one of the mails begins, or 0 if none does."""
        for n, text in enumerate(texts):
            if has_words(text):
                words = _first_words([text[:300] for text in texts[n : n + _OPENING]], _OPENING)
                if any(words == mail.opening for mail in self._mails):
                    return n
        return 0

    def shares_a_name_with(self, text: str) -> bool:
        """Whether the text names a character or place from a mail's status block, as no banner can."""
        endings = (row for mail in self._mails for row in mail.rows[-_TRAILER_LINES:])
        # A name has a short line of the status block to itself.
        names = {word for row in endings if len(row.split()) <= 4 for word in _NAME.findall(row[:200])}
        return not names.isdisjoint(_NAME.findall(text))

    def copy_start(self, texts: list[str]) -> int | None:
        """Return the index of the line where an unmarked copy of a whole mail of ours begins, or None."""
        heads = (_first_words(mail.body[:200].splitlines(), 13) for mail in self._mails)
        openings = {words[:_PHRASE] for words in heads if len(words) > 12}
        if not openings:
            return None
        openings |= {opening[:length] for opening in openings for length in range(1, _PHRASE)}
        starts = [
            n for n, text in enumerate(texts) if text and _first_words([text[:200]], _PHRASE) in openings
        ]
        # The writer may repeat our first sentence, above the copy or below it.
        for start in starts[:-4:-1]:
            echo = self.compare(texts[start:])
            if echo and echo.whole and sum(map(bool, texts[start:])) > 1:
                return start
        return None

    def shows_in(self, text: str) -> bool:
        """Whether the text holds more of one of the mails than a repeated sentence or two."""
        phrases = set(_phrases(_words(text)))
        for mail in self._mails:
            ending = set(_phrases(mail.words[mail.trailer :][-8:]))
            if mail.phrases_among(phrases) > 40 or (ending and ending <= phrases):
                return True
        return False


def _lines_from(start: int, aligned: list[list[int | None]]) -> set[int]:
    """Return the lines whose words all lie at or after this place, with the wordless lines above them."""
    lines = set()
    within = False
    for n, row in reversed(list(enumerate(aligned))):
        within = all((place or 0) >= start for place in row) if row else within
        if within:
            lines.add(n)
    return lines


def _typed_at(text: str, places: list[int | None]) -> int:
    """Return the column that starts the sentence with the first word that is not ours."""
    words = list(_WORD.finditer(_without_noise(text)))
    first = places.index(None)
    for n in range(first, 0, -1):
        gap = text[words[n - 1].end() : words[n].start()]
        if end := re.match(r"""[^.!?:]*[.!?:]+["'”’*_)]*""", gap):
            return words[n - 1].end() + end.end()
    return 0
