"""Finds a character by name. Names are few, and need no index."""

import unicodedata
from functools import lru_cache

from desk.search.finding import terms_of
from desk.search.words import with_breaks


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
    """Whether each word that is sought begins a word of the name."""
    words = _words_of_name(name)
    return all(any(word.startswith(sought) for word in words) for sought in _words(" ".join(terms)))
