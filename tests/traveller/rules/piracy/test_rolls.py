"""The rolls that stand alone, with the text's worked examples."""

from fractions import Fraction

import pytest
from icepool import d6

from tests.traveller.playing import run, sheet_of
from tests.traveller.raiding import Pirate
from traveller.dice import Dice
from traveller.errors import Refusal


@pytest.mark.parametrize(
    ("victim", "where", "dice", "turns"),
    [
        ("arriving", {"hours": 6}, [5, 5], 7),
        ("arriving", {"hours": 6}, [6, 6], 9),
        ("arriving", {"hours": 6}, [3, 4], 4),
        ("departing", {"hours": 6}, [6, 6], 21),
        ("departing", {"hours": 6}, [2, 2], 19),
        ("departing", {"world": "A867654-D"}, [3, 3], 21),
        ("departing", {"world": "B200545-9"}, [3, 3], 10),
        ("arriving", {"world": "B200545-9"}, [5, 5], 3),
        ("arriving", {"world": "B200545-9"}, [1, 1], 0),
    ],
)
def test_the_turns_that_an_interception_leaves(victim, where, dice, turns):
    assert run("intercept", dice, victim=victim, **where).values["turns"] == turns


def test_the_pilot_and_the_computer_help_an_interception():
    plotted = Pirate("skill Pilot = 2").runs("intercept", [3, 4], victim="arriving")
    assert plotted.values["turns"] == 3
    assert plotted.odds == (2 @ d6 + 3).probability(">=", 10)


def test_evading_with_a_10_takes_two_turns_away_in_secret():
    evaded = run("intercept", [5, 5, 6, 4, 5], victim="arriving", hours=6, evades="yes")
    assert evaded.values["turns"] == 5
    assert evaded.player == run("intercept", [5, 5], victim="arriving", hours=6).player


def test_a_faster_ship_evades_better_arriving_and_leaves_one_turn_departing():
    assert (
        Pirate()
        .runs("intercept", [5, 4, 1, 4, 4], victim="arriving", hours=6, g=5, evades="yes")
        .values["turns"]
        == 7 - 2
    )
    assert Pirate().runs("intercept", [6, 6], g=4).values["turns"] == 1
    assert Pirate().runs("intercept", [6, 6], g=4, evades="yes").values["turns"] == 1


def test_four_mounts_keep_a_crew_fighting_and_hits_break_it():
    held = run("morale", [5, 3], morale=7, mounts=4)
    assert (held.values["fights"], held.player) == (True, "")
    assert held.odds == (2 @ d6 - 4).probability("<", 7)
    assert not run("morale", [5, 3], morale=7, mounts=4, hits=3).values["fights"]
    assert not run("morale", armed="no").values["fights"]


def test_the_free_traders_hold_stops_at_the_lot_that_does_not_fit():
    lots = [4, 6, 2, 2, 3, 4, 4, 3, 1, 3, 2, 4, 3, 3, 3, 2, 1, 6, 1, 2, 5, 4, 1, 1, 2, 5, 4, 6, 6, 6]
    filled = run("fill-hold", lots, tons=88).values
    assert (filled["tons"], filled["free"]) == (59, 29)
    assert list(filled["cargo"].values()) == [2, 8, 15, 11, 3, 20]


def test_endless_specials_do_not_fill_a_hold_for_ever():
    filled = run("fill-hold", Dice(lambda sides: sides), tons=88)
    assert filled.values["tons"] == 0
    assert "special" in filled.referee


def test_a_1_and_a_3_bring_a_ship_to_quare_and_more_may_follow():
    day = Pirate().runs("traffic", [1, 3, 2, 4, 1, 1, 3, 2, 3])
    assert (day.values["hours"], day.odds) == ([2, 6], Fraction(1, 6))


def test_traffic_reads_a_house_population_by_its_head_count():
    assert run("traffic", [6, 6], world="C555900-9 house").odds == (2 @ d6).probability("<", 7)


@pytest.mark.parametrize(("dice", "paid"), [([2, 3], 75_000), ([3, 4], 85_000), ([4, 4], 100_000)])
def test_a_fence_takes_more_the_worse_the_roll(dice, paid):
    assert run("fence-valuables", dice, value=100_000).values["credits"] == paid


def test_valuables_on_the_sheet_are_fenced_once():
    ana = Pirate("field Stolen valuables = Cr40,000")
    ana.runs("fence-valuables", [6, 5])
    assert (ana.gain, ana.sheet.fields) == (40_000, {})
    with pytest.raises(Refusal, match="no stolen valuables"):
        ana.runs("fence-valuables")


def test_stolen_cargo_goes_at_a_fifth_off_after_a_failure_or_is_kept():
    ana = Pirate("cargo Stolen Textiles +10", "cargo Furniture +5", at="Deep space")
    assert ana.runs("fence-cargo", [3, 4], cheaply="no").effects == ()
    ana.runs("fence-cargo", [3, 4, 4, 4])
    assert (ana.gain, ana.ship.cargo) == (10 * 3000 * 80 // 100, {"Furniture": 5})


def test_strict_law_serial_numbers_and_an_alert_hinder_a_fence():
    sale = {"goods": "Textiles", "tons": 1, "law": 9, "traceable": "yes", "play": {"raids_nearby": True}}
    assert run("fence-cargo", [6, 6, 4, 4], **sale).rolls[0].total == 12 - 4
    assert run("fence-cargo", [6, 6, 4, 4], **sale, alert="no").rolls[0].total == 12 - 3


def test_each_hostage_fetches_a_die_of_millions():
    ana = Pirate("gear Hostage +2")
    ana.runs("ransom", [2, 5])
    assert (ana.gain, ana.sheet.gear) == (7_000_000, {})


def test_a_pirate_base_needs_a_12_and_no_class_a_port():
    found = Pirate().runs("pirate-base", [6, 6])
    assert (found.values["base"], found.player, found.odds) == (True, "", Fraction(1, 36))
    assert not Pirate().runs("pirate-base", [6, 5]).values["base"]
    assert not Pirate().runs("pirate-base", world="Frenzie").values["base"]


def test_the_corsairs_week():
    assert Pirate().runs("running-costs").values == {"weekly": 47_200, "mortgage": 595_000 // 4}


def test_the_corsair_reaches_quare_three_days_and_21_hours_after_its_jump():
    ana = Pirate("fuel = 0", at="Quare, at the gas giant")
    run_in = ana.runs("travel-time", km=5_000_000).seconds
    assert round(run_in / 3600) == 7
    ana.runs("skim", [2, 2, 3], then="port")
    assert round(ana.clock / 3600) == 3 * 24 + 21


def test_hunting_grounds_are_ranked_and_lead_on():
    ana = Pirate()
    verdicts = ana.runs("hunting-grounds").values["verdicts"]
    assert list(verdicts.items()) == [
        *(("Market", "good"), ("Quare", "risky"), ("Frenzie", "risky"), ("Nowhere", "empty"))
    ]
    assert (ana.offered, ana.forms[1].arguments["to"]) == (["lie-in-wait", "jump", "jump"], "Market")


def test_a_ship_sold_for_parts_fetches_a_tenth():
    sheet = sheet_of("ship Hulk = 400 tons, price MCr138")
    assert run("sell-prize", sheet=sheet, ship="Hulk").values["credits"] == 13_800_000
