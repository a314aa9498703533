"""No typed word is lost. The first test walks every text field of every page, in Chromium."""

from itertools import count

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaign.models import Note, Refereeship
from tests.desk.browsing import open_rule, press
from tests.table import soup

TEXT = "textarea, input:not([type]), input[type=text], input[type=email], input[type=url]"
FIELDS = f"form[method=post] :is({TEXT})"
# The draft's own fields are saved as they are typed, and test_drafts_in_a_browser.py follows them.
IS_DRAFT = "field => field.form.id == 'reply' && !field.closest('#rule-form')"
ALL_VALUES = "[...document.querySelectorAll('input, textarea')].map(field => field.value)"
IS_IN_A_CARD = "word => [...document.querySelectorAll('.matter [name]')].some(one => one.value == word)"
SUBMIT = """word => {
  const field = [...document.querySelectorAll('input, textarea')].find(one => one.value == word);
  field.form.noValidate = true;
  const find = selector => field.form.querySelector(selector);
  field.form.requestSubmit(find('#run') ?? find('button:not([type])'));
}"""


@pytest.fixture
def pages_with_text(table, every_url):
    """Each page that has a text field, with the person who may type in it. Signing in keeps nothing."""
    in_campaign, elsewhere = every_url
    table.referee.person.is_operator = True
    table.referee.person.save()
    urls = [reverse(name, args=["marches", *arguments]) for name, arguments in in_campaign.items()]
    urls += [reverse(name, args=arguments) for name, arguments in elsewhere.items() if "signin" not in name]
    urls.append(f"{table.referee.url('reply', table.bo.pk)}?rule=task")
    found = {}
    for url in urls:
        writer = table.ana if url.startswith("/story/") else table.referee
        answer = writer.browser.get(url)
        is_page = not answer.streaming and answer.content.startswith(b"<!DOCTYPE html>")
        if is_page and soup(answer).select(FIELDS):
            found[url] = writer.person
    return found


def type_everywhere(page, numbers):
    """Give each text field words of its own. Return them, by form."""
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    typed = {}
    for field in page.locator(FIELDS).all():
        if field.is_visible() and field.is_enabled() and not field.evaluate(IS_DRAFT):
            field.fill(words := f"zq{next(numbers)}x")
            typed.setdefault(field.evaluate("field => [...document.forms].indexOf(field.form)"), []).append(
                words
            )
    return list(typed.values())


def expect_in_fields(page, words):
    page.wait_for_function(f"words => words.every(one => {ALL_VALUES}.includes(one))", arg=words)


def is_left_without_a_form(page, words):
    """Whether the page only offers the words, as when its question was answered on another page."""
    offered = "[...document.querySelectorAll('.kept')].some(note => note.textContent.includes(words[0]))"
    page.wait_for_function(f"words => {ALL_VALUES}.includes(words[0]) || {offered}", arg=words)
    return words[0] not in page.evaluate(ALL_VALUES)


def is_shown(page, words):
    everything = page.evaluate(f"document.body.textContent + {ALL_VALUES}")
    return any(one in everything for one in words)


def submit_form_holding(page, words):
    """Press its button, past the browser's own checks. Return whether Xboat took the form."""
    expect_in_fields(page, words)
    if page.locator("#import").count():  # sent by script, and refused where it stands for want of a file
        page.evaluate(SUBMIT, words[0])
        page.locator("#import .notice.error, body:not(:has(#import)) main").first.wait_for()
        return False
    if page.evaluate(IS_IN_A_CARD, words[0]):  # sent by script, and answered in its card
        page.evaluate(SUBMIT, words[0])
        page.locator(".matter > .notice, body:not(:has(.matter)) main").first.wait_for()
        return page.locator(".matter > .notice.success").count() == 1
    with page.expect_navigation() as navigation:
        page.evaluate(SUBMIT, words[0])
    was_redirected = navigation.value.request.redirected_from is not None
    return was_redirected and "/signin/" not in page.url and not page.locator("main > .notice.error").count()


def test_every_text_field_keeps_its_words_for_their_writer_until_its_form_is_taken(
    table, pages_with_text, desk
):
    page, numbers, typed = desk.page, count(), {}
    colleague = table.outsider.person
    colleague.is_operator = True
    colleague.save()
    Refereeship.objects.create(campaign=table.campaign, person=colleague)

    for url, writer in pages_with_text.items():
        desk.sign_in(writer)
        typed[url] = type_everywhere(desk.open(url), numbers)
        words = [one for form in typed[url] for one in form]
        page.reload()
        expect_in_fields(page, words)
        press(page, "Sign out")  # another form's button, and one that every page has
        desk.sign_in(colleague)
        assert not is_shown(desk.open(url), words), url

    outcomes = []
    for url, writer in pages_with_text.items():
        desk.sign_in(writer)
        desk.open(url)
        for words in typed[url]:
            if is_left_without_a_form(page, words):
                continue
            desk.end_sign_in()
            assert not submit_form_holding(page, words)
            desk.sign_in(writer)
            outcomes.append(is_taken := submit_form_holding(desk.open(url), words))
            desk.open(url)
            kept = page.evaluate("JSON.stringify(localStorage)")
            assert [one in kept for one in words] == [not is_taken] * len(words), (url, words)
            if not is_taken:
                expect_in_fields(page, words)
    assert len(pages_with_text) > 20 and outcomes.count(True) > 10 and outcomes.count(False) > 10


def add_note(page, text):
    page.locator("#at-hand").get_by_text("Notes").click()
    page.get_by_text("Add a private note").click()
    page.get_by_label("A private note").fill(text)


def test_a_note_and_a_rule_outlast_the_drafts_buttons_and_go_when_their_own_are_pressed(table, desk):
    page = desk.open(table.referee.url("reply", table.ana.pk))
    add_note(page, "Half a thought")
    open_rule(page, "roll")
    page.locator("#arg-dice").fill("3D")
    page.get_by_label("In secret", exact=True).check()
    open_rule(page, "task")
    open_rule(page, "roll")
    page.get_by_label("The story").fill("Rain.")
    for button in ("Preview", "Save draft"):
        press(page, button)
        expect(page.get_by_label("A private note")).to_have_value("Half a thought")
        expect(page.locator("#arg-dice")).to_have_value("3D")
        expect(page.get_by_label("In secret", exact=True)).to_be_checked()
    page.get_by_role("button", name="Work it out").click()
    expect(page.locator("#latest")).to_be_visible()
    press(page, "Keep the note")
    expect(page.get_by_label("A private note")).to_have_value("")
    assert (Note.objects.get().text, table.ana.character.workings.get().secret) == ("Half a thought", True)
    assert page.evaluate("localStorage.length") == 0


def test_two_tabs_keep_their_own_words_in_one_form(table, desk):
    url = table.referee.url("reply", table.ana.pk)
    add_note(first := desk.open(url), "First tab")
    second = desk.new_tab(url)
    expect(second.locator(".kept")).to_contain_text("another tab")
    second.get_by_label("A private note").fill("Second tab")
    press(second, "Keep the note")
    first.reload()
    expect(first.get_by_label("A private note")).to_have_value("First tab")


def test_kept_words_do_not_cover_what_was_saved_since_and_outlive_their_form(table, desk):
    table.referee.posts("notes", do="note", text="Old.")
    page = desk.open(table.referee.url("note", Note.objects.get().pk))
    page.locator("textarea").fill("My edit.")
    Note.objects.update(text="A colleague's edit.")
    page.reload()
    expect(page.locator("textarea")).to_have_value("A colleague's edit.")
    page.get_by_role("button", name="Put them back").click()
    expect(page.locator("textarea")).to_have_value("My edit.")

    desk.open(table.referee.url("reply", table.ana.pk))
    page.get_by_text("Send a holding reply").click()
    page.get_by_label("The holding reply").fill("Next week.")
    table.referee.sends(table.ana, do="save")
    table.ana.turn.drafts.update(send_at="2999-01-01T00:00Z")
    page.reload()
    expect(page.locator(".kept")).to_contain_text("Next week.")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Forget these words").click()
    page.reload()
    expect(page.locator(".kept")).to_have_count(0)


def test_taken_words_are_cleared_even_if_an_error_page_comes_next(table, desk):
    page = desk.open(table.referee.url("reply", table.ana.pk))
    add_note(page, "Taken.")
    note = page.get_by_label("A private note")
    note.evaluate("field => field.form.elements.back.value = '/c/marches/nowhere/'")
    press(page, "Keep the note")
    expect(page.get_by_text("Nothing here")).to_be_visible()
    assert (Note.objects.count(), page.evaluate("localStorage.length")) == (1, 0)


def test_a_visitors_words_go_with_the_tab_and_a_password_is_never_kept(table, desk):
    table.referee.posts("joining", do="door", is_open="on")
    table.referee.person.is_operator = True
    table.referee.person.save()
    page = desk.open("/setup/")
    page.locator("#mailbox input[type=password]").fill("hunter2")
    page.locator(f"#mailbox :is({TEXT})").first.fill("game@example.org")
    kept = page.evaluate("JSON.stringify(localStorage)")
    assert "game@example.org" in kept and "hunter2" not in kept
    desk.end_sign_in()
    desk.open("/join/marches/").locator("textarea").fill("A marine.")
    page.reload()
    expect(page.locator("textarea")).to_have_value("A marine.")
    assert not is_shown(desk.new_tab("/join/marches/"), ["A marine."])
