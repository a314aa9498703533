"""The reply form reads every field that a page has ever sent, and refuses none."""

from urllib.parse import urlencode
from uuid import uuid4

from django.http import QueryDict

from desk.replying.form import ReplyForm
from mailturns.writing import Seen, Writing


def read(fields):
    return ReplyForm(QueryDict(urlencode(fields, doseq=True)))


def test_each_field_reaches_the_writing():
    key = uuid4()
    form = read(
        {"stamp": "abc", "key": key, "version": 3, "prose": " One.\r\n\r\n  <Two> & ☂\0 \r\n"}
        | {"way": "1 hour", "time": "soon", "place": "Efate", "letter": [1, 2], "news": 3, "file": 4}
        | {
            "aside-5": "Psst.",
            "aside-6": " ",
            "changes-5": "life -1",
            "due": [5, 6],
            "charge": 5,
            "put-off": 7,
        }
        | {
            "npc": [8, 9, ""],
            "before-8": 10,
            "travel-8": "1 day",
            "state-8": "Hurt.",
            "state-11": "Unticked.",
        }
    )
    assert form.origin == {"stamp": "abc", "key": key, "version": 3}
    assert form.writing == Writing(
        prose="One.\n\n  <Two> & ☂",
        way="1 hour",
        time="soon",
        place="Efate",
        letters={1, 2},
        news={3},
        files={4},
        asides={5: "Psst."},
        changes={5: "life -1"},
        charged={5},
        put_off={6, 7},
        sightings={Seen(8, 10, "1 day", "Hurt."), Seen(9, None, "", "")},
    )


def test_junk_in_the_other_fields_loses_no_words():
    names = ("key", "version", "letter", "news", "file", "npc", "due", "charge", "put-off", "answering")
    for junk in ("", "9" * 30, "-1", "²\0"):
        form = read({"prose": "Kept.", **dict.fromkeys(names, junk)})
        assert form.writing == Writing(prose="Kept.")
        assert form.origin == {"stamp": "", "key": None, "version": 0}
