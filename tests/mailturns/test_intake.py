"""A player's mail, from raw bytes to the queue and the outbox."""

from datetime import timedelta

import pytest
from django.utils import timezone

from mailturns import tasks
from mailturns.intake import filing, from_players
from mailturns.intake.accepting import accept
from mailturns.intake.filing import file_lane
from mailturns.jobs import triggers
from mailturns.models import IncomingMail
from mailturns.outbox.queueing import AUTOMATIC_PER_HOUR
from mailturns.queue import open_turns
from tests.letters import reply_address, reply_to, text_of
from tests.table import Table, deliver

GAME = "game@xboat.localhost"
UNTHREADED = {"In-Reply-To": None, "References": None}


def test_a_reply_is_filed_without_its_quote_and_gets_a_receipt(table):
    mail = table.ana.writes("I go to the starport.")
    assert (mail.state, table.ana.submissions) == ("filed", ["I go to the starport."])
    assert "Welcome to Marches" in mail.submission.cut
    receipt = table.ana.inbox[-1]
    assert text_of(receipt).startswith("Receipt:\nAna’s turn 1 is with the referee: 5 words")
    assert (receipt["In-Reply-To"], receipt["Auto-Submitted"]) == (mail.message_id, "auto-replied")


def test_a_follow_up_joins_the_turn_and_keeps_its_place_in_the_queue(table):
    table.bo.writes("I am first.")
    table.ana.writes("I am second.")
    table.bo.writes("And another thing.")
    assert table.bo.submissions == ["I am first.", "And another thing."]
    assert "added to turn 1" in table.bo.last
    assert [turn.names for turn in open_turns(table.campaign)] == ["Bo", "Ana"]


def test_a_mail_is_a_duplicate_only_if_id_character_and_content_all_match(table):
    second = table.seat("Cy", address=table.ana.address)
    same_id = {"Message-ID": "<reused@client.example>"}
    first = reply_to(table.ana.welcome, "Yes.", headers=same_id).as_bytes()
    assert deliver(first).state == "filed"
    assert deliver(b"Received: by another hop\r\n" + first).state == "duplicate"
    table.ana.writes("No.", headers=same_id)
    table.ana.writes("Yes.")
    deliver(first.replace(reply_address(table.ana.welcome).encode(), reply_address(second.welcome).encode()))
    assert (table.ana.submissions, second.submissions) == (["Yes.", "No.", "Yes."], ["Yes."])


def test_a_task_that_runs_twice_files_once(table):
    mail = table.ana.writes("Once.")
    tasks.file_mail(mail.pk)
    tasks.sweep()
    assert (table.ana.submissions, len(table.ana.mails("receipt"))) == (["Once."], 1)


def test_the_token_is_found_in_any_case_in_the_envelope_by_references_or_by_code(table):
    address = reply_address(table.ana.welcome)
    table.ana.writes("Shouted.", to=address.upper(), headers=UNTHREADED)
    deliver(reply_to(table.ana.welcome, "Blind.", to="list@example.org", headers=UNTHREADED), [address])
    table.ana.writes("No plus.", to=GAME)
    table.ana.writes("Only the code.", to=GAME, headers=UNTHREADED)
    assert table.ana.submissions == ["Shouted.", "Blind.", "No plus.", "Only the code."]


def test_references_do_not_count_from_another_address(table):
    mail = table.ana.writes("Forwarded to me.", to=GAME, sender=table.bo.address)
    assert (mail.state, table.ana.submissions, table.bo.submissions) == ("held", [], [])


def test_a_known_address_without_a_token_is_held_and_told_with_no_token(table):
    mail = table.ana.writes("Fresh mail.", to=GAME, headers=UNTHREADED, quoting=False)
    assert (mail.state, mail.campaign) == ("held", table.campaign)
    assert "Your mail is held" in table.ana.last and table.ana.inbox[-1]["Reply-To"] is None
    assert "is held" in table.referee.last
    table.referee.browser.post(f"/mail/{mail.pk}/", {"do": "give", "to": table.ana.pk})
    assert table.ana.submissions == ["Fresh mail."]


def test_a_good_token_from_a_new_address_is_held_until_one_click(table):
    mail = table.ana.writes("From my phone.", sender=table.outsider.address)
    assert (mail.state, table.outsider.inbox) == ("held", [])
    for _ in range(2):
        table.referee.browser.post(f"/mail/{mail.pk}/", {"do": "accept"})
    table.ana.writes("Again.", sender=table.outsider.address)
    assert table.ana.submissions == ["From my phone.", "Again."]
    assert table.bo.writes("As Bo.", sender=table.outsider.address).state == "held"


def test_a_mail_with_two_tokens_is_held(table):
    both = f"{reply_address(table.ana.welcome)}, {reply_address(table.bo.welcome)}"
    mail = table.ana.writes("To both.", to=both)
    assert (mail.state, mail.stopped_by, mail.campaign) == ("held", "has_two_tokens", table.campaign)


def test_tokenless_mail_of_a_stranger_or_of_two_campaigns_goes_to_the_operator(table):
    other = Table("reach", "other@example.org")
    other.seat("Zed", address=table.ana.address)
    shared = table.ana.writes("Which game?", to=GAME, headers=UNTHREADED, quoting=False)
    spam = table.ana.writes("Buy!", to=GAME, sender="spam@example.net", headers=UNTHREADED)
    assert [(mail.state, mail.campaign) for mail in (shared, spam)] == [("held", None)] * 2
    assert table.referee.browser.get(f"/mail/{shared.pk}/").status_code == 404

    operator = table.outsider
    operator.person.is_operator = True
    operator.person.save()
    operator.browser.post(f"/mail/{shared.pk}/", {"do": "pass", "to": table.campaign.pk})
    assert table.referee.browser.get(f"/mail/{shared.pk}/").status_code == 200
    assert operator.browser.get(f"/mail/{shared.pk}/").status_code == 404


@pytest.mark.parametrize(
    "headers",
    [{"Auto-Submitted": "auto-replied"}, {"From": "MAILER-DAEMON@example.org"}, {"X-Xboat-Mail": "reply"}],
)
def test_a_robot_is_neither_filed_nor_answered(table, headers):
    mail = table.ana.writes("I am away.", headers=headers)
    assert (mail.state, table.ana.submissions, len(table.ana.inbox)) == ("refused", [], 1)


def test_automatic_mail_to_one_address_is_capped_and_replies_are_not(table):
    for count in range(AUTOMATIC_PER_HOUR + 2):
        table.ana.replies_to(table.ana.welcome, f"Ping {count}.", quoting=False)
    assert len(table.ana.submissions) == AUTOMATIC_PER_HOUR + 2
    assert len(table.ana.mails("receipt")) == AUTOMATIC_PER_HOUR
    table.referee.sends(table.ana)
    assert len(table.ana.mails("reply")) == 1


def test_a_new_player_takes_over_and_the_old_reply_address_is_held(table):
    table.referee.posts("character", table.ana.pk, do="seat", player=table.outsider.address)
    assert table.ana.replies_to(table.ana.welcome, "Still me.").stopped_by == "has_replaced_token"
    table.outsider.replies_to(table.outsider.inbox[-1], "My turn now.")
    assert table.ana.submissions == ["My turn now."]


def test_a_mail_that_fails_keeps_its_place_then_is_parked_and_can_be_replayed(table, monkeypatch):
    receipt = from_players.to_players.receipt

    def fail_on_poison(character, mail, lines):
        assert b"Poison" not in mail.raw
        receipt(character, mail, lines)

    table.expects_errors = True
    with monkeypatch.context() as broken:
        broken.setattr(from_players.to_players, "receipt", fail_on_poison)
        poison = table.ana.writes("Poison.")
        table.ana.writes("After.")
        table.bo.writes("Elsewhere.")
        assert (table.ana.submissions, table.bo.submissions) == ([], ["Elsewhere."])
        for _ in range(filing.MOST_ATTEMPTS):
            IncomingMail.objects.filter(pk=poison.pk).update(due_at=timezone.now() - timedelta(seconds=1))
            tasks.sweep()
    poison.refresh_from_db()
    assert (poison.state, table.ana.submissions) == ("parked", ["After."])
    table.referee.browser.post(f"/mail/{poison.pk}/", {"do": "replay"})
    assert table.ana.submissions == ["Poison.", "After."]


def test_one_address_may_referee_and_play_and_the_token_sets_the_role(table):
    own = table.seat("Cy", address=table.referee.address)
    own.writes("I write as Cy.\n/time 1 year")
    assert (own.submissions, own.now[0]) == (["I write as Cy.\n/time 1 year"], "001-1107")
    copy = table.referee.mails("copy")[-1]
    assert copy["References"] is None and copy["Subject"] != own.welcome["Subject"]
    table.referee.answers("I answer as referee.\n/time 1 day")
    assert own.now[0] == "002-1107"


def test_a_turn_costs_the_same_few_statements_however_long_the_story(table, django_assert_num_queries):
    for _ in range(3):
        raw = reply_to(table.ana.inbox[-1], "I go on.").as_bytes()
        with triggers.paused(), django_assert_num_queries(44):
            file_lane(accept(raw).pk)
        table.referee.sends(table.ana)
