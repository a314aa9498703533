"""Each mail that is written while another is filed names it in `answers`, and no other mail does."""

import pytest

from mailturns.intake.accepting import accept
from mailturns.models import OutgoingMail
from tests.letters import reply_to


def caused(act):
    """The kind of each mail that `act` leads to, and whether it names the mail that `act` returns."""
    before = set(OutgoingMail.objects.values_list("pk", flat=True))
    mail = act()
    assert not OutgoingMail.objects.filter(pk__in=before, answers=mail).exists()
    return {(one.kind, one.answers_id == mail.pk) for one in OutgoingMail.objects.exclude(pk__in=before)}


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("I wait.", {"copy", "receipt"}),
        ("/ooc Is it raining?", {"notice", "receipt"}),
        ("/story", {"story"}),
        ("/leave", {"farewell", "notice"}),
    ],
)
def test_a_players_mail_is_named_by_all_that_it_causes(table, text, kinds):
    assert caused(lambda: table.ana.writes(text)) == {(kind, True) for kind in kinds}


@pytest.mark.parametrize("text", ["/note She lies.", "Dark.\n/time 2"])
def test_a_referees_mail_is_named_by_its_notice(table, text):
    table.ana.writes("I wait.")
    assert caused(lambda: table.referee.answers(text)) == {("notice", True)}


def test_an_answer_that_is_sent_with_no_delay_is_named_by_its_confirmation(table, settings):
    settings.XBOAT_SEND_DELAY = 0
    table.ana.writes("I wait.")
    # The reply itself answers the player's mail.
    assert caused(lambda: table.referee.answers("Dark.")) == {("reply", False), ("notice", True)}


def test_a_held_mail_is_named_by_its_notice(table):
    assert ("notice", True) in caused(lambda: table.ana.writes("Hello.", sender="other@example.org"))


def test_a_command_that_is_read_again_after_a_restore_sends_nothing(table):
    seen = len(table.ana.inbox), len(table.referee.inbox)
    mail = accept(reply_to(table.ana.welcome, "/story\n/ooc Is it raining?").as_bytes(), is_reread=True)
    assert OutgoingMail.objects.filter(answers=mail).count() == 2
    assert (len(table.ana.inbox), len(table.referee.inbox)) == seen
