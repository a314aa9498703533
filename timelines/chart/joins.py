"""The meetings, letters and other ties in view, and those behind a pair's wait. For the referee alone."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from characters.models import Character
from timelines.accounts import describe_meeting, describe_tie, describe_verdict, describe_waving
from timelines.chains import chain_behind
from timelines.chart.layout import ChartLane
from timelines.chart.window import TimeWindow
from timelines.checker import presents
from timelines.models import Meeting, Span, Tie
from timelines.solver import CALENDAR, Bound, Network
from timelines.verdicts import judge_meeting
from traveller.wording import listed

MOST_JOINS = 200


class Join(NamedTuple):
    """A line from the end of one span to the end of another. With no source, it comes from the calendar."""

    kind: str
    source: Span | None
    target: Span
    words: str
    waved: bool = False

    @property
    def style(self) -> str:
        """Its CSS classes."""
        return f"{self.kind} waved" if self.waved else self.kind

    @classmethod
    def of_tie(cls, tie: Tie) -> "Join":
        if tie.meeting:
            return cls.of_meeting(tie.meeting, tie.source, tie.target)
        return cls(tie.kind, tie.source, tie.target, describe_tie(tie))

    @classmethod
    def of_meeting(cls, meeting: Meeting, first: Span | None = None, second: Span | None = None) -> "Join":
        first, second = first or meeting.first, second or meeting.second
        waving = describe_waving(meeting)
        words = listed(describe_meeting(first, second), waving)
        return cls(Tie.Kind.MEETING.value, first, second, words, bool(waving))


def load_joins(campaign_id: int, lanes: dict[int, ChartLane], window: TimeWindow) -> tuple[list[Join], bool]:
    """Return the latest joins between these lanes that touch the window, and whether any were left out."""

    def in_view(clock: int, starts: int, ends: int) -> bool:
        lane = lanes.get(clock)
        return lane is not None and lane.shift + starts <= window.end and lane.shift + ends >= window.start

    among = Tie.objects.filter(
        campaign=campaign_id,
        kind__in=Tie.Kind.values,
        source_clock__in=[CALENDAR, *lanes],
        target_clock__in=list(lanes),
    )
    source = ("source_clock", "source__starts", "source__ends")
    target = ("target_clock", "target__starts", "target__ends")
    rows = among.values_list("order", "pk", *source, *target)
    latest = sorted(row[:2] for row in rows if in_view(*row[2:5]) or in_view(*row[5:]))[-MOST_JOINS - 1 :]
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


@dataclass(frozen=True)
class Pairing:
    """Whether two chosen characters may meet and, if one must wait, the chain of ties that causes it."""

    behind: Span
    ahead: Span
    ok: bool
    words: str
    wait: int
    chain: list[Join]

    @classmethod
    def judge(cls, one: Character, other: Character, network: Network) -> "Pairing":
        first, second = presents([one, other])
        verdict = judge_meeting(network, first.presence, second.presence)
        words, shortfall = describe_verdict(verdict, first, second), verdict.shortfall
        if not shortfall:
            return cls(first, second, verdict.ok, words, 0, [])
        behind, ahead = (first, second) if shortfall.behind == one.pk else (second, first)
        ties = chain_behind(one.campaign_id, shortfall)
        chain = [Join(tie.kind, tie.source, tie.target, describe_tie(tie)) for tie in ties]
        return cls(behind, ahead, False, words, shortfall.seconds, chain)

    @property
    def pin(self) -> Bound:
        """A bound that draws the two as close as they can come, so the gap in the picture is the wait."""
        behind, ahead = self.behind, self.ahead
        return Bound.meeting(behind.character_id, behind.ends + self.wait, ahead.character_id, ahead.ends)

    @property
    def legs(self) -> dict[int, tuple[int, int]]:
        """The personal times between which the chain runs along each lane, from behind to ahead."""
        times = defaultdict(list)
        for span in (self.behind, *(end for join in self.chain for end in (join.source, join.target))):
            if span:
                times[span.character_id].append(span.ends)
        last = [*times.pop(self.ahead.character_id, []), self.ahead.ends]
        return {
            pk: (min(found), max(found)) for pk, found in (*times.items(), (self.ahead.character_id, last))
        }
