"""The market's view, and the voyage that settles at its prices."""

import re
from decimal import Decimal

import pytest
from icepool import d6

from tests.traveller.playing import seeded
from tests.traveller.sailing import Captain
from traveller.errors import Refusal
from traveller.space.atlas import Atlas
from traveller.space.hexes import Position
from traveller.space.worlds import World

# Buying 8, selling 8 and traffic 4. Four rolls find Textiles, 15 tons of them, and then the six common goods.
MARKET = [4, 4, 4, 4, 2, 2, *[5, 4] * 4, 1, 1, 1, *[1, 1] * 6]
ITEMISED = "ship Beowulf = itemised accounts"


def trader(*changes, **where):
    ana = Captain("Free Trader", *changes, **where)
    ana.view = ana.runs("market", MARKET).player
    return ana


def credits(typed):
    return Decimal(typed.replace(",", ""))


@pytest.mark.parametrize("seed", range(3))
def test_every_price_that_is_shown_is_the_one_that_settles(seed):
    ana = Captain(
        "Free Trader", "cargo Polymers +3", "cargo Industrial goods +2", "credits +MCr99", at="Forge"
    )
    view = ana.runs("market", seeded(seed)).player
    again, sheet = ana.runs("market"), ana.sheet
    assert (again.player, again.effects) == (view, ())
    offers = re.findall(r"^- (?!.* fuel:)([^:,]+): \*\*Cr([\d,.]+)", view, re.M)
    hold = re.findall(r"^- ([^:,]+), \d tons: \*\*Cr([\d,.]+)", view, re.M)
    fares = re.findall(r"^- \*\*(\w+)\*\*.* would pay Cr([\d,]+)", view, re.M)
    assert len(offers) > 8 and len(hold) == len(fares) == 2
    orders = [
        *(({"buy": f"1 {goods}"}, -credits(price)) for goods, price in offers),
        *(({"sell": f"all {goods}"}, credits(price)) for goods, price in hold),
        *(({"to": world, "fill": "yes"}, credits(price)) for world, price in fares),
    ]
    for order, shown in orders:
        ana.sheet, ana.place = sheet, "Forge"
        ana.runs("voyage", seeded(seed), **order)
        assert ana.sheet.credits - sheet.credits == shown, order


def test_the_holds_worth_elsewhere_is_its_average():
    prices = {6: 2500, 7: 2500, 8: 5000, 9: 5000, 10: 5000, 11: 5000, 12: 10_000, 13: 10_000}
    average = (2 @ d6 + 3).map(lambda total: prices.get(total, 1000 if total < 6 else 20_000)).mean()
    assert (
        f"The hold would fetch about Cr{round(average):,} there" in trader("cargo Agricultural goods +1").view
    )


def test_a_voyage_is_one_step_whose_totals_are_what_it_settles():
    ana = trader(ITEMISED, "cargo Polymers +2", "fuel -20")
    order = {"sell": "all", "buy": "10 tons of Textiles", "fill": "yes", "refuel": "yes", "observations": 0}
    outcome = ana.runs("voyage", [5, 5], to="Forge", **order)
    bill = re.findall(r"^- .*: ([-+−])Cr([\d,]+)$", outcome.totals, re.M)
    amounts = [credits(amount) * (1 if sign == "+" else -1) for sign, amount in bill]
    assert amounts == [12_600, -27_000, 106_000, -10_000, -100] and sum(amounts) == ana.gain
    assert f"That leaves Cr{ana.sheet.credits:,.0f}." in outcome.totals
    assert (ana.place, ana.ship.cargo, ana.ship.market, ana.ship.fuel) == ("Forge", {"Textiles": 10}, {}, 10)
    assert outcome.summary.startswith("Ana sells 2 tons of polymers, and buys 10 tons of textiles. Ana")


def test_a_voyage_buys_and_sells_only_what_is_asked():
    ana = trader(ITEMISED, "cargo Agricultural goods +20", "fuel -20")
    with pytest.raises(Refusal, match=r"The rest costs Cr5,000 here\. To fill the tanks, add refuel=yes"):
        ana.runs("voyage", to="Forge")
    ana.changes("fuel +20")
    ana.runs("voyage", [5, 5], to="Forge", fees=0, observations=0)
    assert (ana.gain, ana.ship.load) == (0, 20)


@pytest.mark.parametrize(("rule", "order"), [("sell-cargo", {"tons": 20}), ("voyage", {"sell": "all"})])
def test_cargo_goes_at_a_loss_only_when_that_is_asked(rule, order):
    ana = trader()
    ana.runs("buy-cargo", goods="agricultural", tons=20)
    quote = ana.runs("sell-cargo")
    assert "would fetch Cr20,000, and cost Cr100,000" in quote.player and "tons=20" in quote.referee
    assert (ana.gain, ana.ship.load, quote.then[0].rule) == (-100_000, 20, "sell-cargo")
    ana.runs(rule, **order)
    assert (ana.gain, ana.ship.load) == (-80_000, 0)
    ana.changes("cargo Agricultural goods +5")
    assert ana.runs("sell-cargo").values["total"] == 5000, "these cost nothing"


def test_single_deals_need_no_more_after_a_look_at_the_market():
    ana = trader(ITEMISED, "fuel -20")
    assert "The market has none" in ana.runs("buy-cargo", goods="Polymers", tons=2).referee
    assert not ana.runs("sell-cargo", tons=0).then
    ana.runs("book-load")
    assert (ana.ship.cargo, ana.ship.free_hold) == ({"Polymers": 2}, 0)
    before = ana.gain
    ana.jumps("Forge")
    assert ana.gain == before - 5000


def test_of_several_prizes_the_last_is_sold():
    ana = Captain("Free Trader")
    for name in ("First", "Last"):
        ana.runs("new-ship", design="Scout", name=name)
    ana.changes("aboard = Beowulf")
    ana.runs("sell-prize", seeded(1), anyway="yes")
    assert [ship.name for ship in ana.sheet.ships] == ["Beowulf", "First"]


def test_what_is_bought_or_booked_is_no_longer_on_offer():
    ana = trader()
    purchase = ana.runs("buy-cargo", goods="Textiles", tons=10)
    assert purchase.summary == "Ana buys 10 tons of textiles, for Cr27,000.", "the price is not told again"
    ana.runs("book-load", to="Forge", high=2)
    view = ana.runs("market").player
    assert "Textiles: **Cr2,700**, up to 5 tons" in view and "Waiting: 3 middle" in view


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ({}, "Say where the ship goes"),
        ({"sell": "Textiles"}, "needs both the tons and the goods"),
        ({"sell": "3 Textiles"}, "The hold has 0 tons"),
        ({"buy": "16 Textiles"}, "The market has 15 tons"),
        ({"buy": "1 Polymers"}, "The market has none"),
        ({"buy": "89 agricultural"}, "The hold has room for 88 tons"),
        ({"buy": "60 industrial"}, "The cash runs to 50 tons"),
        ({"buy": "1.5 Textiles"}, "whole number"),
        ({"high": 1}, "Say where the passengers"),
        ({"high": 3, "to": "Forge"}, "more than is waiting"),
        ({"to": "Rock"}, "2 parsecs away"),
    ],
)
def test_a_voyage_is_refused_before_any_roll(order, cause):
    with pytest.raises(Refusal, match=cause):
        trader().runs("voyage", **order)


def test_a_voyage_stops_where_customs_find_contraband():
    ana = trader("cargo Illegal industrial goods +2")
    outcome = ana.runs("voyage", [1, 1, 6, 6], to="Forge", sell="all", buy="1 Textiles")
    assert "must get past customs" in outcome.totals and outcome.summary == "Customs find the contraband."
    assert (ana.gain, ana.place, ana.ship.load) == (0, "Farm", 2)


def test_x_and_r_ports_trade_with_a_warning():
    worlds = [("Wild", "X867654-3"), ("Farm", "A867654-D"), ("Gaol", "R867654-9")]
    atlas = Atlas(
        World(name, uwp, "Main", Position(0, row), "house") for row, (name, uwp) in enumerate(worlds)
    )
    for place, words in (("Wild", "has no starport"), ("Gaol", "may be restricted")):
        ana = trader(atlas=atlas, at=place)
        assert words in trader(atlas=atlas).view
        for rule, order in (
            ("market", {}),
            ("buy-cargo", {"tons": 2}),
            ("sell-cargo", {"tons": 1}),
            ("book-load", {"to": "Farm", "low": 1, "anyway": "yes"}),
            ("voyage", {"sell": "all"}),
        ):
            outcome = ana.runs(rule, **order)
            assert words in outcome.warning and outcome.referee.startswith(outcome.warning), rule
    assert not trader(atlas=atlas).runs("buy-cargo", tons=1).warning


def test_off_the_map_there_is_still_a_market():
    ana = trader(atlas=Atlas())
    assert "**Any world**. Waiting: 1 high passenger" in ana.view
    assert ana.runs("voyage", [5, 5], to="Efate", fill="yes", observations=0).values["net"] == 64_000
