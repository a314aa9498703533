"""Rules run at the editor, with no page load."""

from playwright.sync_api import expect

from mailturns.actions.scenes import join_scene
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
    expect(page.get_by_label("The line", exact=True)).to_be_focused()
    page.get_by_label("The line", exact=True).fill("/fall metres=high")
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


def test_words_typed_while_a_rule_is_out_are_kept_and_a_second_enter_rolls_nothing(table, desk):
    page, story = write(table, desk, "One.\n\nTwo.", len("One.\n"))
    open_rule(page, "walk", km="10", to="the ridge")
    held = []
    page.route("**/rule/", lambda route: held.append(route))
    with page.expect_request("**/rule/"):
        page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    story.press("Control+End")
    page.keyboard.type(" More")
    held[0].continue_()
    expect(page.locator("#time")).to_have_value("2 hours")
    page.keyboard.type(" words.")
    prose = f"One.\n\n{table.ana.character.workings.get().summary}\n\nTwo. More words."
    expect(story).to_have_value(prose)
    press(page, "Save draft")
    assert (len(held), Draft.objects.get().prose, Draft.objects.get().place) == (1, prose, "the ridge")


def test_a_line_whose_answer_is_lost_can_be_tried_again_and_is_rolled_once(table, desk):
    page, _ = write(table, desk, "Rain.", 5)
    page.route("**/rule/", lambda route: (route.fetch(), route.abort()), times=1)
    assert not call_rules(page, "runLine", "/roll 2D luck")
    page.get_by_role("button", name="Try again: /roll 2D luck").click()
    expect(page.locator("#latest")).to_be_visible()
    prose = f"Rain.\n\n{table.ana.character.workings.get().summary}"
    press(page, "Save draft")
    assert Draft.objects.get().prose == prose


def test_a_rule_in_a_second_tab_overwrites_nothing(table, desk):
    first, story = write(table, desk, "Start.", 6)
    expect(first.locator("#saved")).to_have_text("Saved")
    second = desk.new_tab(table.referee.url("reply", table.ana.pk))
    story.fill("Improved.")
    press(first, "Save draft")
    assert not call_rules(second, "runLine", "/roll 2D")
    expect(second.locator("#refusal")).to_contain_text("second draft")
    assert sorted(Draft.objects.values_list("prose", flat=True)) == ["Improved.", "Start."]


def test_foes_are_added_and_removed_as_rows_and_the_next_step_is_offered(table, desk):
    page, story = write(table, desk, "", 0)
    open_rule(page, "fight", foes="2 Thugs, club; Dog", rounds="1", range="long")
    rows = page.locator("#arg-foes .row")
    rows.last.get_by_role("button", name="Remove").click()
    page.get_by_role("button", name="Add a foe").click()
    rows.last.get_by_label("Name").fill("Guard")
    rows.last.get_by_label("Armour").fill("mesh")
    page.keyboard.press("Enter")
    page.locator("#latest").get_by_role("link", name="Next: A whole fight").click()
    expect(rows).to_have_count(3)
    expect(page.locator("#run")).to_be_focused()
    working = table.ana.character.workings.get()
    assert working.arguments["foes"] == "2 Thugs, weapon club; Guard, armour mesh"
    page.locator("#results details").evaluate("fold => fold.open = true")  # a long account is folded
    page.locator("#results").get_by_role("button", name="Take it out").click()
    expect(page.locator("#results")).to_contain_text("Put it in the draft again")
    assert not story.input_value().strip()


def test_a_look_up_waits_at_the_editor_until_it_is_inserted(table, desk):
    page, story = write(table, desk, "One.\n\nTwo.", len("One.\n"))
    assert call_rules(page, "runLine", "/tech-level 9")
    expect(story).to_have_value("One.\n\nTwo.")
    page.locator("#latest").get_by_role("button", name="Insert it in short").click()
    expect(story).to_have_value(f"One.\n\n{table.ana.character.workings.get().summary}\n\nTwo.")
    assert page.evaluate("window.isSamePage")


def test_a_next_step_asks_for_what_it_lacks_and_is_told_to_those_who_heard_the_first(table, desk):
    ana, referee = table.ana, table.referee
    referee.changes(ana, "system = fast", "credits +MCr1")
    referee.works_out(ana, "new-ship", design="Free Trader", name="Tern")
    referee.submits(ana, referee.reply_form(ana))
    table.meet(ana, cy := table.seat("Cy"))
    join_scene(ana.character, cy.character, by=referee.person)
    page, story = write(table, desk, "The market.", 11)
    assert call_rules(page, "runLine", "/buy-cargo", {"character": ana.pk})
    lines = page.locator(f"#changes-{ana.pk}")
    expect(page.locator(".changes-told")).to_contain_text("The dice showed")
    expect(lines).to_be_hidden()
    page.get_by_text("Next: Buy cargo").click()
    expect(page.locator("#arg-tons")).to_be_focused()
    expect(page.get_by_label("Tell the whole scene")).to_be_checked()
    page.keyboard.press("Enter")
    expect(page.locator("#refusal")).to_contain_text("Fill in “Tons”")
    page.keyboard.type("2\n")
    expect(page.locator(".changes-told")).to_contain_text("purchase of 2 tons")
    assert "buys 2 tons" in story.input_value() and lines.input_value().startswith("market Buying")
