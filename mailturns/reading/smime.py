"""Unpacks S/MIME (RFC 8551), in which the whole mail is inside one binary part. No signature is checked."""

from asn1crypto import cms, parser

from .mime import MimePart

SMIME_TYPES = ("application/pkcs7-mime", "application/x-pkcs7-mime")

_DAMAGED = (ValueError, TypeError, KeyError, RecursionError)
_CONSTRUCTED = 0x20
# Streaming clients cut the content into pieces of 1,000 bytes or more.
_MOST_PIECES = 100_000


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
