"""Rules run at the editor, with no page load."""

from playwright.sync_api import expect

from mailturns.models import Draft
from tests.desk.browsing import call_rules, open_rule, press


def write(table, desk, prose, caret):
    page = desk.open(table.referee.url("reply", table.ana.pk))
    page.evaluate("window.isSamePage = true")
    story = page.locator("#prose")
    story.fill(prose)
    story.evaluate("(field, at) => field.setSelectionRange(at, at)", caret)
    return page, story


def test_a_line_puts_its_result_at_the_caret_and_can_be_undone(table, desk):
    complaints = []
    desk.page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    page, story = write(table, desk, "Before.\n\nAfter.", len("Before.\n"))
    assert call_rules(page, "runLine", "/task pick the lock skill=Mechanical")
    told = table.ana.character.workings.get().summary or table.ana.character.workings.get().players_account
    expect(story).to_have_value(f"Before.\n\n{told}\n\nAfter.")
    expect(story).to_be_focused()
    expect(page.locator("#results")).to_contain_text("Worked out in this turn")
    page.keyboard.press("Control+z")
    expect(story).to_have_value("Before.\n\nAfter.")
    page.keyboard.press("Control+Shift+z")
    assert page.evaluate("window.isSamePage") and not complaints
    press(page, "Save draft")
    assert Draft.objects.get().prose == f"Before.\n\n{told}\n\nAfter."


def test_a_refusal_is_shown_at_the_editor_with_what_was_typed(table, desk):
    page, story = write(table, desk, "Rain.", 2)
    assert not call_rules(page, "runLine", "/tsak climb")
    expect(page.locator("#refusal")).to_contain_text("Did you mean /task?")
    expect(page.get_by_label("The line")).to_be_focused()
    page.get_by_label("The line").fill("/fall metres=high")
    page.keyboard.press("Enter")
    expect(page.locator("#arg-metres")).to_have_value("high")
    expect(page.locator("#arg-metres")).to_be_focused()
    expect(page.locator("#refusal")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(story).to_be_focused()
    assert story.evaluate("field => field.selectionStart") == 2
    open_rule(page, "fall")
    expect(page.locator("#arg-metres")).to_have_value("high")
    assert not table.ana.character.workings.exists()
