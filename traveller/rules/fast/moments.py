"""Write and read times on the character's own clock, such as `3 weeks into play`, for a sheet's fields."""

from traveller.durations import format_duration, parse_duration

START = "the start of play"


def write_moment(clock: int) -> str:
    return f"{format_duration(clock)} into play" if clock else START


def read_moment(written: str) -> int:
    return 0 if written == START else parse_duration(written.removesuffix(" into play"))
