"""Keeps large attachments from the standard parser, which needs four times their size in memory."""

import re
from binascii import a2b_base64, b2a_base64
from contextlib import suppress
from secrets import token_bytes

_LARGE_BASE64 = re.compile(
    rb"\n(?i:content-transfer-encoding: *base64)\r?\n(?:[^\r\n]+\r?\n){0,20}\r?\n([\w+/=\r\n]{1000000,}\n)"
)


def set_apart(raw: bytes) -> tuple[bytes, dict[bytes, bytes]]:
    """Return the mail with a small, random file in place of each large one, and the large by the small."""
    pieces, files, done = list[bytes](), {}, 0
    for found in _LARGE_BASE64.finditer(raw):
        start, end = found.span(1)
        with suppress(ValueError):  # what is badly padded stays for the parser
            files[stand_in := token_bytes(18)] = a2b_base64(memoryview(raw)[start:end])
            pieces += raw[done:start], b2a_base64(stand_in)
            done = end
    return b"".join([*pieces, raw[done:]]), files
