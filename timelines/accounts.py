"""Describes meetings, ties and verdicts in words. They name other characters, so only a referee sees them."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Q
from django.utils.text import capfirst

from timelines.models import Appearance, Letter, Meeting, News, Span, Tie
from timelines.solver import Shortfall
from timelines.verdicts import Verdict
from traveller.calendar import format_date
from traveller.durations import format_duration
from traveller.wording import listed


def whereabouts(span: Span) -> str:
    """Return "at Efate" or, between worlds, the place as the referee typed it, such as "in transit"."""
    return f"at {span.place}" if span.world else span.place


def _own_date(span: Span, later: int = 0) -> str:
    return f"{format_date(span.date + later)} for {span.character}"


def describe_moment(news: News) -> str:
    """Say when an event is: on a character's own date, or on the calendar's."""
    return _own_date(news.span, news.delay) if news.span else f"{format_date(news.offset)} by the calendar"


def describe_recording(news: News) -> str:
    """Say that news was recorded at the end of its span, or an event set from there."""
    if news.delay:
        return f"an event was set at {news.place}, {format_duration(news.delay)} later"
    return f"news was recorded at {news.place}"


def describe_meeting(first: Span, second: Span, verb: str = "met") -> str:
    return (
        f"{first.character} and {second.character} {verb} {whereabouts(first)} "
        f"({_own_date(first)}, {_own_date(second)})"
    )


def describe_waving(meeting: Meeting) -> str:
    """Say which objections to a meeting the referee overruled and why, or return ""."""
    overruled = meeting.waved_past
    return f"allowed despite the difference in {overruled}: {meeting.waved_because}" if overruled else ""


def describe_tie(tie: Tie) -> str:
    source, target = tie.source, tie.target
    if tie.news:
        origin = _own_date(source, tie.news.delay) if source else format_date(tie.news.offset)
        return f"{target.character} heard the news from {tie.news.place} of {origin} ({_own_date(target)})"
    if source is None:
        return f"{target.character} was tied to the calendar on {format_date(tie.gap)} ({_own_date(target)})"
    if tie.appearance:
        return (
            f"{source.character} saw {tie.appearance.npc} {whereabouts(source)} ({_own_date(source)}) before "
            f"{target.character} did {whereabouts(target)} ({_own_date(target)})"
        )
    if tie.kind == Tie.Kind.LETTER:
        return (
            f"{target.character} read {source.character}’s letter, {format_duration(tie.gap)} in transit "
            f"(sent {_own_date(source)}, read {_own_date(target)})"
        )
    return describe_meeting(source, target, "shared a scene" if tie.kind == Tie.Kind.SCENE else "met")


def describe_wait(shortfall: Shortfall, one: Span, other: Span) -> str:
    behind = one if shortfall.behind == one.character_id else other
    return f"{behind.character} must first play {format_duration(shortfall.seconds)} more."


def describe_verdict(verdict: Verdict, one: Span, other: Span) -> str:
    if verdict.ok:
        return f"{one.character} and {other.character} may meet now, {whereabouts(one)}."
    if verdict.out_of_play:
        absent = [span.character for span in (one, other) if not span.character.is_active]
        return " ".join(f"{character} is {character.state}, and meets nobody." for character in absent)
    sentences = []
    if verdict.apart:
        apart = "" if one.world or other.world else ", not together"
        sentences.append(
            f"{one.character} is {whereabouts(one)} and {other.character} is {whereabouts(other)}{apart}."
        )
    if verdict.shortfall:
        sentences.append(describe_wait(verdict.shortfall, one, other))
    return " ".join(sentences)


def events_at(spans: Sequence[Span]) -> dict[int, list[str]]:
    """Describe the meetings, letters, news and NPCs at the end of each span, by span id."""
    events = defaultdict(list)
    meetings = Meeting.objects.filter(Q(first__in=spans) | Q(second__in=spans)).order_by("order")
    for meeting in meetings.select_related("first__character", "second__character"):
        words = listed(describe_meeting(meeting.first, meeting.second), describe_waving(meeting))
        events[meeting.first_id].append(words)
        events[meeting.second_id].append(words)
    ties = Tie.objects.filter(target__in=spans, kind__in=[Tie.Kind.CALENDAR, Tie.Kind.LETTER, Tie.Kind.NEWS])
    for tie in ties.select_related("source__character", "target__character", "news").order_by("order"):
        events[tie.target_id].append(describe_tie(tie))
    for seen in Appearance.objects.filter(span__in=spans).select_related("npc"):
        events[seen.span_id].append(f"Saw {seen.npc}")
    for letter in Letter.objects.filter(sent__in=spans):
        events[letter.sent_id].append(f"Sent a letter to {letter.addressed_to or 'whoever reads it'}")
    for news in News.objects.filter(span__in=spans):
        events[news.span_id or 0].append(str(capfirst(describe_recording(news))))
    return events
