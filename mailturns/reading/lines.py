"""A body as lines that know how deeply they are quoted."""

import re
from collections.abc import Iterable
from typing import NamedTuple

# Deeper quotes are shown at this depth, or nested HTML could make the output quadratic.
MAX_DEPTH = 10
SIGNATURE_MARK = "-- "

_MARKS = re.compile(r" {0,4}(>(?:[> ]*>)?) ?")
_LONE_SIGN = re.compile(r" *>[^>\s]")
_SPACES = re.compile("[\xa0\u202f]")
# Apple Mail starts a quote with a byte order mark, and Windows Mail fills dates with left-to-right marks.
_UNSEEN = re.compile("[\ufeff\u200e]")
_FLOWED_WIDTH = 66


class Line(NamedTuple):
    text: str
    depth: int = 0
    cited: bool = False  # The client's HTML says that this comes from another mail.
    trailer: bool = False  # part of the status block or footer of our own mail

    def __str__(self) -> str:
        return "> " * self.depth + self.text


BLANK = Line("")


def plain_lines(text: str) -> list[Line]:
    rows = rows_of(text)
    return [_unmarked(rows, n) for n in range(len(rows))]


def flowed_lines(text: str, *, delete_space: bool) -> list[Line]:
    """Join the soft line breaks of RFC 3676."""
    lines: list[Line] = []
    pieces: list[str] = []
    open_depth = 0
    for row in [*rows_of(text), ""]:
        rest = row.lstrip(">")
        depth, rest = min(len(row) - len(rest), MAX_DEPTH), rest.removeprefix(" ")
        if pieces and (depth != open_depth or _starts_afresh(rest, after=pieces[-1])):
            lines.append(Line("".join(pieces), open_depth))
            pieces = []
        if rest.endswith(" ") and rest.strip() and rest != SIGNATURE_MARK:
            pieces.append(rest[:-1] if delete_space else rest)
            open_depth = depth
        else:
            lines.append(Line("".join(pieces) + rest, depth))
            pieces = []
    return read_marks(lines)


def _starts_afresh(row: str, *, after: str) -> bool:
    """Whether the space before this row was a stray one at the end of a typed line."""
    if row.startswith("/") or after.startswith("/"):
        return len(after) + len(row.partition(" ")[0]) < _FLOWED_WIDTH
    return row in ("", SIGNATURE_MARK)


def read_marks(lines: list[Line]) -> list[Line]:
    """Turn leading ">" into depth, and drop what cannot be seen at the ends of lines."""
    rows = [line.text for line in lines]
    return [_unmarked(rows, n, line.depth, line.cited) for n, line in enumerate(lines)]


def _unmarked(rows: list[str], n: int, depth: int = 0, cited: bool = False) -> Line:
    text = rows[n]
    if (marks := _MARKS.match(text)) and not (_LONE_SIGN.match(text) and _is_greater_than_sign(rows, n)):
        depth, text = min(depth + marks[1].count(">"), MAX_DEPTH), text[marks.end() :]
    if not text.isascii():
        text = _UNSEEN.sub("", _SPACES.sub(" ", text)).strip("\u200b")
    return Line(text if text == SIGNATURE_MARK else text.rstrip(), depth, cited)


def _is_greater_than_sign(rows: list[str], n: int) -> bool:
    """A lone ">8 to hit" or ">_<"."""
    if any(row.rstrip().endswith(":") for row in rows[max(n - 2, 0) : n]):
        return False
    return not any(map(_MARKS.match, rows[max(n - 1, 0) : n] + rows[n + 1 : n + 2]))


def rows_of(text: str) -> list[str]:
    # Unlike `splitlines`, this leaves form feeds and the like alone.
    for line_end in ("\r\r\n", "\r\n", "\r", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    return text.split("\n")


def render(lines: Iterable[Line]) -> str:
    return "\n".join(map(str, lines)).strip()
