"""Limits how much of a very long body is read, so that time and memory are bounded whatever its size."""

from mailturns.text_limit import MOST_CHARACTERS

# Enough for the longest new text and a quote of the longest mail of ours.
READ_WHOLE = 3 * MOST_CHARACTERS
# More than a new text may have, so a text that loses its end is always refused, and never filed in part.
_SPARE = MOST_CHARACTERS + 10_000
MOST_READ = READ_WHOLE + _SPARE

_LEFT_OUT = "[Some of this very long mail is left out here. The original has all of it.]"
# How much of a long quote's end is kept, since its last line has the code of the mail that is answered.
_ENDING = 5000


class Room:
    """An allowance of characters. When it is used up, a spare one remains for unquoted text alone."""

    def __init__(self) -> None:
        self._left, self._spare = READ_WHOLE, _SPARE
        self.ran_out = False

    @property
    def is_full(self) -> bool:
        return self.ran_out and not self._spare

    def take_whole(self, text: str) -> bool:
        """Count the text as read and return True, if all of it fits."""
        fits = len(text) <= self._left
        self._left -= len(text) if fits else 0
        return fits

    def take(self, text: str, *, quoted: bool) -> str:
        """Return as much of the text as there is room for."""
        if self.take_whole(text):
            return text
        room, self._left = self._left + (0 if quoted else self._spare), 0
        if not quoted:
            self._spare = max(room - len(text), 0)
        self.ran_out = self.ran_out or len(text) > room
        return text[:room]


def shortened(cut: str, *, ran_out: bool) -> str:
    """Return what was cut from a mail, within the limit on a text, and say so if any is missing."""
    if len(cut) <= MOST_CHARACTERS and not ran_out:
        return cut
    start, ending = cut[:-_ENDING], cut[-_ENDING:]
    if len(cut) <= MOST_CHARACTERS - _ENDING:
        start, ending = cut, ""
    return f"{start[: MOST_CHARACTERS - 2 * _ENDING]}\n\n{_LEFT_OUT}\n\n{ending}".strip()
