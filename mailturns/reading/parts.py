"""Sorts a mail's MIME parts into its body, the body's other version (plain or HTML), and attachments."""

import json
import mimetypes
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from django.utils.functional import cached_property

from .decoding import decode, decode_body, storable
from .lines import BLANK, Line, count_rows, flowed_lines, plain_lines, within
from .markup import html_lines
from .mime import LimitsUsed, MimePart, parse_inside
from .signed import is_enveloped, is_smime, signed_content
from .winmail import is_winmail, open_winmail

GMAIL_REACTION = "text/vnd.google.email-reaction+json"
_LONGEST_REACTION, _LONGEST_REACTION_PART = 40, 1000
_CRYPTO_SIGNATURES = {
    "application/pgp-signature",
    "application/pkcs7-signature",
    "application/x-pkcs7-signature",
}


@dataclass(frozen=True)
class AttachedFile:
    name: str
    content_type: str
    data: bytes = field(repr=False)
    inline: bool


@dataclass
class Content:
    """The body and files of a mail or part. Lines are read on first use, since many are never needed."""

    read: Callable[[], list[Line]] = list
    read_other: Callable[[], list[Line] | None] = lambda: None
    attachments: list[AttachedFile] = field(default_factory=list)
    is_html: bool = False
    html: Callable[[], str] = str  # the source of its HTML parts
    reaction: str = ""
    is_recall: bool = False
    is_encrypted: bool = False
    is_damaged: bool = False  # Some of it is packed, and could not be unpacked.
    is_from_winmail: bool = False

    @cached_property
    def lines(self) -> list[Line]:
        return self.read()

    @cached_property
    def other_lines(self) -> list[Line] | None:
        return self.read_other()


def content_of(part: MimePart, count: LimitsUsed) -> Content:
    if _is_encrypted(part):
        return Content(is_encrypted=True)
    if part.is_multipart():
        contents = [content_of(child, count) for child in part.children]
        return _choose(contents) if part.media_type == "multipart/alternative" else _join(contents)
    if part.media_type in _CRYPTO_SIGNATURES:
        return Content()
    if part.media_type == GMAIL_REACTION and _disposition(part) != "attachment":
        return Content(reaction=_reaction_in(part))
    if is_smime(part):
        inside = signed_content(part.data)
        return _damaged(part) if inside is None else content_of(parse_inside(part, inside, count), count)
    if is_winmail(part):
        return _winmail_content(part, count)
    if not _is_body(part):
        return Content(attachments=[_attachment(part)])

    def text() -> str:
        return decode_body(part.data, part.parameter("charset"))

    if part.media_type == "text/html":
        return _html_content(text, count)
    reaction = _reaction_in(part) if _disposition(part) == "reaction" else ""
    return Content(lambda: _plain_lines(text(), part, count), reaction=reaction)


def _damaged(part: MimePart) -> Content:
    """Return the part as a file, so that the referee can try to open it."""
    return Content(attachments=[replace(_attachment(part), inline=False)], is_damaged=True)


def _winmail_content(part: MimePart, count: LimitsUsed) -> Content:
    count.add_unpacked(len(data := part.data))
    if (mail := open_winmail(data)) is None:
        return _damaged(part)
    plain = Content(lambda: _plain_lines(mail.text, part, count))
    content = _choose([plain, _html_content(lambda: mail.html, count)])
    for file in mail.files:
        count.add_part()
        name = _safe_name(file.name) or "attachment"
        media_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
        content.attachments.append(AttachedFile(name, media_type, file.data, file.inline))
    is_recall = mail.message_class.lower() == "ipm.outlook.recall"
    return replace(content, is_from_winmail=True, is_recall=is_recall)


def _is_encrypted(part: MimePart) -> bool:
    # Exchange turns multipart/encrypted into multipart/mixed, and leaves its parts as they were.
    return (
        part.media_type in ("multipart/encrypted", "application/x-microsoft-rpmsg-message")
        or any(map(_is_pgp_version, part.children))
        or (is_smime(part) and is_enveloped(part))
    )


def _is_pgp_version(part: MimePart) -> bool:
    """Whether this is PGP/MIME's first part, and not an encrypted file that somebody attached."""
    return part.media_type == "application/pgp-encrypted" and part.data.lstrip().lower().startswith(
        b"version:"
    )


def _html_content(source: Callable[[], str], count: LimitsUsed) -> Content:
    def read() -> list[Line]:
        html = source()
        count.add(count_rows(html) + html.count("<"))
        return html_lines(html, count.html_room)

    return Content(read, is_html=True, html=source)


def _plain_lines(text: str, part: MimePart, count: LimitsUsed) -> list[Line]:
    count.add(count_rows(text))
    text = storable(within(count.plain_room, text))
    if part.parameter("format").lower() == "flowed":
        return flowed_lines(text, delete_space=part.parameter("delsp").lower() == "yes")
    return plain_lines(text)


def _choose(alternatives: list[Content]) -> Content:
    """Combine the versions of one body. The first with any text is the body, and plain text is preferred."""
    plain_first = sorted(alternatives, key=lambda content: content.is_html)
    written = (content for content in plain_first if any(line.text for line in content.lines))
    first = next(written, Content())

    def read_other() -> list[Line] | None:
        others = list(written)
        return others[-1].lines if others else first.other_lines

    # Apple Mail puts a mail's files in its HTML alternative only.
    return _gather(alternatives, lambda: first.lines, read_other, is_html=first.is_html)


def _join(contents: list[Content]) -> Content:
    """Combine parts that follow one another into one body."""
    # Outlook sends the body twice: as a plain part, and again in winmail.dat.
    if any(one.is_from_winmail for one in contents):
        beside = _letters([line for one in contents if not one.is_from_winmail for line in one.lines])
        contents = [_without_lines(one) if _is_repeat(one, beside) else one for one in contents]

    def read_other() -> list[Line] | None:
        if all(one.other_lines is None for one in contents):
            return None
        return [
            line for one in contents for line in (one.lines if one.other_lines is None else one.other_lines)
        ]

    def read() -> list[Line]:
        return [line for one in contents for line in one.lines]

    return _gather(contents, read, read_other, is_html=any(one.is_html for one in contents))


def _is_repeat(content: Content, beside: str) -> bool:
    """Whether a winmail.dat repeats the body beside it. That body may instead be only a server's footer."""
    opening = next((line for line in content.lines if line.text), BLANK) if content.is_from_winmail else None
    return opening is not None and _letters([opening])[:20] in beside


def _letters(lines: list[Line]) -> str:
    return "".join(filter(str.isalpha, "".join(line.text for line in lines)[:2000]))


def _without_lines(content: Content) -> Content:
    return replace(content, read=list, read_other=lambda: None, is_html=False)


def _gather(
    contents: list[Content],
    read: Callable[[], list[Line]],
    read_other: Callable[[], list[Line] | None],
    *,
    is_html: bool,
) -> Content:
    """Return a content with these lines, and with the files and marks of all the parts."""
    return Content(
        read,
        read_other,
        [attachment for one in contents for attachment in one.attachments],
        is_html,
        html=lambda: "<p>".join(filter(None, (one.html() for one in contents))),
        reaction=next((one.reaction for one in contents if one.reaction), ""),
        is_recall=any(one.is_recall for one in contents),
        is_encrypted=any(one.is_encrypted for one in contents),
        is_damaged=any(one.is_damaged for one in contents),
    )


def _is_body(part: MimePart) -> bool:
    if part.media_type.startswith("multipart/"):  # Its boundary is missing, so it is shown as it came.
        return True
    if part.media_type not in ("text/plain", "text/html"):
        return False
    disposition = _disposition(part)
    return disposition == "inline" or (disposition != "attachment" and not _safe_name(part.file_name))


def _disposition(part: MimePart) -> str:
    return part.header("content-disposition").partition(";")[0].strip().lower()


def _safe_name(name: str) -> str:
    last = re.split(r"[/\\]", name)[-1]
    return "".join(filter(str.isprintable, last)).strip(". ")[-200:]


def _attachment(part: MimePart) -> AttachedFile:
    disposition = _disposition(part)
    return AttachedFile(
        name=_safe_name(part.file_name) or "attachment" + (mimetypes.guess_extension(part.media_type) or ""),
        content_type=part.media_type,
        data=part.data,
        inline=disposition == "inline" or (not disposition and "content-id" in part),
    )


def _reaction_in(part: MimePart) -> str:
    """Return the emoji in Gmail's reaction part or in one of RFC 9078, or "" if it holds anything else."""
    emoji: object = decode(part.data[:_LONGEST_REACTION_PART], part.parameter("charset"))
    if part.media_type == GMAIL_REACTION:
        try:
            emoji = json.loads(str(emoji))["emoji"]
        except (ValueError, TypeError, KeyError, RecursionError):
            return ""
    if not isinstance(emoji, str) or re.search(r"[A-Za-z\0\ud800-\udfff]|[^\W\d]{2}", emoji):
        return ""
    emoji = " ".join(emoji.split())
    return emoji if len(emoji) <= _LONGEST_REACTION and not emoji.isascii() else ""
