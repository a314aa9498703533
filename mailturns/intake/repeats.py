"""Finds words of a mail to the referee, such as a plot thread, in an answer that would go to a player."""

import re
from collections.abc import Iterable, Iterator

from mailturns.reading import letters_of

# These say nothing by themselves, so "at the end of the day" is nobody's secret.
_COMMON = frozenset(
    re.findall(
        r"\w+",
        """a about after again all an and any are as at back be been before but by can d did do does down for
        from had has have he her here him his how i if in into is it its just ll m may me more my no not now
        of off ok on one or other our out over re s she so some t than that the their them then there they
        this to too up us ve was we were what when where which who why will with would yes yet you your""",
    )
)
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+(?:[,.]\d+)*")
_SENTENCE_END = re.compile(r"[.!?…]+[\"'”’)]*\s|[。！？;\n]")
_LINK = re.compile(r"https?://\S+")
# Part of a sentence is a repeat if it has this many words in a row, of which this many are not common.
_RUN, _TELLING_IN_RUN = 5, 3
_LONGEST_RUN = 12
_INDEXED = 6


def _words(text: str) -> list[str]:
    return _WORD.findall(_LINK.sub(" ", text).casefold())


def _telling(words: list[str]) -> int:
    return sum(word not in _COMMON for word in words)


def _is_distinct(words: list[str]) -> bool:
    """Whether a whole sentence or line of these words is unlikely to be written twice by chance."""
    return len(words) >= 3 and _telling(words) >= 2


def _phrases(line: str) -> Iterator[list[str]]:
    """Yield the runs of words that give a line away wherever they stand."""
    words = _words(line)
    yield from filter(_is_distinct, [words, *map(_words, _SENTENCE_END.split(line))])
    for start in range(len(words) - _RUN + 1):
        runs = (words[start : start + length] for length in range(_RUN, _LONGEST_RUN + 1))
        if run := next((run for run in runs if _telling(run) >= _TELLING_IN_RUN), None):
            yield run


def repeated_line(text: str, private: Iterable[str]) -> str:
    """Return the first of the private lines that the text repeats, however it is wrapped, or ""."""
    letters = letters_of(text)
    starts = {letters[n : n + _INDEXED] for n in range(len(letters))}
    rows = text.split("\n")
    whole = {letters_of(piece) for piece in [*rows, *_SENTENCE_END.split(text)]}
    # What is left of a wrapped line, once its writer has deleted the rest
    scraps = {letters_of(row) for row in rows if len(row) < 80 and _is_distinct(_words(row))}
    for line in dict.fromkeys(private):
        own = letters_of(line)
        if (own in whole and _telling(_words(line))) or any(scrap in own for scrap in scraps):
            return line
        phrases = (letters_of(" ".join(words)) for words in _phrases(line))
        if any((len(one) < _INDEXED or one[:_INDEXED] in starts) and one in letters for one in phrases):
            return line
    return ""
