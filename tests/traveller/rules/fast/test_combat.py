from fractions import Fraction

import pytest

from tests.traveller.playing import run, seeded
from tests.traveller.rules.fast.cast import ANA, after, average
from traveller.errors import Refusal

SHOT = average("skill Personal Weaponry = 2", "gear Rifle", "gear Dagger")


def test_initiative_ties_go_to_tactics_then_dexterity():
    foes = "Quick, dex 2; Wise, dex 0, tactics 1; Twin"
    outcome = run("initiative", [3, 4, 3, 3, 3, 4, 3, 4], sheet=average(), play=ANA, foes=foes)
    assert outcome.values["order"] == [["Wise"], ["Quick"], ["Ana", "Twin"]]


@pytest.mark.parametrize(("range_", "total"), [("long", 6), (749, 6), (750, 3), (3000, 3), ("very long", 3)])
def test_a_rifle_suffers_only_at_very_long_range(range_, total):
    assert run("attack", [1, 2], sheet=SHOT, range=range_).values["total"] == total


def test_nothing_is_hit_beyond_its_range():
    for weapon, range_ in [("rifle", "distant"), ("shotgun", "long"), ("dagger", "close")]:
        with pytest.raises(Refusal, match=f"range of the {weapon}"):
            run("attack", weapon=weapon, range=range_)


def test_plasma_weakens_with_range():
    outcome = run("attack", [6, 6, *[1] * 5], weapon="PGMP", range="long")
    assert outcome.values["damage"] == 5


def test_evading_armour_and_cover_stay_the_foes_secret():
    guard = "Guard, dex 3, evade, mesh, bulkhead, life 77"
    assert not run("attack", [3, 4], sheet=SHOT, foes=guard).values["hit"]
    outcome = run("attack", [4, 4, 6, 3], sheet=SHOT, play=ANA, foes=guard)
    assert outcome.player == (
        "- Ana attacks Guard (rifle): 2D+3 (4, 4) = 11, with Dexterity +1, Personal Weaponry +2: a hit. "
        "Guard is hurt."
    )
    assert "at 68 of 77" in outcome.referee and outcome.odds == Fraction(5, 12)
    assert [roll.secret for roll in outcome.rolls] == [False, True]


def test_several_targets_and_evading_share_one_penalty():
    outcome = run("attack", [1, 2, 1, 2], sheet=SHOT, foes="2 Dogs", evade="yes")
    assert [roll.total for roll in outcome.rolls] == [2, 2]
    with pytest.raises(Refusal, match="3 things at once"):
        run("attack", foes="3 Dogs", evade="yes")


def test_foes_attack_the_character():
    sheet = average("gear Cloth")
    outcome = run("attacked", [4, 4, 5, 3, 4], sheet=sheet, foes="2 Guards, pistol", evade="yes")
    assert after(sheet, outcome).life == 10
    assert all(roll.secret for roll in outcome.rolls)


def fight(dice, sheet=SHOT, **orders):
    return run("fight", dice, sheet=sheet, play=ANA, **orders)


def test_a_thug_runs_in_and_is_shot():
    outcome = fight([1, 1, 6, 6, 1, 2, 1, 2, 3, 3, 4, 4, 4, 4], foes="Thug, club", range=50)
    assert "Thug runs 40 m towards Ana" in outcome.player and "Thug moves 7 m" in outcome.player
    assert outcome.values == {"result": "won", "rounds": 2, "life": {"Ana": 15, "Thug": -1}}
    assert (outcome.seconds, outcome.then) == (30, ())


def test_two_who_act_together_can_fell_each_other():
    outcome = fight([3, 3, 3, 3, *[5] * 12], foes="Duellist, rifle")
    assert outcome.values["result"] == "drawn"


def test_the_fight_stops_at_the_ordered_life_and_can_go_on():
    outcome = fight([1, 1, 6, 6, 5, 5, 3, 3, 3], foes="Thug, pistol", stop=7)
    assert outcome.values["result"] == "stopped"
    (step,) = outcome.then
    assert step.arguments["stop"] == "5"
    resumed = fight([1, 2, 4, 4, 6, 6, 6, 6], after(SHOT, outcome), **step.arguments)
    assert resumed.values["result"] == "won" and "**Round 2**" in resumed.player


def test_the_named_target_is_shot_first_and_a_foe_may_break_off():
    outcome = fight(
        [6, 6, 1, 2, 1, 1, 4, 4, 2, 2, 2, 2], foes="Dog, evade only; Boss, stop 7", target="boss", rounds=1
    )
    assert "Boss is hurt, and breaks off" in outcome.player


def test_the_player_reads_nothing_after_being_knocked_out():
    dice = [1, 1, 3, 3, 6, 6, 5, 5, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5]
    outcome = fight(dice, foes="Thug, rifle", allies="Bo, rifle")
    assert outcome.values["result"] == "won"
    assert "Bo attacks" in outcome.referee and "Bo" not in outcome.player and "no foe" not in outcome.player


BRAWL = {
    "foes": "3 Thugs, club, skill 1, stop 5, target Ana; 1 2 Fingers, 2D shotgun, cloth, light cover, evade, "
    "range short, life 40; Drone, machine, plasma gun, mod -9, at once 2, range long",
    "allies": "2 Marines, cutlass, battle dress, tactics 2, target Thugs",
    "weapon": "sword",
}


@pytest.mark.parametrize("seed", range(15))
def test_a_fight_in_two_mails_is_the_same_fight(seed):
    sheet = average("trait Life Points = 200")
    whole = fight(seeded(seed), sheet, rounds=6, **BRAWL)
    dice = seeded(seed)
    first = fight(dice, sheet, rounds=3, **BRAWL)
    second = fight(dice, after(sheet, first), **first.then[0].arguments)
    assert (second.rolls, second.values["life"]) == (whole.rolls, whole.values["life"])
    assert all(
        roll.purpose.startswith(("Ana", "Initiative for Ana")) for roll in whole.rolls if not roll.secret
    )


def test_a_fight_that_nobody_can_win_still_ends():
    outcome = fight(seeded(1), foes="12 Troopers, battle dress", allies="12 Cadets", armour="9D", rounds=20)
    assert outcome.values["rounds"] == 20 and outcome.then


@pytest.mark.parametrize(
    ("orders", "cause"),
    [
        ({"foes": "Thug, shotgn"}, "Did you mean shotgun"),
        ({"foes": "Thug, life lots"}, "“Life points” must be a whole number"),
        ({"foes": "Thug, club, rifle"}, "twice"),
        ({"foes": "Thug; Thug"}, "Two fighters"),
        ({"foes": "13 Thugs"}, "12 fighters at most"),
        ({"foes": "Thug", "target": "Boss"}, "not an enemy of Ana"),
        ({"foes": "Thug", "stop": 15}, "stop must be less"),
        ({"foes": "Thug, life 0/9"}, "already down"),
    ],
)
def test_bad_orders_are_refused_before_any_roll(orders, cause):
    with pytest.raises(Refusal, match=cause):
        fight([], **orders)
