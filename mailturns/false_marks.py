"""Tells a story's own punctuation from Markdown's marks, so that prose stays prose.

Where it could be either, it is left as typed: a list shown with its dashes still reads as a list.
"""

import re
from textwrap import dedent

_GAP = re.compile(r"(\n(?: *+\n)++)")
_ITEM = re.compile(r" {,3}(?:[-+*]|(?P<number>\d{1,9})\.) ++(?=\S)")
_RULE = re.compile(r" *+([-*_])(?: *+\1){2,}+ *+$")
# Columns or a sketch: a wide gap within a line, or a run of strokes.
_LAID_OUT = re.compile(r"\S {3,}+\S|[|\\\u2500-\u259f]|[-+=_#/]{3}")
_SPEECH = re.compile(
    r"^- ++[\"“‘«]|[?!…][\"”’»]? *+$|[,?!][\"”’»]? (?:- )?(?:\w++ ){,2}(?:sa(?:id|ys)|ask(?:ed|s))\b"
)
# A heading has a space after its marks, or else looks like a title: `##Two`, `#The Landing`.
_NO_HEADING = re.compile(r"^(?!#++ |##++[^\W\d]|#[A-Z][a-z][^.!?]*+$)(?=#)|^(?=>[\d=])")
_CODE_OR_TIMES = re.compile(r"(`++).*?\1|(?<=[^\W_]|\))\*(?=\d|\(\d)")
# A line that is longer may have been wrapped, and so go on in the next.
_UNWRAPPED = 55


def as_meant(text: str) -> str:
    """Return Markdown in which each false mark is escaped, and each list stands apart. It takes no fences."""
    parts = _GAP.split(text)
    blocks, in_list = parts[::2], False
    for n, block in enumerate(blocks):
        if block.lstrip("\n").startswith("    "):
            if in_list or _LAID_OUT.search(block):
                continue
            block = dedent(block).lstrip(" ")
        before = blocks[n - 1].rpartition("\n")[2] if n else ""
        after = blocks[n + 1].partition("\n")[0] if n + 1 < len(blocks) else ""
        lines, in_list = _read_block(block.split("\n"), before, after, in_list)
        parts[2 * n] = "\n".join(lines)
    return "".join(parts)


def _item(line: str) -> re.Match[str] | None:
    return None if _RULE.match(line) else _ITEM.match(line)


def _announces(line: str) -> bool:
    return line.rstrip(" *_").endswith(":")


def _read_block(lines: list[str], before: str, after: str, in_list: bool) -> tuple[list[str], bool]:
    """Return a block's lines as they are to be read, and whether it ends within a list."""
    read: list[str] = []
    within = False
    if _announces(lines[0]) and not _item(lines[0]):
        lines = [lines[0], *dedent("\n".join(lines[1:])).splitlines()]
    for n, line in enumerate(lines):
        above = lines[n - 1] if n else before
        if item := _item(line):
            if not within:
                goes_on = in_list and not n and len(item["number"] or "") < 3
                within = goes_on or _opens_list(lines[n : n + 20], above, after, is_apart=not n)
                read += [""] if within and n else []
            if not within:
                mark = item.end("number") if item["number"] else len(line) - len(line.lstrip())
                line = f"{line[:mark]}\\{line[mark:]}"
        elif within and line[:1].isupper() and len(above) < _UNWRAPPED:
            within = False
            read.append("")
        line = _NO_HEADING.sub(r"\\", line)
        read.append(_CODE_OR_TIMES.sub(lambda found: found[0] if found[1] else r"\*", line))
    return read, within


def _opens_list(lines: list[str], above: str, after: str, *, is_apart: bool) -> bool:
    """Whether the first of these lines starts a list, and is not speech, a year or a sum."""
    first, *others = (item for item in map(_item, lines) if item)
    is_announced = _announces(above)
    if _item(above) and not is_apart:
        return False  # the line above was prose, and this is more of it
    if first["number"]:
        number, following = int(first["number"]), others[0] if others else _item(after)
        counts_on = following is not None and following["number"] == str(number + 1)
        return (number < 100 and counts_on) or (number == 1 and (is_apart or is_announced))
    if is_announced:
        return True
    if any(_SPEECH.search(item.string) for item in (first, *others) if item[0].strip() == "-"):
        return False
    return bool(others or (is_apart and _item(after) and not _SPEECH.search(after)))
