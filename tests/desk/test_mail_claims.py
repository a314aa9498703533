"""A message says that a mail was sent only if one is on its way."""

import ast
import re
from pathlib import Path
from uuid import uuid4

import pytest
from django.core import mail as django_mail
from django.db import transaction

import desk
from campaign.rehearsal import rehearsal
from desk import confirmations
from mailturns.actions.players import leave
from mailturns.models import MeetRequest, OutgoingMail, Question, Seat
from mailturns.outbox import to_players
from mailturns.outbox.kinds import NAMES
from mailturns.outbox.outcomes import watching_mail
from mailturns.outbox.queueing import AUTOMATIC_PER_HOUR
from tests.desk.buttons.pressing import CLAIM, TEMPLATES
from tests.table import soup, words

INSTEAD = {
    "practice": "practice mailbox",
    "bouncing": "has bounced",
    "server down": "failing to leave",
    "no player": "No (new )?mail|has no player",
}
# Each action that claims a mail to Ana's player: the claim, and how to take the action.
ACTIONS = {
    "Sent.": lambda referee, ana, bo: referee.sends(ana),
    "The holding reply is sent.": lambda referee, ana, bo: referee.posts(
        "turn", ana.pk, do="hold", text="Soon."
    ),
    "The announcement is sent": lambda referee, ana, bo: referee.posts(
        "announce", do="announce", text="Hello.", key=uuid4()
    ),
    "Answered.": lambda referee, ana, bo: referee.posts(
        "question", Question.objects.get().pk, do="answer", text="Because."
    ),
    "is told that there is no meeting": lambda referee, ana, bo: referee.posts(
        "request", MeetRequest.objects.get().pk, do="refuse"
    ),
    "Both players are told.": lambda referee, ana, bo: referee.posts(
        "pair", ana.pk, bo.pk, do="wave", because="A dream."
    ),
    "The meeting is offered.": lambda referee, ana, bo: referee.posts("pair", ana.pk, bo.pk, do="offer"),
    "The player gets a correction.": lambda referee, ana, bo: referee.posts(
        "span", ana.span.pk, do="amend", length="2 days", place="Regina", confirmed="1"
    ),
    "is mailed the new one": lambda referee, ana, bo: referee.posts("replace-token", ana.pk),
}


@pytest.mark.parametrize("claim", ACTIONS)
@pytest.mark.parametrize("case", ["real mail", *INSTEAD])
def test_each_claim_is_made_only_when_it_is_true(table, settings, claim, case):
    table.referee.sends(table.ana, time="1 day")
    table.ana.writes("/meet Zed\n/ooc Why?")
    django_mail.outbox.clear()
    if case == "practice":
        settings.EMAIL_URL = ""
    elif case == "bouncing":
        Seat.objects.update(bounce="550 No such user")
    elif case == "server down":
        OutgoingMail.objects.filter(kind="receipt").update(state="queued", error="Connection refused")
    elif case == "no player":
        for player in (table.ana, table.bo):
            leave(player.character, by=player.person)
    page = ACTIONS[claim](table.referee, table.ana, table.bo)
    said = " ".join(notice.text for notice in soup(page).select("main > [role=status], #undo [role=status]"))
    if case == "real mail":
        assert claim in said and table.ana.inbox
    else:
        assert claim not in said
        assert re.search(INSTEAD[case], said)


@pytest.mark.parametrize("action", ["amend", "withdraw"])
def test_a_correction_of_a_scene_is_claimed_for_each_player(table, action):
    cy = table.seat("Cy")
    table.meet(table.ana, cy, together=True)
    table.referee.sends(table.ana, time="1 day")
    fields = {"do": action, "length": "2 days", "place": "Regina"}
    for answer in ({}, {"confirmed": "1"}):
        said = words(table.referee.posts("span", table.ana.span.pk, **fields, **answer))
        assert "Each player gets a correction." in said and "The player gets" not in said
    assert len(table.ana.mails("correction")) == len(cy.mails("correction")) == 1


def _bare_words(node):
    """The strings in this code, but for those that it hands to `claim` or `claim_before`."""
    if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("claim", "claim_before")):
        return
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    for child in ast.iter_child_nodes(node):
        yield from _bare_words(child)


def test_no_view_of_a_referee_claims_a_mail_by_itself():
    claims = []
    for file in (Path(desk.__file__).parent / "views").glob("*.py"):
        if "@player_view" not in (source := file.read_text()):
            for node in ast.walk(ast.parse(source)):
                is_message = isinstance(node, ast.Call) and ast.unparse(node.func) == "messages.success"
                if is_message or isinstance(node, ast.Return):
                    claims += [(file.name, text) for text in _bare_words(node) if CLAIM.search(text)]
    assert claims == []


def test_no_question_or_page_of_a_referee_promises_a_mail_by_itself():
    questions = Path(confirmations.__file__).parent.glob("*.py")
    texts = [text for file in questions for text in _bare_words(ast.parse(file.read_text()))]
    pages = [path for path in TEMPLATES.glob("desk/*/*.html") if path.parent.name not in ("player", "home")]
    texts += [line for path in pages for line in path.read_text().splitlines()]
    assert [text for text in texts if CLAIM.search(text)] == []


def test_mail_past_the_cap_is_not_claimed_and_a_rehearsals_is_not_counted(table):
    for _ in range(AUTOMATIC_PER_HOUR):
        to_players.story(table.ana.character)
    with watching_mail() as mail:
        with rehearsal():
            to_players.new_address(table.bo.character)
        assert mail.claim("Sent.") == "No new mail is made."
        to_players.story(table.ana.character)
    assert mail.claim("Sent.").startswith("No mail is made for ana@example.org, who has had too much")


def test_a_mail_is_claimed_before_its_transaction_ends(table):
    with watching_mail() as mail, transaction.atomic():
        to_players.new_address(table.bo.character)
        assert mail.claim("Sent.") == "Sent."


def test_every_kind_of_mail_can_say_what_it_is():
    templates = Path(desk.__file__).parents[1] / "templates/mailturns"
    kinds = {file.stem for file in templates.glob("*.txt")} - {"frame", "help", "application_guide"}
    assert kinds - set(NAMES) == set()


def test_unsent_mail_says_what_it_is(table):
    table.referee.sends(table.ana, "The liner is late.")
    OutgoingMail.objects.filter(character=table.ana.pk).update(state="failed", error="No such mailbox.")
    welcome, reply = (row.text for row in soup(table.referee.opens("held")).select("#unsent + ul li"))
    assert "The welcome for Ana" in welcome
    assert "Your reply for Ana, turn 1" in reply and "The liner is late." in reply
    assert "Date:" not in reply and OutgoingMail.objects.get(kind="reply").code not in reply
