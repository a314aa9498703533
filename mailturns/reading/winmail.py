"""Unpacks Outlook's winmail.dat (TNEF), which holds a mail's body and files in one binary part.

tnefparse decodes the records. They are walked here because its `TNEF` class takes quadratic time, and
believes any count that a damaged file gives it.
"""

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
from .rtf import decompress, rtf_text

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
