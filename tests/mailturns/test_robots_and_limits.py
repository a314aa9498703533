"""Bounces, auto-responders, floods and oversized mail."""

from email.message import EmailMessage
from itertools import count

import pytest
from django.core import mail as django_mail

from mailturns.intake.checks import MOST_PER_HOUR
from mailturns.models import IncomingMail
from mailturns.outbox.queueing import AUTOMATIC_PER_HOUR
from tests.letters import parse, reply_to
from tests.table import deliver, words


def report_on(mail, action, status):
    """A delivery report in the form of RFC 3464."""
    return (
        "From: Mail Delivery System <MAILER-DAEMON@mx.example.org>\nTo: game@xboat.localhost\n"
        f"Subject: Delivery report\nMessage-ID: <{action}@mx.example.org>\nMIME-Version: 1.0\n"
        'Content-Type: multipart/report; report-type=delivery-status; boundary="b"\n\n'
        "--b\nContent-Type: text/plain\n\nAbout your mail.\n"
        "--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; mx.example.org\n\n"
        f"Final-Recipient: rfc822; {mail['To']}\nAction: {action}\nDiagnostic-Code: smtp; {status}\n"
        f"--b\nContent-Type: text/rfc822-headers\n\nMessage-ID: {mail['Message-ID']}\n--b--\n"
    ).encode()


def test_a_bouncing_player_shows_in_the_queue_until_they_are_heard_from(table):
    deliver(report_on(table.ana.welcome, "delayed", "451 Try later"))
    assert "Bouncing" not in words(table.referee.opens("queue"))
    bounce = deliver(report_on(table.ana.welcome, "failed", "550 5.2.2 Mailbox\n full"))
    assert (bounce.state, bounce.campaign, len(table.ana.inbox)) == ("refused", table.campaign, 1)
    assert "Mail to Ana’s player bounced: 550 5.2.2 Mailbox full" in words(table.referee.opens("queue"))
    table.ana.writes("I have made room.")
    assert "Bouncing" not in words(table.referee.opens("queue"))


@pytest.mark.parametrize("numbered", [False, True], ids=["same words", "ticket numbers"])
def test_two_auto_responders_go_quiet(table, numbered, monkeypatch):
    """The player's and the referee's, neither of which says that it is a robot. The limits are a fifth."""
    most, automatic = MOST_PER_HOUR // 5, AUTOMATIC_PER_HOUR // 5
    monkeypatch.setattr("mailturns.intake.checks.MOST_PER_HOUR", most)
    monkeypatch.setattr("mailturns.outbox.queueing.AUTOMATIC_PER_HOUR", automatic)
    table.ana.writes("Hello.")
    tickets, answered = count(), 0
    while answered < len(django_mail.outbox):
        mail = parse(django_mail.outbox[answered].message().as_bytes())
        answered += 1
        assert answered < 6 * most
        if mail["To"] != table.bo.address:
            deliver(reply_to(mail, f"Thanks for writing. {next(tickets) if numbered else ''}", quoting=False))
    for robot in (table.ana, table.referee):
        assert len([mail for mail in robot.inbox if mail["Auto-Submitted"]]) <= automatic
    assert len(table.ana.mails("reply")) <= (most if numbered else 2)


def test_a_senders_mail_beyond_the_hourly_limit_is_held_and_one_click_lets_it_in(table):
    first = table.ana.writes("First.")
    earlier = {"sender": first.sender, "token": first.token, "state": "filed", "due_at": None}
    IncomingMail.objects.bulk_create(IncomingMail(**earlier) for _ in range(MOST_PER_HOUR - 2))
    states = [table.ana.writes(f"Mail {number}.") for number in (100, 101, 102)]
    assert [mail.state for mail in states] == ["filed", "held", "held"]
    assert table.bo.writes("Not me.").state == "filed" and len(table.referee.mails("notice")) == 1
    table.referee.browser.post(f"/mail/{states[2].pk}/", {"do": "accept"})
    assert table.ana.submissions == ["First.", "Mail 100.", "Mail 101.", "Mail 102."]


def test_a_mail_past_a_limit_is_refused_naming_it_and_its_bytes_are_kept(table):
    message = reply_to(table.ana.welcome, "So many files.")
    message.make_mixed()
    for _ in range(201):
        part = EmailMessage()
        part.set_content("x")
        message.attach(part)
    mail = deliver(message)
    assert (mail.state, table.ana.submissions) == ("refused", [])
    assert "200 parts" in table.ana.last and "200 parts" in words(table.referee.opens("held"))
    assert b"So many files." in mail.raw and table.referee.browser.get(f"/mail/{mail.pk}/").status_code == 200


def test_a_replaced_reply_address_is_held_and_the_new_one_works(table):
    table.referee.posts("replace-token", table.ana.pk)
    assert table.ana.replies_to(table.ana.inbox[-1], "New.").state == "filed"
    old = table.ana.replies_to(table.ana.welcome, "Old.")
    assert (old.state, table.ana.submissions) == ("held", ["New."])
    table.referee.browser.post(f"/mail/{old.pk}/", {"do": "discard"})
    assert "Nothing is held" in words(table.referee.opens("held"))


def test_a_mail_with_too_many_lines_among_its_headers_is_refused_to_its_sender(table):
    head, _, body = bytes(reply_to(table.ana.welcome, "So many lines.")).partition(b"\n\n")
    mail = deliver(head + b"\nX:y" * 500_000 + b"\n\n" + body)
    assert (mail.state, table.ana.submissions) == ("refused", [])
    assert "500,000 lines" in table.ana.last
