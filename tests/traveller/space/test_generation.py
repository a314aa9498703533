from dataclasses import replace

from tests.traveller.playing import run, seeded
from traveller.dice import Dice, GivenDice
from traveller.procedures import Play
from traveller.rules.worlds import generation
from traveller.rules.worlds.generation import mail_routes, roll_subsector, roll_world


def rolled(*faces):
    dice = GivenDice([face for throw in faces for face in throw])
    world = roll_world(Play(dice))
    assert not dice.unused
    return world


def test_too_few_people_leave_an_imperial_port_as_the_base_it_grew_from():
    port_a, size_0, people_3, seven, giant = (2, 2), (1, 1), (2, 3), (3, 4), (2, 3)
    world = rolled(port_a, size_0, people_3, seven, seven, [3], giant)
    assert (world.uwp, world.gas_giants, world.has_naval_base) == ("N000344-7", 1, True)


def test_natives_are_many_but_no_more_than_their_technology_supports():
    port_x, seven, natives, people_15, no_giant = (6, 6), (3, 4), [1], (5, 5), (2, 2)
    world = rolled(port_x, (4, 4), seven, seven, natives, people_15, seven, seven, [1], no_giant)
    assert (world.uwp, world.remarks, world.gas_giants) == ("X666AAA-1", "Natives", 0)


def test_subsectors_keep_the_house_limits():
    worlds = [world for seed in range(15) for world in roll_subsector(Play(seeded(seed)), "G")]
    least = {"A": 5, "B": 4, "C": 6, "N": 2, "S": 2}
    assert {world.port for world in worlds} == set("ABCDEFNRSX")
    assert {world.position.subsector for world in worlds} == {"G"}
    assert all(world.population >= least.get(world.port, 0) for world in worlds)
    assert all(world.remarks and world.zone == "red" for world in worlds if world.port == "R")
    assert 0.45 < len(worlds) / (15 * 80) < 0.55
    assert 0.79 < sum(world.gas_giants for world in worlds) / len(worlds) < 0.87


def test_given_names_go_to_ports_with_fuel_and_no_name_repeats():
    worlds = roll_subsector(Play(seeded(1)), "A", names=["Carrow"], density="dense")
    assert len({world.name for world in worlds}) == len(worlds)
    assert next(world for world in worlds if world.name == "Carrow").services.fuel
    assert max(start.parsecs_to(end) for start, end in mail_routes(worlds)) <= 4


def test_loaded_dice_and_a_circular_table_still_end():
    circle = generation.PORT_NEEDS.replaced_by("X | 15 | E\nE | 15 | X")
    names = replace(generation.WORLD_NAMES, rows=generation.WORLD_NAMES.rows[:1])
    play = Play(Dice(lambda sides: sides), replaced={circle.name: circle, names.name: names})
    assert len(roll_subsector(play, "P")) == 80


def test_one_world_can_be_rolled_as_a_rule():
    assert run("new-world", seeded(3), name="Haven").player.startswith("**Haven**")
