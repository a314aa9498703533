"""Gives a mail's plain part the line breaks of its HTML part, which has them as the writer saw them.

Samsung and Yahoo run the plain part's lines together, and Gmail wraps them. Only white space is changed,
and only where both parts have the same characters, so no word can be lost.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from html import unescape
from itertools import accumulate, pairwise
from typing import NamedTuple

from .lines import BLANK, Line
from .wrapping import SAFELY_SHORT, is_wrapped

# What a client adds to its plain part: link targets, placeholders for pictures, and marks for emphasis
_ADDED = re.compile(r"<(?:https?://|mailto:|tel:)[^\s<>]*>|\[(?:image|cid):[^\[\]]*\]")
_MARKS = "*_•· \t"
_RUN = re.compile(r"[^\s*_•·]+")
_BULLET = re.compile(r"^(?:-|\d+\.) ")
# How much of the plain part may lie between two lines that the HTML has
_LOOK_AHEAD = 600
_NARROWEST_WRAP = 30

# `has_breaks_of` reads this much of the HTML, and gives up on markup that needs the full reader.
_GLANCE = 30_000
_NEEDS_FULL_READING = re.compile(r"<pre|<PRE|white-space: ?[pb]|ignature|&#\d{10}")
_BLOCK_TAG = re.compile(r"</?(?:div|p|li|tr|h\d|hr|body|blockquote)\b[^<>]*>", re.I)
_BREAK_TAG = re.compile(r"<br\b[^<>]*>", re.I)
_TAG = re.compile(r"<[^<>]*>")


class _Match(NamedTuple):
    """A line of the HTML, and where its characters lie among those of the plain part."""

    line: Line
    start: int
    end: int
    above: Line | None  # the line before it, if that ends just where this starts
    gap: list[Line]  # the blank lines and rules between the two


def has_breaks_of(html: str, text: str) -> bool:
    """Check quickly whether the text has the same line breaks as the HTML, as most mail does."""
    html = html[: min(4 * len(text) + 4000, _GLANCE)]
    if not 0 < len(text) < _GLANCE or _NEEDS_FULL_READING.search(html):
        return False
    # \0 stands for the edge of a block, and \1 for a line break, which is what Outlook's blank block is too.
    marked = unescape(_TAG.sub("", _BREAK_TAG.sub("\1", _BLOCK_TAG.sub("\0", html))))
    marked = "".join(marked.replace("\0\xa0\0", "\0\1\0").split())
    rows = "".join(block.removesuffix("\1") + "\1" for block in marked.split("\0") if block)
    return "\1" + "".join(text.replace("\n", "\1").split()) + "\1" in f"\1{rows}"


def with_breaks_of(html: Iterable[Line], plain: list[Line]) -> list[Line]:
    """Return the plain lines, split and joined. Those that end where the HTML's do are marked `whole`."""
    keys = ["" if line.depth else _key(line.text) for line in plain]
    starts = list(accumulate(map(len, keys), initial=0))
    has_marks = any(line.depth for line in plain)
    matches = list(_matches(html, "".join(keys), set(starts), skip_quotes=has_marks))
    return _joined(_split(plain, starts, matches), matches) if matches else plain


def _key(text: str) -> str:
    """Return a line without the spaces and marks in which the plain and HTML parts may differ."""
    text = "".join((_ADDED.sub("", text) if ":" in text else text).split())
    return text.replace("*", "").replace("_", "").replace("•", "").replace("·", "")


def _matches(html: Iterable[Line], stream: str, starts: set[int], *, skip_quotes: bool) -> Iterator[_Match]:
    """Yield the HTML lines that are found, in order, in `stream`: the plain part's keys joined together."""
    position, above, gap = 0, None, list[Line]()
    for line in html if stream else ():
        if line.depth and skip_quotes:
            above = None
            continue
        if not (key := _key(line.text)):
            gap.append(line)
            continue
        if not stream.startswith(key, position):
            key = _key(_BULLET.sub("", line.text)) or key
        start = stream.find(key, position, position + len(key) + _LOOK_AHEAD)
        # A short line may be found by chance in the middle of another.
        if start == position or (start > position and (start in starts or len(key) > 20)):
            yield _Match(line, start, start + len(key), above if start == position else None, gap)
            position, above = start + len(key), line
        else:
            above = None
        gap = []
        if position == len(stream):
            return


class _Piece(NamedTuple):
    line: Line
    start: int
    end: int


def _split(plain: list[Line], starts: list[int], matches: list[_Match]) -> Iterator[_Piece]:
    """Yield the plain lines, broken wherever the HTML has a break that they lack."""
    places = [match.start for match in matches]
    previous = BLANK
    for line, (start, end) in zip(plain, pairwise(starts), strict=True):
        within = matches[bisect_left(places, start) : bisect_left(places, end)]
        first = within[0] if within and within[0].start == start else None
        # Yahoo keeps one break of a blank line's two.
        if first and first.above and previous.text and _has_typed_gap(first):
            yield _Piece(BLANK, start, start)
        breaks = [match for match in within if match.above and match.start > start]
        yield from _pieces(_Piece(line, start, end), breaks) if breaks else [_Piece(line, start, end)]
        previous = line


def _has_typed_gap(match: _Match) -> bool:
    return any(not line.margin for line in match.gap) and not any(line.text for line in match.gap)


def _pieces(whole: _Piece, breaks: list[_Match]) -> Iterator[_Piece]:
    text = whole.line.text
    runs = [run.span() for run in _RUN.finditer(_ADDED.sub(lambda added: " " * len(added[0]), text))]
    places = list(accumulate((end - start for start, end in runs), initial=whole.start))
    done, start = 0, whole.start
    for match in breaks:
        n = bisect_right(places, match.start) - 1
        column = runs[n][0] + match.start - places[n]
        if text[column - 1] == " " and _is_wrapped_html(match):
            continue
        marks = match.line.text[: -len(match.line.text.lstrip(_MARKS))]
        column -= len(marks) if text.endswith(marks, done, column) else 0
        above, gap = text[done:column].rstrip(), list[Line]()
        for line in reversed(match.gap):
            if above.endswith(line.text):
                above = above.removesuffix(line.text).rstrip()
                gap.append(Line(line.text))
        yield _Piece(Line(above), start, match.start)
        yield from (_Piece(line, match.start, match.start) for line in reversed(gap))
        done, start = column, match.start
    yield _Piece(Line(text[done:]), start, whole.end)


def _is_wrapped_html(match: _Match) -> bool:
    """Whether it is the HTML that was wrapped here, in the middle of a sentence."""
    above, below = match.above.text if match.above else "", match.line.text
    return not match.gap and below[0].islower() and above[-1:].isalnum() and is_wrapped(above, below)


def _joined(pieces: Iterable[_Piece], matches: list[_Match]) -> list[Line]:
    """Return the lines, with those that make up one line of the HTML joined."""
    by_start = {match.start: match for match in matches}
    lines: list[Line] = []
    match, first = None, 0
    for line, start, end in pieces:
        if end > start and start in by_start:
            match, first = by_start[start], len(lines)
        lines.append(line)
        if match and end >= match.end:
            rows = lines[first:]
            if end == match.end and all(_is_wrap(*pair) for pair in pairwise(rows)):
                text = _in_one_line([row.text for row in rows], match.line.text)
                lines[first:] = [Line(text, signature=match.line.signature, whole=True)]
            match = None
    return lines


def _is_wrap(above: Line, below: Line) -> bool:
    """Whether a client made this break. If the writer did, it is the HTML that has lost it."""
    if not (above.text and below.text) or above.depth or below.depth:
        return False
    narrowest = SAFELY_SHORT if below.text.startswith("/") else _NARROWEST_WRAP
    is_at_link = below.text.startswith("<") or above.text.endswith(">")
    return is_at_link or is_wrapped(above.text, below.text, narrowest)


def _in_one_line(rows: list[str], html: str) -> str:
    # Only the HTML shows where there was no space, as in Chinese and Japanese.
    if len(rows) > 1 and "".join("".join(rows).split()) == "".join(html.split()):
        return html
    return " ".join([rows[0], *(row.lstrip() for row in rows[1:])])
