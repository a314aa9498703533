"""The market and the voyage's totals, at the desk and by mail."""

import re

import pytest
from playwright.sync_api import expect

from characters.models import Working
from mailturns.models import RuleRequest
from tests.copies import played_once
from tests.sectors import NEIGHBOURS, chart
from tests.table import soup, words
from tests.traveller.rules.ships.test_market import MARKET


@pytest.fixture
@played_once
def ana(table):
    chart(table, NEIGHBOURS, None, name="Reach")
    table.referee.changes(table.ana, "system = fast", "skill Starship Ops = 9", "credits +MCr1")
    table.referee.works_out(table.ana, "new-ship", design="Free Trader", name="Tern")
    table.referee.submits(table.ana, table.referee.reply_form(table.ana))
    table.referee.changes(table.ana, "cargo Polymers +2")
    table.ana.writes("To market.")
    return table.ana


def test_by_mail_the_market_and_then_the_totals_are_seen_before_anything_is_settled(table, ana, faces):
    referee = table.referee
    faces += MARKET
    referee.answers("/market")
    assert "with a line /voyage" in referee.last and "- refuel=yes (Fill the tanks)" in referee.last
    price = re.search(r"Textiles: (Cr[\d,]+), up to 15 tons", referee.last)[1]
    referee.answers("You cast off.\n/voyage Efate buy=5 Textiles sell=all")
    assert f"Buy 5 tons of textiles, at {price}" in referee.last and "Sell 2 tons" in referee.last
    changed = "You cast off.\n/voyage Efate buy=5 Textiles"
    referee.answers(changed)
    assert "Nothing is settled until" in referee.last and "Sell 2 tons" not in referee.last
    assert f"at {price}" in referee.last and ana.sheet.credits == 1_000_000
    left = re.search(r"That leaves Cr([\d,]+)", referee.last)[1]
    referee.answers(changed)
    assert (f"{ana.sheet.credits:,.0f}", ana.now[1]) == (left, "Efate")
    assert ana.sheet.ship.cargo == {"Polymers": 2, "Textiles": 5}
    assert Working.objects.filter(rule="market").count() == 1 and not RuleRequest.objects.exists()


def test_a_mailed_sale_at_a_loss_waits_for_the_tons_and_keeps_its_price(table, ana, faces):
    referee = table.referee
    faces += [1, 1, 1, 1]
    referee.answers("You buy dear.\n/buy-cargo industrial tons=4")
    cash = ana.sheet.credits
    ana.writes("Sell!")
    referee.answers("You sell.\n/sell-cargo industrial")
    assert "tons=4" in referee.last and ana.sheet.credits == cash
    offer = re.search(r"would fetch Cr([\d,]+),", referee.last)[1]
    referee.answers("You sell.\n/sell-cargo industrial tons=4")
    assert f"{ana.sheet.credits - cash:,.0f}" == offer and ana.sheet.ship.cargo == {"Polymers": 2}


def test_a_mailed_voyage_looks_at_the_market_first_and_only_once(table, ana):
    table.referee.answers("You sell up.\n/voyage sell=all")
    assert ana.sheet.ship.cargo and "On offer" in table.referee.last
    table.referee.answers("You sell up.\n/voyage sell=all")
    assert not ana.sheet.ship.cargo
    assert Working.objects.filter(rule="market").count() == 1 and not RuleRequest.objects.exists()


def test_prices_that_were_looked_up_hold_in_the_next_turn(table, ana):
    table.referee.answers("/market")
    view = table.referee.last.partition("Nothing was sent")[0]
    table.referee.answers("Prices are fair.")
    assert "market" not in ana.last.replace("To market", "")
    ana.writes("Again?")
    table.referee.answers("/market")
    assert view in table.referee.last and "On offer" in view


def test_the_form_settles_only_the_totals_that_it_showed(table, ana):
    referee = table.referee
    for _ in range(2):
        referee.works_out(ana, "market")
    assert RuleRequest.objects.get().rule == "voyage"
    page = referee.works_out(ana, "voyage", sell="1 Polymers")
    seen = {"totals-seen": soup(page).select_one("[name=totals-seen]")["value"]}
    assert "Sell 2 tons of polymers" in words(referee.works_out(ana, "voyage", form=seen, sell="2 Polymers"))
    assert not Working.objects.filter(rule="voyage").exists()
    referee.works_out(ana, "voyage", form=seen, sell="1 Polymers")
    referee.submits(ana, referee.reply_form(ana), time="0")
    assert ana.sheet.ship.cargo == {"Polymers": 1}


def test_a_voyage_on_a_phone(table, ana, desk):
    desk.page.set_viewport_size({"width": 375, "height": 740})
    page = desk.open(table.referee.url("reply", ana.pk))
    page.locator("#prose").press_sequentially("/voyage Efate")
    expect(page.get_by_role("option").first).to_contain_text(re.compile("Efate.*Opens its form", re.S))
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Look at the market").click()
    expect(page.locator("#rule-view")).to_contain_text("Worlds in reach")
    assert "Efate" in page.locator("#arg-to").evaluate("field => [...field.list.options].map(it => it.value)")
    page.get_by_role("button", name="Buy some cargo").click()
    page.keyboard.type("3\tBasic Ore")
    expect(page.locator("#totals")).to_contain_text("Buy 3 tons of basic ore")
    expect(page.locator("#odds")).to_be_in_viewport()
    cost = re.search(r"Cr[\d,]+", page.locator("#odds").inner_text())[0]
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    page.get_by_role("button", name="Settle it").click()
    expect(page.locator("[name=prose]")).to_have_value(re.compile(f"they spend {cost}.* Efate"))
