"""Whose fault a refusal or a bounce is, what the desk says of it, and what "Send now" does."""

import smtplib
from datetime import timedelta
from email.utils import make_msgid

import pytest
from django.utils import timezone

from mailturns import tasks
from mailturns.models import OutgoingMail
from mailturns.outbox.failures import MOST_DEFERRALS, Fault, explain_failure, fault_in_report
from tests.mailturns.sending.outbox import is_anyone_bouncing, newest_reply, retry
from tests.table import deliver, words

GMAIL = "550-5.4.5 Daily user sending limit exceeded. For more information, go to\r\n550 5.4.5 Gmail's help."
ICLOUD = "550 5.7.1 You have reached your daily sending limit"
POSTFIX = "553 5.7.1 <game@xboat.localhost>: Sender address rejected: not owned by user ref"
LIMIT, LOGIN, SENDER = "has reached a limit on sending", "the game’s login", "own address or account"


@pytest.mark.parametrize(
    ("step", "answer", "plain_words"),
    [
        ("DATA", GMAIL, LIMIT),
        ("end", GMAIL, LIMIT),
        ("MAIL", ICLOUD, LIMIT),
        ("RCPT", ICLOUD, LIMIT),
        ("end", ICLOUD, LIMIT),
        ("RCPT", "450 4.7.1 Rate limit reached", LIMIT),
        ("RCPT", POSTFIX, SENDER),
        ("MAIL", "550 No such user here", SENDER),
        ("DATA", "554 5.7.0 Nein", SENDER),
        ("greeting", "554 No service for you", SENDER),
        ("AUTH", "535 5.7.8 Username and Password not accepted", LOGIN),
        ("RCPT", "530 5.7.0 Authentication Required", LOGIN),
    ],
)
def test_the_senders_trouble_is_named_waited_out_and_blames_no_player(
    table, relay, step, answer, plain_words
):
    relay.answers[step] = answer
    table.referee.sends(table.ana)
    assert newest_reply().state == "queued" and not is_anyone_bouncing()
    page = words(table.referee.opens("held"))
    assert plain_words in page and answer[-9:] in page and "Will be tried again" in page
    relay.answers.clear()
    retry()
    assert len(relay.mails("reply")) == 1


@pytest.mark.parametrize(
    ("step", "answer", "is_bouncing"),
    [
        ("RCPT", "550 5.1.1 <ana@example.org>: Recipient address rejected: User unknown", True),
        ("end", "552 5.2.2 The recipient's inbox is out of storage space", True),
        ("MAIL", "552 5.3.4 Message size exceeds fixed limit", False),
        ("end", "552 5.7.0 This message was blocked because its content presents a security issue", False),
        ("end", "554 Transaction failed", False),
    ],
)
def test_a_final_refusal_marks_the_player_only_if_it_is_theirs(table, relay, step, answer, is_bouncing):
    relay.answers[step] = answer
    table.referee.sends(table.ana)
    assert (newest_reply().state, is_anyone_bouncing()) == ("failed", is_bouncing)
    assert "It has not arrived at ana@example.org" in words(table.referee.opens("span", table.ana.span.pk))


@pytest.mark.parametrize(
    ("step", "answer", "fault"),
    [
        ("RCPT", "554 5.7.1 <ana@example.org>: Relay access denied", Fault.SENDER),
        ("RCPT", "550 relay not permitted", Fault.SENDER),
        ("RCPT", "554 5.7.1 <ana@example.org>: Recipient address rejected: Access denied", Fault.SENDER),
        ("RCPT", "550 5.7.1 Accès refusé", Fault.SENDER),
        ("RCPT", "553 <game@example.net>: Absender abgelehnt", Fault.SENDER),
        ("RCPT", "550 5.1.0 <g@example.net>: Sender address rejected: User unknown", Fault.SENDER),
        ("RCPT", "550 5.1.8 Access denied, bad outbound sender", Fault.SENDER),
        ("RCPT", "550 Account suspended", Fault.SENDER),
        ("RCPT", "550 mailbox unavailable: Mail send limit exceeded", Fault.LIMIT),
        ("RCPT", "550 5.7.1 Tageslimit erreicht", Fault.LIMIT),
        ("RCPT", "554 5.7.1 Recipient address rejected: Policy rejection, quota exceeded", Fault.LIMIT),
        ("RCPT", "550 Please authenticate first", Fault.LOGIN),
        ("RCPT", "552 5.3.4 Message size exceeds fixed limit", Fault.MAIL),
        ("RCPT", "550 5.4.1 Recipient address rejected: Access denied", Fault.RECIPIENT),
        ("RCPT", "550 5.7.1 <ana@example.org>: User unknown", Fault.RECIPIENT),
        ("RCPT", "550 <ana@example.org>: account disabled", Fault.RECIPIENT),
        ("RCPT", "550 <no.limit@sender.example> inconnu, see https://example.org/spam", Fault.RECIPIENT),
        ("RCPT", "550 Boîte inconnue sur 10.5.4.5", Fault.RECIPIENT),
        ("RCPT", "552 Mailbox size limit exceeded", Fault.RECIPIENT),
        ("RCPT", "450 4.2.1 The user is receiving mail at a rate that is over the limit", Fault.RECIPIENT),
        ("RCPT", "451 4.3.0 Temporary lookup failure", Fault.UNKNOWN),
        ("end", "554 Message rejected: Email address is not verified.", Fault.SENDER),
        ("end", "554 5.2.252 SendAsDenied; ref not allowed to send as game", Fault.SENDER),
        ("end", "554 5.2.2 STOREDRV.Submission.Exception:QuotaExceededException", Fault.SENDER),
        ("end", "550 5.7.1 This account has been blocked", Fault.SENDER),
        ("end", "454 Throttling failure: Daily message quota exceeded", Fault.LIMIT),
        ("end", "554 5.7.1 Rejected by the outbound spam filter", Fault.MAIL),
        ("end", "552 5.2.3 Your message exceeded the size limits", Fault.MAIL),
        ("report", "You have reached a limit for sending mail. Your message was not sent.", Fault.LIMIT),
        ("report", "Domain has exceeded the max emails per hour (100/100) allowed", Fault.LIMIT),
        ("report", "550 5.7.26 Unauthenticated email is not accepted", Fault.SENDER),
        ("report", "550 5.7.1 Refused by local policy", Fault.UNKNOWN),
        ("report", "550 This account has been disabled", Fault.RECIPIENT),
        ("report", "552 Quota exceeded", Fault.RECIPIENT),
        ("report", "Undeliverable: Re: [Marches] Ana", Fault.RECIPIENT),
    ],
)
def test_a_fault_is_read_from_the_code_the_step_and_the_words(step, answer, fault):
    if step == "report":
        assert fault_in_report(answer) == fault
        return
    said = int(answer[:3]), answer[4:].encode()
    at_rcpt = smtplib.SMTPRecipientsRefused({"ana@example.org": said})
    error = at_rcpt if step == "RCPT" else smtplib.SMTPDataError(*said)
    assert explain_failure(error, "game@example.net").fault == fault


@pytest.mark.parametrize(
    ("answer", "state"), [("421 4.7.0 Too many messages", "queued"), ("451 4.3.0 Local error", "failed")]
)
def test_days_of_being_put_off_by_the_server_blame_no_player(table, relay, answer, state):
    relay.answers["RCPT"] = answer
    table.referee.sends(table.ana)
    OutgoingMail.objects.update(deferrals=MOST_DEFERRALS - 1)
    retry()
    assert newest_reply().state == state and not is_anyone_bouncing()


def bounces(mail, diagnostic):
    deliver(
        (
            "From: mailer-daemon@example.net\r\nTo: game@xboat.localhost\r\nSubject: Failure\r\n"
            f"Message-ID: {make_msgid(domain='example.net')}\r\n"
            'Content-Type: multipart/report; report-type=delivery-status; boundary="b"\r\n\r\n'
            "--b\r\nContent-Type: message/delivery-status\r\n\r\n"
            f"Action: failed\r\nDiagnostic-Code: smtp; {diagnostic}\r\n\r\n"
            f"--b\r\nContent-Type: text/rfc822-headers\r\n\r\nMessage-ID: {mail.message_id}\r\n\r\n--b--\r\n"
        ).encode()
    )


def test_mail_that_comes_back_for_the_senders_limit_waits_and_is_sent_again(table):
    table.referee.sends(table.ana)
    bounces(newest_reply(), "550 5.4.5 Daily sending quota exceeded")
    tasks.sweep()
    assert newest_reply().due_at > timezone.now() + timedelta(minutes=50) and not is_anyone_bouncing()
    assert LIMIT in words(table.referee.opens("held"))
    retry()
    first, second = table.ana.mails("reply")
    assert first["Message-ID"] == second["Message-ID"] and newest_reply().state == "sent"


@pytest.mark.parametrize(
    ("said", "state"),
    [
        ("You have reached a limit for sending mail. Your message was not sent.", "queued"),
        ("Has alcanzado el límite de envío de correo.", "queued"),
        ("The address was not found.", "failed"),
    ],
)
def test_gmails_bounce_for_its_limit_needs_no_code(table, said, state):
    table.referee.sends(table.ana)
    deliver(
        (
            "From: mailer-daemon@googlemail.com\r\nTo: game@xboat.localhost\r\nSubject: Re: [Marches] Ana\r\n"
            f"In-Reply-To: {newest_reply().message_id}\r\nContent-Type: text/plain; charset=utf-8\r\n"
            f"\r\n{said}"
        ).encode()
    )
    assert (newest_reply().state, is_anyone_bouncing()) == (state, state == "failed")


def test_mail_that_keeps_coming_back_fails_in_the_end(table):
    table.referee.sends(table.ana)
    OutgoingMail.objects.update(deferrals=MOST_DEFERRALS)
    bounces(newest_reply(), ICLOUD)
    assert newest_reply().state == "failed" and not is_anyone_bouncing()


@pytest.mark.parametrize("diagnostic", [ICLOUD, "550 5.1.1 No such user"])
@pytest.mark.parametrize("change", ["withdrawn", "another player"])
def test_a_bounce_does_not_revive_a_reply_that_must_not_go(table, change, diagnostic):
    table.referee.sends(table.ana)
    reply = newest_reply()
    if change == "withdrawn":
        table.referee.posts("span", table.ana.span.pk, do="withdraw", confirmed="1")
    else:
        table.referee.posts("character", table.ana.pk, do="seat", player="right@example.org")
    bounces(reply, diagnostic)
    table.referee.posts("send-now")
    retry()
    assert len(table.ana.mails("reply")) == 1


def test_send_now_tries_what_the_strip_counts_and_says_so(table, relay):
    table.referee.sends(table.ana)
    bounces(newest_reply(), "550 5.2.2 Mailbox full")
    relay.answers["MAIL"] = ICLOUD
    table.referee.sends(table.bo)
    relay.answers.clear()
    assert "2 mails have not left" in words(table.referee.opens("queue")) and is_anyone_bouncing()
    page = words(table.referee.posts("send-now"))
    assert "Trying again with 2 mails." in page and "not left" not in page
    assert len(relay.mails("reply")) == 3 and not is_anyone_bouncing()
    assert "No mail is waiting any more." in words(table.referee.posts("send-now"))


def test_mail_that_is_being_handed_over_is_left_alone_and_the_desk_says_so(table):
    table.referee.sends(table.ana)
    now, mail = timezone.now(), newest_reply()
    OutgoingMail.objects.filter(pk=mail.pk).update(
        state="queued", claimed=True, due_at=now + timedelta(minutes=1), queued_at=now - timedelta(minutes=3)
    )
    page = words(table.referee.posts("send-now"))
    assert "still being handed 1 mail" in page and "Trying again" not in page and "Being sent" in page
    assert "Nothing was changed" in words(table.referee.posts("outgoing", mail.pk, do="give-up"))
    assert len(table.ana.mails("reply")) == 1
