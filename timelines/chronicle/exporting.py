"""A campaign as a chronicle, in order of play.

Spans are written with the lengths they have now. The stored history is free of paradox with those, and so
is every part of it, so no event of an export is refused.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from campaign.models import Campaign
from timelines.chronicle.events import STATES
from timelines.chronicle.memory import Chronicle
from timelines.chronicle.spreadsheet import Row, write_rows
from timelines.models import Amendment, Appearance, Letter, News, Npc, Plan, Span, Tie
from traveller.calendar import DEFAULT_START, format_date
from traveller.durations import format_duration
from traveller.names import name_key
from traveller.places import parse_place
from traveller.space.atlas import Atlas

Rows = Iterator[tuple[int, Row]]
"""Each row with its place in the order of play."""


def export_chronicle(chronicle: Chronicle) -> bytes:
    places = _Places(chronicle)
    played = [
        *_span_rows(chronicle, places),
        *_meeting_rows(chronicle),
        *_letter_rows(chronicle),
        *_news_rows(chronicle, places),
        *_npc_rows(chronicle),
        *_calendar_rows(chronicle),
    ]
    first = [{"event": "fix calendar"}] if chronicle.fixed_calendar else []
    # Last, since they may have met others before they left play.
    last = [
        {"event": event, "who": character.name}
        for character in chronicle.characters.values()
        for event, state in STATES.items()
        if character.state == state
    ]
    return write_rows([*first, *(row for _, row in sorted(played, key=lambda pair: pair[0])), *last])


class _Places:
    """Writes places so that a reader with no map finds the same ones alike, and no others."""

    def __init__(self, chronicle: Chronicle) -> None:
        rows: list[Span | News] = [*chronicle.spans(), *chronicle.news]
        used = {(row.place, row.world) for row in rows}
        self._texts = {place: _labelled(*place, chronicle.atlas) for place in used}
        keys_of, readings_of = defaultdict(set), defaultdict(set)
        for (_, key), text in self._texts.items():
            reading = parse_place(text).world
            keys_of[reading].add(key)
            readings_of[key].add(reading)
        self._unclear = {key for keys in keys_of.values() if len(keys) > 1 for key in keys}
        self._unclear |= {key for key, readings in readings_of.items() if len(readings) > 1}

    def cells(self, row: Span | News) -> Row:
        world = row.world if row.world in self._unclear else ""
        return {"place": self._texts[row.place, row.world], "world": world}


def _labelled(place: str, key: str, atlas: Atlas) -> str:
    """Return a place's text, with its world's label in front if the text alone would not find that world."""
    if not (world := atlas.by_key(key)):
        return place
    is_plain = parse_place(place).world == parse_place(world.label).world
    return place if is_plain and atlas.matches(place) == [world] else f"{world}, {place}"[:200]


def _span_rows(chronicle: Chronicle, places: _Places) -> Rows:
    dates = {character.start_date for character in chronicle.characters.values()}
    is_dated = chronicle.fixed_calendar or dates != {DEFAULT_START}
    ties = chronicle.web.ties
    tied_to = {tie.target_id: tie.source for tie in ties if tie.kind == Tie.Kind.SCENE}
    for span in chronicle.spans():
        who, leader = span.character.name, chronicle.scene_of(span)[0]
        if span.number == 0:
            date = format_date(span.date) if is_dated else ""
            row = {"event": "start", "who": who, "date": date, **places.cells(span)}
        elif span is leader:
            time, where = format_duration(span.length), {} if span.stays else places.cells(span)
            row = {"event": "pass", "who": who, "time": time, "ref": span.ref, **where}
        else:
            partner = tied_to.get(span.pk)
            other, waved = (partner or leader).character.name, "" if partner else "time"
            row = {"event": "share", "who": who, "with": other, "waved": waved}
        yield span.order, row | {"notes": span.text}


def _meeting_rows(chronicle: Chronicle) -> Rows:
    for meeting in chronicle.meetings:
        row = {"event": "meet", "who": meeting.first.character.name, "with": meeting.second.character.name}
        if meeting.waved_past:
            row |= {"waved": meeting.waved_past, "text": meeting.waved_because}
        yield meeting.order, row


def _spare_refs(chronicle: Chronicle, prefix: str) -> Iterator[str]:
    taken = {name_key(span.ref) for span in chronicle.spans()}
    taken |= {name_key(letter.ref) for letter in chronicle.letters}
    return (ref for number in count(1) if name_key(ref := f"{prefix}{number}") not in taken)


def _letter_rows(chronicle: Chronicle) -> Rows:
    spare, refs = _spare_refs(chronicle, "L"), {}
    for letter in chronicle.letters:
        if letter.transit is not None:
            refs[letter.pk] = letter.ref or next(spare)
            who, time = letter.sent.character.name, format_duration(letter.transit)
            # A letter may have been moved to a span that was played after it was written.
            order = max(letter.order, letter.sent.order)
            yield order, {"event": "send", "who": who, "time": time, "ref": refs[letter.pk]}
    for tie in chronicle.web.ties:
        if tie.letter_id:
            yield tie.order, {"event": "read", "who": tie.target.character.name, "ref": refs[tie.letter_id]}


def _news_rows(chronicle: Chronicle, places: _Places) -> Rows:
    spare = _spare_refs(chronicle, "N")
    orders = {news.pk: _order_of(news, chronicle) for news in chronicle.news}
    refs = {pk: next(spare) for pk in sorted(orders, key=orders.__getitem__)}
    for news in chronicle.news:
        when = {"who": news.span.character.name} if news.span else {"date": format_date(news.date or 0)}
        row = {"event": "news", "time": "" if news.jump else format_duration(news.transit), **when}
        row["after"] = format_duration(news.delay) if news.delay else ""
        yield orders[news.pk], row | places.cells(news) | {"ref": refs[news.pk], "text": news.text}
    for tie in chronicle.web.ties:
        if tie.news:
            who, took = tie.target.character.name, format_duration(tie.gap - tie.news.offset)
            yield tie.order, {"event": "hear", "who": who, "ref": refs[tie.news.pk], "took": took}


def _order_of(news: News, chronicle: Chronicle) -> int:
    """Return where its row goes. One set from an earlier span goes while that span is the present."""
    if not news.span:
        return news.order
    later = chronicle.timelines[news.span.character_id][news.span.number + 1 :]
    return news.span.order if later and later[0].order < news.order else news.order


def _npc_rows(chronicle: Chronicle) -> Rows:
    journeys = defaultdict[int, list[Tie]](list)
    for tie in chronicle.web.ties:
        if tie.appearance_id:
            journeys[tie.appearance_id].append(tie)
    for life in chronicle.npcs.lives.values():
        positions: list[int] = []
        for seen in sorted(life, key=lambda seen: seen.order):
            index = bisect_left(positions, seen.position)
            row = _sighting_row(seen, journeys[seen.pk], is_first=index == 0)
            yield seen.order, row | {"position": str(index + 1) if index < len(positions) else ""}
            positions.insert(index, seen.position)


def _sighting_row(seen: Appearance, journeys: list[Tie], *, is_first: bool) -> Row:
    """Return a "see" row. `journeys` holds the tie from the appearance before, then to the one after."""
    time = "" if seen.jump else format_duration(seen.travel)
    row = {"event": "see", "who": seen.span.character.name, "with": seen.npc.name, "time": time}
    columns = ["onward"] if is_first else ["took", "onward"]
    return row | {column: format_duration(tie.gap) for column, tie in zip(columns, journeys, strict=False)}


def _calendar_rows(chronicle: Chronicle) -> Rows:
    for tie in chronicle.web.ties:
        # A fixed calendar ties each start by itself.
        if tie.kind == Tie.Kind.CALENDAR and (tie.target.number or not chronicle.fixed_calendar):
            who = tie.target.character.name
            yield tie.order, {"event": "calendar", "who": who, "date": format_date(tie.gap)}


def left_out(campaign: Campaign) -> list[str]:
    """List, with counts, what the campaign has and its export lacks. None of it changes a verdict."""
    letters, npcs = Letter.objects.filter(campaign=campaign), Npc.objects.filter(campaign=campaign)
    amendments = Amendment.objects.filter(character__campaign=campaign)
    found = {
        "Who plays each character": campaign.characters.exclude(player=None),
        "Letters not passed on, or set aside": letters.filter(transit=None),
        "The text and addressee of letters": letters.exclude(transit=None).exclude(text="", recipient=None),
        "NPCs whom nobody has seen": npcs.filter(appearances=None),
        "Descriptions of NPCs": npcs.exclude(description="", place=""),
        "The state in which an NPC was left": Appearance.objects.filter(npc__in=npcs).exclude(state=""),
        "Offered meetings and rendezvous": Plan.objects.filter(campaign=campaign, closed_at=None),
        "Earlier versions of amended turns": amendments.exclude(new_length=None),
        "Withdrawn spans": amendments.filter(new_length=None),
    }
    counts = {what: rows.count() for what, rows in found.items()}
    return [f"{what} ({count:,})" for what, count in counts.items() if count]
