"""Writes a player's words as a quotation in a reply. On the reply page, `quoting.js` does the same."""

import re

# What Markdown or the dice would act on, and no more, so that the plain mail stays easy to read
_MARKS = re.compile(r"[\\*`>|]|(?<![^\W_])_|_(?![^\W_])|\[(?=\[)|(?<=\[)\[|(?<=\])\(|^[-+#]")


def _as_text(line: str) -> str:
    line = re.sub(r"&(?=#?\w+;)", "&amp;", _MARKS.sub(r"\\\g<0>", line.strip()))
    return re.sub(r"^(\d+)\.(?= |$)", r"\1\\.", line)


def as_quotation(text: str, speaker: str = "") -> str:
    """Return the text as a Markdown quotation, in which no mark, roll or command takes effect."""
    lines = [_as_text(line) for line in text.replace("\0", "").splitlines()]
    if speaker:
        lines[0] = f"**{_as_text(speaker)}:** {lines[0]}"
    return "\n".join(f"> {line}".rstrip() for line in lines)
