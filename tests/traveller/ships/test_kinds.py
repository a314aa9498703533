import pytest

from tests.traveller.playing import sheet_of
from traveller.effects import KINDS, format_effects, parse_effect
from traveller.errors import Refusal
from traveller.ship_kinds import SHIP_KINDS
from traveller.ships.describing import describe_ship, ship_line

BEOWULF = "ship Beowulf = 200 tons, jump 1, 1G, hold 82, tank 30, price Cr37,080,000, 10 staterooms"


def test_a_typed_ship_is_in_use_and_reads_well():
    ship = sheet_of(
        BEOWULF, "fuel = full", "fuel -20", "cargo Textiles +10", "crew Pilot +1", "jumps +1"
    ).ship
    assert ship_line(ship) == "Beowulf: fuel 10 of 30 tons, hold 10 of 82 tons, 1 jump since maintenance"
    words = dict(describe_ship(ship))
    assert (words["Cargo"], words["Price"]) == ("Textiles (10 tons)", "Cr37,080,000")
    assert "Damage" not in words


def test_a_later_line_changes_only_what_it_mentions():
    ship = sheet_of(BEOWULF, "cargo Ore +5", "ship beowulf = 2G, named Grendel").ship
    assert (ship.name, ship.thrust, ship.tons, ship.cargo) == ("Grendel", 2, 200, {"Ore": 5})


def test_changes_go_to_the_ship_in_use():
    sheet = sheet_of(
        BEOWULF, "ship Prize = 400 tons", "fuel +5", "aboard = Beowulf", "ship Prize = 3G", "fuel +1"
    )
    assert [(ship.name, ship.fuel) for ship in sheet.ships] == [("Beowulf", 1), ("Prize", 5)]


def test_a_ship_that_is_removed_is_no_longer_in_use():
    assert sheet_of(BEOWULF, "ship Beowulf =") == sheet_of()


@pytest.mark.parametrize(
    ("burn", "unrefined"), [("fuel -15", 0), ("fuel -15 refined", 10), ("fuel -25 refined", 5)]
)
def test_the_grades_of_fuel_are_kept_apart(burn, unrefined):
    assert sheet_of(BEOWULF, "fuel +20", "fuel +10 unrefined", burn).ship.unrefined == unrefined


def test_settling_a_period_twice_counts_one_payment():
    opened = (BEOWULF, "mortgage = 240 payments of Cr154,500", "upkeep Beowulf = paid to period 4")
    assert sheet_of(*opened, *["upkeep Beowulf = paid to period 5"] * 2).ship.mortgage.payments == 239


@pytest.mark.parametrize(("hits", "thrust"), [(0, 6), (1, 5), (2, 3), (3, 0)])
def test_hits_on_the_drive_slow_a_ship(hits, thrust):
    assert sheet_of("ship Dart = 6G", f"damage Manoeuvre drive = {hits}").ship.working_thrust == thrust


def test_an_npc_leaves_the_sheet_alone():
    assert sheet_of("npc Athena = a dry wit") == sheet_of()


@pytest.mark.parametrize("kind", SHIP_KINDS)
def test_each_example_can_be_read_and_applied(kind):
    example, before = (
        KINDS[kind].example,
        (BEOWULF, "computer = Model/7", "ship Prize = 400 tons", "computer = 7"),
    )
    assert format_effects([parse_effect(example)]) == example
    assert sheet_of(*before, example) != sheet_of(*before)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["fuel +5"], "No ship is in use"),
        ([BEOWULF, "fuel -5"], "has none"),
        ([BEOWULF, "cargo Ore +2", "cargo Ore -3"], "only 2"),
        (["ship Beowulf = warp 9"], "“warp 9” is not understood"),
        ([BEOWULF, "aboard = Beowolf"], "Did you mean Beowulf"),
        ([BEOWULF, "ship Prize = 1G", "ship Prize = named Beowulf"], "already a ship"),
        ([BEOWULF, "passengers Steerage +1"], "class of passage"),
        ([BEOWULF, "mortgage = lots"], "240 payments"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(lines, cause):
    with pytest.raises(Refusal, match=cause):
        sheet_of(*lines)
