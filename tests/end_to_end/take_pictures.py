"""Follows docs/referees/first-game.md in Chromium, and saves its pictures in docs/images.

It is not in the suite. Run `pytest tests/end_to_end/take_pictures.py` after changing a page that it shows.
"""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.dovecot import PASSWORD, account, dovecot, submission, trusted
from tests.letters import reply_to, text_of
from tests.site import ROOT

__all__ = ["account", "dovecot", "submission", "trusted"]

REFEREE, PLAYER = "referee@example.org", "ana@example.org"


def picture(page, name, height, width=1100):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("scrollTo(0, 0)")
    page.screenshot(path=ROOT / f"docs/images/{name}.png")


def open_tab(page, name):
    page.get_by_role("navigation", name="Campaign").get_by_role("link", name=name).click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def play_the_demo(site, page):
    page.goto(site.serve("--demo"))
    press(page, "Sign in")
    picture(page, "queue", 660)
    open_tab(page, "Chart")
    page.get_by_role("link", name="See why").click()
    page.locator("main").screenshot(path=ROOT / "docs/images/chart.png")
    open_tab(page, "Queue")

    page.locator("#mine").get_by_role("link", name="Dara Quill").click()
    page.get_by_label("The story").fill(
        "The scout folds the permit away. “I would,” she says, “but not here.”\n\n"
        "She pays for your drink and leaves by the kitchen. On the napkin is a berth number, and *midnight*."
    )
    page.get_by_label("Time that passed").fill("3 hours")
    page.get_by_label("New place").fill("Meridew, the downport")
    expect(page.get_by_text("Dara Quill will be at Meridew, the downport")).to_be_visible()
    picture(page, "reply", 900)
    press(page, "Send")

    open_tab(page, "Practice mailbox")
    page.locator("#mails li", has_text="folds the permit").get_by_role("link").click()
    page.get_by_label("Reply as dara@demo.invalid").fill("I am at the berth ten minutes early.")
    picture(page, "practice-mail", 900)
    press(page, "Send the reply")
    expect(page.get_by_text("Sent as dara@demo.invalid")).to_be_visible()
    site.interrupt()


def name_the_server(page, kind, url):
    url = urlsplit(url)
    page.locator(f"[name={kind}_host]").fill(url.hostname)
    page.locator(f"[name={kind}_port]").fill(str(url.port))
    page.locator(f"[name={kind}_scheme]").select_option(url.scheme)
    page.locator("[name=user]").fill(url.username)


def test_from_the_demo_to_a_real_turn(trusted, site, account, submission, page):
    site.env |= {"XBOAT_FETCH_SECONDS": "1", "XBOAT_SWEEP_SECONDS": "1"}
    page.context.set_default_timeout(90_000)
    expect.set_options(timeout=90_000)
    play_the_demo(site, page)

    page.goto(site.serve())
    page.get_by_label("Your mail address").fill(REFEREE)
    press(page, "Sign in")
    page.get_by_role("link", name="Start a campaign").click()
    page.get_by_label("Name", exact=True).fill("Spinward Tales")
    press(page, "Create the campaign")
    page.get_by_label("Character’s name").fill("Ana Roke")
    page.get_by_label("Player’s mail address").fill(PLAYER)
    page.get_by_label("Starts at").fill("Regina, the highport")
    picture(page, "new-character", 720)
    press(page, "Add and mail the welcome")

    page.goto(site.url)
    page.get_by_role("link", name="Mail set-up").click()
    page.locator("[name=address]").fill(REFEREE)
    page.locator("[name=password]").fill(PASSWORD)
    picture(page, "mail-set-up", 700)
    page.get_by_text("Your own domain, or other servers").click()
    name_the_server(page, "smtp", submission.url)
    name_the_server(page, "imap", account.url("imaps"))
    press(page, "Test the logins and save")
    expect(page.get_by_text("Mail works.")).to_be_visible()
    page.get_by_role("button", name="Send the welcome").click()

    welcome = submission.wait_for(PLAYER, "welcome")
    account.receives(reply_to(welcome, "I walk the concourse, looking for a ship that needs a medic."))
    copy = submission.wait_for(REFEREE, "copy")
    account.receives(reply_to(copy, "A purser waves you over.\n/time 2 hours"))
    assert text_of(submission.wait_for(PLAYER, "reply")).startswith("A purser waves you over.")
