"""The loop in Chromium, with no outgoing server."""

from django.urls import reverse
from playwright.sync_api import expect


def open_tab(page, name):
    page.get_by_role("navigation", name="Campaign").get_by_role("link", name=name).click()


def test_a_new_referee_plays_a_turn_through_the_practice_mailbox(site, page):
    page.goto(site.serve())
    page.get_by_label("Your mail address").fill("referee@example.org")
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("link", name="Start a campaign").click()
    page.get_by_label("Name", exact=True).fill("Spinward Tales")
    page.get_by_role("button", name="Create the campaign").click()
    page.get_by_label("Character’s name").fill("Ana")
    page.get_by_label("Player’s mail address").fill("ana@example.org")
    page.get_by_label("Starts at").fill("Regina")
    page.get_by_role("button", name="Add and mail the welcome").click()
    expect(page.get_by_text("No mail is leaving. It lands")).to_be_visible()

    open_tab(page, "Practice mailbox")
    page.get_by_role("link", name="[Spinward Tales] Ana").click()
    expect(page.frame_locator("iframe").get_by_text("You are Ana")).to_be_visible()
    page.get_by_label("Reply as ana@example.org").fill("I look for a <b>berth</b>.")
    page.get_by_role("button", name="Send the reply").click()
    expect(page.get_by_text("turn 1 is with the referee")).to_be_visible()

    open_tab(page, "Queue")
    page.locator("#mine").get_by_role("link", name="Ana").click()
    expect(page.get_by_text("I look for a <b>berth</b>.")).to_be_visible()
    page.get_by_label("The story").fill("A free trader has **one** bunk left.")
    page.get_by_label("Time that passed").fill("2 wks")
    page.get_by_label("New place").fill("Efate")
    expect(page.get_by_text("Ana will be at Efate on 015-1107")).to_be_visible()
    expect(page.locator("#saved")).to_have_text("Saved")
    page.reload()
    expect(page.get_by_label("The story")).to_have_value("A free trader has **one** bunk left.")
    page.get_by_role("button", name="Preview").click()
    expect(page.frame_locator("iframe").get_by_text("015-1107")).to_be_visible()
    page.get_by_role("button", name="Send", exact=True).dblclick()
    expect(page.get_by_text("No turn awaits you")).to_be_visible()

    open_tab(page, "Practice mailbox")
    replies = page.locator("#mails li", has_text="bunk left")
    expect(replies).to_have_count(1)
    replies.get_by_role("link").click()
    expect(page.frame_locator("iframe").locator("strong").first).to_have_text("one")
    expect(page.frame_locator("iframe").get_by_text("Place: Efate")).to_be_visible()


def test_the_demo_shows_the_house_rule_and_a_reply_can_be_taken_back(site, page):
    site.env["XBOAT_SEND_DELAY"] = "600"
    page.goto(site.serve("--demo", migrating=True))
    page.get_by_role("button", name="Sign in").click()
    expect(page.locator("#mine a.whole")).to_have_text(
        ["Bram Tessel", "Dara Quill", "Ines Okoro", "Cato Vane"]
    )

    open_tab(page, "Meetings")
    expect(page.locator("#allowed a")).to_have_text(["Dara Quill and Ines Okoro"])
    expect(page.locator("#waiting")).to_contain_text("Bram Tessel must first play 4 months more.")
    expect(page.locator("#waiting .chain li")).to_have_count(2)

    open_tab(page, "Coming")
    expect(page.locator("main")).to_contain_text("The salt story 3 weeks left")
    for address, name, words in [
        ("npcs", "Mirel Voss", "9A8765"),
        ("added-tables", "salt market", "a ghost"),
    ]:
        page.goto(site.url + reverse(address, args=["demo"]))
        page.get_by_role("link", name=name).click()
        expect(page.locator("main")).to_contain_text(words)

    open_tab(page, "Queue")
    page.get_by_role("button", name="Draft Bram Tessel’s downtime").click()
    expect(page.get_by_label("Time that passed")).to_have_value("4 months")
    page.get_by_label("The story").press("Control+Shift+Enter")
    page.get_by_role("button", name="Take it back").click()
    expect(page.get_by_text("no game time has passed")).to_be_visible()
    expect(page.get_by_label("Time that passed")).to_have_value("4 months")
