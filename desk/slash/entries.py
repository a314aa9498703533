"""An entry in the list, and how entries are matched to what was typed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from traveller.names import loose_key, name_key


@dataclass(frozen=True)
class Entry:
    title: str
    detail: str
    """One line on what it does."""
    line: str
    """What Tab writes in the editor."""
    action: dict[str, Any] | None = None
    """What Enter does: `do` names one of the `ACTIONS` in `slash.js`. With none, Enter acts as Tab does."""
    tag: str = ""
    """A word or two beside the title, such as the odds."""
    name: str = ""
    words: str = ""
    """Everyday words that find it, as its name and title do."""


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", name_key(text))


def begins(typed: str, text: str) -> bool:
    """Whether each typed word begins some word of the text."""
    own = _words(text)
    return all(any(word.startswith(wanted) for word in own) for wanted in _words(typed))


def _rank(entry: Entry, typed: str) -> int | None:
    name, wanted, known = loose_key(entry.name), loose_key(typed), f"{entry.name} {entry.title} {entry.words}"
    best_first = [
        name == wanted,
        wanted in entry.words.split(),
        name.startswith(wanted),
        begins(typed, known),
        len(wanted) > 3 and begins(typed, f"{known} {entry.detail}"),
    ]
    return best_first.index(True) if any(best_first) else None


def matching(entries: Iterable[Entry], typed: str) -> list[Entry]:
    """Return the entries that the typed words find, best first. Equal matches keep their order."""
    if not loose_key(typed):
        return list(entries)
    ranked = [(rank, entry) for entry in entries if (rank := _rank(entry, typed)) is not None]
    return [entry for _, entry in sorted(ranked, key=lambda pair: pair[0])]
