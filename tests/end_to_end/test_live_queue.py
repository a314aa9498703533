"""The open queue follows the server, in Chromium."""

from playwright.sync_api import expect

PATIENCE = 20_000


def test_the_queue_keeps_its_focus_and_owns_up_to_mail_that_has_not_left(game):
    page = game.page
    for name in ("Ana", "Bo"):
        game.seat(name)
        page.wait_for_url("**/c/marches/")
    game.writes("Ana", "I knock.")
    page.reload()  # the queue, which is loaded with its script once this returns
    page.keyboard.press("j")
    expect(page.locator("#mine").get_by_role("link", name="Ana")).to_be_focused()
    game.writes("Bo", "I wait.")
    expect(page.locator("#mine a")).to_have_text(["Ana", "Bo"], timeout=PATIENCE)
    expect(page.locator("#mine").get_by_role("link", name="Ana")).to_be_focused()

    # The reply is sent from another tab, so this one learns of it only by following.
    game.post.trouble = lambda recipient: "451 Try later"
    other = page.context.new_page()
    other.goto(page.url)
    other.locator("#mine").get_by_role("link", name="Ana").click()
    other.get_by_label("The story").fill("Nobody answers.")
    other.get_by_role("button", name="Send", exact=True).click()
    other.wait_for_url("**/c/marches/")  # not just any navigation, since an autosave changes the address too
    other.close()
    expect(page.get_by_text("1 mail has not left.")).to_be_visible(timeout=PATIENCE)
    expect(page.locator("#theirs")).to_contain_text("Your reply has not reached Ana’s player.")
    expect(page.locator("#theirs").get_by_role("link", name="Ana")).to_be_focused()

    game.post.trouble = lambda recipient: None
    game.press("Send now")
    game.mail("Ana", "reply")
    expect(page.get_by_text("has not left.")).to_have_count(0, timeout=PATIENCE)
