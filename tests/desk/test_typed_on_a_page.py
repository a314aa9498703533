"""What is typed on a page is all its writer's, though it travels as a mail."""

from uuid import uuid4

import pytest
from django.test import Client

from mailturns.models import Statement

CUT_FROM_A_MAIL = [
    "I sign the register:\n-- \nAna of Regina\nThen I leave.",
    "I read the screen.\n\n> ACCESS DENIED\n>> try again",
    "I quote the log.\n\nOn Tue, 3 Mar 2026 at 10:00, Bo <bo@example.org> wrote:\n> Meet me at dawn.",
    "I wave.\n\nSent from my iPhone",
    "I find a memo.\n\n-----Original Message-----\nFrom: Hale\nSent: Monday\nTo: Ana\nSubject: Go\n\nRun.",
    "It reads:\n-----BEGIN PGP MESSAGE-----\n\nhQEMA\n-----END PGP MESSAGE-----",
    "I am out of the office until Monday, with limited access to email.",
    "Ich grüße.\n\nVon meinem iPhone gesendet",
]


@pytest.mark.parametrize("text", CUT_FROM_A_MAIL)
def test_a_turn_is_filed_whole(table, text):
    typed = {"do": "turn", "text": text.replace("\n", "\r\n"), "key": uuid4()}
    table.ana.browser.post(f"/story/{table.ana.pk}/", typed)
    assert table.ana.submissions == [text]


@pytest.mark.parametrize("text", CUT_FROM_A_MAIL)
def test_an_application_is_filed_whole(table, text):
    table.referee.posts("joining", do="door", is_open="on")
    Client().post("/join/marches/", {"do": "apply", "email": "cy@example.org", "text": text, "key": uuid4()})
    assert Statement.objects.get().text == text


def test_a_command_below_the_dashes_is_obeyed(table):
    typed = {"do": "turn", "text": "I jump.\n-- \n/roll 2D", "key": uuid4()}
    table.ana.browser.post(f"/story/{table.ana.pk}/", typed)
    assert len(table.ana.rolls) == 1
