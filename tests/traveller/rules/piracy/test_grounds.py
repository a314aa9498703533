"""What the place of a raid does to it: the cargo, the port's guard, and a moon of ice."""

from dataclasses import replace

import pytest

from tests.traveller.playing import run, seeded
from tests.traveller.raiding import MARCHES, Pirate
from traveller.procedures import Play
from traveller.rules.piracy.trade import goods_traded
from traveller.space.atlas import Atlas
from traveller.space.worlds import bare_world

QUARE = MARCHES.find("Quare")
MINING = replace(QUARE, remarks="Ni Va Imports food and widgets, exports precious metals")


def at(world):
    return {"atlas": Atlas([world]), "place": world.name}


def traded(world, imports):
    return {good.name for good in goods_traded(Play(seeded(1)), world, imports=imports)}


def test_trade_codes_say_what_a_world_imports_and_exports():
    assert {"Grocery Products", "Advanced Electronics"} <= traded(QUARE, True) - traded(QUARE, False)
    assert {"Radioactives", "Uncommon Unrefined Ores"} <= traded(QUARE, False) - traded(QUARE, True)
    farm = bare_world("C867674-9")
    assert "Grocery Products" in traded(farm, False) - traded(farm, True)


def test_a_hold_has_exports_going_out_and_imports_coming_in_and_a_little_else():
    own_trade, passing_furniture = [2], [1, 2, 4, 1, 1, 1, 1]
    out = run("fill-hold", [*own_trade, 6, *passing_furniture], tons=10, play=at(MINING))
    assert out.values["cargo"] == {"Precious Metals": 6, "Furniture": 4}
    inbound = run("fill-hold", [*own_trade, 2], tons=10, victim="arriving", play=at(MINING))
    assert inbound.values["cargo"] == {"Grocery Products": 10}
    assert "“widgets”, among the imports of Quare" in inbound.referee


@pytest.mark.parametrize("course", ["departing", "arriving", "skimming", "on an ice moon"])
def test_boarding_finds_the_worlds_trade(course):
    found = Pirate().runs("board", seeded(2), prey="Large trader, carrying trade goods", chase=course)
    cargo, usual = found.values["cargo"], traded(QUARE, course != "departing")
    assert sum(cargo[name] for name in usual & cargo.keys()) > sum(cargo.values()) * 7 / 10


@pytest.mark.parametrize(
    ("facts", "verdict"),
    [
        *(({"allegiance": code}, "poor") for code in ("CsIm", "NaHu", "Zh", "Sword Worlds")),
        *(({"allegiance": code}, "risky") for code in ("ImDd", "Im", "Third Imperium", "")),
        ({"allegiance": "NaHu", "uwp": "A200545-9"}, "risky"),
        ({"allegiance": "NaHu", "bases": "N"}, "risky"),
        ({"allegiance": "NaHu", "scheme": "house"}, "risky"),
    ],
)
def test_a_class_b_port_outside_the_imperium_is_no_risk(facts, verdict):
    judged = run("hunting-grounds", play=at(replace(QUARE, **facts)))
    assert judged.values["verdicts"] == {"Quare": verdict}


def test_a_ship_on_an_ice_moon_is_caught_at_short_range_and_is_easy_to_hit():
    ana = Pirate("weapon Beam laser = 1", at="Quare, at the gas giant")
    a_ship_comes, free_trader = [1, 1, 3], [3, 3]
    seen = ana.runs("lie-in-wait", a_ship_comes + free_trader, victim="on an ice moon")
    assert "behind a moon of the gas giant" in seen.summary
    approach, hours, unarmed, shot, damage, no_help = [1, 2], [4], [1, 1], [2, 2], [3, 1, 1], [1, 1]
    raid = ana.follows("raid", approach + hours + unarmed + shot + damage + no_help, world="Quare")
    assert "**Turn 1**, at 1,250 km" in raid.player
    assert "a ship on the ground +2" in raid.player
    assert (raid.values["result"], ana.forms[0].arguments["world"]) == ("taken", "Quare")
    assert "safe after turn 11" in raid.values["chase"]
    assert ana.follows("make-off", seeded(1)).seconds > 3600


def test_the_referee_hears_that_a_port_on_a_moon_spoils_an_ambush():
    there = at(replace(QUARE, remarks="Ni Va Sa"))
    wait = run("lie-in-wait", [6, 6], sheet=Pirate().sheet, play=there, victim="skimming", days=1)
    assert "too near for an ambush" in wait.referee
