"""The chart in words: for each section, what is in view in the order of chart time."""

from typing import NamedTuple

from timelines.chart.axis import section_label
from timelines.chart.charts import Chart, Links
from timelines.chart.layout import ChartLane, Section


class TableRow(NamedTuple):
    when: str
    who: str
    own_date: str
    words: str
    href: str
    span: int | None = None
    text: str = ""


def tables(chart: Chart, links: Links) -> list[tuple[Section, list[TableRow]]]:
    return [(section, _rows(chart, section, links)) for section in chart.sections]


def _rows(chart: Chart, section: Section, links: Links) -> list[TableRow]:
    lanes = {lane.pk: lane for lane in section.lanes}
    entries: list[tuple[int, ChartLane, str, str, int | None]] = [
        (stretch.end, lane, stretch.words, links.span(stretch.pk), stretch.pk)
        for lane in section.lanes
        for stretch in chart.stretches.get(lane.pk, [])
    ]
    entries += [
        (chart.moment(join.target), lanes[join.target.character_id], join.words, "", None)
        for join in chart.joins
        if join.target.character_id in lanes
    ]
    entries += [(lane.now, lane, f"Now: {lane.place}", "", None) for lane in section.lanes]
    return [
        TableRow(section_label(section, moment), lane.name, lane.date_at(moment), words, href, span)
        for moment, lane, words, href, span in sorted(entries, key=lambda entry: entry[0])
    ]
