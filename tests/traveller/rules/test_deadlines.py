"""Reading `/due`, and what falls due as time passes."""

import pytest

from mailturns.rules.course import Course
from mailturns.rules.deadlines import stopped_after
from mailturns.writing import Writing
from tests.traveller.playing import run, sheet_of
from traveller.calendar import DAY, WEEK
from traveller.effects import apply_effects
from traveller.errors import Refusal
from traveller.falling_due import fall_due
from traveller.places import parse_place

DOSE = "due Dose = 1 day into play, every 1 day, 9 times: gear Dose -1; credits -5"


@pytest.mark.parametrize(
    ("typed", "name", "day", "every"),
    [
        ("3 weeks Deliver the orchid", "Deliver the orchid", 23, 0),
        ("in 1 week, 2 days: 2 crates for Hale", "2 crates for Hale", 11, 0),
        ("3 weeks A second chance", "A second chance", 23, 0),
        ("a week and a day Rent", "Rent", 10, 0),
        ("Deliver the orchid by 040-1107", "Deliver the orchid", 39, 0),
        ("040-1107 12:00 - Lunch", "Lunch", 39.5, 0),
        ("Rent every week", "Rent", 9, 7),
        ("010-1107 Rent, every 2 weeks", "Rent", 9, 14),
        ("3 weeks from now: Survive for 2 days", "Survive for 2 days", 23, 0),
    ],
)
def test_the_time_may_stand_before_or_after_the_name(typed, name, day, every):
    outcome = run("due", play={"clock": 2 * DAY}, what=typed)
    (one,) = apply_effects(sheet_of(), outcome.effects).deadlines
    assert (one.name, one.at / DAY, one.every / DAY, outcome.player) == (name, day, every, "")


@pytest.mark.parametrize(
    ("rule", "arguments", "cause"),
    [
        ("due", {"what": "Deliver it"}, "Say when and what"),
        ("due", {"what": "3 weeks"}, "Say when and what"),
        ("due", {"what": "1D days Fever"}, "looks like dice"),
        ("due", {"what": "001-1106 Late"}, "has gone by"),
        ("due", {"what": "400-1107 Never"}, "no such day"),
        ("due", {"what": "1 day X", "changes": "credits lots"}, "cannot be read"),
        ("due", {"what": "1 day X", "changes": "due Dose = settled"}, "another deadline"),
        ("settle", {"deadline": "Rent"}, "has “Dose”"),
        ("put-off", {"deadline": "Dose"}, "by how long"),
    ],
)
def test_a_refusal_names_its_cause(rule, arguments, cause):
    with pytest.raises(Refusal, match=cause):
        run(rule, sheet=sheet_of(DOSE), **arguments)


def after(sheet, *moments):
    for clock in moments:
        for fallen in fall_due(sheet, clock):
            sheet = apply_effects(sheet, fallen.effects)
    return sheet


@pytest.mark.parametrize("doses", [0, 4, 20])
@pytest.mark.parametrize("days", [1, 6, 30])
def test_one_long_reply_does_what_many_short_ones_would(doses, days):
    sheet = sheet_of(f"gear Dose = {doses}", DOSE)
    assert after(sheet, days * DAY) == after(sheet, *range(0, days * DAY + 1, DAY // 2))
    assert after(sheet, days * DAY).credits == -5 * min(doses, days, 9)
    assert bool(fall_due(sheet, days * DAY)[0].shortfall) == (doses < min(days, 9))


def test_ending_a_recurring_one_first_makes_the_changes_that_it_owes():
    sheet = sheet_of("gear Dose = 9", DOSE)
    ended = apply_effects(sheet, run("settle", sheet=sheet, play={"clock": 3 * DAY}, for_good="yes").effects)
    assert (ended.credits, ended.deadlines) == (-15, ())


def test_a_journey_that_stops_early_ends_on_the_way():
    writing = Writing(way="1 day: Regina, orbit\n1 week: Efate, orbit", time="1 day", place="Efate")
    places = map(parse_place, ["Regina, orbit", "Efate, orbit", "Efate"])
    stopped = stopped_after(writing, Course(list(zip([DAY, WEEK, DAY], places, strict=True))), 3 * DAY)
    assert stopped == Writing(way="1 day: Regina, orbit", time="2 days", place="in transit to Efate, orbit")
