"""The ticks of the time axis. Their labels are Imperial dates where those are known, else elapsed time."""

from collections.abc import Sequence

from timelines.chart.layout import Section
from timelines.chart.svg import text_width
from timelines.chart.window import TimeWindow
from traveller.calendar import DAY, HOUR, MINUTE, MONTH, WEEK, YEAR, format_date

STEPS = (
    *(count * MINUTE for count in (1, 2, 5, 15, 30)),
    *(count * HOUR for count in (1, 3, 6, 12)),
    *(DAY, 2 * DAY, WEEK, 2 * WEEK, MONTH, 2 * MONTH, 3 * MONTH, 6 * MONTH),
    *(count * 10**power * YEAR for power in range(7) for count in (1, 2, 5)),
)
UNITS = {YEAR: "y", MONTH: "mo", WEEK: "w", DAY: "d", HOUR: "h", MINUTE: "min", 1: "s"}
LEAST_GAP = 56


def brief(seconds: int) -> str:
    """Return a duration in short form, such as "2w 3d"."""
    terms = []
    for size, unit in UNITS.items():
        count, seconds = divmod(seconds, size)
        if count:
            terms.append(f"{count}{unit}")
    return " ".join(terms) or "0"


def rounded_up(seconds: int) -> int:
    """Round a duration up to its two largest units, or to one from ten hours or minutes on."""
    large, small, *_ = [*(size for size in UNITS if size <= seconds), 1, 1]
    count, rest = divmod(seconds, large)
    step = large if count >= 10 and large < DAY else small
    return count * large + min(-(-rest // step) * step, large)


def label(moment: int, epoch: int | None) -> str:
    return brief(moment) if epoch is None else format_date(epoch + moment)


def section_label(section: Section, moment: int) -> str:
    """Return what a section's axis reads at a moment of chart time."""
    return brief(abs(moment - section.zero)) if section.epoch is None else label(moment, section.epoch)


def section_ticks(section: Section, window: TimeWindow, pixels: int) -> Sequence[tuple[int, str]]:
    """Return the `ticks` of a section's axis, in chart time."""
    if section.epoch is not None:
        return ticks(window, section.epoch, pixels)
    sign = -1 if section.counts_back else 1
    counted = TimeWindow(*sorted(sign * (edge - section.zero) for edge in window))
    return [(section.zero + sign * moment, words) for moment, words in ticks(counted, None, pixels)]


def ticks(window: TimeWindow, epoch: int | None, pixels: int) -> Sequence[tuple[int, str]]:
    """Return the closest round moments, with labels, whose labels do not touch in a plot of this width.

    Where labels are so long that no round moment has room for one, the window's first minute has it.
    """
    zero = epoch or 0
    for step in STEPS:
        gap = pixels * step / window.width
        if gap >= LEAST_GAP:
            times = _round_times(max(zero + window.start, 0), zero + window.end, step)
            found = [(time - zero, label(time - zero, epoch)) for time in times]
            if all(text_width(words) + 12 <= gap for _, words in found):
                if found and has_room(*found[0], window, pixels):
                    return found
                break
    first = max(window.start + -(zero + window.start) % MINUTE, -zero)
    return [(first, label(first, epoch))] if window.holds(first) else []


def has_room(moment: int, words: str, window: TimeWindow, pixels: int) -> bool:
    return text_width(words) + 8 <= (1 - window.share(moment)) * pixels


def _round_times(first: int, last: int, step: int) -> list[int]:
    """Return the multiples of `step`, counted afresh each year since weeks and months do not divide one."""
    cycle = max(step, YEAR)
    times: list[int] = []
    for base in range(first - first % cycle, last + 1, cycle):
        start = max(base, first + (base - first) % step)
        times += range(start, min(base + cycle - step, last) + 1, step)
    return times
