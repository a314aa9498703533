"""Deadlines in words: the time that is left, and the warning that time would pass one."""

from traveller.calendar import format_date, story_date
from traveller.deadlines import Deadline
from traveller.durations import format_duration, rough_duration
from traveller.figures import counted


def time_left(at: int, clock: int) -> str:
    if at == clock:
        return "due now"
    return f"{rough_duration(at - clock)} left" if at > clock else f"overdue by {rough_duration(clock - at)}"


def recurrence(deadline: Deadline) -> str:
    """Return words such as `every week, 3 times in all`, or "" if it falls due only once."""
    if not deadline.every:
        return ""
    period = format_duration(deadline.every)
    period = period.removeprefix("1 ") if len(period.split()) == 2 else period
    return f"every {period}, {counted(deadline.times, 'more time')}" if deadline.times else f"every {period}"


def standing(deadline: Deadline, clock: int, start_date: int) -> str:
    """Return words such as `Deliver the orchid: 3 weeks left (040-1106)`. They omit its changes."""
    when = ", ".join(filter(None, [story_date(start_date + deadline.at), recurrence(deadline)]))
    return f"{deadline.name}: {time_left(deadline.at, clock)} ({when})"


def passing(deadline: Deadline, whose: str, start_date: int, times: int = 1) -> str:
    """Return the warning for whatever takes a character's clock past their deadline."""
    date = format_date(start_date + deadline.at)
    again = f" It falls due {times:,} times in this reply." if times > 1 else ""
    return f"This passes {whose}’s deadline “{deadline.name}”, on {date}.{again}"
