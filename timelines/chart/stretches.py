"""The spans in view. Each holds only what its own character's player knows."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import F, Q, QuerySet

from timelines.chart.layout import ChartLane
from timelines.chart.window import TimeWindow
from timelines.models import Span
from traveller.durations import rough_duration

MOST_SPANS = 1000


class Stretch(NamedTuple):
    """A span, with its start and end in chart time."""

    pk: int
    number: int
    start: int
    end: int
    place: str
    world: str
    moved: bool

    @property
    def words(self) -> str:
        where = f"at {self.place}" if self.world else self.place
        if self.number == 0:
            return f"Starts {where}"
        length = rough_duration(self.end - self.start).capitalize()
        return f"{length}, ending {where}" if self.moved else f"{length}, {where}"


def _spans_in_view(lanes: Iterable[ChartLane], window: TimeWindow) -> QuerySet[Span]:
    touching = [
        Q(character=lane.pk, ends__gte=window.start - lane.shift, starts__lte=window.end - lane.shift)
        for lane in lanes
        if lane.shift <= window.end and lane.now >= window.start
    ]
    return Span.objects.filter(Q(*touching, _connector=Q.OR)) if touching else Span.objects.none()


def load_stretches(lanes: dict[int, ChartLane], window: TimeWindow) -> tuple[dict[int, list[Stretch]], bool]:
    """Return the longest spans in view, in order for each lane, and whether any were left out."""
    longest = _spans_in_view(lanes.values(), window).order_by(F("starts") - F("ends"), "-number", "pk")
    columns = ("character", "number", "pk", "starts", "ends", "place", "world", "stays")
    rows = list(longest.values_list(*columns)[: MOST_SPANS + 1])
    found: dict[int, list[Stretch]] = defaultdict(list)
    for who, number, pk, starts, ends, place, world, stays in sorted(rows[:MOST_SPANS]):
        earlier, shift = found[who], lanes[who].shift
        moved = earlier[-1].place != place if earlier and earlier[-1].number == number - 1 else not stays
        earlier.append(Stretch(pk, number, shift + starts, shift + ends, place, world, moved))
    return found, len(rows) > MOST_SPANS
