"""The gun, blade and vehicle that Classic's tables leave to the player."""

import pytest

from tests.traveller.playing import run, seeded, sheet_of
from tests.traveller.rules.house.test_creation import LEAVES, NO_PSION, SEVENS, rolled
from traveller.effects import apply_effects, parse_effects
from traveller.errors import Refusal
from traveller.procedures import Play
from traveller.rules.fast.combat.fighters import the_character
from traveller.rules.house.choices import options

# Gun Combat and Vehicle for skills, and then a Gun to muster out with.
ROGUE = (SEVENS, [4, 4], [4, 4], [6, 1], LEAVES, [4], NO_PSION)
WISHES = {"career": "Other", "terms": 1, "tables": "service", "cash": 0}
STORED = sheet_of(
    *("system = classic", "field Career = Marines", "skill Gun Combat = 2", "skill Blade Combat = 1"),
    *("skill Cutlass = 1", "skill Vehicle = 1", "gear Gun +1", "gear Blade +1"),
)


def after(sheet, **choices):
    return apply_effects(sheet, run("choose", sheet=sheet, **choices).effects)


def test_a_player_chooses_when_rolling_up():
    outcome, sheet = rolled(*ROGUE, **WISHES, gun="laser rifle", vehicle="Hovercraft")
    assert (sheet.skills, sheet.gear) == ({"Hovercraft": 1, "Laser Rifle": 1}, {"Laser Rifle": 1})
    assert "Chosen for you" not in outcome.player
    with pytest.raises(Refusal, match="no gun left to choose"):
        after(sheet, gun="Rifle")


def test_a_default_can_be_changed_once_and_what_was_learned_since_stays():
    outcome, sheet = rolled(*ROGUE, **WISHES)
    assert (sheet.skills, sheet.gear) == ({"Auto Pistol": 1, "Ground Car": 1}, {"Auto Pistol": 1})
    assert "Chosen for you: Auto Pistol as the gun, Ground Car as the vehicle" in outcome.player
    sheet = after(apply_effects(sheet, parse_effects("skill Auto Pistol +1")), gun="shotgun and air raft.")
    assert (sheet.skills, sheet.gear) == ({"Auto Pistol": 1, "Shotgun": 1, "Air/Raft": 1}, {"Shotgun": 1})
    assert not [name for name in sheet.fields if "yours to change" in name]
    with pytest.raises(Refusal, match="no gun left to choose"):
        after(sheet, gun="Rifle")


def test_a_default_gun_that_was_sold_is_not_exchanged():
    sheet = apply_effects(rolled(*ROGUE, **WISHES)[1], parse_effects("gear Auto Pistol -1"))
    assert after(sheet, gun="Rifle").gear == {}


def test_a_sheet_with_the_general_names_takes_a_choice_or_the_defaults():
    sheet = after(STORED, gun="submachine gun", blade="Cutlass")
    assert (sheet.skills, sheet.gear) == ({"Cutlass": 2, "Vehicle": 1, "SMG": 2}, {"SMG": 1, "Cutlass": 1})
    sheet = after(STORED)
    assert sheet.skills == {"Cutlass": 2, "Revolver": 2, "ATV": 1}
    assert after(sheet, blade="Foil").skills == {"Cutlass": 1, "Foil": 1, "Revolver": 2, "ATV": 1}


@pytest.mark.parametrize(
    ("choices", "cause"),
    [({"gun": "FGMP"}, "not a gun"), ({"blade": "Rifle"}, "not a blade"), ({"gun": "SMG, Rifle"}, "one gun")],
)
def test_a_choice_that_is_not_on_offer_is_refused(choices, cause):
    with pytest.raises(Refusal, match=cause):
        after(STORED, **choices)


def test_gun_combat_is_left_alone_on_a_cepheus_sheet():
    sheet = after(sheet_of("system = cepheus", "skill Gun Combat = 1", "gear Gun +1"), gun="Rifle")
    assert (sheet.skills, sheet.gear) == ({"Gun Combat": 1}, {"Rifle": 1})


@pytest.mark.parametrize(("kind", "general"), [("gun", "Gun Combat"), ("blade", "Blade Combat")])
def test_every_choice_counts_in_a_fight_and_for_a_task(kind, general):
    stored, dice = sheet_of(f"skill {general} = 2", f"gear {kind} +1"), {}
    for name in options(kind):
        sheet = after(stored, **{kind: name})
        fighter = the_character(Play(seeded(1), sheet))
        assert (fighter.skill, sheet.skill(general)) == (2, 2), name
        dice[name] = fighter.weapon.dice
    assert min(dice.values()) >= 2
    assert {name: dice[name] for name in dice if dice[name] == max(dice.values())} in (
        {"Laser Rifle": 5},
        {"Broadsword": 4, "Halberd": 4, "Pike": 4},
    )


def test_no_rolled_sheet_keeps_a_general_name():
    for seed in range(40):
        outcome = run("classic-character", seeded(seed), career="" if seed % 4 else "Systems Branch")
        names = {effect.name for effect in outcome.effects}
        assert not names & {"Gun Combat", "Blade Combat", "Vehicle", "Gun", "Blade"}
