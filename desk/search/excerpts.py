"""Cuts the excerpt that a search result shows."""

import re

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from desk.search.words import BREAK, with_breaks

AROUND = 110


def excerpt(text: str, terms: list[str]) -> SafeString:
    """Return the part of an entry's text around the first match, with the search terms marked.

    The index matches by stem, so a word is marked if it begins like a term.
    """
    words = [with_breaks(word) for term in terms for word in term.split()]
    stems = {word if BREAK in word else word[: max(4, len(word) - 3)] for word in words}
    sought = re.compile(rf"\b((?:{'|'.join(map(re.escape, stems))})\w*)", re.IGNORECASE)
    text = re.sub(rf"[^\S{BREAK}]+", " ", text.replace("*", "")).strip()
    first = sought.search(text)
    start = max(0, first.start() - AROUND) if first else 0
    start = text.find(" ", start, start + 20) + 1 if start and " " in text[start : start + 20] else start
    end = start + 3 * AROUND
    shown = ("…" if start else "") + text[start:end] + ("…" if end < len(text) else "")
    pieces = [piece.replace(BREAK, "") for piece in sought.split(shown)]
    return mark_safe(
        "".join(
            format_html("<mark>{}</mark>", piece) if odd % 2 else escape(piece)
            for odd, piece in enumerate(pieces)
        )
    )
