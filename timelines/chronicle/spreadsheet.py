"""Reads and writes CSV, in the many forms in which people and their spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice, zip_longest

from bs4 import UnicodeDammit

from traveller.errors import Refusal
from traveller.names import name_key

COLUMNS = ("event", "who", "with", "time", "place", "ref")
# An export has only those of these that it uses.
RARE_COLUMNS = ("date", "after", "text", "waved", "position", "took", "onward", "world", "notes")
MAX_MEGABYTES = 10
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_LINES = 200_000

Row = dict[str, str]
"""The cells that are not blank, by column."""

# Any columns with these headings are read together, as "notes".
_REMARKS = ("note", "notes", "comment", "comments", "remark", "remarks")
_KNOWN = tuple(column for column in COLUMNS + RARE_COLUMNS if column not in _REMARKS)
_HEADER_WITHIN = 50
_SEPARATOR_HINT = re.compile(r'"?sep=(.)', re.IGNORECASE)
_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

# Where lists are written with semicolons, a spreadsheet starts a new cell after each one. It then
# misses the quotes round a long text too, and starts a cell after each of its tabs and line ends.
_CELL_START = r"(^|[;\t\r\n])"
_FORMULA = r"""(?=['" ]*[-=+@－＝＋＠])"""
_BARE = re.compile(_CELL_START + _FORMULA)
_GUARDED = re.compile(f"{_CELL_START}'{_FORMULA}")


class BadLine(Refusal):
    """A refusal of the whole file, which names the line at fault."""

    def __init__(self, line: int, cause: object) -> None:
        super().__init__(f"Line {line}: {cause}")


def read_rows(data: bytes) -> Iterator[tuple[int, Row]]:
    """Yield each row below the header that holds anything, with the line of the file on which it starts."""
    lines = _lines(data)
    above, separator = _find_header(lines)
    records = _records(lines, above, separator)
    line, header = next(records)
    columns = [name_key(cell) for cell in header]
    for column in _KNOWN:
        if columns.count(column) > 1:
            raise BadLine(line, f"Two columns are headed “{column}”. Remove one.")
    for line, cells in records:
        # Files joined end to end repeat their header.
        if cells != header and (row := _row(line, columns, cells)):
            yield line, row


def write_rows(rows: Iterable[Row]) -> bytes:
    text, filled = io.StringIO(), [{column: cell for column, cell in row.items() if cell} for row in rows]
    used = set().union(*filled)
    writer = csv.DictWriter(text, [*COLUMNS, *(column for column in RARE_COLUMNS if column in used)])
    writer.writeheader()
    writer.writerows({column: guard(cell) for column, cell in row.items()} for row in filled)
    # Without a byte order mark, Excel reads UTF-8 as the local code page.
    return text.getvalue().encode("utf-8-sig")


def _lines(data: bytes) -> list[str]:
    if len(data) > MAX_BYTES:
        raise Refusal(f"A chronicle may have {MAX_MEGABYTES} MB at most. Import it in parts.")
    if data.startswith((_ZIP, _OLE)):
        raise Refusal("This is a spreadsheet in its program’s own format. Save it as CSV, and use that file.")
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text:
        raise Refusal("This file cannot be read as text. Save it as CSV in UTF-8, and use that file.")
    lines = list(islice(io.StringIO(text, newline=""), MAX_LINES + 1))
    if len(lines) > MAX_LINES:
        raise Refusal(f"A chronicle may have {MAX_LINES:,} lines at most. Import it in parts.")
    return lines


def _find_header(lines: list[str]) -> tuple[int, str]:
    """Return how many lines stand above the header, and what separates its cells."""
    if not any(line.strip() for line in lines):
        raise Refusal(f"The file is empty. A chronicle starts with the header {','.join(COLUMNS)}.")
    hint = _SEPARATOR_HINT.match(lines[0])
    separators = ",;\t|" + (hint[1] if hint else "")
    for above, line in enumerate(lines[:_HEADER_WITHIN]):
        for separator in separators:
            cells = {cell.strip(' "\t\r\n\xa0').lower() for cell in line.split(separator)}
            if "event" in cells and len(cells.intersection(COLUMNS)) > 1:
                return above, separator
            if len(cells - {""}) > 1 and cells & {"start", "pass", "meet", "ask", "send", "read", "amend"}:
                raise BadLine(above + 1, f"An event needs a header above it, such as {','.join(COLUMNS)}.")
    raise Refusal(f"No header was found in the first {_HEADER_WITHIN} lines. Add one: {','.join(COLUMNS)}.")


def _records(lines: list[str], above: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    # Python's own limit on a cell is lower than a long piece of news.
    csv.field_size_limit(MAX_BYTES)
    # Unless it is strict, the reader lets a quote that is never closed swallow the rows below.
    reader = csv.reader(lines[above:], delimiter=separator, skipinitialspace=True, strict=True)
    line = above + 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = above + reader.line_num + 1
    except csv.Error as error:
        raise BadLine(line, f"This is not valid CSV ({error}). Check its quotation marks.") from None


def _row(line: int, columns: list[str], cells: list[str]) -> Row:
    row = {}
    for column, cell in zip_longest(columns, cells, fillvalue=""):
        if not cell or column in _REMARKS:
            continue
        if not column:
            raise BadLine(line, f"“{cell[:40]}” is under no heading. Put quotes round a cell with a comma.")
        if column not in _KNOWN:
            raise BadLine(
                line,
                f"“{cell[:40]}” is in the unknown column “{column[:40]}”. "
                f"The columns are {', '.join(_KNOWN)}, and notes for your own remarks.",
            )
        row[column] = unguard(cell)
    notes = [
        unguard(cell) for column, cell in zip(columns, cells, strict=False) if cell and column in _REMARKS
    ]
    # A row with only a remark is no event.
    return row | {"notes": "\n".join(notes)} if row and notes else row


def guard(text: str) -> str:
    """Put an apostrophe before anything that a spreadsheet would run as a formula. `unguard` undoes it."""
    return _BARE.sub(r"\1'", text)


def unguard(text: str) -> str:
    return _GUARDED.sub(r"\1", text) if "'" in text else text
