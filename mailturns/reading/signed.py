"""Unwraps signed mail, and recognises encrypted mail. No signature is checked.

Inline OpenPGP (RFC 9580) puts armour around the text. S/MIME (RFC 8551) puts the whole mail inside one
binary part.
"""

import re

from asn1crypto import cms, parser

from .lines import Line
from .mime import MimePart

_SIGNED = "-----BEGIN PGP SIGNED MESSAGE-----"
_SIGNATURE = "-----BEGIN PGP SIGNATURE-----"
_ENCRYPTED = "-----BEGIN PGP MESSAGE-----"
_BLOCKS = (_SIGNATURE, _ENCRYPTED, "-----BEGIN PGP PUBLIC KEY BLOCK-----")
_ARMOURED = re.compile(r"[A-Za-z0-9+/=]*|[A-Z][\w-]+: .*|https?://\S+")
_SIGNED_HEADER = re.compile(r"(?:Hash|Charset|NotDashEscaped): .*")

SMIME_TYPES = ("application/pkcs7-mime", "application/x-pkcs7-mime")

_DAMAGED = (ValueError, TypeError, KeyError, RecursionError)
_CONSTRUCTED = 0x20
# Streaming clients cut the content into pieces of 1,000 bytes or more.
_MOST_PIECES = 100_000


def without_armour(lines: list[Line]) -> tuple[list[Line], list[Line], bool]:
    """Return the other lines, the armour's lines, and whether any of it is an encrypted message."""
    if not any(line.text in _BLOCKS for line in lines):
        return lines, [], False
    kept: list[Line] = []
    armour: list[Line] = []
    signed_from = None
    n = 0
    while n < len(lines):
        text = "" if lines[n].depth else lines[n].text
        end = _end_of_block(lines, n) if text in _BLOCKS else n
        if end == n:
            signed_from = len(kept) if text == _SIGNED else signed_from
            kept.append(lines[n])
        elif text == _SIGNATURE and signed_from is not None:
            opening, kept[signed_from:] = _unescaped(kept[signed_from:])
            armour += opening
            signed_from = None
        armour += lines[n:end]
        n = max(end, n + 1)
    return kept, armour, any(line.text == _ENCRYPTED for line in armour)


def _end_of_block(lines: list[Line], start: int) -> int:
    """Return the index after the block's last line, or `start` if anything but armour comes before it."""
    for n in range(start + 1, len(lines)):
        if lines[n].text == lines[start].text.replace("BEGIN", "END"):
            return n + 1
        if not _ARMOURED.fullmatch(lines[n].text):
            break
    return start


def _unescaped(signed: list[Line]) -> tuple[list[Line], list[Line]]:
    """Return a signed message's opening lines, and its text without the "- " put before each dash."""
    start = next((n for n, line in enumerate(signed) if n and not _SIGNED_HEADER.fullmatch(line.text)), 1)
    text = [
        line if line.depth else line._replace(text=line.text.removeprefix("- ")) for line in signed[start:]
    ]
    return signed[:start], text


def is_smime(part: MimePart) -> bool:
    """Whether the part is an S/MIME body. Gateways relabel its type, but keep its name."""
    if part.media_type in SMIME_TYPES:
        return not part.depth or part.file_name.lower() in ("", "smime.p7m")
    return part.media_type == "application/octet-stream" and part.file_name.lower() == "smime.p7m"


def is_enveloped(part: MimePart) -> bool:
    if "enveloped" in part.parameter("smime-type").lower():
        return True
    try:
        return "enveloped" in cms.ContentInfo.load(part.data)["content_type"].native
    except _DAMAGED:
        return False


def signed_content(data: bytes) -> bytes | None:
    """Return the MIME part inside signed data, or None if it is damaged or holds none."""
    try:
        info = cms.ContentInfo.load(data)
        if info["content_type"].native != "signed_data":
            return None
        content = info["content"]["encap_content_info"]["content"]
        return (_in_one_piece(content.contents) if content.method else content.contents) or None
    except _DAMAGED:
        return None


def _in_one_piece(pieces: bytes) -> bytes:
    """Join the pieces of a BER string. asn1crypto's own joining takes quadratic time."""
    found: list[bytes] = []
    position = 0
    while position < len(pieces):
        if len(found) == _MOST_PIECES or pieces[position] & _CONSTRUCTED:
            raise ValueError("The content is in too many pieces, or in pieces of pieces.")
        # The parser takes only bytes, so it is given little more than the piece.
        size = 128
        while True:
            try:
                _, _, _, header, contents, _ = parser.parse(pieces[position : position + size])
                break
            except ValueError:
                if position + size >= len(pieces):
                    raise
                size *= 16
        found.append(contents)
        position += len(header) + len(contents)
    return b"".join(found)
