"""Rewrites the rows of a table as the lines that a person would type, such as `Age: 30`."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from traveller.names import loose_key
from traveller.pasted.markup import Row
from traveller.pasted.traits import trait_called, upp_in
from traveller.pasted.words import is_known_skill, label_of

_LEVELS = ("level", "lvl", "rank", "rating", "score", "value")
_COUNTS = ("qty", "quantity", "count", "number", "no", "amount")
_KINDS = ("speciality", "specialty", "specialisation", "specialization")
_MODIFIERS = ("dm", "dms", "mod", "mods", "modifier", "modifiers")
_COLUMNS = (*_LEVELS, *_COUNTS, *_KINDS, *_MODIFIERS, "field", "hex", "cost", "mass", "tl", "event", "damage")
_NUMBER = re.compile(r"[(\[]?[-+]?\d{1,2}[)\]]?")


def lines_of(rows: list[Row]) -> Iterator[str]:
    """Yield a line for each row, or for each column of a table that runs across. A tab parts other cells."""
    is_table = 2 * sum(len(row) > 1 for row in rows) > max(sum(map(bool, rows)), 3)
    rows = _labels_first(rows) if is_table else rows
    columns: Row = []
    at = 0
    while at < len(rows):
        row = rows[at]
        at += 1
        if across := _across(row, rows[at : at + 3]):
            lines, used = across
            yield from lines
            at, columns = at + used, []
        elif _heads_columns(row):
            columns = row
            if others := [
                cell for cell in row if cell and not (label_of(cell) or loose_key(cell) in _COLUMNS)
            ]:
                yield f"Other columns: {', '.join(others)}"
            part = label_of(next(filter(None, row)))
            yield f"{part}:" if part in ("skills", "gear", "history", "traits") else ""
        elif columns and len(row) > 1 and not label_of(row[0]):
            yield _under(columns, row, is_table)
        else:
            columns = columns if row else []
            yield _alone(row, is_table)


def _labels_first(rows: list[Row]) -> list[Row]:
    """If a table's labels stand in a later column than their values, move that column to the front."""
    places = Counter(
        at
        for row in rows
        for at, cell in enumerate(row)
        if label_of(cell) or trait_called(cell) or (is_known_skill(cell) and not cell[-1].isdigit())
    )
    at, count = max(places.items(), key=lambda place: place[1], default=(0, 0))
    if count < 6 or count < 3 * places[0]:
        return rows
    return [[row[at], *reversed(row[:at]), *row[at + 1 :]] if len(row) > at else row for row in rows]


def is_header(row: Row) -> bool:
    """Whether a row is made of labels, such as `Name`, `UPP` and `Skills`."""
    cells = [cell for cell in row if cell]
    known = [bool(label_of(cell) or trait_called(cell)) for cell in cells]
    # In “Name, Kira, Career, Scout” every other cell is a value.
    is_paired = not any(known[1::2]) and all(known[::2])
    return sum(known) >= max(2, len(cells) / 3) and not is_paired and not re.search(r"\d", "".join(cells))


def labelled(header: Row, row: Row) -> list[str]:
    pairs = zip_longest(header, row, fillvalue="")
    return [f"{label.rstrip(':')}: {cell}" if label else cell for label, cell in pairs if cell]


def empty_columns(header: Row, rows: list[Row]) -> list[str]:
    """Return a line that names the unknown columns with nothing under them, if there are any."""
    filled = {at for row in rows for at, cell in enumerate(row) if cell}
    unknown = [(at, cell) for at, cell in enumerate(header) if not (label_of(cell) or trait_called(cell))]
    names = [cell for at, cell in unknown if cell and at not in filled]
    return [f"Empty columns: {', '.join(names)}"] if names else []


def _across(row: Row, below: list[Row]) -> tuple[list[str], int] | None:
    """Read labels with their values below them. Return the lines, and how many more rows that took."""
    gap = int(bool(below) and not below[0])
    below = below[gap:]
    words = " ".join(row).replace("Social Standing", "Soc").split()
    names = words[1:] if words and label_of(words[0]) == "traits" else words
    if len(names) > 2 and all(map(trait_called, names)) and below:
        scores, modifiers = (_scores(one, len(names)) for one in [*below, []][:2])
        if scores:
            marks = [f" ({mark.strip('()[]')})" for mark in modifiers if _NUMBER.fullmatch(mark)]
            marks = marks if len(marks) == len(names) else []
            cells = zip_longest(names, scores, marks, fillvalue="")
            return [f"{name} {score}{mark}" for name, score, mark in cells], gap + 1 + bool(marks)
    if is_header(row) and not _heads_columns(row) and below and len(below[0]) > 1:
        return [*labelled(row, below[0]), "", *empty_columns(row, below[:1])], gap + 1
    return None


def _scores(row: Row, count: int) -> list[str]:
    text = re.sub(r"(?i)^(?:scores?|values?|dms?|mods?|modifiers?):?", "", " ".join(row).strip())
    scores = re.split(r" (?!\()" if text.strip()[:1] != "(" else " ", text.strip())
    if len(scores) == 2 * count:
        scores = [f"{score} {modifier}" for score, modifier in zip(scores[::2], scores[1::2], strict=True)]
    return scores if len(scores) == count and all(re.match(r"[-+(\[]*\d|[A-H]\b", s) for s in scores) else []


def _heads_columns(row: Row) -> bool:
    """Whether a row heads a list that runs down, as `Skill` and `Level` do."""
    first, *others = [cell for cell in row if cell] or [""]
    if not others or re.search(r"\d", "".join(row)):
        return False
    if loose_key(first) in ("term", "year"):
        return True
    opens = label_of(first) in ("skills", "gear", "traits") or loose_key(first) in _COLUMNS
    return opens and any(loose_key(cell) in _COLUMNS for cell in others)


def _under(columns: Row, row: Row, is_table: bool) -> str:
    (heading, first), *others = [pair for pair in zip_longest(columns, row, fillvalue="") if pair[1]]
    part = label_of(heading)
    if part == "history":
        told = (cell if loose_key(label) in ("event", "") else f"{label}: {cell}" for label, cell in others)
        return f"{heading} {first}: {'; '.join(told)}"
    if part == "gear":
        counts = [pair for pair in others if loose_key(pair[0]) in _COUNTS and pair[1].isdigit()][:1]
        more = ", ".join(" ".join(pair).strip() for pair in others if pair not in counts)
        return first + "".join(f" x{count}" for _, count in counts) + (f" ({more})" if more else "")
    if part == "skills" and others and loose_key(others[0][0]) in _KINDS:
        kind = others.pop(0)[1].strip("-")
        row = [f"{first} ({kind})" if kind else first, *(cell for _, cell in others)]
    return _alone(row, is_table and part != "skills")


def _alone(row: Row, is_table: bool) -> str:
    """Join each label to its value, and each number to the name before it."""
    cells = [cell for cell in row if cell]
    parts = cells[:1]
    for at, (before, cell) in enumerate(pairwise(cells)):
        is_number = bool(_NUMBER.fullmatch(cell))
        could_label = is_table and len(cells) == 2 and not is_number and not upp_in(cell).scores
        is_unknown_label = (
            could_label and re.fullmatch(r"[^\d:,]{1,30}", before) and not is_known_skill(before)
        )
        is_value = at > 0 and parts[-2] == ": "
        if before.endswith(":"):
            joint = " "
        elif not is_value and (label_of(before) or is_unknown_label) and ":" not in before:
            joint = ": "
        elif trait_called(before) or (is_number and not _NUMBER.fullmatch(before)):
            joint = " "
        else:
            joint = "\t"
        parts += [joint, cell]
    return "".join(parts)
