"""The links that run a rule at one click."""

import re

from playwright.sync_api import expect

from tests.desk.browsing import call_rules, open_rule


def test_one_click_rolls_a_local_table_and_one_keeps_a_patron(table, desk):
    table.referee.posts("added-tables", do="add", title="Bars", text="The Airlock is shut", at="Regina")
    table.campaign.npcs.create(name="Mira", name_key="mira")
    page = desk.open(table.referee.url("reply", table.ana.pk))
    page.get_by_text("Tables here").click()
    page.get_by_role("link", name="Roll on Bars").click()
    expect(page.locator("[name=prose]")).to_have_value(re.compile("^The Airlock is shut."))
    call_rules(page, "runLine", "/patron Hale Voss")
    page.locator("#latest .next-step").click()
    expect(page.locator("#latest")).to_contain_text("Hale Voss is kept as an NPC")
    lines = page.locator(f"[name=changes-{table.ana.pk}]").input_value().splitlines()
    assert {"npc", "thread", "due"} <= {line.split()[0] for line in lines}

    open_rule(page, "fight", foes="Mira; 2 Thugs")
    expect(page.get_by_label("Weapon").first).to_have_attribute("placeholder", "own")
    expect(page.get_by_label("Weapon").nth(1)).to_have_attribute("placeholder", "none")
