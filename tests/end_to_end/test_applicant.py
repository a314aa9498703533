import re
from email.message import EmailMessage

from playwright.sync_api import expect

from tests.letters import reply_to


def test_an_applicant_goes_from_a_first_mail_to_a_turn_with_a_roll_and_a_wound(game):
    page = game.page
    page.get_by_role("link", name="apply", exact=True).click()
    page.get_by_label("Take applications").check()
    game.press("Save")
    first = EmailMessage()
    first["From"], first["To"] = "cy@example.org", page.get_by_text("+join-").inner_text()
    first.set_content("I would like a marine.\n/name Cy\n/at Regina\n/generate 2 career=Marines terms=1")
    game.site.mail(first)
    game.site.mail(reply_to(game.mail("Cy", "application"), "/pick 2"))
    assert "You pick character 2." in game.read("Cy", "application", 2)

    game.open("Queue")
    page.get_by_role("link", name="Cy applies to join").click()
    page.get_by_label("Bonus skills").fill("skill Carousing +1")
    game.press("Approve and mail the welcome")
    assert "1 level of Carousing" in game.read("Cy", "welcome")

    rolled = re.search(
        r"climb the fence: 2D \(\d, \d\) = \d+", game.writes("Cy", "/roll 2D climb the fence")
    )[0]
    game.open_turn("Cy")
    expect(page.locator(".rolled")).to_contain_text(rolled)
    page.get_by_label("The story").fill("The top rail is loose.")
    page.keyboard.type("\n/task\n")
    page.locator("#arg-difficulty").fill("difficult")
    expect(page.locator("#odds")).to_have_text("Chance of success: 1 in 6 (16.7%).")
    game.work_out("fall", metres="3")
    expect(page.get_by_label("Changes to Cy’s sheet")).to_have_value(re.compile("^life -3"))
    game.press("Send")
    reply = game.read("Cy", "reply")
    life, most = map(int, re.search(r"Health: (\d+) of (\d+) life points", reply).groups())
    assert reply.startswith("The top rail is loose.") and life == most - 3
    assert rolled in game.writes("Cy", "/rolls")
