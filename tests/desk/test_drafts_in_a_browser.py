"""What the reply page's scripts promise: saved means saved, and a leaving reply's notice tells the truth."""

import json

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from mailturns import tasks
from mailturns.models import Draft
from tests.desk.browsing import press


@pytest.fixture
def url(table):
    return table.referee.url("reply", table.ana.pk)


def write(tab, prose, then="Saved"):
    tab.get_by_label("The story").fill(prose)
    expect(tab.locator("#saved")).to_contain_text(then)


def prose_of_drafts():
    return sorted(Draft.objects.values_list("prose", flat=True))


def test_discard_in_a_second_tab_takes_its_junk_and_can_be_undone(table, desk, url):
    first = desk.open(url)
    expect(first.locator("#discard")).to_be_hidden()
    write(first, "Start.")
    expect(first.locator("#discard")).to_be_visible()
    second = desk.new_tab(url)
    write(first, "Improved.")
    second.get_by_label("The story").fill("Junk.")
    press(second, "Discard")
    expect(second.get_by_label("The story")).to_have_value("Improved.")
    assert prose_of_drafts() == ["Improved."]
    press(second, "Undo")
    expect(second.get_by_label("The story")).to_have_value("Junk.")
    assert prose_of_drafts() == ["Improved.", "Junk."]


def test_words_for_a_character_who_has_been_deleted_are_shown_where_their_page_was(table, desk):
    cy = table.seat("Cy")
    reply = desk.open(table.referee.url("reply", cy.pk))
    renaming = desk.new_tab(table.referee.url("character", cy.pk))
    with desk.database:
        table.referee.posts("character", cy.pk, do="delete")
    write(reply, "A long opening.", then="Kept in this browser only: this character has been deleted")
    reply.reload()
    expect(reply.locator(".kept")).to_contain_text("A long opening.")
    renaming.locator("summary", has_text="Rename").click()
    renaming.get_by_label("Character’s name").fill("Cyrus")
    press(renaming, "Rename")
    expect(renaming.locator(".kept")).to_contain_text("Cyrus")


def test_send_straight_after_typing_stops_if_the_draft_has_changed_elsewhere(table, desk, url):
    table.referee.sends(table.ana, "Start.", do="save")
    page = desk.open(url)
    table.referee.sends(table.ana, "A colleague's.", do="save")
    # In one step, so that the pause before an autosave cannot end in between.
    page.get_by_label("The story").evaluate(
        """field => {
          field.value = 'Mine.';
          field.dispatchEvent(new Event('input', {bubbles: true}));
          document.getElementById('send').click();
        }"""
    )
    expect(page.get_by_text("Other drafts of this turn")).to_be_visible()
    expect(page.get_by_text("Both versions are kept")).to_be_visible()
    assert (table.ana.mails("reply"), prose_of_drafts()) == ([], ["A colleague's.", "Mine."])


def test_an_edit_after_show_what_would_move_is_shown_and_then_made(table, desk):
    table.referee.sends(table.ana, time="1 day")
    page = desk.open(table.referee.url("span", table.ana.span.pk))
    page.get_by_label("Time that passed").fill("2 days")
    page.locator("#amend-message").fill("Sorry.")
    press(page, "Show what would move")
    press(page, "No, go back")
    page.get_by_label("Time that passed").fill("3 days")
    press(page, "Show what would move")
    expect(page.locator("#ask-first")).to_contain_text("would be Regina on 004-1107")
    assert table.ana.now[0] == "002-1107"
    press(page, "Amend it")
    assert table.ana.now[0] == "004-1107" and "Sorry." in table.ana.last
    expect(page.locator(".kept")).to_have_count(0)


def test_a_chosen_file_is_saved_when_the_page_says_so(table, desk, url):
    page = desk.open(url)
    page.get_by_text("Attach a map").click()
    for name in ("map.txt", "plan.txt"):
        file = {"name": name, "mimeType": "text/plain", "buffer": name.encode()}
        page.get_by_label("Files to attach").set_input_files(file)
        expect(page.get_by_label(name)).to_be_checked()
    write(page, "Look.")
    page.reload()
    press(page, "Send")
    assert [file.get_filename() for file in table.ana.inbox[-1].iter_attachments()] == ["map.txt", "plan.txt"]


def test_a_file_past_the_limit_is_not_called_saved_and_stops_the_send(table, desk, url, monkeypatch):
    for module in ("desk.replying.page", "desk.replying.form"):
        monkeypatch.setattr(f"{module}.MOST_OUTGOING_BYTES", 1)
    page = desk.open(url)
    page.locator("[name=upload]").set_input_files(
        {"name": "map.txt", "mimeType": "text/plain", "buffer": b"xx"}
    )
    write(page, "Look.", then="Not attached: map.txt is past the limit")
    press(page, "Send")
    assert (table.ana.mails("reply"), prose_of_drafts()) == ([], ["Look."])


@pytest.mark.parametrize("are_closed", [True, False])
def test_two_offline_tabs_keep_both_texts(table, desk, url, are_closed):
    table.referee.sends(table.ana, "Start.", do="save")
    tabs = {"First.": desk.new_tab(url), "Second.": desk.new_tab(url)}
    desk.context.set_offline(True)
    for prose, tab in tabs.items():
        write(tab, prose, then="Kept in this browser only")
        if are_closed:
            tab.close()
    desk.context.set_offline(False)
    if are_closed:
        expect(desk.open(url).get_by_text("had not reached Xboat")).to_be_visible()
    else:
        for tab in tabs.values():
            expect(tab.locator("#saved")).not_to_contain_text("this browser only")
    assert prose_of_drafts() == ["First.", "Second."]


def test_words_that_the_first_release_left_in_the_browser_become_a_draft(desk, url):
    old = json.dumps({"base": "0123456789abcdef 0", "values": {"prose": "From before."}})
    desk.open(url).evaluate(
        "([name, old]) => localStorage.setItem(name, old)", [f"xboat:{desk.url}{url}", old]
    )
    expect(desk.open(url).get_by_label("The story")).to_have_value("From before.")


def test_unticked_upkeep_outlasts_a_change_of_the_time(table, desk, url):
    table.referee.changes(table.ana, "credits +9000", "ship Tern = 100 tons, flat, expenses 1000")
    page = desk.open(url)
    upkeep = page.get_by_label("Charge Ana’s upkeep")
    page.get_by_label("Time that passed").fill("5 weeks")
    upkeep.uncheck()
    page.get_by_label("Time that passed").fill("5 days")
    expect(upkeep).to_have_count(0)
    page.get_by_label("Time that passed").fill("9 weeks")
    expect(upkeep).not_to_be_checked()
    expect(page.locator("#saved")).to_have_text("Saved")
    desk.open(url)
    expect(upkeep).not_to_be_checked()


def test_a_preview_is_marked_once_the_draft_is_edited(desk, url):
    page = desk.open(url)
    page.get_by_label("The story").fill("Rain.")
    press(page, "Preview")
    expect(page.locator("#preview-stale")).to_be_hidden()
    page.get_by_label("The story").fill("Snow.")
    press(page, "Refresh it")
    expect(page.frame_locator("iframe").get_by_text("Snow.")).to_be_visible()
    expect(page.locator("#preview-stale")).to_be_hidden()


@pytest.mark.parametrize(("crosses", "said"), [(False, "was sent."), (True, "was stopped, and not sent.")])
def test_each_page_counts_down_and_then_says_what_became_of_the_reply(
    table, desk, url, settings, crosses, said
):
    settings.XBOAT_SEND_DELAY = 600
    table.referee.sends(table.ana)
    paths = [url, table.referee.url("queue"), table.referee.url("reply", table.bo.pk)]
    tabs = [desk.new_tab(path) for path in paths]
    for tab in tabs:
        expect(tab.locator("[data-countdown]")).to_contain_text("leaves in 5")
    shown = tabs[0].locator("[data-countdown]").text_content()
    expect(tabs[0].locator("[data-countdown]")).not_to_have_text(shown)
    with desk.database:
        if crosses:
            table.ana.writes("No, wait!")
        Draft.objects.update(send_at=timezone.now())
        tasks.sweep()
    for tab in tabs:
        expect(tab.get_by_text(f"Your reply to Ana {said}")).to_be_visible(timeout=15_000)
        expect(tab.get_by_role("button", name="Take it back")).to_have_count(0)
