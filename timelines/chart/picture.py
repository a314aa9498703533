"""Draws the chart as SVG: names on the left, each section's axis, its lanes' spans, and the ties."""

from collections.abc import Iterator
from itertools import groupby

from django.utils.safestring import SafeString, mark_safe

from timelines.chart.axis import brief, has_room, rounded_up, section_ticks
from timelines.chart.charts import Chart, Links
from timelines.chart.colours import colours, world_name
from timelines.chart.joins import Join, Pairing
from timelines.chart.layout import ChartLane, Section
from timelines.chart.stretches import Stretch
from timelines.chart.svg import GUTTERS, PLOTS, fitted, link, percent, tag, text, title
from timelines.chart.window import TimeWindow
from timelines.models import Tie
from traveller.durations import format_duration, parse_duration, rough_duration

ROW, ROOMY_ROW = 38, 60
HEADING, AXIS, BETWEEN = 24, 22, 14
BAR = 20
SLIVER = 0.004
"""A span with less of the width than this is drawn as a mark."""

Rows = dict[int, int]
"""The middle of each character's lane, in pixels from the top."""
Point = tuple[float, float]

ABOVE = BAR // 2 + 7


def draw(chart: Chart, links: Links) -> SafeString:
    hues, pairing = colours(chart), chart.pairing
    chain = pairing.chain if pairing else []
    waiting = chart.wait.behind if chart.wait else None
    rows: Rows = {}
    frame, grid, bars, marks, y = [], [], [], [], 0
    for section in chart.sections:
        if y:
            y += BETWEEN
            frame.append(tag("line", "apart" if section.apart else "slides", x2="200%", y1=y, y2=y))
            y += 6
        if section.heading:
            y += HEADING
            frame.append(
                fitted("heading", section.heading, lambda size: PLOTS[size] + GUTTERS[size], y=y - 8)
            )
        top = y = y + AXIS
        frame.append(text("faint", section.measure, y=top - 8))
        for lane in section.lanes:
            asked = lane.pk in chart.focus
            height = ROOMY_ROW if len(chart.lanes) <= 4 or (chain and asked) or lane is waiting else ROW
            rows[lane.pk] = middle = y + height // 2
            kind = "lane asked" if asked else "lane dim" if chain else "lane"
            if asked and not pairing:
                grid.append(tag("rect", "centred", y=y, width="100%", height=height))
            frame.append(tag("g", kind, _name(lane, middle, links)))
            stretches = chart.stretches.get(lane.pk, [])
            bars.append(tag("g", kind, *draw_bars(lane, stretches, middle, chart.window, hues, links)))
            marks.append(tag("g", kind, *draw_marks(lane, stretches, middle, chart.window, hues, links)))
            y += height
        grid += _axis(section, top, y, chart.window, links)
    lit = {(join.kind, join.source, join.target) for join in chain}
    joins = [join for join in chart.joins if join.waved or (join.kind, join.source, join.target) not in lit]
    bands = [draw_scene(chart, join, rows) for join in chart.joins if join.kind == Tie.Kind.SCENE]
    ties = [tag("g", "dim" if _is_aside(chart, join) else "", draw_join(chart, join, rows)) for join in joins]
    wait = draw_refusal(chart, pairing, rows) if pairing and chain else _wait(chart, rows)
    plot = tag("svg", "plot", *grid, tag("g", "bands", *bands), *bars, *ties, *wait, *marks)
    about = "Timeline chart. The table gives the same in words."
    return mark_safe(tag("svg", "chart", tag("g", "frame", *frame), plot, height=y + 6, aria_label=about))


def _is_aside(chart: Chart, join: Join) -> bool:
    """Check whether to dim a tie, in favour of a highlighted chain or the chosen character's ties."""
    if chart.pairing and chart.pairing.chain:
        return True
    ends = {span.character_id for span in (join.source, join.target) if span}
    return bool(chart.focus) and ends.isdisjoint(chart.focus)


def _name(lane: ChartLane, y: int, links: Links) -> str:
    date = lane.date_at(lane.now)
    day = date.split()[0]
    name = fitted("name", [lane.name], lambda size: (GUTTERS[size] - 6) * 0.9, y=y - 1)
    choices = [f"{day} · {lane.place}", f"{day} · {lane.place.split(',')[0]}", day]
    now = fitted("faint", choices, lambda size: GUTTERS[size], y=y + 12)
    return link(links.character(lane.pk), title(f"{lane.name}: {date}, {lane.place}"), name, now)


def _axis(section: Section, top: int, bottom: int, window: TimeWindow, links: Links) -> Iterator[str]:
    yield tag("line", "rule", x2="100%", y1=top, y2=top)
    for size, pixels in PLOTS.items():
        marks = []
        for moment, words in section_ticks(section, window, pixels):
            x = percent(window.share(moment))
            marks.append(tag("line", "rule", x1=x, x2=x, y1=top - 18, y2=bottom))
            if has_room(moment, words, window, pixels):
                closer = links.window(TimeWindow.of(moment - window.width // 8, window.width // 4))
                marks.append(link(closer, text("faint", words, x=x, dx=4, y=top - 8)))
        yield tag("g", f"axis sized {size}", *marks)


def draw_bars(
    lane: ChartLane, stretches: list[Stretch], y: int, window: TimeWindow, hues: dict[str, str], links: Links
) -> Iterator[str]:
    """Draw a lane's spans as bars, with their places. `y` is the middle of the lane."""
    yield from _gaps(lane, stretches, y, window, links)
    for stretch in stretches:
        left, right = window.clip(stretch.start), window.clip(stretch.end)
        if right > left:
            bar = box(f"bar {hues.get(stretch.world, 'transit')}", left, right, y, _about(lane, stretch))
            yield link(links.span(stretch.pk), bar)
    yield from _places(stretches, y, window)
    if lane.now < window.start:
        there = links.window(TimeWindow.of(lane.now - window.width // 2, window.width))
        yield link(there, text("faint away", "← has not played this far", x=7, y=y + 4))
    elif lane.shift > window.end:
        there = links.window(TimeWindow.of(lane.shift - window.width // 2, window.width))
        yield link(there, text("faint away", "starts later →", x="100%", dx=-7, y=y + 4, text_anchor="end"))


def draw_marks(
    lane: ChartLane, stretches: list[Stretch], y: int, window: TimeWindow, hues: dict[str, str], links: Links
) -> Iterator[str]:
    """Mark the present, and spans too short for a bar. These go on top, as ties end at the same moments."""
    if window.holds(lane.now):
        about = title(f"{lane.name}’s present: {lane.date_at(lane.now)}, {lane.place}")
        yield tag("use", "present", about, href="#present", x=percent(window.share(lane.now)), y=y)
    for stretch in stretches:
        length = stretch.end - stretch.start
        if length < SLIVER * window.width and window.holds(stretch.end) and (stretch.moved or not length):
            shape, hue = ("move", hues.get(stretch.world, "transit")) if stretch.moved else ("instant", "")
            x = percent(window.share(stretch.end))
            mark = tag("use", f"{shape} {hue}".strip(), _about(lane, stretch), href=f"#{shape}", x=x, y=y)
            yield link(links.span(stretch.pk), mark)


def _about(lane: ChartLane, stretch: Stretch) -> str:
    return title(f"{stretch.words} ({lane.date_at(stretch.end)})")


def box(kind: str, left: float, right: float, y: int, *inside: str) -> str:
    return tag(
        "rect", kind, *inside, x=percent(left), y=y - BAR // 2, width=percent(right - left), height=BAR
    )


def _gaps(
    lane: ChartLane, stretches: list[Stretch], y: int, window: TimeWindow, links: Links
) -> Iterator[str]:
    """Draw one box for each run of spans that were left out, as a link to a closer view."""
    starts = [max(lane.shift, window.start), *(stretch.end for stretch in stretches)]
    ends = [*(stretch.start for stretch in stretches), min(lane.now, window.end)]
    for start, end in zip(starts, ends, strict=True):
        if end > start:
            merged = box("merged", window.share(start), window.share(end), y, title("Shorter turns"))
            yield link(links.window(TimeWindow.around(start, end)), merged)


def _places(stretches: list[Stretch], y: int, window: TimeWindow) -> Iterator[str]:
    """Draw one label for each stay on a world, however many turns it took."""
    for _, stay in groupby(enumerate(stretches), lambda one: (one[1].world, one[1].number - one[0])):
        run = [stretch for _, stretch in stay]
        left = window.clip(run[0].start)
        share = window.clip(run[-1].end) - left
        if share * PLOTS["l"] > 30:
            places = {stretch.place for stretch in run if stretch.end > stretch.start}
            choices = [*places, world_name(run[0])] if len(places) == 1 else [world_name(run[0])]
            room = {size: share * pixels - 10 for size, pixels in PLOTS.items()}
            yield fitted("place", choices, room.__getitem__, x=percent(left), dx=7, y=y + 4)


def draw_scene(chart: Chart, join: Join, rows: Rows) -> str:
    """Draw a band behind two lanes for as long as their shared turn lasted."""
    assert join.source
    end = chart.moment(join.target)
    left, right = chart.window.clip(end - join.target.length), chart.window.clip(end)
    top, bottom = sorted(rows[span.character_id] for span in (join.source, join.target))
    return tag("rect", "band", x=percent(left), y=top, width=percent(right - left), height=bottom - top)


def draw_join(chart: Chart, join: Join, rows: Rows, number: int = 0) -> str:
    """Draw a tie as a line. `number` is its place in the highlighted chain, if it is in that."""
    ends = _ends(chart, join, rows)
    if not ends:
        return ""
    (x1, y1), (x2, y2) = ends
    parts = [title(join.words), _line("", *ends)]
    if join.kind in Tie.EXACT or not join.source:
        dots = ends if join.source else ends[:1]
        parts += [tag("circle", "", cx=percent(x), cy=y, r=3.5) for x, y in dots if 0 < x < 1]
    middle = percent((x1 + x2) / 2), (y1 + y2) / 2 if join.source else y1
    if number:
        parts.append(tag("circle", "badge", cx=middle[0], cy=middle[1], r=9))
        parts.append(text("number", str(number), x=middle[0], y=middle[1] + 4))
    elif join.waved:
        side, dx = ("end", -7) if x1 + x2 > 1 else ("start", 7)
        parts.append(text("note", "allowed", x=middle[0], y=middle[1] + 3, dx=dx, text_anchor=side))
    return tag("g", f"join {join.style} lit" if number else f"join {join.style}", *parts)


def _ends(chart: Chart, join: Join, rows: Rows) -> tuple[Point, Point] | None:
    """Return a tie's ends at the edges of its bars, cut to the window; or None if neither is in view."""
    spans = join.source or join.target, join.target
    if any(span.character_id not in rows for span in spans):
        return None
    x1, x2 = (chart.window.share(chart.moment(span)) for span in spans)
    y1, y2 = (rows[span.character_id] for span in spans)
    if not (0 <= x1 <= 1 or 0 <= x2 <= 1):
        return None
    edge = BAR // 2
    if y1 == y2:
        y1, y2 = (y1 - edge - 3, y2 - edge - 3) if join.source else (y1 - edge - 11, y2 - edge)
    else:
        y1, y2 = (y1 + edge, y2 - edge) if y1 < y2 else (y1 - edge, y2 + edge)

    def cut(x: float, y: float) -> Point:
        # Past the edge, so that the arrowhead of a cut line is not seen.
        inside = min(max(x, -0.05), 1.05)
        return (x, y) if inside == x else (inside, round(y1 + (y2 - y1) * (inside - x1) / (x2 - x1), 1))

    return cut(x1, y1), cut(x2, y2)


def _line(kind: str, start: Point, end: Point) -> str:
    return tag("line", kind, x1=percent(start[0]), y1=start[1], x2=percent(end[0]), y2=end[1])


def draw_refusal(chart: Chart, pairing: Pairing, rows: Rows) -> Iterator[str]:
    """Draw why two characters cannot meet yet: the numbered chain of ties, and the wait."""
    window = chart.window
    for pk, times in pairing.legs.items():
        if pk in rows:
            left, right = (window.clip(chart.lanes[pk].shift + time) for time in times)
            if right > left:
                yield box("leg", left, right, rows[pk])
                yield _length(times[1] - times[0], left, right, rows[pk] - ABOVE)
    yield from _wait(chart, rows)
    for number, join in enumerate(pairing.chain, 1):
        yield draw_join(chart, join, rows, number)


def _length(seconds: int, left: float, right: float, y: int) -> str:
    room = {size: (right - left) * pixels - 16 for size, pixels in PLOTS.items()}
    words = rough_duration(seconds)
    choices = [words, brief(parse_duration(words)), ""]
    return fitted("note length", choices, room.__getitem__, x=percent((left + right) / 2), y=y + 1)


def _wait(chart: Chart, rows: Rows) -> Iterator[str]:
    """Draw the time that one must play as a hatched bar, with a line to the other's present."""
    wait, window = chart.wait, chart.window
    if not wait:
        return
    start, end = wait.behind.now, wait.behind.now + wait.seconds
    if end < window.start or start > window.end:
        return
    left, right = window.clip(start), window.clip(end)
    y = rows[wait.behind.pk]
    yield box("wait", left, max(right, left + 0.002), y, title(wait.words))
    if window.holds(end) and window.holds(wait.ahead.now):
        yield _line("due", (right, y), (window.share(wait.ahead.now), rows[wait.ahead.pk]))
    x, side, share = (right, "end", right) if right > 1 - left else (left, "start", 1 - left)
    room = {size: share * pixels * 0.85 for size, pixels in PLOTS.items()}
    seconds = rounded_up(wait.seconds)  # the bar's title and the page's notice have the exact figure
    choices = [f"must play {length(seconds)} more" for length in (format_duration, brief)]
    choices.append(f"+{brief(seconds)}")
    dx = -6 if side == "end" else 6
    yield fitted(
        "note missing", choices, room.__getitem__, x=percent(x), dx=dx, y=y + ABOVE + 8, text_anchor=side
    )
