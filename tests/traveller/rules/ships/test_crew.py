"""Each post makes its own rolls, and what a ship's sheet says is used or reported."""

import pytest

from tests.traveller.playing import seeded
from tests.traveller.sailing import Captain
from traveller.calendar import MONTH, WEEK
from traveller.dice import Dice
from traveller.errors import Refusal
from traveller.rules.ships.crew import POST_SKILLS
from traveller.rules.ships.rates import SALARIES

AWAY = {"post": "none"}
DUEL = {"foe": "Patrol frigate", "rounds": 1, **AWAY}
RAID = {"prey": "Free Trader", "turns": 1, **AWAY}
ROLLS = [
    ("pilot", "jump", {"to": "Forge"}, "Jump to"),
    ("pilot", "jump-check", {}, "Jump check"),
    ("pilot", "intercept", AWAY, "Intercepting"),
    ("pilot", "raid", RAID, "Intercepting"),
    ("pilot", "space-combat", {**DUEL, "orders": "escape"}, "Piloting the Beowulf"),
    ("pilot", "sensors", AWAY, "Sensors of"),
    ("navigator", "jump", {"to": "Forge"}, "The navigator's sighting"),
    ("navigator", "jump-time", {}, "The navigator's sighting"),
    ("navigator", "sensors", AWAY, "Sensors of"),
    ("gunner", "space-combat", DUEL, "Beam laser at the Patrol"),
    ("gunner", "raid", RAID, "Beam laser at the Free"),
    ("engineer", "space-combat", DUEL, "Mending a hit on the jump drive of the Beowulf"),
    ("engineer", "repair", {"lost": 5}, "Repair, day 1"),
    ("medic", "heal", {"lost": 5}, "Healing, day 1"),
]
NAMES = {"pilot": "Co-pilots", "navigator": "Astrogator", "medic": "Ship's doctor"}


def captain(*changes):
    ship = "ship Beowulf = 400 tons, jump 2, 3G, tank 100, armour 30, price MCr1"
    return Captain("", ship, "fuel = full", "weapon Beam laser +1", *changes)


def plus(ana, rule, arguments, purpose):
    outcome = ana.runs(rule, Dice(lambda sides: 3), **arguments)
    roll = next(roll for roll in outcome.rolls if roll.purpose.startswith(purpose))
    return roll.total - sum(roll.faces)


def test_every_post_is_tried_or_makes_no_roll():
    assert {post for post, *_ in ROLLS} == set(POST_SKILLS)
    assert {name.lower() for name in SALARIES.names} - set(POST_SKILLS) == {"steward", "trooper"}


@pytest.mark.parametrize(("post", "rule", "arguments", "purpose"), ROLLS)
def test_a_hired_hand_makes_the_rolls_of_the_post(post, rule, arguments, purpose):
    def hired(name):
        return plus(captain("damage Jump drive +1", f"crew {name} +1"), rule, arguments, purpose)

    usual = hired(post.title())
    assert (
        hired(NAMES.get(post, f"Chief {post}")) == usual == hired(f"{post}-0") + 1 == hired(f"{post}-3") - 2
    )
    assert "“Whatsit”" in captain("crew Whatsit +1").runs(rule, seeded(5), **arguments).referee


@pytest.mark.parametrize(
    ("changes", "pilot", "navigator"),
    [
        (["skill Pilot = 3"], 3, 1),
        (["skill Navigation = 3"], 1, 3),
        (["skill Starship Ops = 2"], 2, 2),
        (["skill Starship Ops = 2", "trait Life Points = 9", "life = 0"], 1, 1),
    ],
)
def test_the_character_keeps_a_post_only_if_trained_able_and_no_worse(changes, pilot, navigator):
    crew = ("crew Pilot +1", "crew Navigator +1", *changes)
    assert plus(captain(*crew), "jump-check", {}, "Jump") == pilot
    assert plus(captain(*crew), "jump-time", {}, "The navigator's sighting") == navigator


def test_hired_hands_make_a_gurps_jump_and_an_ai_can_pilot():
    outcome = captain("system = gurps", "crew Pilot +1", "crew Navigator-2 +1").jumps("Forge", [3] * 6)
    assert ["(12 or less)" in outcome.player, "(14 or less)" in outcome.player] == [True, True]
    ana = captain("computer = Model/1", "ai Athena = Pilot 2")
    assert "the AI as pilot +2" in ana.runs("jump-check", [6, 5]).player


@pytest.mark.parametrize(
    ("rule", "arguments", "purpose", "wanted"),
    [
        ("intercept", {}, "Intercepting", 1),
        ("intercept", {"evades": "yes"}, "The victim evades", -1),
        ("raid", {"prey": "Free Trader"}, "Intercepting", 1),
        ("raid", {"prey": "Free Trader"}, "The victim evades", -1),
        ("space-combat", {"foe": "Patrol frigate", "orders": "escape"}, "Piloting the Beowulf", 1 + 3),
        ("sensors", {}, "Sensors", 3),
    ],
)
def test_piloting_takes_pilot_and_not_navigation(rule, arguments, purpose, wanted):
    ana = captain("system = classic", "skill Pilot = 1", "skill Navigation = 3")
    assert plus(ana, rule, arguments, purpose) == wanted


def test_the_referee_hears_of_a_better_hand_whose_post_the_character_holds():
    assert (
        "post=none it would be hired pilot +1" in captain("crew Pilot +1").runs("intercept", [3, 3]).referee
    )


def test_a_post_by_another_name_is_paid_once():
    ana = captain("crew Astrogator +1", "crew Doctor +1", "cost Doctor = 100", "upkeep Beowulf = 0")
    ana.clock = MONTH
    assert "Salaries: -Cr5,000\n- Doctor: -Cr100" in ana.runs("upkeep").player


def test_damage_and_weapons_count_by_their_everyday_names():
    ana = captain("damage Maneuver drive +1", "crew Engineer-9 +1", "weapon Missiles +2")
    assert ana.ship.working_thrust == 2
    outcome = ana.runs("space-combat", seeded(5), foe="Free Trader, 2 lasers, laser", rounds=1)
    assert sum(roll.purpose.startswith("Missile rack at") for roll in outcome.rolls) == 2
    assert "3 Beam laser" in outcome.values["foe"] and ana.ship.damage == {}
    with pytest.raises(Refusal, match=r"no jump drive that works"):
        captain("damage J-drive +2").jumps("Forge")


def test_damage_or_a_weapon_that_is_not_recognised_is_reported():
    assert "“Galley” is not recognised" in captain("damage Galley +1").jumps("Forge").referee
    with pytest.raises(Refusal, match=r"no gun that works.*“Death ray” is not in the table"):
        captain("weapon Beam laser =", "weapon Death ray +1").runs("raid")


@pytest.mark.parametrize(
    ("rule", "arguments"),
    [
        ("space-combat", {"foe": "Patrol frigate", "orders": "escape", "limit": 1}),
        ("make-off", {}),
        ("fly", {"to": "jump limit"}),
        ("travel-time", {}),
    ],
)
def test_a_ship_that_has_reached_the_jump_limit_does_not_fly_there_again(rule, arguments):
    ana = captain()
    ana.runs(rule, seeded(5), **arguments)
    assert ana.runs("make-off").seconds == 0
    assert ana.jumps("Forge", arrive="jump limit").seconds == WEEK


def test_the_far_trader_has_a_model_1():
    assert Captain("Far Trader").ship.computer.model == 1
