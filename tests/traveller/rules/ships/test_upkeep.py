import pytest

from tests.traveller.playing import run
from tests.traveller.sailing import Captain
from traveller.calendar import MONTH
from traveller.errors import Refusal
from traveller.rules.ships.upkeep import periods_due

TRADERS_NET = 380_000 - 243_000 - 9000


def settles(ana, clock):
    ana.clock, before = clock, ana.gain
    ana.runs("upkeep")
    assert periods_due(ana.sheet, clock) == 0
    return ana.gain - before


@pytest.mark.parametrize(
    ("design", "net"),
    [
        ("Scout", -51_000),
        ("Mail Scout", -1000),
        ("Private Scout", 10_000 - 184_000),
        ("Free Trader", TRADERS_NET),
        ("Mercenary Cruiser", -2_855_000 - 42_000),
        ("Corsair", -4 * 47_200 - 595_000),
        ("Corsair (yearly maintenance)", -20_000 - 26_000 - 10_985 - 595_000),
    ],
)
def test_the_texts_ships_cost_what_the_texts_say(design, net):
    assert run("upkeep", design=design).values["net"] == settles(Captain(design), MONTH) == net


def test_each_period_is_charged_once_however_the_past_is_amended():
    ana = Captain("Free Trader")
    clocks = [MONTH - 1, MONTH, MONTH + 5, 3 * MONTH, MONTH, 3 * MONTH, 4 * MONTH]
    assert [settles(ana, clock) / TRADERS_NET for clock in clocks] == [0, 1, 0, 2, 0, 0, 1]
    assert ana.ship.mortgage.payments == 236


def test_a_ship_acquired_late_owes_nothing_for_earlier_periods():
    ana = Captain("Scout", clock=10 * MONTH + 5)
    assert [periods_due(ana.sheet, months * MONTH) for months in (3, 10, 11)] == [0, 0, 1]


def test_a_typed_ship_opens_its_accounts_and_is_itemised():
    ana = Captain("", "ship Dart = 100 tons, military, 4 staterooms", "crew Pilot +1", "passengers Low +2")
    assert settles(ana, 10 * MONTH) == 0
    assert settles(ana, 11 * MONTH) == -(4000 + 2000 + 200 + 50_000 + 6000)


def test_nothing_is_owed_for_a_time_without_accounts():
    ana = Captain("Scout", "ship Beowulf = no accounts")
    assert settles(ana, 5 * MONTH) == 0
    ana.changes("ship Beowulf = flat")
    assert [settles(ana, months * MONTH) for months in (5, 6)] == [0, -51_000]


def test_a_mortgage_ends():
    ana = Captain("Private Scout", "mortgage = 1 payment of Cr123,000")
    assert settles(ana, 3 * MONTH) == 3 * -51_000 - 123_000


def test_booked_fares_are_part_of_a_flat_revenue():
    ana = Captain("Free Trader")
    assert ana.runs("book-load").values["fares"] == 6 * 10_000 + 20 * 1000 + 88 * 1000
    settles(ana, MONTH)
    assert ana.gain == TRADERS_NET
    assert settles(ana, 2 * MONTH) == TRADERS_NET


def test_the_captains_roll_scales_one_periods_revenue():
    ana = Captain("Free Trader", "skill Trade = 2")
    ana.runs("merchant-captain", [5, 5])
    assert ana.gain == 0
    with pytest.raises(Refusal, match="already been rolled"):
        ana.runs("merchant-captain")
    assert settles(ana, 2 * MONTH) == 2 * TRADERS_NET + 190_000


def test_a_ship_left_behind_costs_and_earns_nothing():
    ana = Captain("Scout")
    ana.runs("passage", to="Forge")
    assert settles(ana, MONTH) == -61_000


def test_an_itemised_ship_has_no_flat_revenue_to_roll_for():
    with pytest.raises(Refusal, match="fares that it books"):
        Captain("Far Trader").runs("merchant-captain", revenue=380_000)
    assert run("merchant-captain", [3, 3], revenue=380_000).effects[0].by == 190_000
