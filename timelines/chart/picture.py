"""The chart as SVG: names on the left, and each section's axis above its lanes."""

from collections.abc import Iterator

from django.utils.safestring import SafeString, mark_safe

from timelines.chart.axis import has_room, ticks
from timelines.chart.charts import Chart, Links
from timelines.chart.colours import colours
from timelines.chart.joins import Join
from timelines.chart.layout import ChartLane, Section
from timelines.chart.shapes import Rows, draw_bars, draw_join, draw_marks, draw_refusal, draw_scene
from timelines.chart.svg import GUTTERS, PLOTS, fitted, link, percent, tag, text, title
from timelines.chart.window import TimeWindow
from timelines.models import Tie

ROW, ROOMY_ROW = 38, 60
HEADING, AXIS, BETWEEN = 24, 22, 14


def draw(chart: Chart, links: Links) -> SafeString:
    hues, pairing = colours(chart), chart.pairing
    chain = pairing.chain if pairing else []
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
        frame.append(text("faint", "Elapsed" if section.epoch is None else "Date", y=top - 8))
        for lane in section.lanes:
            asked = lane.pk in chart.focus
            height = ROOMY_ROW if len(chart.lanes) <= 4 or (chain and asked) else ROW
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
    refusal = draw_refusal(chart, pairing, rows) if pairing and chain else ()
    plot = tag("svg", "plot", *grid, tag("g", "bands", *bands), *bars, *ties, *refusal, *marks)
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
        for moment, words in ticks(window, section.epoch, pixels):
            x = percent(window.share(moment))
            marks.append(tag("line", "rule", x1=x, x2=x, y1=top - 18, y2=bottom))
            if has_room(moment, words, window, pixels):
                closer = links.window(TimeWindow.of(moment - window.width // 8, window.width // 4))
                marks.append(link(closer, text("faint", words, x=x, dx=4, y=top - 8)))
        yield tag("g", f"axis sized {size}", *marks)
