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
# The labels that end a secret section. Any other, such as `Contacts` or `Ship`, is part of the secret.
_SHEETS_OWN = ("name", "traits", "skills", "cash", "gear", "history", "Age", "Terms", "Career", "Rank")
# A label within a line, as in `Likes tea (GM note: a spy)` and `Secret - owes the mob`.
_MARK = re.compile(
    rf"(?:^|[(\[]|[.,;:-] )(?:secrets?|{_REFEREE}|ref)(?: notes?| only)?(?::| - |[)\]])", re.IGNORECASE
)


def speaks_of_a_secret(label: str) -> bool:
    return bool(_SECRET_WORD.search(label))


def holds_a_secret(text: str) -> bool:
    return bool(_MARK.search(text))


def _opens_a_secret(label: str) -> bool:
    if remarked := _WITH_REMARK.fullmatch(label):
        label, remark = remarked.groups()
        if label_of(label) and _LABEL.fullmatch(remark):
            return True
    return bool(_LABEL.fullmatch(label.strip(" []")))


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
        is_sheets_own = label_of(label) in _SHEETS_OWN if self._is_section else label_of(label)
        if self._label and (self._is_section or not after_gap) and not (is_sheets_own or DATED.match(line)):
            return self._label, line
        self._label, self._is_section = "", False
        return None
