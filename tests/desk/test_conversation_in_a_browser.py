"""Quoting, sharing, and answering what came with a turn, in Chromium."""

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from mailturns.actions.scenes import join_scene
from mailturns.models import MeetRequest, Submission
from tests.desk.browsing import press
from tests.desk.test_conversation import ONE_MAIL
from tests.letters import html_of

AWKWARD = """\
I *really* try [[2D]] and [[[1D]]], my_friend, _now_.
/roll 3D for luck
# of guards?
- not a list
1. nor this
> Your words
See [here](http://evil.example) or <http://evil.example> or <a@evil.example> &amp; <b>so</b>.
a | b
--|--
```
C:\\ship\\*.txt costs 2*3"""


def select(page, words):
    script = """(all, words) => {
        const at = all.firstChild.data.indexOf(words);
        getSelection().setBaseAndExtent(all.firstChild, at, all.firstChild, at + words.length);
    }"""
    page.locator(".words", has_text=words).evaluate(script, words)


def test_quoted_words_stay_text_and_an_answer_to_them_is_read_rightly(table, desk):
    ana = table.ana
    ana.writes("I wait.")
    Submission.objects.update(text=AWKWARD)
    page = desk.open(table.referee.url("reply", ana.pk))
    page.keyboard.type("Before.")
    page.get_by_role("button", name="Quote", exact=True).click()
    page.keyboard.type("After.")
    press(page, "Send")

    [mail] = ana.mails("reply")
    quote = BeautifulSoup(html_of(mail), "html.parser").blockquote
    assert quote.get_text().strip() == AWKWARD and {tag.name for tag in quote.find_all()} == {"p", "br"}
    quoted = "".join(f"> {line}\n" for line in AWKWARD.splitlines())
    assert ana.last.startswith(f"Before.\n\n{quoted}\nAfter.")

    ana.replies_to(mail, "I run.")
    ana.replies_to(mail, "> > /roll 3D for luck\n> > I try [[2D]]\n> After.\n\nI hide.", quoting=False)
    first, second = (one.text for one in ana.turn.submissions())
    assert first == "I run." and second.endswith("I hide.") and not ana.rolls


def test_a_line_is_shared_with_the_scene_or_with_one_and_nothing_else_is(table, desk):
    ana, cy = table.ana, table.seat("Cy")
    table.meet(ana, cy)
    join_scene(ana.character, cy.character, by=table.referee.person)
    ana.writes("I palm the key. Good evening, Cy. Meet me later. I am lying.")
    page = desk.open(table.referee.url("reply", ana.pk))
    select(page, "Good evening, Cy.")
    page.get_by_role("button", name="Share with everyone").click()
    page.get_by_role("button", name="Quote…").focus()
    for key in ("ArrowLeft", "ArrowLeft", "Enter", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_label("An aside for Cy alone")).to_have_value("> **Ana:** Meet me later.\n\n")
    press(page, "Send")
    assert "> Ana: Good evening, Cy." in ana.last and "Meet me later" not in ana.last
    assert "> Ana: Good evening, Cy.\n\nFor Cy alone:\n\n> Ana: Meet me later." in cy.last
    assert "palm" not in cy.last and "lying" not in cy.last


def test_all_is_answered_and_older_turns_come_without_leaving_the_draft(table, desk):
    ana = table.ana
    for number in range(4):
        table.referee.sends(ana, f"Answer {number}.")
    ana.writes(ONE_MAIL)
    page = desk.open(table.referee.url("reply", ana.pk))
    page.evaluate("window.isSamePage = true")
    page.keyboard.type("The door ")
    page.get_by_role("link", name="Older turns").click()
    expect(page.locator(".earlier").first).to_contain_text("Answer 0.")

    def click(name):
        page.get_by_role("button", name=name, exact=True).click()

    click("Dismiss")
    click("Undo")
    page.get_by_label("Your answer to Ana’s player").fill("It pours.")
    page.get_by_label("Time on the way").fill("soonish")
    click("Pass it on")
    expect(page.locator(".matter .error")).to_contain_text("soonish")
    click("Turn it down")
    click("No, go back")
    expect(page.get_by_text("Nothing was changed.")).to_be_visible()
    click("Turn it down")
    page.locator("#ask-first .primary").click()
    expect(page.get_by_text("is told that there is no meeting")).to_be_visible()
    page.get_by_label("Time on the way").fill("2 days")
    click("Pass it on")
    expect(page.get_by_text("Bo’s reply page offers the letter")).to_be_visible()
    click("Send the answer")
    expect(page.get_by_text("No game time has passed.")).to_be_visible()

    page.get_by_label("The story").focus()
    page.keyboard.type("opens.")
    assert page.evaluate("window.isSamePage")
    press(page, "Send")
    assert ana.last.startswith("The door opens.") and len(ana.mails("answer")) == 1
    assert MeetRequest.objects.get().settled_at and table.campaign.letters.get().transit == 2 * 24 * 3600
