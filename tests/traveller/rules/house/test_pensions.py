"""Who draws a pension or the Starburst's subsidy, how much, and when."""

import pytest

from tests.traveller.playing import run, sheet_of
from tests.traveller.rules.house.test_creation import HEROIC_SCOUT, NO_PSION, rolled
from traveller.calendar import YEAR
from traveller.dice import Dice
from traveller.effects import apply_effects
from traveller.falling_due import fall_due
from traveller.rules.house.pensions import PENSION, SUBSIDY, not_started

CAPTAIN = ("system = classic", "field Career = Navy", "field Terms = 6")


def paid_by(sheet, clock):
    effects = [effect for fallen in fall_due(sheet, clock) for effect in fallen.effects]
    return apply_effects(sheet, effects).credits - sheet.credits


@pytest.mark.parametrize(
    ("career", "terms", "yearly"),
    [
        ("Navy", 4, 0),
        ("Navy", 5, 4000),
        ("Marines", 6, 6000),
        ("Merchants", 9, 12_000),
        ("Scouts", 7, 0),
        ("Other", 7, 0),
    ],
)
def test_mustering_out_starts_a_pension_that_is_paid_a_year_later(career, terms, yearly):
    outcome = run("muster-out", Dice(lambda sides: 1), career=career, terms=terms, play={"clock": 500})
    sheet = apply_effects(sheet_of(), outcome.effects)
    assert [paid_by(sheet, 500 + time) for time in (YEAR - 1, YEAR, 3 * YEAR)] == [0, yearly, 3 * yearly]
    assert ("pension" in outcome.summary) == bool(yearly)


def test_a_rolled_character_draws_from_the_start_and_only_once():
    outcome, sheet = rolled(*HEROIC_SCOUT, [1], NO_PSION, career="Scouts", terms=1)
    assert (paid_by(sheet, YEAR), not_started(sheet)) == (1000, {})
    assert "subsidy of Cr1,000 a year" in outcome.player
    veteran = run("classic-character", Dice(lambda sides: 5), career="Army", terms=7)
    assert paid_by(apply_effects(sheet_of(), veteran.effects), YEAR) == 8000


@pytest.mark.parametrize(
    ("lines", "owed"),
    [
        ((), {PENSION: 6000}),
        (
            ["field Decorations = Purple Heart ×3, Starburst for Extreme Heroism ×2"],
            {PENSION: 6000, SUBSIDY: 2000},
        ),
        (["field Pension = Retirement pay of Cr9,000/yr"], {PENSION: 9000}),
        (["field Pension = Cr500 a month"], {}),
        (["field Pension = none"], {}),
        (["system = cepheus"], {}),
    ],
)
def test_a_sheets_fields_say_what_it_has_earned(lines, owed):
    assert not_started(sheet_of(*CAPTAIN, *lines)) == owed


def test_the_referee_can_start_change_and_stop_it():
    def after(sheet, clock, **arguments):
        return apply_effects(sheet, run("pension", sheet=sheet, play={"clock": clock}, **arguments).effects)

    sheet = after(sheet_of(*CAPTAIN), 2 * YEAR + 5, back_years=2)
    assert (sheet.credits, paid_by(sheet, 3 * YEAR)) == (12_000, 6000)
    sheet = after(sheet, 3 * YEAR + 5, yearly=7000)
    assert (sheet.credits, paid_by(sheet, 4 * YEAR)) == (18_000, 7000)
    assert after(sheet, 3 * YEAR + 5, back_years=1).credits == 18_000 + 7000
    sheet = after(sheet, 3 * YEAR + 9, yearly=0)
    assert (sheet.deadlines, not_started(sheet)) == ((), {})
