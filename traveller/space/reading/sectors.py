"""Reads a sector file's worlds, and warns of whatever it skips."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from traveller.errors import Refusal
from traveller.names import clean_name
from traveller.space.codes import digit_value, parse_bases, parse_uwp
from traveller.space.hexes import Position, parse_hex, parse_sector_position
from traveller.space.reading.decoding import decode
from traveller.space.reading.layouts import Cells, Layout, is_comment, layout_of, with_whole_rows
from traveller.space.worlds import LONGEST_NAME, LONGEST_REMARKS, World, Zone

LONGEST_LINE = 1000
MOST_LINES = 20_000
MOST_WARNINGS = 100

T = TypeVar("T")

_NOTHING = ("", "no", "none", "nil", "false")

# F and U are the Zhodani's forbidden and unabsorbed worlds. B, a balkanised one, carries no warning.
_ZONES: dict[Zone, tuple[str, ...]] = {
    "amber": ("a", "amber", "yellow", "u", "unabsorbed"),
    "red": ("r", "red", "f", "forbidden", "restricted", "interdicted"),
    "": ("g", "green", "b", "blue", "balkanised", "balkanized", *_NOTHING),
}
_BASE_WORDS = {
    **{"naval": "N", "navy": "N", "scout": "S", "scouts": "S", "military": "M", "way": "W"},
    **{"depot": "D", "corsair": "C", "pirate": "P", "embassy": "E"},
    **dict.fromkeys(("base", "bases", "station", "and", *_NOTHING), ""),
}


@dataclass
class SectorFile:
    layout: str
    worlds: dict[str, World] = field(default_factory=dict)
    """The worlds by hex. They are not yet placed in a sector."""
    warnings: list[str] = field(default_factory=list)
    name: str = ""
    position: tuple[int, int] | None = None
    """`name` and `position` come from the comments that head a download from Traveller Map."""

    def skip(self, number: int, line: str, cause: str) -> None:
        self.warnings.append(f"Line {number} was skipped (“{_tidy(line)[:30]}”). {cause}")


def read_sector(data: bytes) -> SectorFile:
    text = decode(data, "The sector file")
    if text.lstrip().startswith("<"):
        raise Refusal("The sector file is XML or a web page. The worlds are in a .tab, .sec or .txt file.")
    # Text that is copied from a page or a terminal brings wide spaces and colour codes with it.
    text = re.sub(r"\x1b\[[0-9;]{0,20}m", "", re.sub("[\xa0\u2000-\u200a\u202f\u3000]", " ", text))
    lines = [
        line[: LONGEST_LINE + 1].rstrip(" ") for line in re.split(r"\r*\n|\r", text, maxsplit=MOST_LINES)
    ]
    if len(lines) > MOST_LINES:
        raise Refusal(f"The sector file has more than {MOST_LINES:,} lines. Give one sector at a time.")
    layout = layout_of(lines)
    read, line_of, sectors = SectorFile(layout.name), dict[str, int](), dict[str, int]()
    read.warnings += layout.warnings
    for number, line in enumerate(with_whole_rows(lines, layout.separator), 1):
        if is_comment(line):
            if _holds_a_world(line, layout):
                read.skip(number, line, "It starts as a comment.")
            elif not read.worlds:
                _read_comment(line, read)
        elif line.strip(' \t,;"') and line not in layout.headings:
            try:
                if len(line) > LONGEST_LINE:
                    raise Refusal(f"It has more than {LONGEST_LINE:,} characters.")
                cells = {name: _tidy(cell) for name, cell in layout.cut(line).items()}
                world, doubts = _world(cells)
            except Refusal as cause:
                read.skip(number, line, str(cause))
                continue
            hex = world.position.hex
            if hex in line_of:
                doubts.append(f"Hex {hex} is also on line {line_of[hex]}. The later one is kept.")
            read.warnings += (f"Line {number}: {doubt}" for doubt in doubts)
            read.worlds[hex], line_of[hex] = world, number
            sectors.setdefault(cells.get("sector", "").casefold(), number)
    _check(read, [number for name, number in sectors.items() if name])
    if (more := len(read.warnings) - MOST_WARNINGS) > 0:
        read.warnings[MOST_WARNINGS:] = [f"There are {more:,} more such lines."]
    return read


def _check(read: SectorFile, sectors_start_at: list[int]) -> None:
    if not read.worlds:
        if read.layout == "legacy":
            wanted = "There is no heading with Hex and UWP, and no line like “Emape 0133 B564500-B”."
        elif any("was skipped" in warning for warning in read.warnings):
            wanted = read.warnings[-1]
        else:
            wanted = "Nothing follows its headings."
        raise Refusal(f"The sector file has no worlds. {wanted}")
    if not any(world.name for world in read.worlds.values()):
        read.warnings.insert(0, "No world has a name, so each is known by its hex.")
    if len(sectors_start_at) > 1:
        raise Refusal(f"Another sector starts on line {sectors_start_at[1]}. Give one sector at a time.")


def _tidy(cell: str) -> str:
    cell = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ufeff\u200b]", " ", cell).split())
    return "" if cell == "-" else cell


def _read_comment(line: str, read: SectorFile) -> None:
    comment = _tidy(line).lstrip("# ")
    with suppress(Refusal):
        if comment.startswith("Name:"):
            read.name = read.name or clean_name(comment.removeprefix("Name:"))
        elif "," in comment:
            read.position = read.position or parse_sector_position(comment)


def _holds_a_world(comment: str, layout: Layout) -> bool:
    for line in (comment, comment.lstrip()[1:].lstrip(" ")):
        with suppress(Refusal):
            return bool(_world({name: _tidy(cell) for name, cell in layout.cut(line).items()}))
    return False


def _world(cells: Cells) -> tuple[World, list[str]]:
    """Return the world, and a warning for each cell that was not understood or not kept whole."""
    if not cells.get("hex") or not cells.get("uwp"):
        raise Refusal("It lacks a hex or a profile.")
    hex, uwp, name = parse_hex(cells["hex"]), parse_uwp(cells["uwp"]), cells.get("name", "")
    doubts = [cells["doubt"]] if cells.get("doubt") else []

    def read(column: str, reader: Callable[[str], T]) -> T | None:
        try:
            return reader(cells[column]) if column in cells else None
        except Refusal as doubt:
            doubts.append(str(doubt))
            return None

    def text(column: str, longest: int) -> str:
        if len(cells.get(column, "")) > longest:
            doubts.append(f"Only the first {longest} characters of its {column} are kept.")
        return cells.get(column, "")[:longest]

    giants = read("pbg", giants_in_pbg)
    unnamed = not name.strip(". +") or name.zfill(4) == hex
    return World(
        "" if unnamed else clean_name(name, what="The name", longest=LONGEST_NAME),
        uwp,
        position=Position.of(hex),
        bases=read("bases", read_bases) or "",
        zone=read("zone", read_zone) or "",
        gas_giants=read("gas giants", read_giants) if giants is None else giants,
        remarks=text("remarks", LONGEST_REMARKS),
        allegiance=text("allegiance", LONGEST_NAME).strip("-"),
        stars=text("stars", LONGEST_NAME),
    ), doubts


def read_zone(cell: str) -> Zone:
    """Read a travel zone from a letter or a word, which a comment may follow."""
    word = re.split(r"[ ,.:;(]", cell.lower().strip("-(["))[0].strip("])")
    for zone, words in _ZONES.items():
        if word in words:
            return zone
    raise Refusal(f"“{cell[:20]}” is not a travel zone, so it has none.")


def read_bases(cell: str) -> str:
    """Read bases from letters such as `NS`, or words such as `Naval, Scout`."""
    letters = ""
    for word in re.split(r"[ ,;+&*/-]+", cell):
        is_code = re.fullmatch(r"[A-Z2]{1,4}|[a-z]{1,2}", word) and cell.lower() != "n/a"
        if word.lower() not in _BASE_WORDS and not is_code:
            raise Refusal(f"“{cell[:20]}” is not a list of bases, like NS, so it has none.")
        letters += _BASE_WORDS.get(word.lower(), word)
    return parse_bases(letters)


def giants_in_pbg(cell: str) -> int | None:
    """Return the gas giants in a PBG, whose digits are population multiplier, belts and gas giants."""
    # A spreadsheet turns 004 into 4, or 4.0.
    number = re.fullmatch(r"([0-9]{1,3})(?:[.,]0+)?", cell)
    pbg = number[1].zfill(3) if number else cell.upper()
    if re.fullmatch(r"[-?X]{0,3}", pbg):
        return None
    if not re.fullmatch(r"[-0-9X?][-0-9A-FX?]{2}|A[0-9]{2}", pbg):
        raise Refusal(f"“{cell[:20]}” is not a PBG, so gas giants are unknown.")
    return digit_value(pbg[2])


def read_giants(cell: str) -> int | None:
    """Read a count of gas giants, or a mark for having any. A blank cell means none."""
    if re.fullmatch(r"[0-9]|1[0-5]", cell):
        return int(cell)
    if cell.lower() in ("g", "gg", "y", "yes", "true"):
        return 1
    if cell.lower() in ("n", *_NOTHING):
        return 0
    if cell == "?":
        return None
    raise Refusal(f"“{cell[:20]}” is not a number of gas giants, so they are unknown.")
