import pytest

from tests.timelines.chronicle.tales import HEADER, csv_of, events_of
from timelines.chronicle.events import read_events
from timelines.chronicle.judging import judge_events
from timelines.chronicle.memory import Chronicle
from timelines.chronicle.spreadsheet import MAX_BYTES, MAX_LINES
from traveller.errors import Refusal

CLEAN = f"{HEADER}\nstart,Zoë,,,Regina,\npass,Zoë,,2 days,,\n"
SAVED = {
    "semicolons": CLEAN.replace(",", ";").encode("windows-1252"),
    "tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "hint": ("sep=^\r\n" + CLEAN.replace(",", "^")).encode("utf-8-sig"),
    "title": ("Our game, so far\r\r" + CLEAN.replace("\n", "\r,,,\r")).encode(),
    "columns": "Place, WHO, Event, Time, Notes\nRegina, Zoë, START\n, Zoë, Pass, 2 days\n,,,,hm\n".encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(form):
    assert [event[1:] for event in read_events(SAVED[form])] == [e[1:] for e in read_events(CLEAN.encode())]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("jump,Ana", "“jump” is not an event"),
        ("pass,Ana", "needs something in the “time” column"),
        ("pass,Ana,,6", "needs a unit"),
        ("pass,Ann,,1 day", "Nobody named “Ann”"),
        ("pass,Ana,,1 day,,T1", "already used on an earlier line"),
        ("pass,Ana,,1 day,,,stray", "under no heading"),
        ('pass,Ana,,1 day,"Efate', "quotation marks"),
        ("amend,,,1 day,Efate,t1", "no use for “Efate”"),
        ("read,Ana,,,,t1", "No earlier “send”"),
        ("meet,Ana,ana", "two different characters"),
        ("start,ANA,,,Efate", "already a character"),
    ],
)
def test_a_bad_row_gets_its_line_and_cause(row, cause):
    with pytest.raises(Refusal, match=f"Line 5: .*{cause}"):
        judge_events(events_of("start,Ana,,,Regina", "", "pass,Ana,,1 day,,t1", row), Chronicle())


UNUSABLE = {
    "is empty": b"",
    "Save it as CSV": b"PK\x03\x04\x14",
    "needs a header above it": b"start,Ana,,,Regina,\n" + csv_of(),
    "unknown column “palce”": b"event,who,time,palce\npass,Ana,1d,Efate",
    "Two columns": b"event,who,Who\n",
    "MB at most": b" " * (MAX_BYTES + 1),
    "lines at most": csv_of() + b"\n" * MAX_LINES,
}


@pytest.mark.parametrize("cause", UNUSABLE)
def test_an_unusable_file_gets_its_cause(cause):
    with pytest.raises(Refusal, match=cause):
        read_events(UNUSABLE[cause])
