"""Entries for `/event`, which sets an event on a world, and `/tell`, which tells of one."""

import re
from collections.abc import Iterator

from campaign.maps.atlases import atlas_of
from desk.slash.entries import Entry, begins
from desk.slash.situation import Situation
from mailturns.rules.course import read_course
from mailturns.rules.events import event_from_here, why_off_the_map
from mailturns.template_filters import gist
from timelines.checker import present
from timelines.outlook import Outlook, PendingItem
from traveller.calendar import format_date
from traveller.durations import format_duration
from traveller.errors import Refusal
from traveller.wording import sentences

MOST_TOLD = 20
_USUAL_DELAYS = ("1 day", "1 week", "4 weeks", "10 weeks")
_UNITS = ("weeks", "days", "months", "hours")
_UP_TO_A_WORLD = re.compile(r"([^:]+? (?:at|on))(?: ([^:]*))?", re.IGNORECASE)


def event(situation: Situation, typed: str) -> Iterator[Entry]:
    if not typed or typed.isdecimal():
        for delay in [f"{typed} {unit}" for unit in _UNITS] if typed else _USUAL_DELAYS:
            yield Entry(f"In {delay}", "Then say where, and what happens.", f"/event {delay} at ")
    elif begun := _UP_TO_A_WORLD.fullmatch(typed):
        for name, detail in situation.worlds(begun[2] or "", with_here=True):
            yield Entry(f"At {name}", detail, f"/event {begun[1]} {name}: ")
    first = situation.cast[0]
    line = event_from_here(typed, first, situation.writing)
    if line.date is None:
        date = format_date(present(first).date + line.so_far + line.delay)
        when = f"{date} for {first}, {format_duration(line.delay)} from this point"
    else:
        when = f"{format_date(line.date)} on the calendar"
    done = f"{gist(line.text, 60)} ({line.place}, {when})"
    action = {"do": "add", "field": "events", "text": str(line), "to": "the events", "done": done}
    typo = why_off_the_map(atlas_of(first.campaign), line.place)
    detail = sentences(typo, f"On {when}. It is secret until you tell it.")
    yield Entry(f"At {line.place}: {gist(line.text, 60)}", detail, f"/event {typed}", action)


def tell(situation: Situation, typed: str) -> Iterator[Entry]:
    """Yield what the reply could tell, with this world's events first."""
    course = read_course(situation.cast[0].campaign, situation.writing)
    outlook = Outlook(situation.cast, course.seconds, course.place)
    items = outlook.news(outlook.untold if typed else [*outlook.here, *outlook.elsewhere])
    found = [one for one in items if begins(typed, f"{one.place} {one.item.text}")]
    ready = sorted(
        (one for one in found if not one.wait), key=lambda one: (not one.happenings, not one.has_happened)
    )
    for one in ready[:MOST_TOLD]:
        words = gist(one.item.text, 60)
        action = {"do": "tell", "id": one.item.pk, "done": f"This reply will tell: {words}"}
        yield Entry(f"Tell: {words}", _standing(one), f"/tell {words.removesuffix('…')}", action)
    if found:
        raise Refusal(f"“{gist(found[0].item.text, 60)}” cannot be told yet. {_standing(found[0])}")
    raise Refusal("There is no such event or news to tell. Set one with /event.")


def _standing(one: PendingItem) -> str:
    if one.happenings:
        return f"On this world: {one.verdict}."
    wait = one.wait or one.early
    return f"From {one.place}: {f'needs {format_duration(wait)} more' if wait else 'could have arrived'}."
