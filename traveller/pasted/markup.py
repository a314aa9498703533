"""Takes the markup of forums, Markdown and mail off a text, and splits it into rows of cells."""

import csv
import html
import re
import unicodedata

from traveller.pasted.specialities import with_specialities
from traveller.pasted.words import label_of

Row = list[str]

_PLAIN = str.maketrans({**dict.fromkeys("‐‑‒–—―−", "-"), "’": "'", "‘": "'", "“": '"', "”": '"', "│": "|"})
_TAG_NAMES = (
    "b|i|u|s|em|strong|code|pre|quote|size|color|font|center|left|right|indent|spoiler|list|ul|ol|"
    "table|tbody|thead|tr|td|th|h[1-6]|p|br|hr|li|div|span"
)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_CELL_END = re.compile(r"[\[<]/t[dh][\]>]\s{0,9}", re.IGNORECASE)
_LINE_END = re.compile(r"[\[<](?:/tr|br ?/?|/li|/p)[\]>]\n?", re.IGNORECASE)
_TAG = re.compile(rf"\[/?(?:{_TAG_NAMES})(?:=[^\]\n]{{1,40}})?\]|</?(?:{_TAG_NAMES})>|\[\*\]", re.IGNORECASE)
_EMPHASIS = re.compile(r"\*{2,}|`+|'{2,}|(?<!\w)[*_]{1,3}(?=\w)|(?<=[\w:).])[*_]{1,3}(?!\w)")
_OPENING = re.compile(r"^ *(?:> ?)* *(?:#{1,6} |[-*+•·▪◦] +(?=\S))?")
_BANNER = re.compile(r"(?:={2,80}|-{2,80}|~{2,80}) ?(\w.{0,80}?) ?[-=~]{2,80}")
# How Python prints bytes, which some generators leave round a name.
_BYTES = re.compile(r"^b'([^']{1,100})'")
_RULE = re.compile(r"[-=_*~+|:#\s\u2500-\u257f]*")
_KEY = re.compile(r"^[a-z]{1,20}(?:_[a-z]{1,20}){1,3}(?=:)")
_BOX_NUMBER = re.compile(r"\d{1,3}[a-z]?[.)] (?=(?P<label>[^:\t]{1,30}))")
_LEADER = re.compile(r" ?(?:\.{4,}|_{3,}) ?")


def rows_of(text: str) -> list[Row]:
    """Return each line as its cells. A line outside any table is one cell, and a blank line has none."""
    text = unicodedata.normalize("NFC", re.sub(r"&#?\w{2,8};", lambda found: html.unescape(found[0]), text))
    text = _TERMINAL_COLOUR.sub("", text)
    text = _TAG.sub("", _LINE_END.sub("\n", _CELL_END.sub("\t", text.translate(_PLAIN))))
    lines = [_plain(line) for line in text.splitlines()]
    lines = list(with_specialities(lines, [_indent(line) for line in text.splitlines()]))
    lines = [
        "" if _RULE.fullmatch(line) else line
        for line in lines
        if not (_RULE.fullmatch(line) and re.search(r"-[ :]?[|+]|[|+][ :]?-", line))  # a table's own rules
    ]
    if lines and (declared := re.fullmatch(r"sep=(.)", lines[0])):
        return [_cells(line, declared[1]) for line in lines[1:]]
    delimiter = _delimiter(lines)
    return [_cells(line, delimiter) for line in lines]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _plain(line: str) -> str:
    line = _OPENING.sub("", "".join(map(_visible, line)))
    line = _LEADER.sub("\t", _BYTES.sub(r"\1", _EMPHASIS.sub("", line))).strip(" ")
    line = _KEY.sub(lambda key: key[0].replace("_", " "), line)
    if (box := _BOX_NUMBER.match(line)) and label_of(box["label"]):
        line = line[box.end() :]
    banner = _BANNER.fullmatch(line)
    return banner[1] if banner else line


def _visible(letter: str) -> str:
    kind = unicodedata.category(letter)
    return letter if letter == "\t" else "" if kind == "Cf" else " " if kind in ("Zs", "Cc", "Cs") else letter


def _delimiter(lines: list[str]) -> str:
    """Return what separates a spreadsheet's cells. In a list that a person typed, a space follows it."""
    written = [re.sub(r'"[^"]*"', "x", line) for line in lines if line]
    for mark, bare in (("\t", "\t"), (";", ";(?! )"), (",", r",(?! |\d{3}\b)|(?<!\d),\d")):
        if 2 * sum(bool(re.search(bare, line)) for line in written) > max(len(written), 2):
            return mark
    return ""


def _cells(line: str, delimiter: str) -> Row:
    if "|" in line:
        cells = line.strip().removeprefix("|").split("|")
    elif delimiter and len(line) < csv.field_size_limit():
        cells = next(csv.reader([line], delimiter=delimiter), [])
        if delimiter == "," and '"' not in line:
            # Nobody quotes Cr12,000 when typing.
            cells = re.split(r"(?<!\d),|,(?!\d{3}\b)", line) if len(cells) <= 3 else cells
    else:
        cells = re.split(r"\t| {3,}", line)
    cells = [" ".join(cell.split()) for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells
