"""The meetings, scenes, letters and other ties in view. For the referee alone."""

from typing import NamedTuple

from timelines.accounts import describe_meeting, describe_tie, describe_waving
from timelines.chart.lanes import Lane
from timelines.chart.window import Window
from timelines.models import Meeting, Span, Tie
from timelines.solver import CALENDAR

MOST_JOINS = 200


class Join(NamedTuple):
    """From the end of one span to the end of another. With no source, it comes from the calendar."""

    kind: str
    source: Span | None
    target: Span
    words: str
    waved: bool = False

    @classmethod
    def of_tie(cls, tie: Tie) -> "Join":
        if tie.meeting:
            return cls.of_meeting(tie.meeting, tie.source, tie.target)
        return cls(tie.kind, tie.source, tie.target, describe_tie(tie))

    @classmethod
    def of_meeting(cls, meeting: Meeting, first: Span | None = None, second: Span | None = None) -> "Join":
        first, second = first or meeting.first, second or meeting.second
        waving = describe_waving(meeting)
        words = ", ".join(filter(None, [describe_meeting(first, second), waving]))
        return cls(Tie.Kind.MEETING.value, first, second, words, bool(waving))


def load_joins(campaign_id: int, lanes: dict[int, Lane], window: Window) -> tuple[list[Join], bool]:
    """The latest that join these lanes at a span in view, and whether any were left out."""

    def in_view(clock: int, starts: int, ends: int) -> bool:
        lane = lanes.get(clock)
        return lane is not None and lane.shift + starts <= window.end and lane.shift + ends >= window.start

    among = Tie.objects.filter(
        campaign=campaign_id,
        kind__in=Tie.Kind.values,
        source_clock__in=[CALENDAR, *lanes],
        target_clock__in=list(lanes),
    )
    ends = (
        "source_clock",
        "source__starts",
        "source__ends",
        "target_clock",
        "target__starts",
        "target__ends",
    )
    latest = sorted(
        row[:2] for row in among.values_list("order", "pk", *ends) if in_view(*row[2:5]) or in_view(*row[5:])
    )[-MOST_JOINS - 1 :]
    ties = Tie.objects.filter(pk__in=[pk for _, pk in latest]).order_by("-pk")
    related = ("source__character", "target__character", "meeting", "news", "appearance__npc")
    found = [(tie.order, Join.of_tie(tie)) for tie in ties.select_related(*related)]
    untied = Meeting.objects.filter(campaign=campaign_id, waved_time=True)
    for met in untied.select_related("first__character", "second__character"):
        spans = met.first, met.second
        if all(span.character_id in lanes for span in spans) and any(
            in_view(span.character_id, span.starts, span.ends) for span in spans
        ):
            found.append((met.order, Join.of_meeting(met)))
    found.sort(key=lambda pair: pair[0])
    return [join for _, join in found[-MOST_JOINS:]], len(found) > MOST_JOINS
