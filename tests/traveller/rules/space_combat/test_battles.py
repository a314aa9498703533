import pytest
from icepool import d6

from tests.traveller.playing import seeded
from tests.traveller.raiding import Pirate
from traveller.dice import Dice
from traveller.errors import Refusal
from traveller.procedures import Play
from traveller.rules.space_combat.damage import LOCATIONS
from traveller.rules.space_combat.foes import read_foe, write_foe

MISS, HIT = [1, 1], [6, 6]


def lone(*changes):
    """One laser, one gunner and no engineer."""
    return Pirate("weapon Beam laser = 1", "crew Engineer = 0", *changes)


def test_a_round_records_our_damage_on_the_sheet_and_the_foes_in_the_next_form():
    ana = lone("fuel = 100")
    two_single_hits, tanks = [5, 3, 3, 1, 2], [2, 4, 5]
    first = ana.runs(
        "space-combat", [*HIT, *HIT, *two_single_hits, *tanks], foe="Liner, Beam laser", rounds=1
    )
    assert (first.seconds, ana.ship.damage, ana.ship.fuel) == (20 * 60, {"Fuel tanks": 1}, 80)
    assert ana.forms[0].arguments["foe"] == "Liner, 1 Beam laser, hit Hull 1, hit Sensors 1"
    assert [roll.secret for roll in first.rolls[:2]] == [False, True]

    second = ana.follows("space-combat", MISS * 2)
    assert "Round 2" in second.player
    assert "damaged sensors -2" in second.referee


def test_a_model_4_spoils_the_foes_aim_and_helps_the_gunners_in_one_round():
    ana = lone("computer = Model/4")
    ours, theirs = ana.runs("space-combat", MISS * 2, foe="Liner, Beam laser", orders="evade", rounds=1).rolls
    assert (ours.total, theirs.total) == (2 + 1 + 2, 2 + 1 + 1 - 2)


def test_the_character_holds_one_post_and_the_ships_ai_may_take_another():
    ana = lone("skill Gunnery = 3", "trait Dexterity = 1")
    duel = {"foe": "Liner, Beam laser", "rounds": 1}
    assert ana.runs("space-combat", MISS * 2, **duel, post="gunner").rolls[0].total == 2 + 3 + 1 + 1
    ana.changes("ai Athena = Gunnery 2")
    assert (
        "the AI as gunner +2, self-aware computer +4"
        in ana.runs("space-combat", [1, 1, 1, 1, 1, 1, 1], **duel).player
    )


def test_only_missiles_reach_past_medium_range_and_only_after_detection():
    ana = lone("weapon Missile rack +1")
    standoff = {"foe": "Liner", "orders": "evade", "foe_orders": "evade", "range": "long", "rounds": 1}
    found = ana.runs("space-combat", [5, 5, *MISS, *MISS], **standoff)
    assert [roll.purpose for roll in found.rolls[2:]] == ["Missile rack at the Liner"]
    assert len(ana.runs("space-combat", MISS * 2, **standoff).rolls) == 2


def test_a_ship_escapes_by_passing_the_other_ships_sensors():
    we_outfly = [6, 6, 1, 1]
    dice = [*we_outfly, *MISS, *MISS]
    fled = lone().runs("space-combat", dice, foe="Liner, Beam laser", orders="escape")
    assert (fled.values["result"], fled.values["rounds"], fled.then) == ("escaped", 2, ())


def test_a_ship_that_lasts_to_the_jump_limit_is_clear():
    outflown = [1, 1, 6, 6, *MISS, *MISS]
    flight = {"foe": "Liner, Beam laser", "orders": "escape", "limit": 2}
    assert lone().runs("space-combat", outflown * 2, **flight).values["result"] == "clear"
    stranded = lone("damage Jump drive +2").runs("space-combat", outflown * 2, **flight, rounds=2)
    assert stranded.values["result"] == "undecided"


def test_a_ship_with_no_drive_and_no_guns_is_disabled_and_can_be_boarded():
    ana, we_close = lone(), [6, 6, 1, 1]
    assert ana.runs("space-combat", [*we_close, *HIT, 1, 2, 2], foe="Free Trader").values["result"] == "won"
    assert ana.follows("board", seeded(1)).values["cargo"]


def test_armour_and_sand_stop_a_beam():
    foe = {"foe": "Liner, armour 2, Beam laser, Sandcaster", "rounds": 1}
    assert "hit" not in lone().runs("space-combat", [*HIT, *MISS, 5, 3], **foe).values["foe"]


def test_an_engineer_mends_a_hit():
    ana = lone("crew Engineer +1", "damage Manoeuvre drive +2")
    ana.runs("space-combat", [*MISS, *MISS, 3, 3], foe="Liner, Beam laser", rounds=1)
    assert ana.ship.damage == {"Manoeuvre drive": 1}


def test_hits_go_inside_once_the_hull_is_gone_and_a_casualty_is_left_to_the_referee():
    ana = lone("damage Hull +8", "cargo Textiles +10")
    struck = ana.runs("damage-ship", [6, 4, 5, 3, 4], amount="1D")
    assert (ana.ship.damage, ana.ship.cargo) == ({"Hull": 8, "Hold": 1}, {"Textiles": 8})
    assert "Say who is hurt" in struck.referee


def test_the_characters_ship_is_destroyed_only_on_the_referees_word():
    ana = lone("damage Hull +8", "damage Structure +7")
    struck = ana.runs("damage-ship", [1, 3, 3], amount="1D")
    assert "destroyed" not in struck.player
    assert ana.ship
    ana.follows("lose-ship")
    assert not ana.ship


def test_sensors_reach_further_on_a_scout():
    with pytest.raises(Refusal, match="no further than long"):
        lone().runs("sensors", range="distant")
    swept = lone("ship Beowulf = scout").runs("sensors", [4, 3], range="distant")
    assert (swept.values["success"], swept.odds) == (True, (2 @ d6 + 1).probability(">=", 8))


@pytest.mark.parametrize("face", [1, 6])
def test_a_fight_ends_whatever_the_dice(face):
    fought = Pirate().runs("space-combat", Dice(lambda _: face), foe="Corsair, 9999 Beam lasers", rounds=30)
    assert fought.values["result"] == ("undecided" if face == 1 else "lost")


@pytest.mark.parametrize(
    "line",
    [
        "Corsair, unarmed",
        "Vixen, type Patrol frigate, 6G, pilot 3, hit Jump drive 2",
        "Tub, 1,200 tons, jump 0, hold 1,000.5, scout, Model/5, 2 Missile rack, gunner 0, 3 tons of Furs",
    ],
)
def test_a_foe_is_written_back_as_it_was_read(line):
    play = Play(seeded(0))
    foe = read_foe(play, line)[0]
    assert read_foe(play, write_foe(play, foe))[0] == foe


@pytest.mark.parametrize(
    ("foe", "cause"),
    [
        ("Patrol frigat", "Did you mean Patrol frigate"),
        ("Liner, 2 phasers", "“2 phasers” is not understood"),
        ("Liner, hit keel", "not a part of a ship"),
        ("Liner, hit Power plant 3", "already disabled"),
        (",", "name is needed"),
    ],
)
def test_a_foe_that_cannot_be_read_is_refused(foe, cause):
    with pytest.raises(Refusal, match=cause):
        lone().runs("space-combat", foe=foe)


def test_a_table_of_locations_must_name_parts_of_a_ship():
    with pytest.raises(Refusal, match="“Keel” is not one of"):
        LOCATIONS.replaced_by("2 | Hull | Keel")
