from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from timelines.chart.axis import has_room, ticks
from timelines.chart.svg import PLOTS, fit, text_width
from timelines.chart.window import NARROWEST, TimeWindow
from traveller.calendar import DAY, DEFAULT_START, HOUR, MINUTE, MONTH, YEAR, parse_date


@pytest.mark.parametrize(
    ("window", "epoch", "labels"),
    [
        (TimeWindow(-MINUTE, 4 * MINUTE), None, ["0", "1min", "2min", "3min", "4min"]),
        (TimeWindow(11 * MONTH, YEAR + 2 * MONTH), None, ["11mo", "12mo", "1y", "1y 1mo", "1y 2mo"]),
        (TimeWindow(0, 40 * YEAR), None, ["0", "10y", "20y", "30y", "40y"]),
        (
            TimeWindow(0, 2 * DAY),
            DEFAULT_START - HOUR,
            ["001-1107", "001-1107 12:00", "002-1107", "002-1107 12:00"],
        ),
    ],
)
def test_ticks_fall_on_round_times(window, epoch, labels):
    assert [label for _, label in ticks(window, epoch, 420)] == labels


@given(st.integers(0, 50 * YEAR), st.integers(NARROWEST, 50 * YEAR), st.sampled_from(list(PLOTS.values())))
def test_dates_are_true_never_touch_and_are_never_all_missing(start, width, pixels):
    window, epoch = TimeWindow.of(start, width), DEFAULT_START + 1234
    found = ticks(window, epoch, pixels)
    assert has_room(*found[0], window, pixels)
    assert all(window.holds(moment) and parse_date(label) == epoch + moment for moment, label in found)
    for (moment, label), (following, _) in pairwise(found):
        assert (following - moment) / width * pixels > text_width(label)


def test_a_zoom_keeps_its_pivot_still_and_stops_at_minutes():
    assert TimeWindow(0, 1000 * DAY).resized(100 * DAY, 900 * DAY) == (810 * DAY, 910 * DAY)
    assert TimeWindow(0, DAY).resized(1, 0) == (0, NARROWEST)


def test_a_label_gives_way_to_a_shorter_one_then_is_cut_then_dropped():
    choices = ["Rhylanor, the highport", "Rhylanor"]
    assert [fit(choices, room) for room in (200, 60, 35, 15)] == [*choices, "Rhyl…", ""]
