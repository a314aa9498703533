"""A question promises a mail only if "Yes" would send one."""

import re

import pytest
from django.core import mail as django_mail

from campaign.rehearsal import rehearsal
from mailturns.outbox.deliveries import note_bounce
from mailturns.setup import KEEP_MAIL, save_setup
from tests.desk.buttons.asking import ASKING, TO_OTHERS, TO_PLAYERS
from tests.desk.buttons.pressing import action, answer, press, promises_mail
from tests.table import words


def asker(table, button):
    """A function that presses the button, and returns the page that follows."""
    visit = ASKING[button][0](table)
    page, typed = visit.who.browser.get(visit.url), visit.typed | TO_OTHERS.get(button, {})
    return lambda: press(visit.who, page, action(button), **typed)


def says_instead(page, pattern):
    assert not promises_mail(page) and re.search(pattern, words(page))


@pytest.mark.parametrize("button", [*TO_PLAYERS, *TO_OTHERS])
def test_a_question_says_instead_what_becomes_of_a_mail_that_would_not_arrive(
    table, settings, tmp_path, button
):
    settings.XBOAT_HOME, ask, way_out = tmp_path, asker(table, button), settings.EMAIL_URL

    settings.EMAIL_URL = ""
    says_instead(ask(), "stays in the practice mailbox")
    save_setup({KEEP_MAIL: "yes"})
    says_instead(ask(), "waits until mail is set up again")
    settings.EMAIL_URL = way_out

    if button in TO_PLAYERS:
        with rehearsal():
            for welcome in table.campaign.outgoing.filter(kind="welcome"):
                note_bounce(welcome, "550 No such user")
            says_instead(ask(), "has bounced|No new mail")
        with rehearsal():
            table.campaign.characters.update(player=None)
            says_instead(ask(), "nobody plays|No new mail|has no player")

    django_mail.outbox.clear()
    page = ask()
    assert promises_mail(page) and not django_mail.outbox
    answer(table.referee, page, yes=True)
    assert {to for mail in django_mail.outbox for to in mail.to} - {table.referee.address}
