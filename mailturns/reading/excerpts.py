"""Finds quoted lines in the texts that they came from.

Only letters and digits are compared, since clients rewrap lines, curl quotation marks and drop Markdown.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

# Clients add, drop and rewrite links.
_LINK = re.compile(r"(?:https?://|mailto:|tel:)[^\s<>]*|\[(?:image|cid):[^\[\]]*\]")
_LETTER = re.compile(r"[^\W_]")
# How people show that they have left words out of a quote
_GAP = re.compile(r"\n|\.{3,}|…|[\[(<*-]+ ?(?:snip(?:ped)?|cut|trimmed) ?[\])>*-]+", re.I)
# The rest of a word, with its punctuation. Chinese and Japanese have no spaces to stop at.
_REST_OF_WORD = re.compile(r"[^\s\u3040-\u9fff]{,200}")
_MOST_PLACES = 20
# A shorter quote must be whole words, or it could be found almost anywhere.
_SURELY_LONG = 8


def _without_links(text: str) -> str:
    return _LINK.sub(lambda link: " " * len(link[0]), text)


def letters_of(text: str) -> str:
    """Return the letters and digits, in lower case and without accents."""
    return "".join(_LETTER.findall(unicodedata.normalize("NFKD", _without_links(text)).casefold()))


class Source:
    """A text that may have been quoted."""

    def __init__(self, text: str) -> None:
        self.text = text
        folded = {character: letters_of(character) for character in set(text)}
        masked = _without_links(text)
        self.letters = "".join(folded.get(character, "") for character in masked)
        self._columns = [n for n, character in enumerate(masked) for _ in folded.get(character, "")]

    def places(self, letters: str, after: int) -> Iterator[int]:
        """Yield where these letters start: from `after` on, and then above it."""
        for start, end in ((after, len(self.letters)), (0, after + len(letters) - 1)):
            while (start := self.letters.find(letters, start, end)) >= 0:
                yield start
                start += 1

    def bounds(self, start: int, end: int) -> tuple[int, int]:
        """Return the columns of these letters in the text, widened to whole words."""
        first, last = self._columns[start], self._columns[end - 1] + 1
        before = _REST_OF_WORD.findall(self.text[max(first - 200, 0) : first][::-1])[0]
        return first - len(before), last + len(_REST_OF_WORD.findall(self.text[last : last + 200])[0])


class Excerpt(NamedTuple):
    """A stretch of a source's letters. With no `source`, the words were found in none."""

    source: Source | None
    words: str
    start: int = 0
    end: int = 0


def excerpts_in(quote: str, sources: Sequence[Source]) -> Iterator[Excerpt]:
    """Divide a quote into the longest stretches that each stand in one source. The first wins a tie.

    An excerpt's words are the source's own, and never the quote's.
    """
    scraps = [scrap for scrap in _GAP.split(_without_links(quote)) if letters_of(scrap)]
    letters, n, reached = [letters_of(scrap) for scrap in scraps], 0, dict.fromkeys(sources, 0)
    while n < len(scraps):
        best, best_end = Excerpt(None, scraps[n].strip()), n
        for source in sources:
            for start in islice(source.places(letters[n], reached[source]), _MOST_PLACES):
                end, following = start, n
                while following < len(letters) and source.letters.startswith(letters[following], end):
                    end, following = end + len(letters[following]), following + 1
                if following > best_end:
                    words = source.text[slice(*source.bounds(start, end))]
                    if end - start >= _SURELY_LONG or len(letters_of(words)) == end - start:
                        best, best_end = Excerpt(source, words, start, end), following
        if best.source:
            reached[best.source] = best.end
        yield best
        n = max(best_end, n + 1)
