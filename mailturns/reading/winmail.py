"""Unpacks Outlook's winmail.dat (TNEF), which holds a mail's body and files in one binary part.

tnefparse decodes the records. They are walked here because its `TNEF` class takes quadratic time, and
believes any count that a damaged file gives it. A body may be compressed RTF (MS-OXRTFCP), whose text is
extracted in linear time and bounded space.
"""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from tnefparse import TNEF, properties
from tnefparse.codepage import Codepage
from tnefparse.mapi import IMESSAGE_SIG, SZMAPI_STRING, decode_mapi
from tnefparse.tnef import TNEFObject

from .decoding import decode
from .mime import MimePart

_TYPES = ("application/ms-tnef", "application/vnd.ms-tnef")
_SIGNATURE = struct.pack("<I", TNEF.TNEF_SIGNATURE)
_MOST_RECORDS = 3000
_MOST_PROPERTIES = 1000
_RECORD_FRAME = 11
_CHARSETS = {
    1200: "utf-16-le",
    50220: "iso-2022-jp",
    51932: "euc-jp",
    54936: "gb18030",
    **{28590 + n: f"iso-8859-{n}" for n in range(1, 16)},
}

# Compressed RTF fixes what a reference may point to before any text has been written.
_PRELOADED = (
    rb"{\rtf1\ansi\mac\deff0\deftab720{\fonttbl;}{\f0\fnil \froman \fswiss \fmodern \fscript \fdecor "
    rb"MS Sans SerifSymbolArialTimes New RomanCourier{\colortbl\red0\green0\blue0"
    b"\r\n"
    rb"\par \pard\plain\f0\fs20\b\i\u\tab\tx"
)
_WINDOW = 4096
MOST_RTF_BYTES = 4 * 1024 * 1024

_TOKEN = re.compile(
    rb"\\(?P<word>[a-zA-Z]{1,32})(?P<number>-?\d{1,10})? ?|\\'(?P<hex>[0-9a-fA-F]{2})|\\(?P<sign>.)"
    rb"|(?P<brace>[{}])|(?P<text>[^\\{}\r\n]+)",
    re.S,
)
_UNSEEN = {b"*", b"fonttbl", b"colortbl", b"stylesheet", b"info", b"pict", b"object", b"fldinst"}
_CHARACTERS = {
    **dict.fromkeys([b"par", b"line", b"row", b"\n", b"\r"], "\n"),
    **dict.fromkeys([b"tab", b"cell", b"~"], " "),
    **{b"lquote": "‘", b"rquote": "’", b"ldblquote": "“", b"rdblquote": "”", b"bullet": "•"},
    **{b"emdash": "—", b"endash": "–", b"_": "-", b"\\": "\\", b"{": "{", b"}": "}"},
}


@dataclass
class WinmailFile:
    name: str = ""
    data: bytes = b""
    inline: bool = False


@dataclass
class Winmail:
    text: str = ""
    html: str = ""
    rtf: bytes = b""
    message_class: str = ""
    files: list[WinmailFile] = field(default_factory=list)


def is_winmail(part: MimePart) -> bool:
    return part.media_type in _TYPES or part.file_name.lower() == "winmail.dat"


def open_winmail(data: bytes) -> Winmail | None:
    """Return what the file holds, or None if it is damaged."""
    try:
        mail = _read(data)
        if mail.rtf and not (mail.text.strip() or mail.html):
            mail.text = rtf_text(decompress(mail.rtf))
    except (ValueError, struct.error):
        return None
    return mail


def _read(data: bytes) -> Winmail:
    mail, charset = Winmail(), "cp1252"
    for record in _records(data):
        if record.name == TNEF.ATTOEMCODEPAGE:
            charset = _charset(record.data[:4])
        elif record.name == TNEF.ATTMESSAGECLASS:
            mail.message_class = decode(record.data, charset)
        elif record.name == TNEF.ATTBODY:
            mail.text = decode(record.data, charset)
        elif record.name == TNEF.ATTMAPIPROPS:
            _read_body(mail, _properties(record.data), charset)
        elif record.name == TNEF.ATTATTACHRENDDATA:
            mail.files.append(WinmailFile())
        elif record.level == TNEF.LVL_ATTACHMENT and mail.files:
            _read_file(mail.files[-1], record, charset)
    return mail


def _records(data: bytes) -> Iterator[TNEFObject]:
    if not data.startswith(_SIGNATURE):
        raise ValueError("It is not TNEF.")
    position = 6
    for _ in range(_MOST_RECORDS):
        # Some servers add a line end.
        if len(data) - position <= 2:
            return
        end = position + _RECORD_FRAME + struct.unpack_from("<I", data, position + 5)[0]
        if end > len(data):
            raise ValueError("It is cut short.")
        yield TNEFObject(data[position:end])
        position = end
    raise ValueError("It has too many records.")


def _read_body(mail: Winmail, found: dict[int, Any], charset: str) -> None:
    page = found.get(properties.MAPI_INTERNET_CODEPAGE)
    mail.text = _text(found.get(properties.MAPI_BODY), charset) or mail.text
    html_charset = _charset(page) if isinstance(page, bytes) else charset
    mail.html = _text(found.get(properties.MAPI_BODY_HTML), html_charset)
    mail.message_class = _text(found.get(properties.MAPI_MESSAGE_CLASS), charset) or mail.message_class
    if isinstance(rtf := found.get(properties.MAPI_RTF_COMPRESSED), bytes):
        mail.rtf = rtf


def _read_file(file: WinmailFile, record: TNEFObject, charset: str) -> None:
    if record.name == TNEF.ATTATTACHTITLE:
        file.name = file.name or decode(record.data, charset)
    elif record.name == TNEF.ATTATTACHDATA:
        file.data = record.data
    elif record.name == TNEF.ATTATTACHMENT:
        found = _properties(record.data)
        file.name = _text(found.get(properties.MAPI_ATTACH_LONG_FILENAME), charset) or file.name
        file.inline = properties.MAPI_ATTACH_CONTENT_ID in found
        if isinstance(data := found.get(properties.MAPI_ATTACH_DATA_OBJ), bytes):
            file.data = file.data or data.removeprefix(IMESSAGE_SIG)


class _Counted(bytes):
    """Bytes that can be sliced only so often, which ends tnefparse's loop over a false count."""

    slices = 0

    def __getitem__(self, index: Any) -> Any:
        self.slices += 1
        if self.slices > 2 * _MOST_PROPERTIES:
            raise ValueError("It has too many values.")
        return super().__getitem__(index)


def _properties(data: bytes) -> dict[int, Any]:
    """Return each MAPI property's first value, as bytes unless it is Unicode."""
    [count] = struct.unpack_from("<I", data)
    if count > min(_MOST_PROPERTIES, len(data) // 8):
        raise ValueError("It has too many properties.")
    counted = _Counted(data)
    found = decode_mapi(counted, "latin-1")
    if counted.slices > 2 * _MOST_PROPERTIES:
        raise ValueError("It has too many values.")
    return {one.name: _value(one) for one in reversed(found)}


def _value(attribute: Any) -> Any:
    raw = attribute.raw_data
    value = next(iter(raw), b"") if isinstance(raw, list) else raw
    is_8_bit = attribute.attr_type == SZMAPI_STRING
    return value.encode("latin-1") if is_8_bit and isinstance(value, str) else value


def _text(value: bytes | str | None, charset: str) -> str:
    return value.replace("\0", "") if isinstance(value, str) else decode(value or b"", charset)


def _charset(page: bytes) -> str:
    number = int.from_bytes(page, "little")
    return _CHARSETS.get(number) or Codepage(number).codepage()


def decompress(data: bytes) -> bytes:
    """Return the RTF. Raises ValueError if it is damaged or longer than MOST_RTF_BYTES."""
    _, size, method = struct.unpack("<II4s", data[:12].ljust(12))
    if size > MOST_RTF_BYTES or method not in (b"LZFu", b"MELA"):
        raise ValueError("The RTF is too long, or compressed in an unknown way.")
    if method == b"MELA":
        return data[16 : 16 + size]
    # A reference is a place in a ring of the last 4,096 bytes.
    out, position = bytearray(_WINDOW) + _PRELOADED, 16
    start = len(out)
    while position < len(data) and len(out) - start < size:
        flags, position = data[position], position + 1
        for bit in range(8):
            if not flags >> bit & 1:
                out += data[position : position + 1]
                position += 1
                continue
            place, length = divmod(int.from_bytes(data[position : position + 2]), 16)
            position += 2
            if not (back := (len(out) - place) % _WINDOW):
                return bytes(out[start:])
            for _ in range(length + 2):
                out.append(out[-back])
    if len(out) - start < size:
        raise ValueError("The RTF is cut short.")
    return bytes(out[start : start + size])


def rtf_text(rtf: bytes) -> str:
    """Return the words and line breaks. RTF that was made from HTML has both outside its hidden groups."""
    page = re.search(rb"\\ansicpg(\d{1,5})", rtf[:1000])
    charset = f"cp{int(page[1])}" if page else "cp1252"
    pieces: list[str] = []
    pending = bytearray()  # A character may take several bytes.
    groups: list[tuple[bool, int]] = []
    hidden, stand_in_length, to_skip = False, 1, 0
    for token in _TOKEN.finditer(rtf):
        if token["text"] or token["hex"]:
            data = token["text"] or bytes.fromhex(token["hex"].decode())
            pending += b"" if hidden else data[to_skip:]
            to_skip = max(to_skip - len(data), 0)
            continue
        word, number, to_skip = token["word"] or token["sign"], int(token["number"] or 0), 0
        if token["brace"] == b"{":
            groups.append((hidden, stand_in_length))
        elif token["brace"]:
            hidden, stand_in_length = groups.pop() if groups else (True, 1)
        elif word in _UNSEEN:
            hidden = True
        elif word == b"uc":
            stand_in_length = max(number, 0)
        elif not hidden and (word == b"u" or word in _CHARACTERS):
            # After \u comes a stand-in for readers that know no Unicode.
            character, to_skip = (
                (chr(number % 0x10000), stand_in_length) if word == b"u" else (_CHARACTERS[word], 0)
            )
            pieces += [decode(bytes(pending), charset), character]
            pending.clear()
    text = "".join([*pieces, decode(bytes(pending), charset)])
    # A character past U+FFFF comes as two halves.
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace").replace("\0", "")
