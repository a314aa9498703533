"""Typing `/` in the editor."""

from playwright.sync_api import expect

from campaign.models import Note
from mailturns.models import Reply
from tests.desk.browsing import press
from timelines.actions.news import record_news
from traveller.places import parse_place


def test_each_kind_of_line_is_carried_out_and_leaves_the_story(table, desk, faces):
    table.referee.changes(table.ana, "skill Pilot = 2", "credits +500")
    table.campaign.snippets.create(name="Docking", text="The <i>clamps</i> hold.")
    *_, npc = [table.campaign.npcs.create(name=name, name_key=name.lower()) for name in [*"ABCDE", "<b>Vlen"]]
    npc.name_key = "z"  # past those who have a box on the page
    npc.save()
    fire = record_news(table.campaign, "Fire", at=parse_place("Efate"), when=0, by=table.referee.person)
    page = desk.open(table.referee.url("reply", table.ana.pk))
    story = page.locator("#prose")
    story.press_sequentially("Land and/or crash.\n/pilot\n")
    expect(page.locator("#latest")).to_contain_text("with Pilot +2")
    page.keyboard.type("/time 2 days\n/at Efate\n/change credits -50\n/note He lies.\n/dock\n")
    told = f"Land and/or crash.\n\n{table.ana.character.workings.get().summary}\n\nThe <i>clamps</i> hold."
    expect(story).to_have_value(told)
    expect(page.locator("#notes-at-hand .card")).to_contain_text("He lies.")
    page.keyboard.type("\n/vlen\n waves.\n/time soon\n")
    expect(page.locator("#slash-why")).to_contain_text("Not done. “soon” is not a length of time")
    expect(story).to_have_value(f"{told}\n<b>Vlen waves.\n/time soon")
    page.keyboard.press("Shift+Home")
    page.keyboard.press("Delete")
    expect(page.locator("#outlook")).to_contain_text("Efate")
    page.keyboard.type("/event 1 week: Coup\n/tell fire\n")
    expect(page.get_by_label("Tell: Fire")).to_be_checked()
    press(page, "Send")
    assert fire.tellings.exists() and table.campaign.news.get(text="Coup").place == "Efate"
    assert Reply.objects.get().prose == f"{told}\n<b>Vlen waves."
    assert (table.ana.span.ends, table.ana.span.place, table.ana.sheet.credits) == (2 * 86400, "Efate", 450)
    assert Note.objects.get().text == "He lies." and npc.appearances.count() == 1


def test_the_list_follows_the_keys_and_the_button_opens_it_on_a_phone(table, desk):
    page = desk.open(table.referee.url("reply", table.ana.pk))
    story, chosen = page.locator("#prose"), page.get_by_role("option", selected=True).locator("strong")
    story.press_sequentially("/")
    expect(chosen).to_have_text("Let time pass")
    page.keyboard.press("ArrowDown")
    expect(story).to_have_attribute("aria-activedescendant", "slash-1")
    page.keyboard.press("Tab")
    expect(story).to_have_value("/at ")
    page.keyboard.press("Escape")
    page.keyboard.type("last\nRain.")
    expect(story).to_have_value("/at last\nRain.")

    page.set_viewport_size({"width": 390, "height": 400})
    page.locator("#slash-button").click()
    page.keyboard.type("brawl")
    expect(chosen).to_have_text("A whole fight")
    expect(page.locator("#slash")).to_be_in_viewport(ratio=1)
    chosen.click()
    expect(page.locator("#rule-title")).to_have_text("A whole fight")
    expect(story).to_have_value("/at last\nRain.\n")
