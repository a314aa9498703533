"""Splits a line of a sheet into labels and their values."""

import re
from collections.abc import Iterator

from traveller.names import loose_key
from traveller.pasted.lists import has_words
from traveller.pasted.skills import level_named
from traveller.pasted.traits import trait_called
from traveller.pasted.words import PSIONIC_STRENGTH, is_known_skill, label_of

_COLON = re.compile(r"(?<!\d):|:(?!\d)| = ")
_NO_COLON = re.compile(
    r"(?:^|(?<=[\dA-H][ \t]))(Skills(?= [A-Z][^:,]{1,40}\d)|Cash(?= Cr| \d)|^Credits(?= \d))"
)


def labelled_parts(line: str) -> Iterator[tuple[str, str]]:
    """Split `Age: 38 Species: Human` into labels and values. What stands before any label has a blank one."""
    line = _NO_COLON.sub(r"\1:", line)
    label, start, since = "", 0, 0
    for colon in _COLON.finditer(line):
        before, since = line[since : colon.start()], colon.end()
        if (found := _label_ending(before, opens_line=not start and len(before) == colon.start())) is None:
            continue
        if label or has_words(line[start : colon.start() - len(found)]):
            yield label, line[start : colon.start() - len(found)].strip(" \t,;")
        label, start = found.strip(), colon.end()
    yield label, line[start:].strip(" \t,;")


def _label_ending(text: str, *, opens_line: bool) -> str | None:
    """Return the label at the end of the text before a colon. Within a line, only a known one counts."""
    if len(text) > 200:
        text, opens_line = text[-200:], False
    if text.count("(") > text.count(")"):
        return None
    cell = text.rpartition("\t")[2]
    could_be = re.fullmatch(r" ?[^\W\d_][^,;.=]{0,39}", cell) and len(cell.split()) <= 4
    if could_be and (opens_line or "\t" in text):
        if trait_called(cell) or is_known_skill(cell) or trait_called(cell.split()[-1]):
            return cell if label_of(cell) == PSIONIC_STRENGTH else None
        if label_of(cell) or level_named(cell) is not None or not label_of(cell.split()[-1]):
            return cell
        if not (re.search(r"\d", cell) or loose_key(cell.split()[-1]) in ("age", "upp")):
            return cell
    for count in (3, 2, 1):
        tail = " ".join(cell.split(" ")[-count:])
        if tail[:1].isalpha() and "," not in tail and (label_of(tail) or level_named(tail) is not None):
            return tail
    return None
