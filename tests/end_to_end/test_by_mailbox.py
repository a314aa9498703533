"""An application, a scene and a letter, with all mail going by real SMTP and IMAP."""

from email.message import EmailMessage
from email.policy import SMTP
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.dovecot import account, dovecot, submission, trusted
from tests.letters import reply_to, text_of
from tests.site import Game

__all__ = ["account", "dovecot", "submission", "trusted"]

REFEREE = "referee@example.org"


@pytest.mark.parametrize("plus_addresses", ["yes", "no"])
def test_an_applicant_joins_plays_a_scene_and_writes_a_letter(
    trusted, site, account, submission, page, plus_addresses
):
    site.env |= {"XBOAT_ADDRESS": REFEREE, "IMAP_URL": account.url("imaps"), "XBOAT_FETCH_SECONDS": "1"}
    site.env |= {"XBOAT_SWEEP_SECONDS": "1", "XBOAT_PLUS_ADDRESSES": plus_addresses}
    game = Game(site, submission, page)

    def arrives(mail):
        assert plus_addresses == "yes" or "+" not in mail["To"], "This mailbox would have bounced it."
        account.receives(mail)

    def answers(name, kind, text, number=1):
        arrives(reply_to(game.mail(name, kind, number), text))

    game.seat("Ana")
    game.seat("Flo", at="Efate")
    page.goto(f"{site.url}/c/marches/joining/")
    page.locator("[name=is_open]").check()
    game.press("Save")
    page.goto(f"{site.url}/join/marches/")
    door = urlsplit(page.locator("a[href^=mailto]").get_attribute("href"))
    application = EmailMessage(policy=SMTP)
    application["From"], application["To"] = "cy@example.org", door.path
    application["Subject"] = parse_qs(door.query).get("subject", ["Hello"])[0]
    application.set_content("May I join?")
    arrives(application)
    answers("Cy", "application", "I was a scout.")
    assert "added to your application" in game.read("Cy", "application", 2)
    page.goto(f"{site.url}/c/marches/joining/")
    page.get_by_role("link", name="cy@example.org").click()
    expect(page.get_by_text("I was a scout.")).to_be_visible()
    page.locator("#approve-name").fill("Cy")
    page.locator("#approve-at").fill("Regina")
    page.get_by_role("button", name="Approve").click()

    game.open("Meetings")
    page.get_by_role("link", name="Ana and Cy").click()
    page.locator("#offer-together").check()
    game.press("Offer the meeting")
    for name in ("Ana", "Cy"):
        answers(name, "offer", "/accept")
    answers("Ana", "met", "I wave.")
    game.mail("Referee", "copy")
    answers("Cy", "met", "I nod.\n/letter Flo\nWe are at Regina.")
    assert "I nod." in game.read("Referee", "copy", 2)
    answers("Referee", "copy", "The bar fills.\n/time 2 hours", 2)
    assert all(game.read(name, "reply").startswith("The bar fills.") for name in ("Ana", "Cy"))
    assert "I nod." not in game.read("Ana", "reply")

    game.open_turn("Cy")
    page.get_by_label("Time on the way").fill("1 week")
    game.press("Pass it on")
    expect(page.get_by_text("offers the letter once it can have arrived")).to_be_visible()
    game.open_turn("Flo")
    page.get_by_label("The story").fill("The mail boat is in.")
    page.get_by_label("Time that passed").fill("2 weeks")
    expect(page.get_by_text("on 015-1107")).to_be_visible()
    page.get_by_label("Deliver Cy’s letter").check()
    game.press("Send")
    assert "A letter from Cy:\n\nWe are at Regina." in text_of(game.mail("Flo", "reply"))
    game.open("Held mail")
    expect(page.get_by_text("Nothing is held.")).to_be_visible()
