"""The Imperial calendar. A date is a count of seconds from the start of day 001 of year 0."""

import re

from traveller.errors import Refusal

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
MONTH = 28 * DAY
YEAR = 365 * DAY

DEFAULT_START = 1107 * YEAR

_DATE = re.compile(r"(\d{1,3}) ?[-–—/] ?(\d{1,4})(?:,? (\d{1,2}):(\d\d)(?::(\d\d))?)?")


def parse_date(typed: str) -> int:
    """Read `DDD-YYYY`, with an optional time of day."""
    text = " ".join(typed.split())
    match = _DATE.fullmatch(text)
    if not match:
        raise Refusal(f"“{text[:40]}” is not an Imperial date. Give the day and the year, such as 001-1107.")
    day, year, hour, minute, second = (int(figure or 0) for figure in match.groups())
    if not 1 <= day <= 365:
        raise Refusal(f"“{text}” has no such day: days run from 001 to 365.")
    if hour > 23 or minute > 59 or second > 59:
        raise Refusal(f"“{text}” has no such time of day: times run from 00:00 to 23:59:59.")
    return year * YEAR + (day - 1) * DAY + hour * HOUR + minute * MINUTE + second


def format_date(date: int) -> str:
    """Write `DDD-YYYY`, and as much of the time of day as is not zero."""
    year, rest = divmod(date, YEAR)
    day, rest = divmod(rest, DAY)
    text = f"{day + 1:03}-{year:04}"
    if rest:
        text += f" {rest // HOUR:02}:{rest % HOUR // MINUTE:02}"
    if rest % MINUTE:
        text += f":{rest % MINUTE:02}"
    return text


def story_date(date: int) -> str:
    """Write a date for a player, to the minute."""
    return format_date(date - date % MINUTE)
