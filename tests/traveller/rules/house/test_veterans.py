import pytest

from tests.traveller.playing import run, sheet_of
from traveller.calendar import MONTH, YEAR
from traveller.effects import apply_effects
from traveller.errors import Refusal

SCORES = ("trait Str = 7", "trait Dex = 7", "trait End = 7", "trait Int = 7", "trait Edu = 7")


def after(rule, dice, *changes, **arguments):
    sheet = sheet_of("system = classic", *SCORES, *changes)
    outcome = run(rule, dice, sheet=sheet, **arguments)
    return outcome, apply_effects(sheet, outcome.effects)


@pytest.mark.parametrize(("years", "wounds"), [(1, 1), (2, 3), (3, 7), (4, 15), (7, 127)])
def test_each_further_year_in_hospital_doubles_the_wounds(years, wounds):
    assert run("hospital-wounds", years=years).values == {"wounds": wounds}


def test_the_first_three_wounds_leave_no_mark():
    _, sheet = after("serious-wound", [], "wounds = 2")
    assert (sheet.wounds, sheet.traits["Strength"]) == (3, 7)


def test_the_fourth_wound_is_rolled_as_a_fourth_term_of_aging():
    _, sheet = after("serious-wound", [3, 4] * 3, "wounds = 3")
    assert list(sheet.traits.values()) == [6, 7, 6, 7, 7]


def test_the_twelfth_wound_costs_double_and_reaches_the_mind():
    _, sheet = after("serious-wound", [4, 4] * 4, "wounds = 11")
    assert list(sheet.traits.values()) == [5, 5, 5, 6, 7]


def test_a_score_that_reaches_nothing_needs_a_throw_to_live():
    tolls = [1, 1, 6, 6, 6, 6]
    outcome, sheet = after("serious-wound", [*tolls, 4, 4, 3], "wounds = 3", "trait Str = 1")
    assert (outcome.seconds, sheet.traits["Strength"], sheet.condition) == (3 * MONTH, 1, "unhurt")
    outcome, sheet = after("serious-wound", [*tolls, 3, 4], "wounds = 3", "trait Str = 1")
    assert outcome.values["dead"]
    assert sheet.condition == "dead"


def test_years_in_hospital_pass_in_play():
    outcome, sheet = after(
        "serious-wound", [1, 1, 3, 3, 3, 3, 3], "skill Admin = 1", "life -9", hospital="yes"
    )
    assert (outcome.seconds, sheet.wounds, sheet.skills, sheet.damage) == (2 * YEAR, 3, {"Admin": 2}, 0)
    assert "Admin-2" in outcome.player


def test_a_gurps_sheet_loses_its_own_attributes():
    sheet = sheet_of("system = gurps", "trait ST = 11", "trait DX = 11", "trait HT = 11", "wounds = 3")
    outcome = run("serious-wound", [6, 6, 6, 6, 1, 1], sheet=sheet)
    assert list(map(str, outcome.effects)) == ["wounds +1", "trait HT -1"]


def test_a_fast_traveller_modifier_is_left_to_the_referee():
    outcome = run("serious-wound", [1, 1] * 3, sheet=sheet_of("system = fast", "trait Str = 1", "wounds = 3"))
    assert list(map(str, outcome.effects)) == ["wounds +1"]
    assert "yours to apply" in outcome.referee


def test_a_merchant_captain_gets_three_more_rolls_and_only_one_ship():
    benefits, cash, computer = [6, 6, 3, 3], [6], [1]
    _, sheet = after("muster-out", benefits + cash + computer, career="Merchants", terms=2, rank=5, cash=1)
    assert [(ship.design, ship.computer.tl) for ship in sheet.ships] == [("Free Trader", 9)]
    assert (sheet.gear, sheet.skills, sheet.credits) == ({"Auto Pistol": 1}, {"Auto Pistol": 1}, 40_000)


def test_only_scouts_and_merchant_captains_may_swap_the_society_for_a_ship():
    _, sheet = after("muster-out", [1, 1], career="Merchants", terms=1, rank=2, starburst="yes", ship="yes")
    assert (sheet.tas, sheet.ships) == (True, ())


def test_a_starburst_brings_the_society_and_keeps_the_roll_of_one_who_has_a_ship():
    orders = {"career": "Scouts", "terms": 1, "cash": 0, "starburst": "yes", "ship": "yes"}
    _, sheet = after("muster-out", [5], "ship Tern = 200 tons", **orders)
    assert (sheet.tas, sheet.gear, len(sheet.ships)) == (True, {"Carbine": 1}, 1)


@pytest.mark.parametrize(("traders", "payments"), [(1, 240), (2, 180), (5, 0), (6, 0)])
def test_each_further_free_trader_pays_off_a_quarter_of_the_mortgage(traders, payments):
    dice = [6] * traders + [1] * (6 - traders) + [1]
    _, sheet = after("muster-out", dice, career="Merchants", terms=3, rank=5, cash=0)
    assert [ship.mortgage.payments for ship in sheet.ships] == [payments]


@pytest.mark.parametrize(
    ("career", "rank", "cause"),
    [
        ("Scouts", 1, "no ranks"),
        ("Systems Branch", 2, "no ranks"),
        ("Other", 1, "no ranks"),
        ("Merchants", 6, "up to 5"),
    ],
)
def test_a_rank_that_the_career_lacks_is_refused(career, rank, cause):
    with pytest.raises(Refusal, match=cause):
        run("muster-out", career=career, terms=1, rank=rank)
