"""A week at the desk, in Chromium, with players who use real SMTP."""

from playwright.sync_api import expect

PLAYERS = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo")


def test_six_players_play_a_week(game):
    page = game.page
    for name in PLAYERS:
        game.seat(name, at="Efate" if name == "Flo" else "Regina")

    # Monday: three turns are answered in a row with no mouse, and a fourth player goes away.
    for name in PLAYERS[:3]:
        game.writes(name, f"{name} steps off the shuttle.")
    assert "marked as away" in game.writes("Ed", "/away until Friday")
    game.open("Queue")
    expect(page.locator("#theirs li", has_text="Ed")).to_contain_text("Away")
    page.keyboard.press("n")
    for name in PLAYERS[:3]:
        expect(page.get_by_text(f"{name} steps off the shuttle.")).to_be_visible()
        expect(page.get_by_label("The story")).to_be_focused()
        for text, key in (("Rain.", "Tab"), ("1 day", "Tab"), ("Regina, the downport", "Control+Enter")):
            page.keyboard.insert_text(text)
            page.keyboard.press(key)
        assert "002-1107" in game.read(name, "reply")
    expect(page.get_by_text("No turn awaits you")).to_be_visible()

    # Tuesday: one mail crosses with a reply, and another comes from a new address.
    assert "crossed with the referee's reply" in game.writes("Ana", "Wait, I turn back.")
    game.writes("Di", "From my work address: I hide.", sender="di@work.example")
    game.post.wait_for("referee@example.org", "notice")
    game.open("Held mail")
    game.press("Accept, and remember the address")
    assert "I hide." in game.read("Di", "receipt")
    game.open_turn("Ana")
    expect(page.get_by_text("It crossed with your reply to turn 1.")).to_be_visible()

    # Wednesday: a submission arrives while the referee writes, who then declares an absence.
    page.get_by_label("The story").fill("The shuttle has gone.")
    game.writes("Ana", "And I shout.", answering="reply")
    game.press("Send")
    expect(page.get_by_text("Not sent yet")).to_be_visible()
    expect(page.get_by_text("And I shout.")).to_be_visible()
    game.press("Send")
    assert "The shuttle has gone." in game.read("Ana", "reply", 2)
    game.open("Settings")
    page.get_by_label("Away until").fill("2999-01-01")
    page.get_by_label("A word for the players").fill("Moving house")
    game.press("Save my absence")

    # Thursday: two meet and go on together.
    game.open("Meetings")
    page.get_by_role("link", name="Bo and Cy").click()
    game.press("Offer the meeting")
    game.writes("Bo", "/accept", answering="offer")
    game.writes("Cy", "/accept", answering="offer")
    assert "Cy" in game.read("Bo", "met")

    # Friday: a letter, which arrives only after a week of its reader's time.
    receipt = game.writes("Flo", "I post it.\n/letter Di\nCome to Efate.")
    assert "Moving house" in receipt and "Welcome back" in game.writes("Ed", "/back")
    game.open_turn("Flo")
    page.get_by_label("Time on the way").fill("1 week")
    game.press("Pass it on")
    expect(page.get_by_text("offers the letter once it can have arrived")).to_be_visible()
    game.open_turn("Di")
    page.get_by_label("The story").fill("You lie low.")
    page.get_by_label("Time that passed").fill("2 weeks")
    expect(page.get_by_text("on 015-1107")).to_be_visible()
    page.get_by_label("Deliver Flo’s letter").check()
    game.press("Send")
    assert "A letter from Flo:\n\nCome to Efate." in game.read("Di", "reply")

    # Sunday: a correction.
    game.open_turn("Di")
    page.get_by_role("link", name="amend or take back").click()
    page.get_by_label("Time that passed").fill("3 weeks")
    game.press("Show what would move")
    game.press("Amend it")
    assert "022-1107" in game.read("Di", "correction")
    assert [len(game.post.mails(f"{name.lower()}@example.org", "reply")) for name in PLAYERS] == [
        2,
        1,
        1,
        1,
        0,
        0,
    ]


def test_a_draft_outlives_a_closed_tab_and_an_expired_sign_in(game):
    page = game.page
    game.seat("Ana")
    game.open_turn("Ana")
    url, cookies = page.url, page.context.cookies()
    page.get_by_label("The story").fill("Saved words. ")
    expect(page.locator("#saved")).to_have_text("Saved")

    page.context.clear_cookies(name=next(one["name"] for one in cookies if "session" in one["name"]))
    page.get_by_label("The story").fill("Saved words. What do you do?")
    expect(page.locator("#saved")).to_contain_text("Kept in this browser only")
    page.goto("about:blank")
    page.context.add_cookies(cookies)
    page.goto(url)
    expect(page.get_by_label("The story")).to_have_value("Saved words. What do you do?")
    expect(page.get_by_text("had not reached Xboat")).to_be_visible()
    game.press("Send")
    assert "Saved words. What do you do?" in game.read("Ana", "reply")
