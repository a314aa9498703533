from fractions import Fraction

import pytest

from tests.traveller.playing import run, seeded
from tests.traveller.rules.fast.cast import after, average
from traveller.calendar import DAY, HOUR
from traveller.errors import Refusal

ROBOT = average("field Body = machine")


@pytest.mark.parametrize(
    ("metres", "gravity", "damage"), [(12, "0.22", 2), (100, "0.29", 29), (5000, 1, 140)]
)
def test_falls(metres, gravity, damage):
    assert run("fall", metres=metres, gravity=gravity).values["damage"] == damage


def test_fire_burns_until_the_character_gets_clear():
    outcome = run(
        "exposure", [2, 1, 2, 4, 4, 4, 4], sheet=average(), threat="fire", rounds=5, escape="average"
    )
    assert (outcome.values["damage"], outcome.values["escaped"], outcome.seconds) == (8, True, 30)
    assert outcome.odds == Fraction(7, 12)
    assert not run("exposure", severity=2, armour="cloth").effects


def test_harm_ends_with_death():
    assert run("exposure", [6] * 6, sheet=average(), severity=6, rounds=100).seconds == 15


def test_only_insidious_air_harms_a_robot():
    assert run("bad-air", [2, 3], sheet=average(), kind="corrosive", rounds=2).values["damage"] == 5
    assert "4 structure points" in run("bad-air", [4], sheet=ROBOT, kind="insidious").player
    for kind in ("exotic", "corrosive"):
        assert not run("bad-air", sheet=ROBOT, kind=kind, rounds=40).effects
    assert run("bad-air", [1, 2, 3, 3], sheet=average(), kind="exotic", rounds=16).values["damage"] == 6


def test_vacuum_blinds_until_all_is_healed():
    assert not run("vacuum", [2] * 5, sheet=average()).values["blind"]
    sheet = after(average(), run("vacuum", [3, 2, 2, 2, 2], sheet=average()))
    sheet = after(sheet, run("heal", [5, 5], sheet=sheet, medic=0, days=1))
    assert "Blind" in sheet.fields
    assert not after(sheet, run("heal", [5, 5], sheet=sheet, medic=0)).fields


def test_thirst_begins_after_three_days_and_carries_over_turns():
    assert not run("deprivation", need="water", time="3 days").rolls
    outcome = run("deprivation", [5, 4, 4, 4, 2, 3], sheet=average(), need="water", time="5 days")
    assert outcome.values["damage"] == 5
    later = run("deprivation", [5, 4], sheet=average(), need="water", time="1 day", already="5 days")
    assert (later.rolls[0].purpose, later.seconds) == ("6 days without water", DAY)
    with pytest.raises(Refusal, match="over 100 rolls"):
        run("deprivation", need="air", time="1 year")


def test_staying_awake_gets_harder():
    outcome = run("stay-awake", [3, 3, 4, 4, 4, 5], hours=100)
    assert (outcome.values["awake"], outcome.seconds) == (False, 48 * HOUR)
    assert run("stay-awake", [6, 6], hours=61, already=50).odds == Fraction(1, 36)
    assert run("stay-awake", hours=23).values["awake"]


def test_only_the_referee_learns_the_course_of_a_disease():
    outcome = run("disease", [1, 2, 5, 3], sheet=average())
    assert outcome.player.endswith("**failure**.") and not outcome.effects and not outcome.seconds
    assert [roll.secret for roll in outcome.rolls] == [False, True, True]
    assert "in 5 days and last 3 days" in outcome.referee
    (step,) = outcome.then
    assert run(step.rule, [1, 4, 6], tl=3, **step.arguments).values["damage"] == 0 + 1 + 3


def test_medicine_stands_in_for_the_lower_modifier():
    assert run("disease", [1, 2], sheet=average("skill Survival = 2"), medicine_tl=5).values["total"] == 10


def test_drink_hinders_tasks_and_wears_off():
    sheet = after(average(), run("intoxicants", sheet=average(), doses=7))

    def total(hours, trait):
        return run("task", [4, 4], sheet=sheet, play={"clock": hours * HOUR}, trait=trait).values["total"]

    assert [total(0, "Dex"), total(0, "Int"), total(1, "Int"), total(2, "Int")] == [5, 3, 6, 9]
    more = run("intoxicants", [6, 5], sheet=sheet, play={"clock": HOUR}, doses=5)
    assert (more.values["doses"], more.values["conscious"]) == (10, True)


def test_an_overdose():
    outcome = run("intoxicants", [5, 5, 4], sheet=average(), doses=13)
    assert (outcome.values["conscious"], outcome.values["damage"]) == (False, 4)


def test_a_robot_neither_drinks_nor_sickens():
    for rule, given in [("intoxicants", {"doses": 1}), ("disease", {}), ("illness", {"days": 1})]:
        with pytest.raises(Refusal, match="machine"):
            run(rule, seeded(1), sheet=ROBOT, **given)
