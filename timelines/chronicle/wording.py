"""Events and their outcomes in words, for the command line and the page."""

from collections.abc import Sequence

from campaign.models import Campaign
from timelines.chronicle.events import Event
from timelines.chronicle.judging import EventResult
from traveller.calendar import format_date
from traveller.durations import format_duration
from traveller.figures import counted

_SENTENCES = {
    "start": "{who} starts{where}",
    "pass": "{who} plays {time}{where}",
    "meet": "{who} meets {other}",
    "ask": "May {who} meet {other}?",
    "send": "{who} sends {ref}, {time} in transit",
    "read": "{who} reads {ref}",
    "amend": "{ref} is amended to {time}",
    "share": "{who} shares {other}’s scene",
    "news": "News {ref} breaks{where}",
    "hear": "{who} hears {ref}",
    "see": "{who} sees {other}",
    "calendar": "{who} is tied to the calendar",
    "fix calendar": "The calendar is fixed",
    "pause": "{who} is paused",
    "retire": "{who} retires",
    "die": "{who} dies",
}


def describe_event(event: Event) -> str:
    where = ""
    if event.place:
        where = f" at {event.place}" if event.place.world else f" {event.place}"
        where = f", ending{where}" if event.kind == "pass" else where
    time = format_duration(event.seconds)
    sentence = _SENTENCES[event.kind].format(**event._asdict(), time=time, where=where)
    when = "" if event.date is None else f" on {format_date(event.date)}"
    waved = f", whatever the {' and '.join(sorted(event.waved))}" if event.waved else ""
    return sentence + when + waved


def describe_result(outcome: EventResult) -> str:
    if outcome.event.kind == "ask":
        return "yes" if outcome.ok else "no"
    return "ok" if outcome.ok else "refused"


def summarise(outcomes: Sequence[EventResult]) -> str:
    refused = sum(outcome.refused for outcome in outcomes)
    return f"{counted(len(outcomes), 'event')}, {f'{refused:,}' if refused else 'none'} refused."


def describe_import(outcomes: Sequence[EventResult], campaign: Campaign) -> str:
    kept = sum(outcome.ok and outcome.event.kind != "ask" for outcome in outcomes)
    return f"Stored {counted(kept, 'event')} in {campaign}."
