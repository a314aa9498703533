"""All that one chart shows: the referee's of a campaign, or a player's of one character."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from characters.models import Character
from timelines.chart.joins import Join, Pairing, load_joins
from timelines.chart.layout import ChartLane, Section, arrange, choose, load_lanes, load_neighbours, place
from timelines.chart.stretches import Stretch, load_stretches
from timelines.chart.waits import Wait, likeliest_wait
from timelines.chart.window import TimeWindow
from timelines.checker import load_network
from timelines.models import Span
from traveller.calendar import WEEK

MOST_LANES = 40
LANES_FOR_ONE = 16
LANES_FOR_A_PAIR = 8
RECENT_SPANS = 12
LEAD_IN = 4 * WEEK
"""The least that the opening view shows of the time before the earliest present."""


@dataclass
class Chart:
    """One chart's lanes, spans and ties within a window of time, ready to draw or to list."""

    sections: list[Section]
    window: TimeWindow
    stretches: dict[int, list[Stretch]]
    omits_spans: bool
    joins: list[Join] = field(default_factory=list)
    omits_joins: bool = False
    cast: list[ChartLane] = field(default_factory=list)
    """Every character, with a lane or without."""
    focus: Sequence[int] = ()
    pairing: Pairing | None = None
    wait: Wait | None = None

    @cached_property
    def lanes(self) -> dict[int, ChartLane]:
        return {lane.pk: lane for section in self.sections for lane in section.lanes}

    @property
    def whole(self) -> TimeWindow:
        return _whole(list(self.lanes.values()))

    @property
    def present(self) -> TimeWindow:
        return _present([self.lanes[pk] for pk in self.focus] or list(self.lanes.values()), self.wait)

    @property
    def pivot(self) -> int:
        """The moment that a zoom closes in on: the chosen character's present, or the latest one in view."""
        lanes = [self.lanes[pk] for pk in self.focus[:1]] or self.lanes.values()
        presents = filter(self.window.holds, (lane.now for lane in lanes))
        return max(presents, default=self.window.start + self.window.width // 2)

    def moment(self, span: Span) -> int:
        return self.lanes[span.character_id].shift + span.ends


def campaign_chart(
    campaign_id: int, about: Sequence[Character] = (), window: TimeWindow | None = None
) -> Chart:
    """Build the referee's chart. `about` is nobody, one character to centre on, or a pair to judge."""
    cast, network = load_lanes(character__campaign=campaign_id), load_network(campaign_id)
    neighbours = load_neighbours(campaign_id, network)
    focus, most = [character.pk for character in about], LANES_FOR_ONE if about else MOST_LANES
    pairing = Pairing.judge(about[0], about[1], network) if len(about) == 2 else None
    if pairing:
        *leading, last = pairing.legs
        focus = [*leading[: MOST_LANES - 1], last]
        most = max(len(focus), LANES_FOR_A_PAIR)
    lanes = choose(cast, focus, neighbours, most)
    if not pairing:
        wait = likeliest_wait(lanes, focus, neighbours, network)
    elif pairing.wait:
        wait = Wait(cast[pairing.behind.character_id], cast[pairing.ahead.character_id], pairing.wait)
    else:
        wait = None
    epoch = place(cast.values(), network, pairing.pin if pairing else None)
    window = window or _opening(lanes, focus, pairing, wait)
    shown = {lane.pk: lane for lane in lanes}
    return Chart(
        arrange(lanes, focus, neighbours, network, epoch),
        window,
        *load_stretches(shown, window),
        *load_joins(campaign_id, shown, window),
        cast=sorted(cast.values(), key=lambda lane: lane.name.casefold()),
        focus=focus,
        pairing=pairing,
        wait=wait,
    )


def own_chart(character: Character, window: TimeWindow | None = None) -> Chart:
    """Build a player's chart. It reads no tie, offset or group, so chart time is their personal time."""
    lanes = load_lanes(character=character.pk)
    own = list(lanes.values())
    window = window or _whole(own)
    section = Section(own, epoch=character.start_date)
    return Chart([section], window, *load_stretches(lanes, window))


def _whole(lanes: list[ChartLane]) -> TimeWindow:
    return TimeWindow.around(*[moment for lane in lanes for moment in (lane.shift, lane.now)] or [0])


def _present(lanes: list[ChartLane], wait: Wait | None) -> TimeWindow:
    """Return a view of the presents of those in play and of the wait, with some of what led up to them."""
    lanes = [lane for lane in lanes if lane.is_active] or lanes
    lanes = [*lanes, wait.behind, wait.ahead] if wait else lanes
    if not lanes:
        return _whole(lanes)
    first, last = min(lane.now for lane in lanes), max(lane.now for lane in lanes)
    lead_in = max((last - first) * 2 // 3, LEAD_IN)
    return TimeWindow.around(max(first - lead_in, min(lane.shift for lane in lanes)), last)


def _opening(
    lanes: list[ChartLane], focus: list[int], pairing: Pairing | None, wait: Wait | None
) -> TimeWindow:
    """Return the first view: the chain behind a wait, the chosen characters' last turns, or the present."""
    if not focus:
        return _present(lanes, wait)
    asked = lanes[: len(focus)]
    if pairing and pairing.chain:
        legs = pairing.legs
        return TimeWindow.around(*(lane.shift + time for lane in asked for time in legs[lane.pk]))
    moments = [wait.behind.now, wait.ahead.now] if wait else []
    for lane in asked:
        recent = Span.objects.filter(character=lane.pk).order_by("-number")[:RECENT_SPANS]
        moments += [lane.now, lane.shift + min(recent.values_list("starts", flat=True))]
    return TimeWindow.around(*moments)


@dataclass(frozen=True)
class Links:
    """Functions that give the addresses to which a chart's parts link. A player's page gives few."""

    window: Callable[[TimeWindow], str]
    span: Callable[[int], str] = lambda pk: ""
    character: Callable[[int], str] = lambda pk: ""
