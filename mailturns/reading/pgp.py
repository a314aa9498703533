"""Takes the armour of inline OpenPGP (RFC 9580) off a body. No signature is checked."""

import re

from .lines import Line

_SIGNED = "-----BEGIN PGP SIGNED MESSAGE-----"
_SIGNATURE = "-----BEGIN PGP SIGNATURE-----"
_ENCRYPTED = "-----BEGIN PGP MESSAGE-----"
_BLOCKS = (_SIGNATURE, _ENCRYPTED, "-----BEGIN PGP PUBLIC KEY BLOCK-----")
_ARMOURED = re.compile(r"[A-Za-z0-9+/=]*|[A-Z][\w-]+: .*|https?://\S+")
_SIGNED_HEADER = re.compile(r"(?:Hash|Charset|NotDashEscaped): .*")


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
