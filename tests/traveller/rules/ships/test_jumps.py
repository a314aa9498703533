from fractions import Fraction

import pytest
from icepool import d6

from tests.traveller.playing import run
from tests.traveller.sailing import Captain
from traveller.calendar import DAY, HOUR, WEEK
from traveller.errors import Refusal
from traveller.procedures import JourneyLeg
from traveller.space.atlas import Atlas

SHARIIK = [1, 2, 4, 6, 2, 3, 3, 4, 1, 1]
QUIET, EVENT = [3, 3], [5, 5]
GURPS = ("system = gurps", "skill Piloting (Interstellar) = 12", "skill Interstellar Astrogation = 12")


def seen_by_player(outcome):
    rolls = [roll for roll in outcome.rolls if not roll.secret]
    return outcome.player, rolls, outcome.effects, outcome.legs, outcome.seconds, outcome.odds


def test_shariiks_jump_takes_168_hours_29_minutes_14_seconds():
    outcome = run("jump-time", SHARIIK, skill=3, observations=7, missed="3,7")
    assert outcome.seconds == 168 * HOUR + 29 * 60 + 14
    assert "168 h 29 min 14 s" in outcome.player


def test_with_two_results_of_nothing_she_would_have_saved_nearly_three_hours():
    assert run("jump-time", [*SHARIIK, 2, 2, 2, 2], skill=3, missed=0).seconds == 165 * HOUR + 7 * 60 + 38


def test_secret_interruptions_look_like_the_referees_choice():
    dice = [1, 2, *QUIET, 4, 6, *EVENT, *QUIET, 2, 3, *QUIET, 3, 4, *QUIET, 1, 1, *EVENT]
    rolled, chosen = run("jump-time", dice, skill=3), run("jump-time", SHARIIK, skill=3, missed="3,7")
    assert seen_by_player(rolled) == seen_by_player(chosen)
    assert sum(roll.secret for roll in rolled.rolls) == 6


def test_a_jump_is_never_more_than_a_tenth_off():
    assert run("jump-time", observations=11, missed="1,2,3,4,5,6,7,8,9,10,11").seconds == WEEK * 11 // 10
    assert run("jump-time", observations=0).seconds == WEEK


@pytest.mark.parametrize(
    ("km", "g", "seconds"),
    [(1_250_000, 1, 22_361), (320_000, 1, 11_314), (600_000_000, 3, 282_843), (0, 1, 0)],
)
def test_the_pirates_travel_times(km, g, seconds):
    assert run("travel-time", km=km, g=g).seconds == seconds


def test_a_jump_goes_from_port_to_port_and_delivers():
    ana = Captain("Free Trader", "skill Navigation = 3", "passengers High +2", "freight +10", "cargo Ore +5")
    outcome = ana.jumps("forge", [3, 3, *SHARIIK], observations=7, missed="3,7")
    under_way = "in transit to Forge"
    assert outcome.legs == (
        JourneyLeg(22_627, under_way),
        JourneyLeg(606_554, under_way),
        JourneyLeg(11_314, "Forge"),
    )
    assert (ana.ship.fuel, ana.ship.jumps, ana.ship.load, ana.ship.passengers) == (10, 1, 5, {})


def test_every_modifier_counts():
    own = ("trait Education = 1", "skill Starship Ops = 1", "skill Engineering = 4")
    ana = Captain(
        "Scout", *own, "computer = Model/4", "fuel = 40 unrefined", "jumps = 3", "damage Jump drive +1"
    )
    outcome = ana.jumps("Rock", start="inside 100", mod=1)
    plus = 1 + 4 + 2 + 2 - 1 - 2 - 2 - 5 + 1
    assert outcome.rolls[0].total == 10 + plus
    assert outcome.odds == (2 @ d6 + plus).probability(">=", 8)
    assert ana.ship.fuel == 20


@pytest.mark.parametrize(("jumps", "odds"), [(1, Fraction(15, 36)), (2, Fraction(10, 36))])
def test_the_third_jump_since_maintenance_is_the_first_to_suffer(jumps, odds):
    assert run("jump-check", [6, 5], jumps=jumps).odds == odds


def test_destruction_waits_for_the_referee():
    ana = Captain("Free Trader")
    doomed, spared = ana.jumps("Forge", [1, 2, 1, 3]), Captain("Free Trader").jumps("Forge", [1, 2, 6, 3])
    assert seen_by_player(doomed) == seen_by_player(spared)
    assert doomed.legs[-1] == JourneyLeg(11_314 + 3 * DAY, "Forge")
    assert "is destroyed" in doomed.referee
    assert not spared.then
    ana.runs(doomed.then[0].rule, **doomed.then[0].arguments)
    assert not ana.sheet.ships


def test_a_ship_that_is_short_buys_what_the_port_has():
    ana = Captain("Far Trader", "fuel = 5", at="Forge")
    assert "unrefined fuel -1" in ana.jumps("Farm").player
    assert (ana.gain, ana.ship.fuel) == (-1500, 0)


@pytest.mark.parametrize(
    ("changes", "to", "cause"),
    [
        ([], "Farm", "The way there is Rock → Forge → Farm"),
        (["fuel = 19"], "Forge", "needs 20 tons"),
        (["damage Jump drive +2"], "Forge", "no jump drive"),
        (
            ["field Body = machine", "crew Engineer =", "crew Medic =", "crew Steward ="],
            "Forge",
            "living mind",
        ),
    ],
)
def test_a_refusal_can_be_overruled(changes, to, cause):
    ana = Captain("Free Trader", *changes, at="Rock")
    with pytest.raises(Refusal, match=f"{cause}.*anyway=yes"):
        ana.jumps(to, [])
    ana.jumps(to, anyway="yes")
    assert ana.place == to


def test_a_slip_in_a_name_is_not_taken_for_a_new_place():
    ana = Captain("Scout")
    with pytest.raises(Refusal, match="Did you mean Forge"):
        ana.jumps("Forje", [])
    assert ana.jumps("Deep space", parsecs=2).legs[-1].place == "Deep space"


def test_a_jump_needs_no_map_and_no_ship():
    outcome = Captain(atlas=Atlas()).jumps("Efate", to_size=2)
    assert outcome.seconds == 22_627 + WEEK + 11_314
    assert "Assumed: 1 parsec" in outcome.referee


def test_the_corsair_comes_in_by_the_gas_giant_in_three_days_and_21_hours():
    ana = Captain("Corsair", at="Forge")
    run_in = ana.jumps("Rock", arrive="gas giant").legs[-1]
    ana.changes("fuel = 0")
    rest = ana.runs("skim", [2, 2, 3], then="port")
    assert round((run_in.seconds + rest.seconds) / HOUR) == 3 * 24 + 21
    assert (ana.place, ana.ship.unrefined) == ("Rock", 104)


def test_a_gurps_pilot_who_fails_waits_and_tries_again():
    ana = Captain("Free Trader", *GURPS)
    failed = ana.jumps("Forge", [5, 5, 5])
    assert (failed.legs[-1], ana.ship.fuel) == (JourneyLeg(3 * HOUR, "Farm, at the jump limit"), 30)
    assert ana.runs("jump", [3, 3, 3] * 2, **failed.then[0].arguments).seconds == WEEK + 11_314


def test_the_second_try_is_overruled_as_the_first_was():
    ana = Captain("Free Trader", *GURPS)
    (again,) = ana.jumps("Rock", [5, 5, 5], anyway="yes").then
    ana.runs("jump", [3, 3, 3] * 2, **again.arguments)
    assert ana.place == "Rock"


def test_an_aborted_gurps_jump_burns_half_the_fuel():
    ana = Captain("Free Trader", *GURPS)
    assert ana.jumps("Forge", [6, 6, 6, 5, 5, 5, 1, 1, 1, 1]).legs[-1].seconds == 4 * DAY
    assert (ana.ship.fuel, ana.ship.jumps) == (20, 0)


def test_a_gurps_misjump_leaves_the_place_to_the_referee():
    ana = Captain("Free Trader", *GURPS, "freight +5")
    assert "yours to say" in ana.jumps("Forge", [6] * 6).referee
    assert ana.place.startswith("in transit")
    assert ana.ship.freight == 5


def test_a_passenger_uses_tickets_first_and_stops_on_the_way():
    ana = Captain("", "gear High Passage +1")
    outcome = ana.runs("passage", to="Manor", class_="high", layover="2 days")
    assert (ana.gain, ana.sheet.gear, ana.place) == (-10_000, {}, "Manor")
    assert JourneyLeg(2 * DAY, "Rock") in outcome.legs


def test_with_none_missed_only_the_navigator_rolls():
    assert run("jump-time", [1, 2, 3, 4], skill=0, observations=2, missed="none").values["percent"] == 4
