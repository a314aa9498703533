import random
from contextlib import suppress

import pytest

from traveller.calendar import DAY, HOUR, MINUTE, MONTH, WEEK, YEAR
from traveller.durations import LONGEST, format_duration, parse_duration, rough_duration
from traveller.errors import Refusal

TYPED = {
    "6 months": 168 * DAY,
    "6mo": 168 * DAY,
    "2 wks 3 days": 17 * DAY,
    "1.5 hours": 90 * MINUTE,
    "1,5 hours": 90 * MINUTE,
    "a week": 7 * DAY,
    "90 min": 90 * MINUTE,
    "168h": WEEK,
    "45 seconds": 45,
    "1y 20d": 385 * DAY,
    "1d6h": 30 * HOUR,
    "1d12h": 36 * HOUR,
    "1d 6 hours": 30 * HOUR,
    "2 weeks, 3 days and 4 hrs.": 17 * DAY + 4 * HOUR,
    "1 week + 2 days": 9 * DAY,
    "+3 days": 3 * DAY,
    " 3\N{NO-BREAK SPACE}days\n": 3 * DAY,
    "an hour": HOUR,
    "three days": 3 * DAY,
    "twelve months": 12 * MONTH,
    "a fortnight": 14 * DAY,
    "half an hour": 30 * MINUTE,
    "a half hour": 30 * MINUTE,
    "half day": 12 * HOUR,
    "a day and a half": 36 * HOUR,
    "two and a half weeks": 17 * DAY + 12 * HOUR,
    "1/2 day": 12 * HOUR,
    "1 1/2 hours": 90 * MINUTE,
    "1½ hours": 90 * MINUTE,
    "¾ hour": 45 * MINUTE,
    ".25 days": 6 * HOUR,
    "0.1 years": 3_153_600,
    "0.01 min": 1,
    "0": 0,
    "0 days": 0,
    "none": 0,
    "10000 years": LONGEST,
}


@pytest.mark.parametrize(("typed", "seconds"), TYPED.items())
def test_a_length_as_people_type_it_in_any_case(typed, seconds):
    assert {parse_duration(form) for form in (typed, typed.upper(), typed.title())} == {seconds}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("6", "needs a unit"),
        ("1h30", "needs a unit"),
        ("1 500 days", "needs a unit"),
        ("6m", "min for minutes or mo for months"),
        ("6M", "min for minutes or mo for months"),
        (" ", "No length of time"),
        ("-2 days", "only runs forward"),
        ("3 parsecs", "“parsecs” in “3 parsecs” is not a unit"),
        ("a while", "not a unit"),
        ("soon", "not a length of time"),
        ("1 week - 2 days", "not a length of time"),
        ("2 weeks or so", "not a length of time"),
        ("1,500 days", "thousands or a fraction"),
        ("1.500 days", "thousands or a fraction"),
        ("2d6 days", "looks like dice"),
        ("1D6 hours", "looks like dice"),
        ("10000 years 1 second", "limit of 10,000 years"),
        pytest.param("9" * 5000 + " days", "200 characters at most", id="endless"),
    ],
)
def test_an_unclear_length_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        parse_duration(typed)


@pytest.mark.parametrize(
    ("seconds", "written"),
    [
        (0, "no time"),
        (1, "1 second"),
        (112 * DAY, "4 months"),
        (YEAR + 2 * WEEK + 61, "1 year 2 weeks 1 minute 1 second"),
    ],
)
def test_a_length_is_written_largest_unit_first(seconds, written):
    assert format_duration(seconds) == written


def test_any_length_is_read_back_as_written():
    chance = random.Random(1107)
    for _ in range(2000):
        seconds = chance.randrange(chance.choice([100, WEEK, 2 * YEAR, LONGEST]))
        assert parse_duration(format_duration(seconds)) == seconds


def test_a_jumble_is_read_or_refused_but_never_crashes():
    chance = random.Random(1107)
    pieces = [*"0129٣²½/.,+-  dhm", "a ", "half ", " and ", "two ", "weeks"]
    for _ in range(5000):
        with suppress(Refusal):
            assert 0 <= parse_duration("".join(chance.choices(pieces, k=chance.randint(1, 6)))) <= LONGEST


@pytest.mark.parametrize(
    ("exact", "told"),
    [
        ("1 week 1 day 8 hours 9 minutes 49 seconds", "8 days"),
        ("20 minutes 12 seconds", "20 minutes"),
        ("59 minutes 50 seconds", "1 hour"),
        ("90 minutes", "90 minutes"),
        ("2 hours 25 minutes", "2½ hours"),
        ("1 day 10 minutes", "1 day"),
        ("36 hours", "36 hours"),
        ("6 days 22 hours", "1 week"),
        ("3 weeks", "3 weeks"),
        ("3 weeks 2 days", "23 days"),
        ("1 year 6 months", "1½ years"),
        ("4 years 2 days", "4 years"),
        ("105 seconds", "2 minutes"),
        ("12 seconds", "12 seconds"),
        ("none", "no time"),
    ],
)
def test_a_story_tells_a_length_in_one_unit(exact, told):
    assert rough_duration(parse_duration(exact)) == told


def test_a_rough_length_is_never_off_by_more_than_a_seventh():
    for seconds in (round(1.03**power) for power in range(800)):
        told = rough_duration(seconds)
        assert len(told.split()) == 2
        assert abs(parse_duration(told) - seconds) <= seconds / 7, told
