"""Reads a chronicle's rows as events, and checks that each has the cells that its kind needs."""

import re
from typing import NamedTuple

from characters.models import Character
from timelines.chronicle.spreadsheet import BadLine, Row, read_rows
from traveller.calendar import parse_date
from traveller.durations import parse_duration
from traveller.errors import Refusal
from traveller.names import clean_name, name_key
from traveller.places import Place, parse_place

LONGEST_TEXT = 250_000
# The events that take a character out of play.
STATES = {"pause": Character.State.PAUSED, "retire": Character.State.RETIRED, "die": Character.State.DEAD}

_NEEDED = {
    "start": ("who", "place"),
    "pass": ("who", "time"),
    "meet": ("who", "with"),
    "ask": ("who", "with"),
    "send": ("who", "time", "ref"),
    "read": ("who", "ref"),
    "amend": ("time", "ref"),
    "share": ("who", "with"),
    "news": ("place", "ref", "text"),
    "hear": ("who", "ref"),
    "see": ("who", "with"),
    "calendar": ("who",),
    "fix calendar": (),
    **dict.fromkeys(STATES, ("who",)),
}
_OPTIONAL = {
    "start": ("date", "world"),
    "pass": ("place", "ref", "world"),
    "meet": ("waved", "text"),
    "share": ("waved",),
    "news": ("who", "date", "after", "time", "world"),
    "hear": ("took",),
    "see": ("time", "position", "took", "onward"),
    "calendar": ("date",),
}
# A spreadsheet may save 2 as 2.0.
_POSITION = re.compile(r"0*([1-9][0-9]{0,5})([.,]0{1,2})?")


class Event(NamedTuple):
    """One row of a chronicle, parsed. `other` is its "with" cell, and `seconds` its "time"."""

    line: int
    kind: str
    who: str
    other: str
    seconds: int
    place: Place | None
    ref: str
    date: int | None = None
    text: str = ""
    waved: frozenset[str] = frozenset()
    position: int | None = None
    took: int | None = None
    onward: int | None = None
    world: str = ""
    has_time: bool = True
    notes: str = ""
    after: int = 0

    @property
    def transit(self) -> int | None:
        """How long news or an NPC takes between worlds, or None to go by the map."""
        return self.seconds if self.has_time else None


def read_events(data: bytes) -> list[Event]:
    events = []
    for line, row in read_rows(data):
        try:
            events.append(_event(line, row))
        except Refusal as cause:
            raise BadLine(line, cause) from None
    return events


def _event(line: int, row: Row) -> Event:
    typed, notes = row.pop("event", ""), _text(row.pop("notes", ""), "notes")
    kind = name_key(typed)
    if kind not in _NEEDED:
        fault = f"“{typed[:40]}” is not an event" if typed else "The “event” cell is blank"
        raise Refusal(f"{fault}. Use one of {', '.join(_NEEDED)}.")
    for column in _NEEDED[kind]:
        if column not in row:
            raise Refusal(f"“{kind}” needs something in the “{column}” column.")
    for column, cell in row.items():
        if column not in _NEEDED[kind] + _OPTIONAL.get(kind, ()):
            raise Refusal(f"“{kind}” has no use for “{cell[:40]}” in the “{column}” column. Leave it blank.")
    if kind == "news" and ("who" in row) == ("date" in row):
        raise Refusal("“news” needs a character in the “who” column or a date in “date”, and not both.")
    if kind == "meet" and ("waved" in row) != ("text" in row):
        raise Refusal("A waved meeting needs both: what was waved in “waved”, and the reason in “text”.")
    if "world" in row and "place" not in row:
        raise Refusal("The “world” column says which world a place is on, so it needs a place.")
    return Event(
        line,
        kind,
        who=_label(row, "who"),
        other=_label(row, "with"),
        seconds=parse_duration(row["time"]) if "time" in row else 0,
        place=parse_place(row["place"]) if "place" in row else None,
        ref=_label(row, "ref"),
        date=parse_date(row["date"]) if "date" in row else None,
        text=_text(row.get("text", ""), "text"),
        waved=_waved(row["waved"], kind) if "waved" in row else frozenset(),
        position=_position(row["position"]) if "position" in row else None,
        took=parse_duration(row["took"]) if "took" in row else None,
        onward=parse_duration(row["onward"]) if "onward" in row else None,
        world=name_key(clean_name(row["world"], what="A world", longest=200)) if "world" in row else "",
        has_time="time" in row,
        notes=notes,
        after=parse_duration(row["after"]) if "after" in row else 0,
    )


def _text(cell: str, column: str) -> str:
    text = cell.replace("\r\n", "\n")
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"The “{column}” cell may have {LONGEST_TEXT:,} characters at most.")
    return text


def _waved(cell: str, kind: str) -> frozenset[str]:
    words = frozenset(re.findall(r"\w+", name_key(cell))) - {"and"}
    if kind == "share" and words != {"time"}:
        raise Refusal(f"“share” cannot be waved past “{cell[:40]}”. Write time, or leave it blank.")
    if not words or words - {"place", "time"}:
        raise Refusal(f"A meeting cannot be waved past “{cell[:40]}”. Write place, time, or place and time.")
    return words


def _position(cell: str) -> int:
    if not (number := _POSITION.fullmatch(cell)):
        raise Refusal(f"“{cell[:40]}” is not a position. Write 1 for the first appearance in the NPC’s life.")
    return int(number[1])


def _label(row: Row, column: str) -> str:
    return clean_name(row[column], what=f"The “{column}” cell") if column in row else ""
