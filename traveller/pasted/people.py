"""Reads a list of people: a line, a block or a table's row for each."""

import re
from dataclasses import dataclass, field

from traveller.errors import Refusal
from traveller.pasted.lists import has_words
from traveller.pasted.markup import Row, rows_of
from traveller.pasted.names import is_name, is_service, rank_and_name
from traveller.pasted.prose import DATED, name_in
from traveller.pasted.reader import read_lines
from traveller.pasted.result import PastedSheet
from traveller.pasted.skills import skills_in
from traveller.pasted.tables import empty_columns, is_header, labelled, lines_of
from traveller.pasted.traits import listed_scores, upp_in
from traveller.pasted.words import GEAR, label_of
from traveller.pasted.wrapping import unwrapped
from traveller.sheets import Sheet

MOST_CHARACTERS = 200_000
MOST_PEOPLE = 500

_NUMBERED = re.compile(r"^#?\d{1,3}[.)]?[\t ](?=[A-Z])")
# Someone who is known by what they are, as in `The widow Aumont: wants a ship found`.
_KNOWN_AS = re.compile(r"((?i:the|an?|old|young)(?: [\w'-]{1,30}){1,3})(?::| -+) (.+)")
_AFTER_NAME = re.compile(r"\t|:|,|;| -+ |(?<=\w)-{2}| (?=[(\[])| (?=(?:is|was|UPP|[Aa]ge)\b)")


@dataclass
class People:
    people: list[PastedSheet] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """Lines that belong to nobody, such as headings."""


@dataclass
class _Entry:
    lines: list[str]
    name: str = ""
    is_block: bool = True
    """Whether the name has a line to itself, so that `Quirk: hums` below it is no new person."""

    @property
    def has_upp(self) -> bool:
        return any(upp_in(line).scores for line in self.lines[:3])


def read_people(text: str) -> People:
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"A list may have {MOST_CHARACTERS:,} characters at most, and this has {len(text):,}.")
    rows = rows_of(text)
    at = next(
        (at for at, row in enumerate(rows) if is_header(row) and "name" in map(label_of, row)), len(rows)
    )
    entries = _in_lines(unwrapped(lines_of(rows[:at]))) + _in_table(rows[at:])
    found = People()
    for entry in entries:
        rank, name = ("", entry.name) if _nameless(entry.name) else rank_and_name(entry.name)
        person = read_lines([f"Career: {rank}", *entry.lines] if rank else entry.lines, name)
        if name or (person.name and any(_is_name_label(line) for line in entry.lines)):
            found.people.append(person)
        else:
            found.unread += [line.replace("\t", " ") for line in entry.lines if has_words(line)]
    if len(found.people) > MOST_PEOPLE:
        raise Refusal(f"A list may have {MOST_PEOPLE} people at most, and this has {len(found.people):,}.")
    return found


def _in_table(rows: list[Row]) -> list[_Entry]:
    entries, header = [], rows[0] if rows else []
    for row in filter(None, rows):
        if is_header(row) and "name" in map(label_of, row):
            header = row
        else:
            entries.append(_Entry(labelled(header, row)))
    return [*entries, _Entry(empty_columns(rows[0], rows[1:]))] if rows else []


def _in_lines(lines: list[str]) -> list[_Entry]:
    entries, after_gap = [_Entry([])], True
    for line in lines:
        last = entries[-1]
        plain = _NUMBERED.sub("", line)
        # In a list of gear, the 2 of “2 Low Passages” is a count.
        if upp_in(line).scores or (re.match(r"#?\d+[.)]", line) and _opening_name(plain)[0]):
            line = plain
        name, rest = _opening_name(line)
        if _is_name_label(line):
            entries.append(_Entry([line]))
        elif line.endswith(":") and after_gap and not label_of(line) and not name:
            entries.append(_Entry([line], is_block=False))
        elif name and (after_gap or _is_another(last, line, name, rest)):
            entries.append(_Entry([rest], name, is_block=not rest))
        elif (known := _KNOWN_AS.fullmatch(line)) and (len(entries) == 1 or not last.is_block):
            entries.append(_Entry([known[2]], known[1], is_block=False))
        elif (title := _nameless(line)) and (len(entries) == 1 or last.has_upp):
            entries.append(_Entry([line], title, is_block=False))
        else:
            last.lines.append(line)
        after_gap = not line
    return entries


def _is_name_label(line: str) -> bool:
    return ":" in line and label_of(line.partition(":")[0]) == "name"


def _opening_name(line: str) -> tuple[str, str]:
    """Split a line into the name that opens it, if one does, and the rest."""
    if DATED.match(line) or listed_scores(line).rest.startswith("\t"):
        return "", line
    if re.fullmatch(r"\w+, \w+", line) and all(map(is_name, line.split(", "))):
        return line, ""
    name = _AFTER_NAME.split(upp_in(line).rest, maxsplit=1)[0].strip()
    if not is_name(name) or skills_in(name) or not line.startswith(name):
        name = name_in(line, has_upp=True) if upp_in(line).scores else ""
        return name, line
    rest = line[len(name) :].lstrip("\t:,;- ")
    return name, line if re.match(r"(?:is|was) ", rest) else rest


def _nameless(line: str) -> str:
    """Return a name such as `Scout 7A8894` for a line that has a career and a UPP, but no name."""
    upp = upp_in(line)
    career = upp.rest.partition("\t")[0].strip(" ,")
    return f"{career} {Sheet('classic', dict(upp.scores)).upp}" if upp.scores and is_service(career) else ""


def _is_another(last: _Entry, line: str, name: str, rest: str) -> bool:
    """Whether a line that opens with a name, straight below someone's lines, is about someone else."""
    if not last.name and not any(map(_is_name_label, last.lines[:1])):
        return True
    is_bare = last.lines == [""]
    if upp_in(rest).scores:
        return not is_bare or " " in name
    is_described = line[len(name) :].startswith((" -", ":"))
    if (GEAR.search(name) and not is_described) or re.match(r"\([^()]{1,40}\)[- ]\d", rest):
        return False
    if last.is_block:
        return is_bare and not rest
    return bool(rest) or " " in name or not last.has_upp
