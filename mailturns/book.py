"""A character's story so far, as Markdown or an EPUB. Both hold only what `mailturns.story` gives."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO
from typing import NamedTuple
from uuid import NAMESPACE_URL, uuid5
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from bs4 import BeautifulSoup
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.text import slugify

from characters.models import Character
from mailturns.attachments import MOST_OUTGOING_BYTES, read_whole
from mailturns.links import page_url
from mailturns.models import Attachment, Told
from mailturns.prose import to_markdown, with_firm_spaces
from mailturns.story import Passage, story_of, story_parts
from traveller.calendar import story_date

TURNS_A_FILE = 25
# Bytes of pictures. A mail leaves a third of its limit to the text.
ROOM_IN_A_MAIL, ROOM_IN_A_DOWNLOAD = MOST_OUTGOING_BYTES * 2 // 3, 100 * 2**20
EPUB_TYPE = "application/epub+zip"

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]<>#&|~]|^[-+=]|(?<=^\d)\.|(?<=^\d\d)\.", re.MULTILINE)
# How each format's files begin. A reader refuses a picture of another type than the book says, and mail
# clients often name the wrong one.
_SIGNATURES = {
    "png": rb"\x89PNG\r\n",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "webp": rb"RIFF.{4}WEBP",
}


class Picture(NamedTuple):
    path: str
    content_type: str
    data: bytes


def read_pictures(files: Iterable[Attachment], room: int) -> dict[int, Picture]:
    """Return the pictures that can be read, by attachment id, as far as they fit in `room` bytes."""
    pictures: dict[int, Picture] = {}
    for file in dict.fromkeys(files):
        data = (file.is_picture and file.size <= room and read_whole(file)) or b""
        for name, signature in _SIGNATURES.items():
            if re.match(signature, data, re.DOTALL):
                pictures[file.pk] = Picture(f"picture-{len(pictures) + 1}.{name}", f"image/{name}", data)
                room -= len(data)
    return pictures


@dataclass(frozen=True)
class Book:
    name: str
    campaign: str
    passages: list[Passage]

    @classmethod
    def of(cls, character: Character) -> "Book":
        passages = story_of(character, story_parts(character).iterator(200))
        return cls(character.name, character.campaign.name, passages)

    def file_name(self, extension: str) -> str:
        return f"{slugify(self.name) or 'story'}.{extension}"


def _literal(text: str) -> str:
    """Escape a player's plain text, so that none of it is read as Markdown."""
    return _MARKDOWN_MARKS.sub(lambda mark: "\\" + mark[0], with_firm_spaces(text)).replace("\n", "  \n")


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}" for line in _literal(text).split("\n"))


def _notice_blocks(notices: list[Told]) -> Iterator[str]:
    for told in notices:
        yield f"**{told.title}, {date_format(timezone.localtime(told.sent_at), 'j F Y')}**"
        if told.question:
            yield _quoted(told.question.text)
        yield to_markdown(told.words) if told.is_markdown else _literal(told.words)
        if told.status:
            yield f"*{_literal(told.status)}*"


def _file_blocks(files: list[Attachment]) -> Iterator[str]:
    return (f"Attached: [{_literal(file.name)}]({page_url('attachment', file.pk)})" for file in files)


def _markdown_blocks(book: Book) -> Iterator[str]:
    yield f"# {_literal(book.name)}"
    yield f"A story from {_literal(book.campaign)}"
    for told in book.passages:
        yield from _notice_blocks(told.before)
        if told.has_begun:
            yield f"## Turn {told.number}"
        for text, notices in told.exchange:
            yield _quoted(text)
            yield from _notice_blocks(notices)
        yield from _file_blocks(told.own_files)
        as_blocks = _literal if told.is_past else to_markdown
        yield from (as_blocks(text) for text in (told.prose, told.aside) if text)
        for item in told.heard:
            yield f"**{_literal(item.heading)}**\n\n{_quoted(item.text)}"
        yield from _file_blocks(told.files)
        if told.step:
            yield f"*{_literal(told.step.place)}, {story_date(told.step.date)}*"
        if told.is_past:
            yield f"*Written {told.real_dates}*"
        if told.changed:
            yield f"*{_literal(told.changed)}*"


def as_markdown(book: Book) -> str:
    return "\n\n".join(_markdown_blocks(book)) + "\n"


def _xhtml(html: str) -> str:
    """Return HTML as XHTML, with links as plain text. One mistyped link can make a reader refuse a book."""
    body = BeautifulSoup(html, "html.parser")
    for link in body.select("a"):
        if (address := link.get("href")) and address != link.get_text():
            link.append(f" ({address})")
        link.unwrap()
    return body.decode(formatter="minimal")


def as_epub(book: Book, room_for_pictures: int = ROOM_IN_A_MAIL) -> bytes:
    """Build the EPUB. The referee's pictures go in first, and one that does not fit is only named."""
    handouts = [file for told in book.passages for file in told.files]
    own_files = [file for told in book.passages for file in told.own_files]
    pictures = read_pictures(handouts + own_files, room_for_pictures)
    starts = range(0, len(book.passages), TURNS_A_FILE)
    chapters = [book.passages[start : start + TURNS_A_FILE] for start in starts]
    identifier = uuid5(NAMESPACE_URL, f"xboat:{book.campaign}/{book.name}")
    context = {"book": book, "chapters": chapters, "identifier": identifier, "modified": timezone.now()}
    output = BytesIO()
    with ZipFile(output, "w", ZIP_DEFLATED) as epub:

        def add(path: str, template: str, **more: object) -> None:
            text = render_to_string(f"mailturns/book/{template}", context | more)
            epub.writestr(path, _NOT_XML.sub("", text).strip())

        epub.writestr("mimetype", EPUB_TYPE, ZIP_STORED)  # first and uncompressed, as the format demands
        add("META-INF/container.xml", "container.xml")
        add("package.opf", "package.opf", pictures=pictures.values())
        for picture in pictures.values():
            epub.writestr(picture.path, picture.data, ZIP_STORED)
        for name in ("title.xhtml", "contents.xhtml", "book.css"):
            add(name, name)
        for number, chapter in enumerate(chapters, 1):
            shown = {"passages": chapter, "name": book.name, "pictures": pictures}
            turns = render_to_string("mailturns/book/turns.html", shown)
            add(f"turns-{number}.xhtml", "chapter.xhtml", turns=_xhtml(turns))
    return output.getvalue()
