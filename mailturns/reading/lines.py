"""A body as lines that know how deeply they are quoted."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

# Deeper quotes are shown at this depth, or nested HTML could make the output quadratic.
MAX_DEPTH = 10
SIGNATURE_MARK = "-- "

_MARKS = re.compile(r" {0,4}>[> ]*")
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
    return read_marks([Line(row) for row in _rows(text)])


def flowed_lines(text: str, *, delete_space: bool) -> list[Line]:
    """Join the soft line breaks of RFC 3676."""
    lines: list[Line] = []
    pieces: list[str] = []
    open_depth = 0
    for row in [*_rows(text), ""]:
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
    return [_tidy(line) for line in _unmarked(lines)]


def _unmarked(lines: list[Line]) -> Iterator[Line]:
    for n, line in enumerate(lines):
        marks = _MARKS.match(line.text)
        if not marks or _is_greater_than_sign(lines, n):
            yield line
        else:
            depth = min(line.depth + marks[0].count(">"), MAX_DEPTH)
            yield Line(line.text[marks[0].rindex(">") + 1 :].removeprefix(" "), depth, line.cited)


def _is_greater_than_sign(lines: list[Line], n: int) -> bool:
    """A lone ">8 to hit" or ">_<"."""
    if not _LONE_SIGN.match(lines[n].text):
        return False
    if any(line.text.rstrip().endswith(":") for line in lines[max(n - 2, 0) : n]):
        return False
    return not any(_MARKS.match(line.text) for line in lines[max(n - 1, 0) : n] + lines[n + 1 : n + 2])


def _tidy(line: Line) -> Line:
    text = line.text if line.text.isascii() else _UNSEEN.sub("", _SPACES.sub(" ", line.text)).strip("\u200b")
    text = text if text == SIGNATURE_MARK else text.rstrip()
    return line if text == line.text else line._replace(text=text)


def _rows(text: str) -> list[str]:
    return re.split("\r\r?\n|[\r\n\u2028\u2029]", text)


def render(lines: Iterable[Line]) -> str:
    return "\n".join(map(str, lines)).strip()
