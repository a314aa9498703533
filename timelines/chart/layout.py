"""Chooses which characters are shown, in what order, and where each stands on chart time."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from characters.models import Character
from timelines.models import Clock, Tie
from timelines.solver import CALENDAR, Bound, Network
from traveller.calendar import format_date

END = -1
"""An extra clock for the chart's last moment. No character's present may come after it."""

Neighbours = dict[int, set[int]]


@dataclass
class ChartLane:
    """One character's row in the chart. It has nothing to do with a lane of mail."""

    pk: int
    name: str
    start_date: int
    played: int
    place: str
    shift: int = 0
    """The chart time at which the character starts."""
    world: str = ""
    state: str = Character.State.ACTIVE

    @property
    def is_active(self) -> bool:
        return self.state == Character.State.ACTIVE

    @property
    def now(self) -> int:
        return self.shift + self.played

    def date_at(self, moment: int) -> str:
        """Return the character's own date at a moment of chart time."""
        return format_date(self.start_date + moment - self.shift)


@dataclass
class Section:
    """Lanes under one axis: a rigid group, or characters who are each a group of their own."""

    lanes: list[ChartLane]
    heading: Sequence[str] = ()
    """Its wordings, longest first."""
    epoch: int | None = None
    """The date at chart time zero, if the axis shows dates."""
    slides: bool = False
    apart: bool = False
    """Whether no tie joins it to the sections above."""
    counts_back: bool = False
    """Whether the axis counts back from the latest present, as the lanes have no start in common."""

    @cached_property
    def zero(self) -> int:
        """The chart time from which an axis without dates counts."""
        if self.counts_back:
            return max(lane.now for lane in self.lanes)
        return min(lane.shift for lane in self.lanes)

    @property
    def measure(self) -> str:
        return "Date" if self.epoch is not None else "Time ago" if self.counts_back else "Elapsed"


def load_lanes(**which: int) -> dict[int, ChartLane]:
    """Return a lane for each character, by id, with whoever played last coming first."""
    clocks = Clock.objects.filter(**which).order_by("-present__order", "pk")
    present = ("present__ends", "present__place", "present__world")
    rows = clocks.values_list("pk", "character__name", "character__start_date", *present, "character__state")
    return {
        pk: ChartLane(pk, name, start_date, played, place, world=world, state=state)
        for pk, name, start_date, played, place, world, state in rows
    }


def load_neighbours(campaign_id: int, network: Network) -> Neighbours:
    """Return, for each clock, the clocks with which it has a tie of any kind."""
    # News with a date relates nobody until someone is tied to the calendar.
    dated = any(anchor.group == CALENDAR for anchor in network.anchors.values())
    neighbours: Neighbours = defaultdict(set)
    ties = Tie.objects.filter(campaign=campaign_id)
    for source, target in ties.values_list("source_clock", "target_clock"):
        if source != CALENDAR or dated:
            neighbours[source].add(target)
            neighbours[target].add(source)
    return neighbours


def choose(
    lanes: dict[int, ChartLane], first: Sequence[int], neighbours: Neighbours, most: int
) -> list[ChartLane]:
    """Pick the lanes to show: those asked for, then the fewest ties away, then those who played last."""
    chosen = dict.fromkeys(first)
    ring = list(chosen)
    while ring and len(chosen) < most:
        near = set().union(*(neighbours[pk] for pk in ring))
        ring = [pk for pk in lanes if pk in near and pk not in chosen]
        chosen |= dict.fromkeys(ring)
    return [lanes[pk] for pk in chosen | dict.fromkeys(lanes) if pk in lanes][:most]


def place(lanes: Collection[ChartLane], network: Network, pin: Bound | None = None) -> int | None:
    """End every group as late as its ties allow, which brings the characters' presents closest together.

    Return the date at chart time zero if there is one. `pin` is an exact bound that the picture is to meet
    too. The network is changed, and unfit for verdicts.
    """
    # Whoever is furthest on in a group holds back the rest of it.
    furthest_last = sorted(lanes, key=lambda lane: network.anchor(lane.pk).offset + lane.played)
    for lane in {network.anchor(lane.pk).group: lane for lane in furthest_last}.values():
        network.add(Bound(lane.pk, END, lane.played, False))
    if pin:
        network.add(Bound(pin.source, pin.target, pin.lead, False))
        network.add(Bound(pin.target, pin.source, -pin.lead, False))
    starts = {lane.pk: network.lead_range(END, lane.pk)[1] or 0 for lane in lanes}
    zero = min(starts.values(), default=0)
    for lane in lanes:
        lane.shift = starts[lane.pk] - zero
    calendar = network.lead_range(END, CALENDAR)[1]
    return None if calendar is None else zero - calendar


def arrange(
    lanes: list[ChartLane], first: Sequence[int], neighbours: Neighbours, network: Network, epoch: int | None
) -> list[Section]:
    """Sort lanes into sections, with tied ones together and those asked for at the top of each."""
    shown = {lane.pk: lane for lane in lanes}
    sizes = Counter(anchor.group for anchor in network.anchors.values())
    sections, unlinked = [], []
    seeds = [*first, *sorted(shown, key=lambda pk: (network.anchor(pk).group, pk))]
    for cluster in _clusters(seeds, neighbours):
        if len(cluster) == 1:
            unlinked += [shown[pk] for pk in cluster if pk in shown]
            continue
        slides = len({network.anchor(pk).group for pk in cluster}) > 1
        groups: dict[int | None, list[ChartLane]] = defaultdict(list)
        for pk in dict.fromkeys(chain(filter(cluster.__contains__, first), cluster)):
            if pk in shown:
                group = network.anchor(pk).group
                groups[group if group == CALENDAR or sizes[group] > 1 else None].append(shown[pk])
        found = [_section(group, members, slides, epoch) for group, members in groups.items()]
        if found:
            found[0].apart = True
        sections += found
    if unlinked:
        heading = ("Have met nobody yet, so their time is still their own", "Have met nobody yet")
        at = 0 if first and unlinked[0].pk == first[0] else len(sections)
        sections.insert(at, Section(unlinked, heading, apart=True, counts_back=len(unlinked) > 1))
    return sections


def _section(group: int | None, lanes: list[ChartLane], slides: bool, epoch: int | None) -> Section:
    if group == CALENDAR:
        return Section(lanes, ("Tied to the Imperial calendar",), epoch)
    if group is None:
        heading = (
            "Linked only by letters, news or NPCs: could be earlier or later",
            "Linked by letters, news or NPCs",
        )
        return Section(lanes, heading, slides=True, counts_back=len(lanes) > 1)
    if slides:
        heading = ("Joined by meetings: together, they could be earlier or later", "Joined by meetings")
        return Section(lanes, heading, slides=True)
    return Section(lanes, ("Joined by meetings",))


def _clusters(seeds: Iterable[int], neighbours: Neighbours) -> list[dict[int, None]]:
    """Return the clocks that ties connect to each seed. Depth first keeps most ties short on the page."""
    seen: set[int] = set()
    clusters = []
    most_tied_first = sorted(neighbours, key=lambda pk: (-len(neighbours[pk]), -pk))
    rank = {pk: number for number, pk in enumerate(most_tied_first)}
    for seed in seeds:
        cluster: dict[int, None] = {}
        stack = [seed]
        while stack:
            if (clock := stack.pop()) not in seen:
                seen.add(clock)
                cluster[clock] = None
                stack += sorted(neighbours[clock] - seen, key=rank.__getitem__)
        if cluster:
            clusters.append(cluster)
    return clusters
