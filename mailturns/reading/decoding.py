"""Decodes bytes and encoded headers into text that any database can store."""

import binascii
import re

from bs4 import UnicodeDammit

_SURROGATE = re.compile("[\ud800-\udfff]")
_ENCODED_WORD = re.compile(r"=\?([^?\s]+)\?([bq])\?([^?]*)\?=", re.I)


def decode(data: bytes, charset: str | None = None) -> str:
    return storable(decode_body(data, charset))


def storable(text: str) -> str:
    return (text if text.isascii() else _SURROGATE.sub("\ufffd", text)).replace("\0", "")


def decode_body(data: bytes, charset: str | None) -> str:
    """Decode without making the text `storable`, which for a huge body would be a second copy of it."""
    # Most text needs no guessing. For none at all, UnicodeDammit would log a warning.
    if not data or (data.isascii() and (charset or "utf-8").lower() in ("utf-8", "us-ascii")):
        return data.decode()
    # Punycode is no mail charset, and Python decodes it in quadratic time.
    declared = [charset] if charset and not re.search("punycode|idna", charset, re.I) else []
    dammit = UnicodeDammit(data, known_definite_encodings=declared, user_encodings=["utf-8", "windows-1252"])
    return dammit.unicode_markup or ""


def _decode_base64(data: bytes) -> bytes:
    digits = re.sub(rb"[^A-Za-z0-9+/]", b"", data)
    return binascii.a2b_base64((digits[:-1] if len(digits) % 4 == 1 else digits) + b"==")


def decode_header(value: str) -> str:
    """Return a header as one line of text. The standard decoder garbles raw UTF-8 beside RFC 2047 words."""
    pieces: list[tuple[bytes, str | None]] = []
    position = 0
    for word in _ENCODED_WORD.finditer(value):
        if (gap := value[position : word.start()]).strip():
            pieces.append((raw_bytes(gap), None))
        charset, body = word[1].partition("*")[0].lower(), raw_bytes(word[3])
        data = _decode_base64(body) if word[2] in "bB" else binascii.a2b_qp(body, header=True)
        if pieces and pieces[-1][1] == charset:  # Some clients split a character between two words.
            data = pieces.pop()[0] + data
        pieces.append((data, charset))
        position = word.end()
    pieces.append((raw_bytes(value[position:]), None))
    text = "".join(decode(data, charset) for data, charset in pieces)
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", text).split())


def raw_bytes(parsed: str) -> bytes:
    """Return the bytes behind a string from the mail parser, which holds 8-bit bytes as surrogates."""
    return parsed.encode("utf-8", "surrogateescape")
