"""Rejoins commands that a mail client wrapped, in a mail with no HTML part to show where they end."""

import re
from itertools import pairwise

# Clients wrap at 65 to 80 columns.
SAFELY_SHORT = 64
_WIDEST_WRAP = 80

_COMMAND = re.compile(r"\s*/[^\W\d_]")
_ARGUMENT = re.compile(r"(?<!\S)[a-z][\w-]*=\S")
_UNFINISHED = re.compile(r"(?:\w=|\d ?[+-])$")
_SENTENCE_END = re.compile(r"""[.!?…]["'”’»]?(?: |$)""")
_OPEN_END = re.compile(r"(?:[,;:=+-]|\b(?:the|an?|to|of|at|in|on|by|for|from|with|and|or))$")
# Commands that take prose, for which a wrapped line does not matter
_TAKES_PROSE = re.compile(r"\s*/(?:ooc|note|letter|standing|end)\b", re.I)


def is_wrapped(above: str, below: str, narrowest: int = SAFELY_SHORT) -> bool:
    """Whether a client may have broken the line here, because the next word did not fit."""
    if not above or not below.strip() or (len(above) > _WIDEST_WRAP and " " in above.strip()):
        return False
    # Some clients count bytes.
    return len(f"{above} {below.split(maxsplit=1)[0]}".encode()) > narrowest


def is_command(row: str) -> bool:
    return bool(_COMMAND.match(row))


def _may_go_on(above: str, below: str) -> bool:
    return is_wrapped(above, below) and not is_command(below) and not below.startswith("> ")


def _is_new_sentence(above: str, below: str) -> bool:
    """Whether the lower row is prose of its own. The rest of a command seldom has a capital and a stop."""
    return (
        below[0].isupper()
        and len(below.split()) >= 3
        and bool(_SENTENCE_END.search(below))
        and not re.search(r"[\d=]", below)
        and not _OPEN_END.search(above)
    )


def _is_never_wrapped(rows: list[str]) -> bool:
    """Whether a line of prose is longer than a wrapping client would have left it."""
    return any(
        len(row) > _WIDEST_WRAP + 20 and row.count(" ") > 10 and "[[" not in row and row[0] not in "/>"
        for row in rows
    )


def may_run_on(text: str) -> set[str]:
    """Return the command lines whose end may be on the line below them."""
    rows = text.split("\n")
    unsure = {
        above
        for above, below in pairwise(rows)
        if is_command(above)
        and not _TAKES_PROSE.match(above)
        and _may_go_on(above, below)
        and not _is_new_sentence(above, below)
    }
    return set() if unsure and _is_never_wrapped(rows) else unsure


def join_commands(text: str) -> str:
    """Put a wrapped command, or a roll in [[brackets]], back on one line where that is certain."""
    if "/" not in text and "[[" not in text:
        return text
    rows = text.split("\n")
    joined, start = [], 0
    while start < len(rows):
        end = _certain_end(rows, start)
        joined.append(" ".join(rows[start:end]))
        start = end
    return "\n".join(joined)


def _certain_end(rows: list[str], start: int) -> int:
    """Return the index after the last row that surely belongs with this one."""
    row, end = rows[start], start + 1
    if not is_command(row):
        while end < len(rows) and _splits_brackets(rows[end - 1], rows[end]):
            end += 1
        return end
    while end < len(rows) and _may_go_on(rows[end - 1], rows[end]):
        end += 1
    # Prose has no "key=value", so the rows down to one that has are the command's.
    ends_in_argument = end > start + 1 and (
        _ARGUMENT.search(rows[end - 1]) or _UNFINISHED.search(rows[end - 2])
    )
    return end if ends_in_argument and not _TAKES_PROSE.match(row) else start + 1


def _splits_brackets(above: str, below: str) -> bool:
    is_open = above.rfind("[[") > above.rfind("]]") and "]]" in below.partition("[[")[0]
    return is_open and not above.startswith("> ") and _may_go_on(above, below)
