"""Parses a mail into its tree of MIME parts, and enforces the limits on its size."""

import binascii
import re
from contextlib import suppress
from email import policy
from email.message import Message
from email.parser import BytesFeedParser, BytesParser
from itertools import count
from typing import Any, cast

from django.utils.functional import cached_property

from .decoding import decode, decode_header
from .large_files import set_apart
from .room import Room

MAX_BYTES = 25 * 1024 * 1024
MAX_PARTS = 200
MAX_DEPTH = 20
# Reading takes time for each line. 25 MB of ordinary text or of attachments has fewer.
MAX_LINES = 500_000

# The standard library takes quadratic time over a header's parameters.
_MAX_HEADER = 4000
# Mail servers allow about this much for all the headers of one name.
_MAX_LIST_HEADER = 100_000
_MAX_REPEATS = 100
_MAX_HEADER_NAMES = 2000
# Signed mail and winmail.dat hold a second copy of their bytes, and may hold each other.
_MAX_UNPACKED = 32 * 1024 * 1024
_CHUNK = 64 * 1024
# The standard decoder keeps a soft line break that a server padded (RFC 2045 §6.7), and drops all that
# follows one with a bare CR.
_ODD_SOFT_BREAK = re.compile(r"=(?:[ \t]+(?:\r\n?|\n)|\r(?!\n))")
_MEDIA_TYPE = re.compile(r"[\w.+-]{1,60}/[\w.+-]{1,120}", re.ASCII)


class OverLimit(Exception):
    """The mail is past a limit. `str()` is a sentence for its sender."""


class LimitsUsed:
    """How much of each limit one mail has used: lines, characters, parts and unpacked bytes."""

    def __init__(self) -> None:
        self._lines = self._unpacked = 0
        self.parts = count(1)
        self.plain_room, self.html_room = Room(), Room()

    def add_unpacked(self, size: int) -> None:
        self._unpacked += size
        if self._unpacked > _MAX_UNPACKED:
            raise OverLimit(
                f"Your mail unpacks to more than {_MAX_UNPACKED // 2**20} MB, which is the limit."
            )

    def add_part(self) -> None:
        _check_part_number(next(self.parts))

    def add(self, lines: int) -> None:
        self._lines += lines
        if self._lines > MAX_LINES:
            raise OverLimit(f"Your mail has more than {MAX_LINES:,} lines or HTML tags, which is the limit.")


def _check_part_number(number: int) -> None:
    if number > MAX_PARTS:
        raise OverLimit(f"Your mail has more than {MAX_PARTS} parts, which is the limit.")


def _check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise OverLimit(f"Your mail's parts are nested more than {MAX_DEPTH} deep, which is the limit.")


class MimePart(Message):
    """A MIME part. Reading its headers never raises, and a mail enclosed in it is left as bytes."""

    depth = 0
    large_file: bytes | None = None
    """Its data, if that was kept from the parser."""

    def __init__(self, numbers: "count[int] | None" = None) -> None:
        super().__init__(policy.compat32)
        self._values: dict[str, list[str]] = {}
        self._decoded: dict[str, str] = {}
        if numbers is not None:
            _check_part_number(next(numbers))

    def attach(self, payload: Any) -> None:
        payload.depth = self.depth + 1
        _check_depth(payload.depth)
        super().attach(payload)

    def set_raw(self, name: str, value: str) -> None:
        if (key := name.lower()) == "content-transfer-encoding":
            value = re.split(r"[\s;(]", value.strip().strip('"'), maxsplit=1)[0]
        value = value[: _MAX_HEADER if key.startswith("content-") else _MAX_LIST_HEADER]
        if len(self._values) < _MAX_HEADER_NAMES and len(self.raw_values(key)) < _MAX_REPEATS:
            self._values.setdefault(key, []).append(value)
            super().set_raw(name, value)

    def set_payload(self, payload: Any, charset: Any = None) -> None:
        encoding = self.get("content-transfer-encoding", "").lower()
        if isinstance(payload, str) and encoding == "quoted-printable":
            payload = _ODD_SOFT_BREAK.sub("=\n", payload)
        super().set_payload(payload, charset)

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._values

    def raw_values(self, name: str) -> list[str]:
        return self._values.get(name, [])

    def get(self, name: str, failobj: Any = None) -> Any:
        # compat32 would replace every 8-bit byte, and with it a file name in raw UTF-8.
        return self._values.get(name.lower(), [failobj])[0]

    def header(self, name: str) -> str:
        if name not in self._decoded:
            self._decoded[name] = decode_header(self.get(name)[:_MAX_HEADER]) if name in self else ""
        return self._decoded[name]

    def parameter(self, name: str, header: str = "content-type") -> str:
        try:
            value = self.get_param(name, "", header)
        except (TypeError, ValueError):  # RFC 2231 continuations that are numbered wrongly
            return ""
        if isinstance(value, tuple):
            return " ".join(decode(value[2].encode("latin-1", "replace"), value[0]).split())
        return decode_header(value) if value else ""

    @cached_property
    def file_name(self) -> str:
        """The name as the sender gave it, which may have a path."""
        return self.parameter("filename", "content-disposition") or self.parameter("name")

    def get_boundary(self, failobj: Any = None) -> Any:
        try:
            return super().get_boundary(failobj)
        except (TypeError, ValueError):
            return failobj

    @cached_property
    def media_type(self) -> str:
        """The type, such as "text/plain". It can be cached, since the parser reads all headers first."""
        match = _MEDIA_TYPE.match(super().get_content_type())
        return match[0] if match else "text/plain"

    def get_content_type(self) -> str:
        # Hide the type of an enclosed mail, or the parser would take that mail apart too.
        return "application/octet-stream" if self.media_type.startswith("message/") else self.media_type

    @property
    def children(self) -> list["MimePart"]:
        payload = self.get_payload() if self.is_multipart() else []
        return [part for part in payload if isinstance(part, MimePart)]

    @property
    def data(self) -> bytes:
        if self.large_file is not None:
            return self.large_file
        if self.get("content-transfer-encoding", "").lower() == "base64" and not self.is_multipart():
            # The standard library gives the same bytes, but first makes three more copies of the text.
            with suppress(ValueError):
                return binascii.a2b_base64(str(self.get_payload()))
        payload = self.get_payload(decode=True)
        return payload if isinstance(payload, bytes) else b""


def parse(raw: bytes) -> MimePart:
    if len(raw) > MAX_BYTES:
        raise OverLimit(f"Your mail is larger than {MAX_BYTES // 2**20} MB, which is the limit.")
    LimitsUsed().add(max(raw.count(b"\n"), raw.count(b"\r")))
    rest, files = set_apart(raw)
    mail = _parse_mail(rest)
    for part in mail.walk() if files else ():
        part.large_file = files.pop(part.data, None)
    # One that is no part of its own lies in another, such as an enclosed mail, which must stay as written.
    return _parse_mail(raw) if files else mail


def _parse_mail(raw: bytes) -> MimePart:
    numbers = count(0)  # The mail itself is not a part.
    return _parse(_mend_head(raw), lambda: MimePart(numbers))


def parse_inside(wrapper: MimePart, raw: bytes, counted: LimitsUsed) -> MimePart:
    """Parse what was packed in a part, within what is left of the whole mail's limits."""
    counted.add_unpacked(len(raw))
    LimitsUsed().add(max(raw.count(b"\n"), raw.count(b"\r")))
    _check_depth(wrapper.depth + 1)

    def new_part() -> MimePart:
        part = MimePart(counted.parts)
        part.depth = wrapper.depth + 1  # until it is attached to another
        return part

    return _parse(raw, new_part)


def head_of(raw: bytes) -> bytes:
    """Return the headers, shortened so that they pass every limit. Real headers are far shorter."""
    return _split(raw[: MAX_LINES - 1])[0]


def parse_head(raw: bytes) -> MimePart:
    factory: Any = MimePart
    parser = BytesParser(factory, policy=policy.compat32)
    return cast(MimePart, parser.parsebytes(_mend_head(head_of(raw)), headersonly=True))


def _parse(raw: bytes, factory: Any) -> MimePart:
    # `BytesParser` would first copy the whole mail, at four bytes a character.
    parser = BytesFeedParser(factory, policy=policy.compat32)
    for start in range(0, len(raw), _CHUNK):
        parser.feed(raw[start : start + _CHUNK])
    return cast(MimePart, parser.close())


def _split(raw: bytes) -> tuple[bytes, bytes]:
    raw = raw.removeprefix(b"\xef\xbb\xbf")
    if re.match(rb"\s+[\w-]+:", raw):
        raw = raw.lstrip()
    gap = re.search(rb"\n\r?\n|\r\r(?!\n)", raw)
    return (raw[: gap.start()], raw[gap.start() :]) if gap else (raw, b"")


def _mend_head(raw: bytes) -> bytes:
    """Fold a stray line into the header above it, where the parser would start the body instead."""
    head, body = _split(raw)
    head = re.sub(rb"(?mi)^(from|to|subject|date)[ \t]+:", rb"\1:", head)
    # Below the last header that only software writes, a stray line may be the start of the writer's text.
    technical = re.finditer(rb"(?mi)^(?:content-[\w-]+|message-id|mime-version|from|to):", head)
    end = max((match.start() for match in technical), default=0)
    mended = re.sub(rb"\n(?![ \t]|[!-9;-~]+:|\Z)", b"\n ", head[:end]) + head[end:]
    # A large mail is not copied without need.
    return raw if len(mended) + len(body) == len(raw) and raw.startswith(mended) else mended + body
