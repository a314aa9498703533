"""A draft under two tabs, two referees and a turn that moves: no text is lost, and none leaves unseen."""

from unittest.mock import ANY
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from desk.form_keys import FORM_KEY
from desk.replying import page as reply_page
from desk.views import reply_buttons
from mailturns import tasks
from mailturns.actions.corrections import amend, withdraw
from mailturns.actions.scenes import join_scene
from mailturns.jobs import triggers
from mailturns.models import Draft, OutgoingMail, Reply
from tests.copies import played_once
from tests.table import form_fields, soup, words
from traveller.calendar import WEEK


def drafts():
    """The prose of the live drafts, and of the discarded."""
    stored = Draft.with_discarded.all()
    return [one.prose for one in stored if not one.discarded_at], [
        one.prose for one in stored if one.discarded_at
    ]


@pytest.fixture
@played_once
def tab(table):
    """The form of a page that shows a saved draft."""
    table.referee.sends(table.ana, "Start.", do="save")
    return table.referee.reply_form(table.ana)


def autosave(table, form, **fields):
    return table.referee.submits(table.ana, form, do="autosave", **fields).json()


@pytest.mark.parametrize("shown", ["Start.", "Junk."])
def test_a_stale_discard_takes_the_version_shown_and_leaves_the_newer(table, tab, shown):
    autosave(table, tab, prose="Improved.")
    for _ in range(2):  # two tabs that show the same
        page = table.referee.submits(table.ana, tab | {FORM_KEY: uuid4()}, prose=shown, do="discard")
        assert drafts() == (["Improved."], [shown])
        assert (
            "That version is kept" in words(page)
            and soup(page).select_one("#prose").text.strip() == "Improved."
        )


def test_discard_after_the_junk_was_saved_beside_the_good_version(table, tab):
    autosave(table, tab, prose="Improved.")
    saved = autosave(table, tab, prose="Junk.")
    table.referee.submits(
        table.ana, tab, prose="Junk.", key=saved["key"], version=saved["version"], do="discard"
    )
    assert drafts() == (["Improved."], ["Junk."])


@pytest.mark.parametrize("delay", [0, 30])
def test_discard_after_another_tab_has_sent_the_reply_says_so_and_keeps_new_words(
    table, tab, settings, delay
):
    settings.XBOAT_SEND_DELAY = delay
    table.referee.submits(table.ana, tab)
    assert "it was not discarded" in words(table.referee.submits(table.ana, tab, do="discard"))
    page = words(table.referee.submits(table.ana, tab, prose="Second thoughts.", do="discard"))
    assert "Another version of this reply has been sent" in page and "is discarded" not in page
    Draft.objects.exclude(send_at=None).update(send_at=timezone.now())
    tasks.sweep()
    assert drafts() == (["Second thoughts."], []) and Reply.objects.get().prose == "Start."


def test_a_stale_discard_leaves_a_rules_result_that_another_tab_put_in(table, tab):
    table.referee.works_out(table.ana, "roll", dice="2D")
    table.referee.submits(table.ana, tab, do="discard")
    (kept,), discarded = drafts()
    assert "The result is" in kept and discarded == ["Start."]


def test_the_card_of_another_draft_discards_only_the_version_that_it_shows(table, tab):
    referee, ana = table.referee, table.ana
    autosave(table, tab, prose="Mine.", key="")
    card = soup(referee.opens("reply", ana.pk)).select_one(f"form[action*='{tab['key'][0]}']")
    autosave(table, tab, prose="A co-referee's newer text.")
    page = referee.browser.post(card["action"], {**form_fields(card), "do": "discard"}, follow=True)
    assert "changed since you saw it" in words(page) and drafts()[1] == []


def test_a_discard_is_undone_with_all_that_the_draft_held(table):
    referee, ana = table.referee, table.ana
    referee.sends(ana, "Whole.", "2 days", "Yori", do="save", upload=SimpleUploadedFile("map.txt", b"x"))
    before = referee.reply_form(ana)
    page = referee.submits(ana, before, do="discard")
    assert referee.reply_form(ana)["prose"] == "" and not soup(referee.opens("queue")).find(string="Draft")
    referee.browser.post(soup(page).select_one("#discarded form")["action"], {"do": "restore"})
    assert referee.reply_form(ana) == before | {"csrfmiddlewaretoken": ANY, FORM_KEY: ANY}


def test_a_draft_discarded_in_another_tab_is_kept_and_not_sent(table, tab):
    table.referee.submits(table.ana, tab, do="discard")
    assert "was discarded elsewhere" in words(table.referee.submits(table.ana, tab, prose="More."))
    assert drafts() == (["More."], ["Start."]) and not Reply.objects.exists()


def test_a_discarded_draft_follows_its_turn_into_a_scene_and_goes_when_that_is_answered(table, tab):
    table.referee.submits(table.ana, tab, do="discard")
    cy = table.seat("Cy")
    table.meet(cy, table.ana)
    join_scene(cy.character, table.ana.character, by=table.referee.person)
    assert Draft.with_discarded.get(turn=cy.turn).written_for == "Ana"
    table.referee.sends(cy)
    assert drafts() == ([], [])


def test_an_autosave_keeps_its_file_and_the_reply_leaves_with_it(table, tab):
    saved = autosave(table, tab, upload=SimpleUploadedFile("map.txt", b"x"))
    assert "map.txt" in saved["files"] and not saved["warning"]
    table.referee.submits(table.ana, table.referee.reply_form(table.ana))
    assert [file.get_filename() for file in table.ana.inbox[-1].iter_attachments()] == ["map.txt"]


def test_an_autosave_says_that_a_file_is_too_large(table, tab, monkeypatch):
    monkeypatch.setattr("desk.replying.form.MOST_OUTGOING_BYTES", 1)
    saved = autosave(table, tab, prose="More.", upload=SimpleUploadedFile("map.txt", b"xx"))
    assert "Not attached: map.txt is past the limit" in saved["warning"] and drafts()[0] == ["More."]


def test_the_preview_lists_the_attachments(table):
    table.referee.sends(table.ana, do="preview", upload=SimpleUploadedFile("<b>map.txt", b"xyz"))
    shown = table.referee.opens("preview", Draft.objects.get().key, table.ana.pk)
    assert "Attached <b>map.txt (3 bytes)" in words(shown)


def test_unticked_upkeep_stays_unticked_on_reopening_and_while_none_is_due(table):
    referee, ana = table.referee, table.ana
    referee.changes(ana, "credits +900000", "ship Tern = 100 tons, flat, expenses 1000")
    referee.sends(ana, time="5 weeks", do="save")
    assert referee.reply_form(ana)["charge"] == [str(ana.pk)]
    for time in ("5 weeks", "5 days", "9 weeks"):
        autosave(table, referee.reply_form(ana), time=time, charge=[])
    form = referee.reply_form(ana)
    assert form["due"] == [str(ana.pk)] and "charge" not in form
    autosave(table, form, charge=ana.pk)
    assert referee.reply_form(ana)["charge"] == [str(ana.pk)]


@pytest.mark.parametrize("correct", [withdraw, lambda span, by: amend(span, length=WEEK, by=by)])
@pytest.mark.parametrize("is_leaving", [False, True])
def test_no_reply_leaves_unseen_after_the_one_before_is_corrected(table, settings, correct, is_leaving):
    referee, ana = table.referee, table.ana
    referee.sends(ana, "First.", "1 day")
    form = referee.reply_form(ana) | {"prose": "Second."}
    if is_leaving:
        settings.XBOAT_SEND_DELAY = 600
        referee.submits(ana, form)
    correct(ana.span, by=referee.person)
    if is_leaving:
        Draft.objects.exclude(send_at=None).update(send_at=timezone.now())
        tasks.sweep()
        page = referee.opens("reply", ana.pk)
    else:
        page = referee.submits(ana, form)
    assert "amended or withdrawn" in words(page)
    assert len(ana.mails("reply")) == 1 and "Second." in drafts()[0]


def test_an_amendment_leaves_the_referee_a_copy_that_can_be_answered(table):
    table.referee.sends(table.ana, "First.", "1 day")
    table.ana.writes("I go on.")
    amend(table.ana.span, length=WEEK, by=table.referee.person)
    table.referee.answers("Second.")
    assert len(table.ana.mails("reply")) == 2


def test_a_result_that_another_tab_put_in_neither_leaves_unseen_nor_is_overwritten(table, tab):
    table.referee.works_out(table.ana, "roll", dice="2D")
    assert "version" not in autosave(table, tab)
    assert "Not sent yet" in words(table.referee.submits(table.ana, tab)) and not Reply.objects.exists()


@pytest.mark.parametrize("action", ["send", "next", "preview", "save", "rule", "autosave"])
def test_a_meeting_may_make_a_scene_just_after_the_draft_is_saved(table, monkeypatch, action):
    cy, save = table.seat("Cy"), reply_buttons.save_draft

    def save_and_meet(*arguments, **options):
        draft = save(*arguments, **options)
        table.meet(cy, table.ana)
        join_scene(cy.character, table.ana.character, by=table.referee.person)
        return draft

    monkeypatch.setattr(reply_buttons, "save_draft", save_and_meet)
    table.referee.sends(table.ana, "For Ana alone.", do=action, rule="roll", **{"arg-dice": "2D"})
    assert Draft.objects.get(turn=cy.turn).prose == "For Ana alone." and not Reply.objects.exists()


@pytest.mark.parametrize(
    ("event", "said", "is_final"),
    [
        ("nothing", "", False),
        ("time", "Your reply to Ana was sent.", True),
        ("mail", "Your reply to Ana was stopped, and not sent. The turn has changed", True),
        ("take-back", "Your reply to Ana was taken back", True),
        ("no relay", "Your reply to Ana is in the story, but its mail has not left.", False),
    ],
)
def test_a_page_can_ask_what_became_of_a_reply_that_was_leaving(table, settings, event, said, is_final):
    settings.XBOAT_SEND_DELAY = 600
    table.referee.sends(table.ana)
    key = Draft.objects.get().key
    if event == "mail":
        table.ana.writes("No, wait!")
    if event == "take-back":
        table.referee.posts("draft", key, do="take-back")
    elif event != "nothing":
        Draft.objects.update(send_at=timezone.now())
        with triggers.paused():
            tasks.publish_draft(Draft.objects.get().pk)
        if event == "no relay":
            OutgoingMail.objects.filter(kind="reply").update(error="Connection refused")
        else:
            tasks.sweep()
    report = table.referee.opens("draft", key).json()
    assert report["words"].startswith(said) and bool(report["words"]) == bool(said)
    assert report["is_final"] == is_final


def test_a_meeting_may_make_a_scene_while_the_page_is_being_built(table, monkeypatch):
    cy, leaving = table.seat("Cy"), reply_page.on_its_way

    def meet_first(campaign):
        monkeypatch.setattr(reply_page, "on_its_way", leaving)
        table.meet(cy, table.ana)
        join_scene(cy.character, table.ana.character, by=table.referee.person)
        return leaving(campaign)

    monkeypatch.setattr(reply_page, "on_its_way", meet_first)
    assert soup(table.referee.opens("reply", table.ana.pk)).h1.text == "Ana & Cy"


def test_a_meeting_may_make_a_scene_while_the_outlook_or_the_odds_are_worked_out(table, monkeypatch):
    open_turn, others = reply_page._open_turn, []

    def find_and_then_meet(campaign, pk):
        turn = open_turn(campaign, pk)
        if others:
            table.meet(other := others.pop(), table.ana)
            join_scene(other.character, table.ana.character, by=table.referee.person)
        return turn

    monkeypatch.setattr(reply_page, "_open_turn", find_and_then_meet)
    others.append(table.seat("Cy"))
    assert "Cy" in words(table.referee.opens("outlook", table.ana.pk, time="1 day"))
    others.append(table.seat("Di"))
    assert "Chance of success" in table.referee.posts("odds", table.ana.pk, rule="task").json()["odds"]
    assert table.ana.turn.names == "Ana & Cy & Di"
