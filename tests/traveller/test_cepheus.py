"""A Cepheus Engine or Mongoose sheet: its own task check, and its conversion for the other rules."""

from fractions import Fraction

import icepool
import pytest

from tests.traveller.playing import run, sheet_of
from traveller.cepheus import characteristic_modifier
from traveller.dice import GivenDice
from traveller.errors import Refusal
from traveller.rules.gurps.checks import level_on
from traveller.rules.ships.crew import skill_for
from traveller.skills import TRAITS


def character(*skills):
    scores = (f"trait {trait} = {digit}" for trait, digit in zip(TRAITS, "7A85C2", strict=True))
    return sheet_of("system = cepheus", *scores, *(f"skill {skill}" for skill in skills))


KIRA = character("Pilot-2", "Vacc Suit-0", "Gun Combat (Slug)-2", "Electronics (Comms)-1", "Medicine-1")


def test_the_modifier_of_each_score():
    expected = [-2, -2, -2, -1, -1, -1, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3]
    assert [characteristic_modifier(score) for score in range(16)] == expected


@pytest.mark.parametrize(
    ("skills", "wanted", "modifier"),
    [
        (["Vacc Suit-0"], "vacc suit", 0),
        ([], "Pilot", -3),
        (["Jack-of-all-Trades-1"], "Pilot", -2),
        (["Jack o' Trades-4"], "Pilot", 0),
        (["Piloting-2"], "Pilot (Spacecraft)", 2),
        (["Gun Combat (Slug)-2"], "Gun Combat (Energy)", 0),
        (["Gun Combat (Slug)-2"], "Gun Combat", 2),
        (["Gun Combat (Slug)-2"], "Slug Rifle", 2),
        (["Gun Combat (Slug)-2"], "Slug", 2),
        (["Slug Rifle-2"], "Slug Pistol", 0),
        (["Electronics (Comms)-1"], "Sensors", 0),
        (["Computer-2"], "Electronics (Computer)", 2),
        (["Medicine-1"], "Medic", 1),
        (["Recon-2"], "Survival", -3),
        (["Navigation-2"], "Pilot", -3),
        (["Broker-2"], "Trade", 2),
    ],
)
def test_a_skill_is_found_by_either_editions_name(skills, wanted, modifier):
    outcome = run("task", [3, 4], sheet=character(*skills), skill=wanted, trait="none")
    assert outcome.values["total"] == 7 + modifier


def test_a_task_shows_its_working_and_effect():
    assert run("task", [3, 4], sheet=KIRA, purpose="Land", skill="Pilot").player == (
        "Land: 2D+3 (3, 4) = 10 against 8+, with Dexterity (by default) +1, Pilot +2: **success**, Effect +2."
    )
    worst = run("task", [1, 1], sheet=KIRA, skill="Admin", trait="soc", difficulty="routine").player
    assert worst.endswith("Social Standing -2, Admin (untrained) -3: **exceptional failure**, Effect -9.")
    assert run("task", [3, 4], sheet=KIRA, purpose="Pilot").values["total"] == 10


@pytest.mark.parametrize(
    ("asked", "faces", "total", "dice"),
    [
        ({}, [1, 4], 5, 2 @ icepool.d6),
        ({"boon": "yes", "bane": "yes"}, [1, 4], 5, 2 @ icepool.d6),
        ({"boon": "yes"}, [1, 4, 6], 10, icepool.d6.highest(3, 2)),
        ({"purpose": "climb with a boon"}, [1, 4, 6], 10, icepool.d6.highest(3, 2)),
        ({"bane": "yes"}, [1, 4, 6], 5, icepool.d6.lowest(3, 2)),
    ],
)
def test_boon_and_bane_have_icepools_odds(asked, faces, total, dice):
    for difficulty, target in {"simple": 2, "average": 8, "very difficult": 12, "5+": 5}.items():
        outcome = run("task", faces, sheet=KIRA, trait="Int", difficulty=difficulty, **asked)
        assert outcome.values["effect"] == total - 1 - target
        assert outcome.odds == Fraction((dice - 1).probability(">=", target))


@pytest.mark.parametrize(
    ("sheet", "asked", "why"),
    [
        (KIRA, {"skill": "Pilto"}, "Did you mean Pilot"),
        (KIRA, {"purpose": "climb boon"}, "boon=yes"),
        (KIRA, {"skill": "JoT"}, "never rolled"),
        (KIRA, {"purpose": "climb, very difficult"}, "difficulty=very difficult"),
        (sheet_of("system = classic"), {"boon": "yes"}, "no extra die"),
    ],
)
def test_an_unclear_task_is_refused_before_it_is_rolled(sheet, asked, why):
    with pytest.raises(Refusal, match=why):
        run("task", GivenDice([]), sheet=sheet, **asked)


@pytest.mark.parametrize(
    "purpose", ["Pilot with a bane", "Pilot (boon)", "Pilot 8+, with a boon", "Pilot check (8+) [bane]"]
)
def test_a_named_skill_counts_beside_an_extra_die_or_a_target(purpose):
    assert run("task", [3, 3, 3], sheet=KIRA, purpose=purpose).values["total"] == 9


def test_an_opposed_task_uses_the_editions_modifiers():
    outcome = run("opposed", [1, 1, 3, 3], sheet=KIRA, trait="Str", skill="Melee")
    assert (outcome.values["total"], outcome.values["critical"]) == (-1, None)


def test_other_rules_convert_the_sheet_and_say_so():
    outcome = run("cooperate", [3, 4, 1, 2], sheet=KIRA, traits=0, skills=1, trait="Str", skill="Medical")
    assert outcome.values["total"] == 7 + 1 + 1
    assert "is converted" in outcome.referee and "is converted" not in outcome.player
    assert (KIRA.upp, KIRA.most_life, level_on(KIRA, "Pilot")) == ("7A85C2", 25, 14)


def test_ships_and_fights_know_the_editions_skills():
    hand = character("Piloting-1", "Turret Weapons-2", "Slashing Weapons-3", "Medic-0", "Mechanics-1")
    posts = ("pilot", "gunner", "engineer", "medic", "navigator")
    assert [bool(skill_for(hand, post)) for post in posts] == [True, True, True, True, False]
    assert [hand.skill(skill_for(hand, post)) for post in posts[:4]] == [1, 2, 1, 0]
    assert (hand.skill("Brawling/Blades"), hand.skill("Trade")) == (3, 0)
