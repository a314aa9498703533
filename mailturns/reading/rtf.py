"""Extracts the text of Outlook's compressed RTF (MS-OXRTFCP), in linear time and bounded space."""

import re
import struct

from .decoding import decode

# The format fixes what a reference may point to before any text has been written.
_PRELOADED = (
    rb"{\rtf1\ansi\mac\deff0\deftab720{\fonttbl;}{\f0\fnil \froman \fswiss \fmodern \fscript \fdecor "
    rb"MS Sans SerifSymbolArialTimes New RomanCourier{\colortbl\red0\green0\blue0"
    b"\r\n"
    rb"\par \pard\plain\f0\fs20\b\i\u\tab\tx"
)
_WINDOW = 4096
MOST_BYTES = 4 * 1024 * 1024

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


def decompress(data: bytes) -> bytes:
    """Return the RTF. Raises ValueError if it is damaged or longer than MOST_BYTES."""
    _, size, method = struct.unpack("<II4s", data[:12].ljust(12))
    if size > MOST_BYTES or method not in (b"LZFu", b"MELA"):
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
