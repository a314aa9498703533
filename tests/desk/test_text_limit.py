"""Typed text past the limit is refused with its reason, and is not lost."""

from urllib.parse import urlencode
from uuid import uuid4

import pytest
from django.urls import reverse

from mailturns.actions.corrections import amend, withdraw
from mailturns.actions.drafts import rewrite_draft
from mailturns.actions.messages import announce
from mailturns.actions.replies import send_draft
from mailturns.attachments import MOST_OUTGOING_BYTES, keep_file
from mailturns.models import Draft, Reply, Submission
from mailturns.text_limit import MOST_CHARACTERS
from mailturns.transports.web import submit
from mailturns.writing import Writing
from tests.table import soup, words
from traveller.errors import Refusal

FULL = "We walk.\n" * (MOST_CHARACTERS // 9 - 1) + "At the very end."
OVER = FULL + "!"
WHY = "250,001 characters, which is past the limit of 250,000"


def is_handed_back(response):
    return WHY in words(response) and OVER in [
        box.text.strip() for box in soup(response).select("textarea, .typed")
    ]


def test_a_long_reply_is_kept_as_a_draft_and_goes_once_it_is_shorter(table):
    assert is_handed_back(table.referee.sends(table.ana, OVER))
    assert Draft.objects.get().prose == OVER and not Reply.objects.exists()
    table.referee.sends(table.ana, FULL.replace("\n", "\r\n"))
    assert Reply.objects.get().prose == FULL and "At the very end." in table.ana.last


def test_autosave_keeps_a_long_reply_and_counts_its_asides(table):
    form = table.referee.reply_form(table.ana) | {"prose": FULL, f"aside-{table.ana.pk}": "!"}
    assert WHY in table.referee.submits(table.ana, form, do="autosave").json()["warning"]
    assert Writing.of(Draft.objects.get()).asides == {table.ana.pk: "!"}


def test_forms_hand_a_long_text_back(table):
    question = table.ana.character.questions.create(text="Why?")
    referee, sent = table.referee, len(table.ana.inbox)
    for page, arguments, action in [
        ("announce", [], "announce"),
        ("notes", [], "note"),
        ("question", [question.pk], "answer"),
        ("turn", [table.ana.pk], "enter"),
        ("turn", [table.ana.pk], "hold"),
    ]:
        fields = {"do": action, "text": OVER, "key": uuid4()}
        assert is_handed_back(referee.browser.post(referee.url(page, *arguments), fields)), action
    story = reverse("story", args=[table.ana.pk])
    assert is_handed_back(table.ana.browser.post(story, {"do": "turn", "text": OVER, "key": uuid4()}))
    assert not table.ana.submissions and not table.campaign.notes.exists() and len(table.ana.inbox) == sent
    table.ana.browser.post(story, {"do": "turn", "text": FULL.replace("\n", "\r\n"), "key": uuid4()})
    assert table.ana.submissions == [FULL]


def test_actions_refuse_a_long_text_whoever_calls_them(table):
    table.referee.sends(table.ana, time="1 day")
    table.referee.sends(table.ana, OVER, do="save")
    by = table.referee.person
    for act in (
        lambda: amend(table.ana.span, length=60, message=OVER, by=by),
        lambda: withdraw(table.ana.span, message=OVER, by=by),
        lambda: announce(table.campaign, OVER, key=uuid4(), by=by),
        lambda: rewrite_draft(Draft.objects.get(), Writing(OVER), by=by),
        lambda: send_draft(table.ana.turn.drafts.get(), by=by),
        lambda: submit(table.ana.character, OVER, key=uuid4(), by=table.ana.person),
    ):
        with pytest.raises(Refusal, match=WHY):
            act()


def test_longer_texts_from_before_the_limit_still_show(table):
    table.ana.writes("I go.")
    table.referee.sends(table.ana, time="1 day")
    Submission.objects.update(text=f"{OVER} Her last word.")
    Reply.objects.update(prose=f"{OVER} His *last* word.")
    story = words(table.ana.browser.get(reverse("story", args=[table.ana.pk])))
    assert "Her last word." in story and "His last word." in story
    table.referee.posts("span", table.ana.span.pk, do="withdraw", confirmed="1")
    assert Draft.objects.get().prose.endswith("His *last* word.")


def test_a_text_at_the_limit_gets_through_a_form_in_any_script(table):
    text = "\U00020000" * MOST_CHARACTERS
    form = urlencode({"do": "note", "text": text})
    table.referee.browser.post(table.referee.url("notes"), form, "application/x-www-form-urlencoded")
    assert table.campaign.notes.get().text == text


def test_no_reply_is_larger_than_a_relay_takes(table):
    file = keep_file(table.campaign, "deck.png", "image/png", bytes(MOST_OUTGOING_BYTES))
    refused = table.referee.sends(table.ana, "漢" * MOST_CHARACTERS, file=file.pk)
    assert "too large for one mail" in words(refused) and not Reply.objects.exists()
    cells = "|a" * 20 + "\n" + "|-" * 20 + "\n" + f"{'|' * 20}\n" * 80 + "\n"
    table.referee.sends(table.bo, cells * 25)
    assert len(table.bo.mails("reply")[-1].as_bytes()) < 1_000_000
