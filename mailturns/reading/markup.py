"""Turns an HTML body into lines of text.

The tags are scanned here because `html.parser` takes quadratic time on unclosed tags, and tree builders
on deep nesting. Nothing from this scan is ever served as HTML.
"""

import re
from collections import Counter
from collections.abc import Iterator
from html import unescape
from itertools import count, islice
from typing import NamedTuple

from .decoding import storable
from .lines import MAX_DEPTH, SIGNATURE_MARK, Line, read_marks, visible
from .mime import MAX_LINES
from .room import Room

# Every branch may end at the end of the input, so no text is scanned twice.
_MARKUP = re.compile(
    r"""<!--(?:-?>|.*?(?:-->|\Z))
      | <(?P<unseen>style|script|title)\b.*?(?:</(?P=unseen)\s*>|(?=<body\b)|\Z)
      | <[!?][^>]*>?
      | <(?P<closing>/?)(?P<name>[a-z][a-z0-9:-]*)(?=[\s/>])(?!//)
         (?P<attributes>(?:[^>=]+|=\s*"[^"]*"|=\s*'[^']*'|=)*+)(?P<end>>?)""",
    re.I | re.S | re.X,
)
_PARAGRAPHS = {"p", "h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = _PARAGRAPHS | {
    *("div", "blockquote", "pre", "hr", "ul", "ol", "li", "dl", "dt", "dd", "table", "tr", "caption"),
    *("section", "article", "header", "footer", "main", "aside", "address", "center", "figure", "body"),
}
_VOID = {"br", "hr", "img", "meta", "link", "input", "col", "wbr", "base"}
_CITE = re.compile(r"""type=["']?cite|protonmail_quote""", re.I)
_INDENT_ONLY = re.compile(r"border: ?none(?!.*border-left)", re.I | re.S)
_KEEPS_LINES = re.compile(r"white-space: ?(?:pre|break-spaces)", re.I)
_NO_MARGIN = re.compile(r"MsoNormal|MsoPlainText|margin(?:-bottom)?: ?0(?![.\d])", re.I)
_LINK = re.compile(r"""href=["']?(https?://[^\s"'<>]+)""", re.I)
_SIGNATURE = re.compile(r"""\b(?:id|class)=["']?[\w -]{0,80}signature""", re.I)
_WHITE_SPACE = re.compile(r"[ \t\r\n]{2,}|[\t\r\n]")
# Text between two tags is taken in pieces of about this length, each ending before a space or an entity.
_PIECE = re.compile(r".{1,50000}[^&\s]{0,40}", re.S)


class _Element(NamedTuple):
    name: str = ""
    depth: int = 0
    cited: bool = False
    keeps_lines: bool = False
    spaced: bool = False
    numbers: "count[int] | None" = None
    signature: bool = False


def html_lines(html: str, room: Room | None = None) -> list[Line]:
    return read_marks(list(each_html_line(html, room or Room())))


def each_html_line(html: str, room: Room) -> Iterator[Line]:
    """Yield the lines as they are read, for a caller that may need only the first few."""
    page = _Page(room)
    position = given = 0
    for match in islice(_MARKUP.finditer(html), MAX_LINES):
        page.write_part(html, position, match.start())
        position = match.end()
        if not match["name"]:
            continue
        if not match["end"]:
            page.write_part(html, *match.span())
        elif match["closing"]:
            page.close(match["name"].lower())
        else:
            start, end = match.span("attributes")
            page.open(match["name"].lower(), storable(html[start : min(end, start + 2000)]))
        if given < len(page.lines):
            yield from page.lines[given:]
            given = len(page.lines)
        if room.is_full:
            break
    page.write_part(html, position, len(html))
    page.end_line()
    yield from page.lines[given:]


class _Page:
    """Builds the lines from the tags and text that it is given."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.lines: list[Line] = []
        self.stack = [_Element()]
        self.open_names: Counter[str] = Counter()
        self.pieces: list[str] = []
        self.links: list[str] = []
        self.bullet = ""
        self.in_signature = False

    def write_part(self, html: str, start: int, end: int) -> None:
        while start < end and not self.room.is_full and (piece := _PIECE.match(html, start, end)):
            self.write(storable(piece[0]))
            start = piece.end()

    def write(self, source: str) -> None:
        # `unescape` raises on a number of thousands of digits.
        text = unescape(re.sub(r"&#(?=\d{10})", "&amp;#", source)) if "&" in source else source
        element = self.stack[-1]
        text = self.room.take(
            text if element.keeps_lines else _WHITE_SPACE.sub(" ", text), quoted=element.depth > 0
        )
        if element.keeps_lines:
            *rows, text = re.split(r"\r?\n", text)
            for row in rows:
                self.pieces.append(row)
                self.end_line(even_if_empty=True)
        if is_written := text.strip(" \t\r\n"):
            self.in_signature = element.signature and (self.in_signature or not self.pieces)
        if self.pieces or is_written:
            self.pieces.append(text)

    def open(self, name: str, attributes: str) -> None:
        if name == self.stack[-1].name and name in ("li", "p"):  # Their end tags are optional.
            self.close(name)
        parent = self.stack[-1]
        spaced = name in _PARAGRAPHS and not _NO_MARGIN.search(attributes)
        if name == "br" or name in _BLOCKS:
            self.end_line(even_if_empty=name == "br")
        if spaced:
            self.leave_gap()
        if name == "hr":
            self.write("---")
            self.end_line()
        elif name == "li":
            self.bullet = f"{next(parent.numbers)}. " if parent.numbers else "- "
        elif name in ("td", "th"):
            self.write(" ")
        elif name == "a" and (link := _LINK.search(attributes)):
            address = self.room.take(link[1].replace("&amp;", "&"), quoted=parent.depth > 0)
            self.links += [address] if address else []
        if name in _VOID:
            return
        quotes = name == "blockquote" and not _INDENT_ONLY.search(attributes)
        is_signature = "ignature" in attributes and bool(_SIGNATURE.search(attributes))
        self.open_names[name] += 1
        self.stack.append(
            _Element(
                name,
                depth=min(parent.depth + quotes, MAX_DEPTH),
                cited=parent.cited or (quotes and bool(_CITE.search(attributes))),
                keeps_lines=parent.keeps_lines or name == "pre" or bool(_KEEPS_LINES.search(attributes)),
                spaced=spaced,
                numbers=count(1) if name == "ol" else None,
                signature=parent.signature or is_signature,
            )
        )

    def close(self, name: str) -> None:
        while self.open_names[name]:
            element = self.stack[-1]
            if element.name in _BLOCKS:
                self.end_line()
            if element.spaced:
                self.leave_gap()
            self.open_names[self.stack.pop().name] -= 1
            if element.name == name:
                return

    def leave_gap(self) -> None:
        if self.lines and self.lines[-1].text:
            self.lines.append(Line("", self.stack[-1].depth, self.stack[-1].cited, margin=True))

    def end_line(self, *, even_if_empty: bool = False) -> None:
        if not self.pieces and not even_if_empty:
            return
        text = visible(_WHITE_SPACE.sub(" ", "".join(self.pieces)).lstrip(" "))
        if text != SIGNATURE_MARK:
            text = text.rstrip()
        if text:
            # Links go last, so that they split neither a sentence nor a command.
            shown = set(text.split())
            hidden = [link for link in self.links if link not in shown and not text.endswith(":")]
            text, self.bullet = self.bullet + text + "".join(f" <{link}>" for link in hidden), ""
        element = self.stack[-1]
        self.lines.append(Line(text, element.depth, element.cited, signature=self.in_signature, whole=True))
        self.pieces, self.links, self.in_signature = [], [], False
