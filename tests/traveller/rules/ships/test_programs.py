"""What each of an AI's six programs does."""

from fractions import Fraction

import pytest

from tests.traveller.playing import seeded
from tests.traveller.raiding import Pirate
from tests.traveller.sailing import Captain
from traveller.dice import Dice

MISS, HIT = [1, 1], [6, 6]
# A hired gunner's 1, and 4 for a computer that is self-aware.
OURS = 2 + 1 + 4
THEIRS = 2 + 1 + 1


def ship_with(skills, *changes):
    return Pirate("weapon Beam laser = 1", "crew Engineer = 0", f"ai Athena = {skills}", *changes)


def test_predict_adds_three_to_beams_and_nothing_to_missiles():
    ana = ship_with("Predict", "weapon Missile rack = 1")
    fight = ana.runs("space-combat", Dice(lambda sides: 1), foe="Liner", foe_orders="attack", rounds=1)
    assert [roll.total for roll in fight.rolls[:2]] == [OURS + 3, OURS]
    assert "for beams, Predict +3" in fight.player


def test_predict_helps_an_interception():
    totals = [ship_with(it).runs("intercept", [3, 3]).values["total"] for it in ("Medical", "Predict")]
    assert totals[1] - totals[0] == 1


@pytest.mark.parametrize(
    ("changes", "orders", "beam", "missile"),
    [((), "attack", -5, 0), ((), "evade", -5, -4), (("damage Manoeuvre drive +3",), "attack", 0, 0)],
)
def test_maneuver_evade_takes_five_off_beams_while_there_is_thrust(changes, orders, beam, missile):
    ana, foe = ship_with("Manoeuvre/Evade", *changes), "Liner, Beam laser, Missile rack"
    fight = ana.runs("space-combat", MISS * 3, foe=foe, orders=orders, rounds=1)
    assert [roll.total for roll in fight.rolls] == [OURS, THEIRS + beam, THEIRS + missile]


@pytest.mark.parametrize(
    ("foe", "aim", "dice", "after"),
    [
        ("", "", [2], "hit Manoeuvre drive 1"),
        ("", "", [3, 1, 1], "hit Hull 1"),
        ("", "jump drive", [1], "hit Jump drive 1"),
        (", hit Manoeuvre drive 3", "", [1], "hit Turrets 1"),
    ],
)
def test_select_places_a_hit_on_one_or_two(foe, aim, dice, after):
    duel = {"foe": f"Liner, Beam laser{foe}", "aim": aim, "rounds": 1}
    fight = ship_with("Select").runs("space-combat", [*HIT, *MISS, 3, *dice], **duel)
    assert fight.values["foe"].endswith(after)


def test_select_serves_a_raid_and_is_missed_where_there_is_none():
    raid = {"prey": "Liner", "chase": "departing, range 1,250 km, safe after turn 9", "aim": "power plant"}
    taken = ship_with("Select").runs("press-raid", [*HIT, 3, 1, *MISS], **raid)
    assert "hit Power plant 1" in taken.values["prey"]
    assert "no AI with Select" in ship_with("Medical").runs("press-raid", seeded(1), **raid).referee


@pytest.mark.parametrize(
    ("skill", "spread", "targets"),
    [("Multi-Target", "yes", "ABCDA"), ("Multi-Target", "no", "AAAAA"), ("Medical", "yes", "AAAAA")],
)
def test_multi_target_divides_the_guns_among_four_ships(skill, spread, targets):
    foe, *escorts = (f"{name}, 100 tons, Beam laser" for name in "ABCDE")
    ana = ship_with(skill, "weapon Beam laser = 5")
    fight = ana.runs("space-combat", MISS * 10, foe=foe, escorts="; ".join(escorts), spread=spread, rounds=1)
    assert sorted(roll.purpose[-1] for roll in fight.rolls[:5]) == sorted(targets)
    assert ana.follows("space-combat", MISS * 10).player == fight.player.replace("Round 1", "Round 2")


def test_a_fight_goes_on_until_every_enemy_is_beaten():
    ana, wreck = ship_with("Select"), "Beam laser, hit Power plant 2"
    fight = {"foe": f"Liner, {wreck}", "escorts": f"Freighter, {wreck}", "aim": "power plant"}
    won = ana.runs("space-combat", [*HIT, *MISS * 2, 3, 1, *HIT, *MISS, 3, 1], **fight)
    assert (won.values["result"], won.values["rounds"], ana.offered) == ("won", 2, ["board", "board"])


def test_jump_plots_the_course_and_needs_no_pilot():
    checks = [
        Captain("Free Trader", "crew Pilot = 0", f"ai Athena = {skill}").runs("jump-check", [4, 4])
        for skill in ("Medical", "Jump")
    ]
    assert [check.rolls[0].total for check in checks] == [8 + 4, 8 + 4 + 1 + 1]


def test_jump_serves_a_gurps_sheet_but_takes_no_sightings():
    ana = Captain("Free Trader", "system = gurps", "ai Athena = Jump")
    jump = ana.jumps("Forge", [4, 4, 4, 4, 4, 4, 3, 4], observations=1)
    assert jump.values["result"] == "on target"
    assert "Interstellar Astrogation is rolled at 12, for the AI as navigator" in jump.referee
    assert jump.rolls[-1].total == 7


def test_anti_hijack_holds_the_bridge_on_six_or_more():
    ana = ship_with("Anti-Hijack")
    held = ana.runs("hijack", [3, 2, 4])
    assert (held.values, held.odds) == ({"hijackers": 3, "bridge_taken": False}, Fraction(26, 36))
    assert ana.runs("hijack", [2, 3], hijackers=1).values["bridge_taken"]
    assert ana.follows("fight", seeded(1)).values["result"]
    assert ship_with("Medical").runs("hijack", hijackers=2).values["bridge_taken"]


def test_waking_an_ai_says_what_its_programs_do():
    ana = Captain("Free Trader", "credits +MCr500")
    ana.runs("buy-computer", model=7, tl=13)
    woken = ana.runs("wake-ai", name="Athena", skills="Predict 2, Medical")
    assert "Predict adds 3 to hit with beams" in woken.player
    assert "its others are wasted" in woken.referee
