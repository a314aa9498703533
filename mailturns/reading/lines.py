"""Splits a plain-text body into lines, each with the depth to which it is quoted."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from .room import MOST_READ, Room

# Deeper quotes are shown at this depth, or nested HTML could make the output quadratic.
MAX_DEPTH = 10
SIGNATURE_MARK = "-- "
_SIGNED_MARK = "- -- "  # the same in a text that PGP has signed

_MARKS = re.compile(r" {0,4}(>(?:[> ]*>)?) ?")
_LONE_SIGN = re.compile(r" *>[^>\s]")
_SPACES = re.compile("[\xa0\u202f]")
# Apple Mail starts a quote with a byte order mark, and puts U+FFFC where a picture was. Marks for the
# direction of writing fill quote headers, and stand before the slash of a command in a right-to-left mail.
_UNSEEN = re.compile("[\ufeff\ufffc\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\u2028", "\u2029")
_LINE_END = re.compile("|".join([*_LINE_ENDS, "\n", r"\Z"]))
_FLOWED_WIDTH = 66


class Line(NamedTuple):
    text: str
    depth: int = 0
    cited: bool = False  # The client's HTML says that this comes from another mail.
    trailer: bool = False  # part of the status block or footer of our own mail
    signature: bool = False  # The client's HTML calls this a signature.
    margin: bool = False  # the space around an HTML paragraph, as against a blank line that was typed
    whole: bool = False  # It is known to end where the writer ended it.

    def __str__(self) -> str:
        return "> " * self.depth + self.text


BLANK = Line("")


def plain_lines(text: str) -> list[Line]:
    rows = rows_of(visible(text))
    return [_unmarked(rows, n) for n in range(len(rows))]


def visible(text: str) -> str:
    return text if text.isascii() else _UNSEEN.sub("", _SPACES.sub(" ", text))


def count_rows(text: str) -> int:
    return max(text.count("\n"), text.count("\r")) + text.count("\u2028") + text.count("\u2029") + 1


def within(room: Room, text: str) -> str:
    """Return as much of a plain text as there is room for."""
    if room.take_whole(text):
        return text
    rows, start = [], 0
    for end in _LINE_END.finditer(text):
        row, start = text[start : min(end.start(), start + MOST_READ + 1)], end.end()
        taken = room.take(f"{row}\n", quoted=bool(_MARKS.match(row[:8])))
        rows += [taken.removesuffix("\n")] if taken else []
        if room.is_full:
            break
    return "\n".join(rows)


def flowed_lines(text: str, *, delete_space: bool) -> list[Line]:
    """Join the soft line breaks of RFC 3676."""
    lines: list[Line] = []
    pieces: list[str] = []
    open_depth = 0
    for row in [*rows_of(visible(text)), ""]:
        rest = row.lstrip(">")
        depth, rest = min(len(row) - len(rest), MAX_DEPTH), rest.removeprefix(" ")
        if pieces and (depth != open_depth or _starts_afresh(rest, after=pieces[-1])):
            lines.append(Line("".join(pieces), open_depth, whole=True))
            pieces = []
        if rest.endswith(" ") and rest.strip() and rest != SIGNATURE_MARK:
            pieces.append(rest[:-1] if delete_space else rest)
            open_depth = depth
        else:
            lines.append(Line("".join(pieces) + rest, depth, whole=True))
            pieces = []
    return read_marks(lines)


def _starts_afresh(row: str, *, after: str) -> bool:
    """Whether this row starts a new line, although the row before it ends with a space."""
    if row.startswith("/") or after.startswith("/"):
        return len(after) + len(row.partition(" ")[0]) < _FLOWED_WIDTH
    return row in ("", SIGNATURE_MARK)


def read_marks(lines: list[Line]) -> list[Line]:
    """Turn leading ">" into depth, and drop what cannot be seen at the ends of lines."""
    rows = [line.text for line in lines]
    return [_unmarked(rows, n, line) for n, line in enumerate(lines)]


def _unmarked(rows: list[str], n: int, line: Line = BLANK) -> Line:
    text, depth = rows[n], line.depth
    if (marks := _MARKS.match(text)) and not (_LONE_SIGN.match(text) and _is_greater_than_sign(rows, n)):
        depth, text = min(depth + marks[1].count(">"), MAX_DEPTH), text[marks.end() :]
    text = text.strip("\u200b")
    text = text if text in (SIGNATURE_MARK, _SIGNED_MARK) else text.rstrip()
    return Line(text, depth) if line is BLANK else Line(text, depth, *line[2:])


def _is_greater_than_sign(rows: list[str], n: int) -> bool:
    """Whether the row's ">" is part of its text, as in a lone ">8 to hit" or ">_<", and marks no quote."""
    if any(row.rstrip().endswith(":") for row in rows[max(n - 2, 0) : n]):
        return False
    return not any(map(_MARKS.match, rows[max(n - 1, 0) : n] + rows[n + 1 : n + 2]))


def rows_of(text: str) -> list[str]:
    # Unlike `splitlines`, this leaves form feeds and the like alone.
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return text.split("\n")


def render(lines: Iterable[Line]) -> str:
    return "\n".join(map(str, lines)).strip()
