import random

import pytest

from tests.traveller.playing import run, seeded
from tests.traveller.raiding import MARCHES, Pirate
from traveller.calendar import DAY, HOUR
from traveller.errors import Refusal
from traveller.rules.piracy.victims import VICTIMS

MISS, NO_HELP, UNARMED = [1, 1], [1, 1], [1, 1]
CLOSES = [3, 3, 3, 1, 1, 1]
"""Medium range, an interception, and a Pilot-1 who fails to evade."""
ONE_HULL_HIT = [6, 6, *MISS, *MISS, 2, 3, 3]


def test_the_raid_at_quare_from_the_wait_to_the_getaway():
    ana = Pirate()
    ana.runs("lie-in-wait", [3, 3, 2, 3, 1, 3, 4, 3, 4])
    assert ana.clock == 2 * DAY + 4 * HOUR

    help_in_11 = [5, 5, 6, 5]
    attack = ana.follows("raid", [*CLOSES, *UNARMED, *ONE_HULL_HIT, *help_in_11])
    assert (attack.values["result"], attack.seconds) == ("taken", 1000)
    assert list(map(str, attack.effects)) == ["raid = Quare"]

    # Each lot is passing through, and so is rolled on the whole table.
    textiles, radioactives, too_big = [1, 5, 4, 5, 5, 6], [1, 4, 6, 6], [1, 5, 4, 1, 1, 1]
    search = ana.follows("board", [*textiles, *radioactives, *too_big, 2, 5, 5])
    assert search.seconds == 2000
    assert "This is turn 3" in search.referee
    assert "has 6 turns to spend" in search.referee

    assert ana.follows("plunder", [3, 3]).seconds == 9 * 6 * 60
    assert ana.ship.cargo == {"Stolen Radioactives": 6, "Stolen Textiles": 80}
    assert (ana.gain, ana.sheet.fields) == (20_000, {"Stolen valuables": "Cr80,000"})
    assert ana.offered == ["take-hostages", "take-prize", "make-off"]

    ana.follows("take-hostages")
    assert ana.follows("make-off").values["clear"]
    assert (ana.place, ana.sheet.gear, ana.forms) == ("Quare, at the jump limit", {"Hostage": 1}, ())


def test_ten_loads_take_an_hour_and_six_turns_hold_no_more_than_100_minutes():
    laden = {"prey": "Freighter, 100 tons of Textiles", "turns": 6}
    assert Pirate().runs("plunder", [4, 4], **laden).seconds == HOUR
    slow = Pirate().runs("plunder", [1, 2], **laden)
    assert (slow.seconds, slow.values["tons"]) == (90 * 60, 60)


def test_the_dearest_goods_get_the_room_unless_others_are_named():
    prey = "Free Trader, 20 tons of Textiles, 2 tons of Radioactives"
    ana, bo = Pirate("cargo Ore +155"), Pirate("cargo Ore +155")
    ana.runs("plunder", [4, 4], prey=prey)
    bo.runs("plunder", [4, 4], prey=prey, goods="textiles")
    assert ana.ship.cargo == {"Ore": 155, "Stolen Radioactives": 2, "Stolen Textiles": 3}
    assert bo.ship.cargo == {"Ore": 155, "Stolen Textiles": 5}


def test_help_cuts_a_transfer_short_and_must_be_faced():
    ana = Pirate()
    chase = "turn 3, distress call, help after turn 4"
    cut = ana.runs("plunder", [4, 4], prey="Freighter, 100 tons of Textiles", chase=chase)
    assert (cut.seconds, cut.values["tons"]) == (1000, 20)
    assert "system defence boat" in cut.player
    assert ana.offered == ["space-combat", "space-combat"]
    assert ana.follows("space-combat", seeded(1)).values["rounds"]


def test_help_can_catch_a_pirate_on_the_way_out():
    caught = Pirate().runs("make-off", chase="arriving, turn 3, distress call, help after turn 5")
    assert (caught.values["clear"], caught.seconds, caught.legs) == (False, 2000, ())


def test_an_armed_trader_fights_on_across_mails_until_its_morale_fails():
    ana = Pirate()
    armed, gunner_2, holds = [5, 5], [4], [3, 4]
    fire = [6, 6, *MISS, *MISS, 6, 6]
    our_hit_past_sand, their_hit = [4, 1, 3, 3], [1, 2, 2]
    dice = [*CLOSES, *armed, *gunner_2, *fire, *our_hit_past_sand, *their_hit, *NO_HELP, *holds]
    first = ana.runs("raid", dice, prey="Free Trader, armed over 9, morale 7", turns=1)
    assert first.values["prey"] == "Free Trader, 1 Beam laser, 1 Sandcaster, gunner 2, hit Hull 1, morale 7"
    assert ana.ship.damage == {"Manoeuvre drive": 1}

    second = ana.follows("press-raid", [*MISS * 4, *NO_HELP, 4, 5])
    assert (second.values["result"], second.effects, ana.clock) == ("taken", (), 2000)


def test_a_victim_that_still_flies_after_the_last_turn_is_safe_with_no_morale_roll():
    last = {"prey": "Free Trader", "chase": "arriving, turn 2, safe after turn 3, range 10,000 km"}
    assert Pirate().runs("press-raid", [*ONE_HULL_HIT, *NO_HELP], **last).values["result"] == "escaped"


def test_a_departing_victim_that_cannot_jump_is_not_safe():
    last = {"prey": "Free Trader, hit Jump drive 2", "chase": "departing, turn 9, safe after turn 10"}
    assert Pirate().runs("press-raid", [*MISS * 3, *NO_HELP], **last).values["result"] == "taken"


def test_an_arriving_ship_is_caught_in_the_last_third_of_its_run():
    attack = Pirate().runs("raid", [4, 5, 1, 1, 1, *ONE_HULL_HIT, *NO_HELP], prey="Liner", victim="arriving")
    assert attack.seconds == 3 * HOUR - 3 * 1000 + 1000
    assert "50,000 km" in attack.player


def test_a_warship_stands_and_fights():
    ana = Pirate()
    assert ana.runs("raid", [3, 3, 3], prey="Patrol frigate").values["result"] == "warship"
    assert [form.arguments["orders"] for form in ana.forms] == ["escape", "attack"]


def test_a_recent_raid_turns_an_11_into_a_warship_unless_the_referee_says_not():
    wait = {"play": {"raids_nearby": True, "atlas": MARCHES, "place": "Quare"}}
    assert run("lie-in-wait", [1, 1, 1, 6, 5, 2], **wait).values["prey"].startswith("Patrol frigate")
    assert (
        run("lie-in-wait", [1, 1, 1, 6, 5], **wait, alert="no").values["prey"].startswith("Large freighter")
    )


def test_a_ship_let_by_is_followed_by_another_the_same_day():
    ana = Pirate()
    ana.runs("lie-in-wait", [1, 1, 5, 3, 4])
    assert ana.follows("lie-in-wait", [3, 1, 2, 4, 5]).seconds == 3 * HOUR
    assert ana.follows("lie-in-wait", [1, 6, 6], days=1).values["prey"] is None
    assert (ana.clock, ana.offered) == (DAY, ["lie-in-wait"])


def test_only_an_informant_names_an_arriving_ship():
    ana, dice = Pirate(), [1, 1, 1, 4, 5]
    assert "Freighter" not in ana.runs("lie-in-wait", dice, victim="arriving").player
    ana.runs("informant", [4, 4], fee=500)
    assert "Freighter" in ana.runs("lie-in-wait", dice, victim="arriving").player
    assert ana.gain == -500


def test_an_ambush_in_the_gas_giant():
    ana = Pirate("skill Pilot = 1")
    ana.runs("lie-in-wait", [1, 1, 1, 4, 5], victim="skimming")
    assert ana.place == "Quare, at the gas giant"
    closes_in_4, skims_5_hours, storm, clear = [2, 3], [2, 3], [1, 1, 6], [1, 1, 1]
    first = ana.follows("raid", [*closes_in_4, *skims_5_hours, *UNARMED, *storm, *clear, *MISS * 3], turns=1)
    assert first.seconds == 5000
    assert first.values["chase"] == "skimming, turn 1, safe after turn 14, range 1,250 km, pirate in a storm"

    lightning = [1, 1, 6, 2, 3, 3]
    second = ana.follows("press-raid", [*lightning, *MISS * 3, *NO_HELP])
    assert "climbs out" in second.player
    assert (ana.ship.damage, "distress call" in second.values["chase"]) == ({"Hull": 1}, True)


def test_a_diving_victim_risks_the_storms_and_cannot_call():
    dive = {"prey": "Freighter", "chase": "skimming, turn 1", "tactic": "dive", "turns": 1}
    turn = Pirate().runs("press-raid", [1, 1, 1, 1, 1, 5, *MISS * 3], **dive)
    assert turn.values["chase"] == "skimming, turn 2, victim in a storm"


def test_stripping_takes_an_engineer_a_die_of_turns():
    ana, prey = Pirate(), "Far Trader, Beam laser, air/raft"
    assert ana.runs("strip-ship", [3], prey=prey).seconds == 3000
    assert ana.ship.cargo == {"Salvaged air/raft": 4, "Salvaged Beam laser": 1}
    assert "strip-ship" not in ana.offered
    assert Pirate("crew Engineer = 0").runs("strip-ship", prey=prey).values["taken"] == {"air/raft": 4}


def test_a_prize_takes_a_crew_and_gives_it_back_when_sold():
    ana = Pirate()
    crew = ana.ship.crew
    ana.runs("take-prize", prey="Far Trader, hit Hull 2, 5 tons of Textiles", name="Magpie")
    prize = ana.sheet.ship_named("Magpie")
    assert (prize.damage, prize.cargo) == ({"Hull": 2}, {"Stolen Textiles": 5})
    assert (prize.crew, ana.ship.name, ana.ship.crew["Engineer"]) == (
        {"Pilot": 1, "Engineer": 1},
        "Beowulf",
        1,
    )
    with pytest.raises(Refusal, match="still has cargo"):
        ana.runs("sell-prize")
    ana.runs("sell-prize", anyway="yes")
    assert (ana.gain, ana.ship.crew, len(ana.sheet.ships)) == (6_600_000, crew, 1)


def test_a_wreck_with_no_jump_drive_becomes_a_base():
    taken = Pirate().runs("take-prize", prey="Free Trader, hit Manoeuvre drive 1, hit Jump drive 3")
    assert "left hidden" in taken.player
    assert "as a base" in taken.player


def test_a_referees_own_table_of_victims_is_used_and_checked_before_any_roll():
    def waits(row, dice):
        return run(
            "lie-in-wait", dice, population=9, play={"replaced": {VICTIMS.name: VICTIMS.replaced_by(row)}}
        )

    assert (
        "**Ore barge** of 900 tons"
        in waits("2 | Ore barge, 900 tons | 12 | 3 | Ore, raw | 0", [1] * 5).player
    )
    with pytest.raises(Refusal, match=r"Table 1.*at 2.*not a known design"):
        waits("2 | Ore barge | 12 | 3 | nothing | 0", [])


def test_an_unarmed_pirate_is_refused():
    with pytest.raises(Refusal, match="no gun"):
        Pirate("weapon Beam laser = 0").runs("raid")


@pytest.mark.parametrize("victim", ["departing", "arriving", "skimming"])
def test_every_form_that_a_step_leaves_can_be_run(victim):
    for seed in range(8):
        ana, dice, pick = Pirate("skill Pilot = 2"), seeded(seed), random.Random(seed)
        ana.runs("raid", dice, victim=victim, turns=1, alert="yes")
        for _ in range(8):
            if ana.forms:
                form = pick.choice([ana.forms[0], *ana.forms])
                ana.runs(form.rule, dice, **form.arguments)
        assert all(ship.load <= ship.hold for ship in ana.sheet.ships)


def test_the_next_forms_keep_a_yes_or_no_as_one_of_its_choices():
    attack, wait = Pirate().runs("lie-in-wait", [1, 1, 1, 3, 4], alert="no", informant="yes").then
    assert (attack.arguments["alert"], wait.arguments["informant"]) == ("no", "yes")


def test_a_prizes_stolen_cargo_can_still_be_fenced():
    ana = Pirate()
    ana.runs("take-prize", prey="Far Trader, 5 tons of Stolen Textiles")
    assert ana.sheet.ship_named("Far Trader").cargo == {"Stolen Textiles": 5}
