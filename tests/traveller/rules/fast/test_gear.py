"""A fight uses the gear on the sheet and the foes as typed, or says what it did not recognise."""

import pytest

from tests.traveller.playing import run, seeded, sheet_of
from tests.traveller.rules.fast.cast import ANA, after, average
from traveller.errors import Refusal
from traveller.procedures import Play
from traveller.rules.fast.aid_society import BENEFITS
from traveller.rules.fast.armour import ARMOUR
from traveller.rules.fast.combat.roster import read_side, write_side
from traveller.rules.fast.combat.weapons import WEAPONS
from traveller.rules.gurps import equipment
from traveller.rules.gurps.equipment import BLADES, GUNS
from traveller.rules.house.life import read_gain
from traveller.rules.house.mustering import MUSTERING_OUT, WEAPON_SKILLS

ARMS = [*WEAPONS.names, *GUNS.names, *BLADES.names, *WEAPON_SKILLS]
SUITS = [name for name in (*ARMOUR.names, *equipment.ARMOUR.names) if name != "Reflec"]
MUSTERED = {it for row in MUSTERING_OUT for it in row.benefits if not read_gain(it)[1]}
OTHER_GEAR = {*MUSTERED, *BENEFITS.names, *equipment.DRUGS.names, *equipment.ITEMS.names, "Reflec"} - {*ARMS}


def fight(sheet, dice=None, **orders):
    return run("fight", dice or seeded(1), sheet=sheet, play=ANA, **{"rounds": 1, **orders})


def weapons_used(outcome):
    attacks = [roll.purpose for roll in outcome.rolls if roll.purpose.startswith("Ana attacks")]
    return [purpose.rpartition("(")[2].rstrip(")") for purpose in attacks]


def side(line):
    play = Play(seeded(1))
    return read_side(play, (line,), is_foe=True), " ".join(play.remarks)


@pytest.mark.parametrize("item", ARMS)
def test_every_weapon_in_xboats_tables_is_fought_with_by_character_and_foe(item):
    outcome = fight(average(f"gear {item} = 1"), foes="Dummy, evade only", range="reach")
    (used,) = weapons_used(outcome)
    assert (used == "fists") == (item == "fists")
    assert used.lower() == item.lower() or f"“{item}” counts as “{used}”" in outcome.referee
    assert "Not recognised" not in outcome.referee
    assert [it.weapon.name for it in side(f"2 thugs with {item}")[0]] == [used, used]


@pytest.mark.parametrize("item", SUITS)
def test_every_armour_in_xboats_tables_stops_dice_for_character_and_foe(item):
    outcome = run("attacked", seeded(1), sheet=average(f"gear {item} = 1"), foes="Gun, artillery, skill 9")
    stopped = 20 - len(outcome.rolls[-1].faces)
    assert stopped > 0
    assert side(f"Thug wearing {item}")[0][0].armour == stopped


@pytest.mark.parametrize(
    ("item", "weapon"), [("Autopistol with 3 clips", "auto pistol"), ("Rifle with bayonet", "rifle")]
)
def test_a_weapon_is_known_with_what_comes_with_it(item, weapon):
    outcome = fight(average(f"gear {item} = 1"), foes="Dummy, evade only")
    assert weapons_used(outcome) == [weapon] and f"“{item}” counts as “{weapon}”" in outcome.referee


@pytest.mark.parametrize(
    ("typed", "metres"), [("750 M", 750), ("0.75 km", 750), ("1,200 m", 1200), ("2 kilometres", 2000)]
)
def test_a_range_is_read_as_the_rule_text_writes_it(typed, metres):
    (step,) = fight(average("gear Rifle"), foes="Dummy, evade only, life 99", range=typed).then
    assert f"at {metres}," in step.arguments["foes"]


NO_WEAPONS = ["Blaster", "Ammo for a rifle", "Broken sword", "Rifle with no bolt", "Poster with a rifle"]


@pytest.mark.parametrize("item", [*sorted(OTHER_GEAR), *NO_WEAPONS])
def test_any_other_gear_is_named_to_the_referee_alone(item):
    outcome = fight(average(f"gear {item} = 1"), foes="Dummy, evade only", range="reach")
    assert weapons_used(outcome) == ["fists"]
    assert f"so not used: “{item}”" in outcome.referee and "not used" not in outcome.player


@pytest.mark.parametrize(
    ("line", "count", "name", "weapon", "armour"),
    [
        ("2 thugs with pistols", 2, "thug 1", "pistol", 0),
        ("Three marines armed with cutlasses and cloth armor", 3, "marine 1", "cutlass", 2),
        ("2 Guards in mesh vests, with knives", 2, "Guard 1", "knife", 1),
        ("2 knife-wielding thugs", 2, "knife-wielding thug 1", "knife", 0),
        ("2 gunmen", 2, "gunmen 1", "pistol", 0),
        ("a thug wielding a rusty axe", 1, "a thug", "large melee weapon", 0),
        ("Boss (gauss rifle, battle dress TL 14)", 1, "Boss", "gauss rifle", 9),
        ("Spacer: SMGs, vacc suit (TL8)", 1, "Spacer", "SMG", 2),
        ("Man in Black with a revolver, no armour", 1, "Man in Black", "revolver", 0),
        ("Man with No Name, revolver", 1, "Man with No Name", "revolver", 0),
        ("1 Two Fingers, unarmed", 1, "Two Fingers", "fists", 0),
    ],
)
def test_foes_are_read_as_people_write_them_and_read_back(line, count, name, weapon, armour):
    foes, _ = side(line)
    assert (len(foes), foes[0].name, foes[0].weapon.name, foes[0].armour) == (count, name, weapon, armour)
    (again,), _ = side(write_side(foes[:1], origin=0))
    assert (again.name, again.weapon, again.armour) == (name, foes[0].weapon, armour)


def test_what_a_foe_has_is_never_dropped_in_silence():
    with pytest.raises(Refusal, match="“blasters” is not a weapon"):
        side("2 thugs with blasters")
    assert "“in reflec” is taken as part of the name" in side("Thug in reflec")[1]
    assert "fight with fists: Thug 1, Thug 2" in fight(average(), foes="2 Thugs").referee


def test_a_waiting_form_of_an_earlier_release_still_opens():
    (foe,), _ = side("thugs with pistol 1, weapon 1D fists, life 9/15, at 3")
    assert (foe.name, foe.weapon.name) == ("thugs with pistol 1", "fists")


@pytest.mark.parametrize("blade", ["Cutlass", "Broadsword"])
def test_one_with_a_gun_and_a_blade_shoots_until_the_foe_is_in_reach(blade):
    sheet = average("gear Revolver", f"gear {blade}", "skill Brawling/Blades = 2", "trait Life Points = 99")
    outcome = fight(sheet, foes="2 Gunmen, pistol", range="short")
    assert weapons_used(outcome) == ["revolver"] and "towards" not in outcome.player
    closer = fight(after(sheet, outcome), **{**outcome.then[0].arguments, "range": "reach"})
    assert weapons_used(closer) == [blade.lower()]
    assert weapons_used(run("attack", seeded(1), sheet=sheet, play=ANA, range="short")) == ["revolver"]


def test_a_continued_fight_keeps_its_distance_unless_a_range_is_given():
    sheet = average("gear Rifle")
    (step,) = fight(sheet, foes="Sniper, rifle, evade only, life 99", range=800).then
    assert "extreme range" in fight(sheet, **step.arguments).player
    nearer = fight(sheet, **{**step.arguments, "range": "50"})
    assert "extreme range" not in nearer.player and "at 50," in nearer.then[0].arguments["foes"]


@pytest.mark.parametrize(
    ("lines", "plus"),
    [
        (["skill Shotgun = 2"], 2),
        (["skill Shotgun = 1", "skill Rifle = 3"], 1),
        (["skill Shotgun = 1", "skill Gun Combat = 2"], 2),
        (["skill Carbine = 2", "skill Cutlass = 4"], 2),
        (["system = gurps", "skill Guns (Shotgun) = 12", "skill Guns (Pistol) = 16"], 1),
    ],
)
def test_the_skill_in_the_weapon_that_is_held_counts(lines, plus):
    assert run("attack", [1, 1], sheet=sheet_of("gear Shotgun", *lines)).values["total"] == 2 + plus


def test_a_continued_fight_takes_gear_that_was_gained_meanwhile():
    (step,) = fight(average(), foes="Thug, club, skill 9, life 99", range="reach").then
    outcome = fight(average("gear Battle dress", "gear Rifle"), **step.arguments)
    assert weapons_used(outcome) == ["rifle"] and not outcome.effects


def test_a_trait_or_skill_that_is_not_found_is_reported():
    referee = run("attack", [1, 1], sheet=sheet_of("gear Rifle", "skill Marksman = 3")).referee
    assert "no Strength or Dexterity" in referee and "No skill on the sheet is recognised" in referee
