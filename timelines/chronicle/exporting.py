"""A campaign as a chronicle, in order of play.

Spans are written with the lengths they have now. The stored history is free of paradox with those, and so
is every part of it, so no event of an export is refused.
"""

from collections.abc import Iterator
from itertools import count

from timelines.chronicle.memory import Chronicle
from timelines.chronicle.spreadsheet import Row, write_rows
from timelines.models import Meeting, Span
from traveller.durations import format_duration
from traveller.names import name_key
from traveller.places import parse_place, same_world
from traveller.space.atlas import Atlas


def export_chronicle(chronicle: Chronicle) -> bytes:
    rows = [
        *((span.order, _span_row(span, chronicle.atlas)) for span in chronicle.spans()),
        *((meeting.order, _meeting_row(meeting)) for meeting in chronicle.meetings if _stands_alone(meeting)),
        *_letter_rows(chronicle),
    ]
    return write_rows(row for _, row in sorted(rows, key=lambda pair: pair[0]))


def _stands_alone(meeting: Meeting) -> bool:
    """A chronicle can neither wave a refusal nor put two travellers aboard one ship."""
    return not meeting.waved_time and same_world(meeting.first.world, meeting.second.world)


def _place(span: Span, atlas: Atlas) -> str:
    """Led by its world's label where the text alone would not do, since a chronicle has no map with it."""
    if not (world := atlas.by_key(span.world)):
        return span.place
    is_plain = parse_place(span.place).world == parse_place(world.label).world
    return span.place if is_plain and atlas.matches(span.place) == [world] else f"{world}, {span.place}"[:200]


def _span_row(span: Span, atlas: Atlas) -> Row:
    if span.number == 0:
        return {"event": "start", "who": span.character.name, "place": _place(span, atlas)}
    place, time = "" if span.stays else _place(span, atlas), format_duration(span.length)
    return {"event": "pass", "who": span.character.name, "time": time, "place": place, "ref": span.ref}


def _meeting_row(meeting: Meeting) -> Row:
    return {"event": "meet", "who": meeting.first.character.name, "with": meeting.second.character.name}


def _letter_rows(chronicle: Chronicle) -> Iterator[tuple[int, Row]]:
    taken = {name_key(span.ref) for span in chronicle.spans()} | {
        name_key(letter.ref) for letter in chronicle.letters
    }
    spare = (ref for number in count(1) if name_key(ref := f"L{number}") not in taken)
    refs = {}
    for letter in chronicle.letters:
        if letter.transit is not None:
            refs[letter.pk] = letter.ref or next(spare)
            who, time = letter.sent.character.name, format_duration(letter.transit)
            yield letter.order, {"event": "send", "who": who, "time": time, "ref": refs[letter.pk]}
    for tie in chronicle.web.ties:
        if tie.letter_id:
            yield tie.order, {"event": "read", "who": tie.target.character.name, "ref": refs[tie.letter_id]}
