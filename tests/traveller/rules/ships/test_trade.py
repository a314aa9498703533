from decimal import Decimal

import pytest
from icepool import d6

from tests.traveller.playing import run, sheet_of
from tests.traveller.sailing import MAIN, Captain
from traveller.dice import GivenDice
from traveller.effects import apply_effects
from traveller.errors import Refusal
from traveller.procedures import Play
from traveller.rules.ships.goods import good_rolled, sell_goods


@pytest.mark.parametrize(
    ("total", "buying", "selling"),
    [(5, 20_000, 1000), (6, 10_000, 2500), (11, 5000, 5000), (12, 2500, 10_000), (14, 1000, 20_000)],
)
def test_generic_prices(total, buying, selling):
    prices = [
        run(rule, [3, 4], mod=total - 7).values["price_per_ton"] for rule in ("buy-cargo", "sell-cargo")
    ]
    assert prices == [buying, selling]


@pytest.mark.parametrize(
    ("rule", "goods", "world", "plus"),
    [
        ("buy-cargo", "industrial", "Farm", -3),
        ("buy-cargo", "agricultural", "Farm", 0),
        ("buy-cargo", "industrial", "Forge", 3),
        ("sell-cargo", "industrial", "Forge", 0),
        ("sell-cargo", "agricultural", "Farm", -3),
        ("sell-cargo", "illegal industrial", "Rock", 0),
        ("buy-cargo", "industrial", "C540900-9 house", 0),
    ],
)
def test_the_world_moves_the_price(rule, goods, world, plus):
    assert Captain().runs(rule, [3, 4], goods=goods, world=world).rolls[0].total == 7 + plus


def test_a_voyage_of_speculation_has_one_roll_a_port_call():
    ana = Captain("Free Trader")
    quote = ana.runs("buy-cargo", [4, 4], goods="agricultural")
    assert ana.runs("buy-cargo", **quote.then[0].arguments, tons=500).values["tons"] == 88
    ana.jumps("Forge")
    ana.runs("sell-cargo", [5, 4], tons=8)
    ana.runs("sell-cargo")
    assert (ana.gain, ana.ship.cargo) == (88 * (10_000 - 5000), {})


def test_cash_limits_a_purchase():
    ana = Captain("Free Trader", "credits = 12,000")
    assert "The cash runs to 2 tons" in ana.runs("buy-cargo", [4, 4], goods="agricultural", tons=9).player
    assert ana.sheet.credits == 2000


def test_what_is_not_aboard_is_not_sold():
    with pytest.raises(Refusal, match="has 3 tons"):
        Captain("Free Trader", "cargo Textiles +3").runs("sell-cargo", tons=4)


def test_a_smuggler_wins_a_tie():
    outcome = run("smuggle", [4, 4, 2, 3], law=5, sheet=sheet_of("skill Streetwise = 2"))
    assert outcome.values["success"]
    assert outcome.odds == (2 @ d6 + 2 >= 2 @ d6 + 5).probability(True)


def test_contraband_that_is_found_is_not_sold_on_a_second_try_either():
    ana = Captain("Free Trader")
    ana.runs("buy-cargo", [4, 4, 6, 6, 1, 1], illegal="yes", tons=10)
    ana.jumps("Forge")
    assert "find the contraband" in ana.runs("sell-cargo", [4, 4, 1, 1, 6, 6]).player
    ana.runs("sell-cargo")
    assert ana.ship.cargo == {"Illegal industrial goods": 10}


def test_named_goods_sell_at_their_own_prices():
    play = Play(GivenDice([4, 4]), Captain("Corsair", "cargo Stolen Radioactives +2").sheet)
    sale = sell_goods(play, "Stolen Radioactives", Decimal(2), MAIN.find("Forge"), discount=20)
    assert sale.proceeds == 2 * 1_200_000 * 80 // 100
    assert not apply_effects(play.sheet, sale.effects).ship.cargo
    assert (good_rolled(play, 54).name, good_rolled(play, 66)) == ("Textiles", None)


@pytest.mark.parametrize(
    ("load", "cause"),
    [
        ({"middle": 7}, "6 staterooms"),
        ({"low": 21}, "20 low"),
        ({"freight": 89}, "88 tons"),
        ({"mail": "yes"}, "armed"),
    ],
)
def test_a_booking_needs_room(load, cause):
    with pytest.raises(Refusal, match=cause):
        Captain("Free Trader").runs("book-load", **load)


def test_the_mail_pays_25000_a_jump():
    ana = Captain("Mail Scout")
    ana.runs("book-load", mail="yes")
    assert (ana.gain, ana.ship.free_hold) == (25_000, 0)
    ana.jumps("Forge")
    assert not ana.ship.mail


def test_a_profiles_digit_may_be_typed_as_its_letter():
    assert run("buy-cargo", [3, 4], mod=2, population="A").values["price_per_ton"] == 2500
    assert run("computer", model=7, tl="d").values["capacity"] == 150
    assert run("gurps-tl", tl="C").values["gurps_tl"] == "9"
    with pytest.raises(Refusal, match="population"):
        run("buy-cargo", population="?")
