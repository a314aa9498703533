"""Renders the referee's Markdown as HTML that is safe in a page or a mail.

Several of the Markdown package's passes take time by the square of what they are given. So a long text is
cut into pieces of a bounded size, which are rendered one at a time. An ordinary reply is one piece.
"""

import re
import threading
from collections.abc import Iterator
from html import escape
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import markdown
import nh3
from django.utils.html import linebreaks
from django.utils.safestring import SafeString, mark_safe
from markdown.blockprocessors import ParagraphProcessor
from markdown.extensions.tables import TableProcessor
from markdown.inlinepatterns import LinkInlineProcessor

from mailturns.false_marks import as_meant

# No img: a remote picture tells its host who read the mail, and when.
_TAGS = {
    *("p", "br", "hr", "blockquote", "pre", "code", "em", "strong", "a", "ul", "ol", "li"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "table", "thead", "tbody", "tr", "th", "td"),
}
_ATTRIBUTES = {"a": {"href", "title"}, "ol": {"start"}}
# Typed HTML and links by reference stay text, and a picture is read as a link.
_PATTERNS_OFF = ("html", "image_link", "reference", "short_reference", "image_reference", "short_image_ref")

DEEPEST = 12
# The opening of a link or a picture that is closed. Its text and its address may each hold pairs of brackets.
_LINK = r"!?\[(?=(?:[^\[\]]|\[[^\[\]]*+\])*+\]\((?:[^()]|\([^()]*+\))*+(\)))"
LONGEST_PIECE = 20_000
MOST_MARKS = 2_000

_MARKS = r"\n*_`\[\]<&\\#|"
_WITHIN_MARKS = re.compile(rf"(?:[^{_MARKS}]*+[{_MARKS}]){{,{MOST_MARKS}}}+[^{_MARKS}]*+")
# Where to cut, best first. Each finds the last such place.
_CUTS = [
    re.compile(rf".*\S({gap})(?={before})", re.DOTALL)
    for gap, before in (
        (r" *+\n(?: *+\n)++", r"[^\s>]"),  # between paragraphs
        (r" *+\n", r"."),
        (r"(?<=[.!?”]) ", r"[^\W\d_]"),  # between sentences
        (r"(?<=[。！？])", r"[^\W\d_]"),
        (r" ", r"[^\W\d_]"),
    )
]
# Mail clients break a line where its next word would pass a column between this one and 80.
_NARROWEST_WRAP = 68
# A line of plain words with more below it. Commands, quotes, lists, indents and columns keep their breaks.
_MAY_BE_WRAPPED = re.compile(
    r"^(?![/>]|.{0,79}(?: {3}|[\t|]))(\S.{39,79}?) ?\n(?=((?!\d+[.)] )[\w\"“‘'(]\S*))", re.MULTILINE
)
_FENCE = re.compile(r"^(`{3,}+|~{3,}+) *+([\w#.+-]++|\{.*\})? *+$", re.MULTILINE)
_QUOTED_LINE = re.compile(r"^> .*", re.MULTILINE)
# What `quoting.js` adds to a player's words: their speaker in bold, and escapes.
_ESCAPE = re.compile(r"(?<=^> )\*\*([^*]+:)\*\*|\\([-+#.\\*`>|_\[(])|(&)amp;(?=#?\w+;)")


class Piece(NamedTuple):
    text: str
    gap: str = "\n\n"
    """The white space that followed it."""
    is_code: bool = False


class _Link(LinkInlineProcessor):
    """Reads a link only as far as its closing bracket. The package's own may read all the rest for each."""

    def handleMatch(self, m: re.Match[str], data: str) -> Any:  # type: ignore[override]
        return super().handleMatch(m, data[: m.end(1)])


class _TooDeep(ParagraphProcessor):
    """Within this many quotes and lists, further marks of either are text."""

    def test(self, parent: Element, block: str) -> bool:
        return len(self.parser.state) >= DEEPEST


class _Table(TableProcessor):
    """Leaves as text a table whose rows lack most of their cells, since each would be filled in."""

    def test(self, parent: Element, block: str) -> bool:
        rows = block.count("\n") + 1
        return super().test(parent, block) and rows * len(self.separator) <= 2 * (rows + block.count("|"))


def _new_reader() -> markdown.Markdown:
    reader = markdown.Markdown(extensions=["nl2br", "sane_lists"])
    blocks = reader.parser.blockprocessors
    reader.preprocessors.deregister("html_block")
    for pattern in _PATTERNS_OFF:
        reader.inlinePatterns.deregister(pattern)
    reader.inlinePatterns.register(_Link(_LINK, reader), "link", 160)
    reader.ESCAPED_CHARS.append("|")
    blocks.register(_Table(reader.parser, {"use_align_attribute": False}), "table", 75)
    blocks.register(_TooDeep(reader.parser), "too_deep", 95)
    # Dashes under a line are a scene break, and would turn that line into a heading.
    blocks.deregister("setextheader")
    # A line such as "[Captain]: Hello" is dialogue here, and would vanish as a link definition.
    blocks.deregister("reference")
    return reader


# A reader takes longer to make than to use, and holds the state of the text that it is reading.
_idle = threading.local()


def _render(piece: Piece) -> str:
    if piece.is_code:
        return f"<pre><code>{escape(piece.text, quote=False)}</code></pre>"
    # One that fails part of the way through a text is not put back.
    reader = vars(_idle).pop("reader", None) or _new_reader()
    html = reader.convert(as_meant(piece.text))
    _idle.reader = reader.reset()
    return nh3.clean(html, tags=_TAGS, attributes=_ATTRIBUTES, url_schemes={"http", "https", "mailto"})


def to_html(text: str) -> SafeString:
    """Render Markdown. Typed HTML, such as `<static>`, is shown as text, and a picture becomes a link."""
    parts: list[str] = []
    gap = "\n\n"
    for piece in pieces_of(text):
        html = _render(piece)
        if gap.count("\n") < 2 and parts and parts[-1].endswith("</p>") and html.startswith("<p>"):
            # A paragraph that was cut is joined again.
            parts[-1] = parts[-1].removesuffix("</p>")
            parts.append(("<br>\n" if "\n" in gap else gap) + html.removeprefix("<p>"))
        elif html:
            parts.append(f"\n{html}" if parts else html)
        gap = piece.gap
    return mark_safe("".join(parts))


def to_markdown(text: str) -> str:
    """Return the text as Markdown that another program reads as `to_html` does."""
    written = (
        f"\n````\n{piece.text}````\n"
        if piece.is_code
        else as_meant(piece.text).replace("<", "&lt;") + piece.gap
        for piece in pieces_of(text)
    )
    return "".join(written).strip("\n")


def to_plain(text: str) -> str:
    """Return the text for a mail's plain part, in which a quotation has the words as they were written."""
    return _QUOTED_LINE.sub(lambda line: _ESCAPE.sub(r"\1\2\3", line[0]), text)


def with_firm_spaces(text: str) -> str:
    """Make indents and runs of spaces no-break ones, which neither HTML nor Markdown folds or reads."""
    return re.sub(r"(?m)^ ++(?=\S)|(?<! ) {3,}+(?=\S)", lambda run: "\xa0" * len(run[0]), text.expandtabs(4))


def _rejoined(found: re.Match[str]) -> str:
    line, next_word = found.groups()
    return f"{line} " if len(line) + len(next_word) >= _NARROWEST_WRAP else found[0]


def as_written(text: str) -> SafeString:
    """Render plain text, with its line breaks and indents. Lines that a mail client broke are rejoined."""
    text = _MAY_BE_WRAPPED.sub(_rejoined, text)
    return mark_safe(linebreaks(with_firm_spaces(text), autoescape=True))


def pieces_of(text: str) -> Iterator[Piece]:
    """Cut a text into pieces. A fenced block of code, such as a map, is one piece however long it is."""
    text = re.sub(r"\r\n?", "\n", text).expandtabs(4)
    fences = list(_FENCE.finditer(text))
    last_closing = {fence[1]: fence.start() for fence in fences if not fence[2]}
    done, opening = 0, None
    for fence in fences:
        if opening is None and fence.start() < last_closing.get(fence[1], 0):
            opening = fence
        elif opening and fence[1] == opening[1] and not fence[2]:
            yield from _cut(text[done : opening.start()])
            yield Piece(text[opening.end() + 1 : fence.start()], is_code=True)
            done, opening = fence.end(), None
    yield from _cut(text[done:])


def _cut(text: str) -> Iterator[Piece]:
    start = 0
    while (room := _WITHIN_MARKS.match(text, start, start + LONGEST_PIECE)) and room.end() < len(text):
        cut = next(filter(None, (one.match(text, start, room.end()) for one in _CUTS)), None)
        end, following = cut.span(1) if cut else (room.end(), room.end())
        yield Piece(text[start:end], text[end:following])
        start = following
    yield Piece(text[start:])
