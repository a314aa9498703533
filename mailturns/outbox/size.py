"""Shortens the texts that a mail repeats, and keeps it within what a relay takes: commonly 25 MB."""

from collections.abc import Iterable

from mailturns.attachments import MOST_OUTGOING_BYTES
from mailturns.models import Attachment
from mailturns.text_limit import MOST_CHARACTERS

# Rolls lengthen a text that was within the limit. Only one stored by 0.1.0 can be longer than this.
LONGEST_SHOWN = 2 * MOST_CHARACTERS
# A text goes twice, plain and as HTML, and markup and encoding each add to it.
_BYTES_SENT_PER_BYTE = 12
# What is left of 25 MB beside the largest attachments, once they are encoded.
_ROOM_FOR_TEXT = 3_000_000


def shortened(text: str, length: int) -> str:
    """The text, or its first `length` characters and a note that the rest is at the desk."""
    return text if len(text) <= length else f"{text[:length].rstrip()}… (The rest is on the site.)"


def within(lines: Iterable[str], length: int) -> list[str]:
    """As many of the lines as fit in `length` characters. The last is shortened if any text is left out."""
    kept = []
    for line in lines:
        kept.append(shortened(line, length))
        if (length := length - len(line)) < 0:
            break
    return kept


def fits(texts: Iterable[str], files: Iterable[Attachment]) -> bool:
    """Whether these texts and files can go in one mail."""
    sent = _BYTES_SENT_PER_BYTE * sum(len(text.encode()) for text in texts)
    return sum(file.size for file in files) + max(0, sent - _ROOM_FOR_TEXT) <= MOST_OUTGOING_BYTES


def extent(text: str) -> str:
    """Give a text's word count and its first and last words, to show its writer what Xboat took it to be."""
    words = text.split()
    count = f"{len(words)} word{'' if len(words) == 1 else 's'}"
    shown = words if len(words) <= 14 else [*words[:7], "…", *words[-6:]]
    return f"{count}, “{' '.join(word[:40] for word in shown)}”"
