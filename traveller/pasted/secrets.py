"""Finds the lines of a sheet that are meant for the referee alone."""

import re

from traveller.pasted.prose import DATED
from traveller.pasted.words import label_of

_REFEREE = r"(?:gm|referee|game ?master)(?:'?s)?"
_SECRET_WORD = re.compile(rf"\b(?:secrets?|hidden|psi\w*|{_REFEREE})\b", re.IGNORECASE)
_LABEL = re.compile(
    rf"(?:secrets?|hidden|{_REFEREE})(?:[ -][^\W\d]{{1,20}})?(?: only)?"
    rf"|(?:private|dm|ref)(?:'?s)? notes?|(?:notes? )?(?:for|to) (?:the )?{_REFEREE}(?: eyes)?(?: only)?",
    re.IGNORECASE,
)
# With no colon, `Hidden blade` is gear and `Secret Agent` a career.
_NO_HEADING = re.compile(
    r"(?:secret|hidden) (?!notes?|info|history|background|past|agenda|goals?|motive|details)\w+",
    re.IGNORECASE,
)
# As in `GM notes (do not show)` and `Notes (referee only)`.
_WITH_REMARK = re.compile(r"([^()]{1,30}) ?\(([^()]{1,40})\)")
# Fields that a referee's own notes may have too. Under a secret heading, they are part of the secret.
_PLOT_FIELDS = ("Notes", "Contacts", "Allies", "Rivals", "Enemies", "Motivation", "Goals", "Role", "Location")


def speaks_of_a_secret(label: str) -> bool:
    return bool(_SECRET_WORD.search(label))


def _opens_a_secret(label: str) -> bool:
    remarked = _WITH_REMARK.fullmatch(label)
    return any(_LABEL.fullmatch(words.strip(" []")) for words in (remarked.groups() if remarked else [label]))


class Secrets:
    """Follows a sheet's lines in order.

    `Secret: a spy` runs to the end of its paragraph. With its label on a line of its own, a secret runs on
    until one of the sheet's own labels or a year of its history.
    """

    def __init__(self) -> None:
        self._label, self._is_section = "", False

    def label_and_text(self, line: str, *, after_gap: bool) -> tuple[str, str] | None:
        """Return the secret's label and this line's text, or None if the line is no secret."""
        label, colon, value = line.partition(":")
        if _opens_a_secret(label) and (colon or not _NO_HEADING.match(label)):
            self._is_section = not value.strip() or self._is_section
            self._label = label.strip(" []") if speaks_of_a_secret(label) else f"Secret ({label})"
            return self._label, value
        is_sheets_own = label_of(label) and not (self._is_section and label_of(label) in _PLOT_FIELDS)
        if self._label and (self._is_section or not after_gap) and not (is_sheets_own or DATED.match(line)):
            return self._label, line
        self._label, self._is_section = "", False
        return None
