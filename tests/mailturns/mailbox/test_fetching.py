"""What is read from a real IMAP server, and what is left alone."""

import re
from datetime import timedelta
from email.message import EmailMessage
from email.policy import SMTP

import pytest
from django.utils import timezone

from mailturns import tasks
from mailturns.models import Door, Folder, IncomingMail, Mailbox, Seat
from mailturns.outbox import to_players
from mailturns.reading import MAX_BYTES
from mailturns.transports.mailbox import fetching, session
from mailturns.transports.mailbox.state import Claim, ClaimLost, mailbox_at, mailbox_error
from tests.letters import reply_address, reply_to, text_of
from tests.table import words

OWN = "referee@example.org"
UNTHREADED = {"References": None, "In-Reply-To": None}
DAY = 24 * 3600


def letter(sender, text, to=OWN, **headers):
    mail = EmailMessage(policy=SMTP)
    for name, value in {"From": sender, "To": to, "Subject": "Private", **headers}.items():
        mail[name.replace("_", "-")] = value
    mail.set_content(text)
    return mail


def bounce(returned_headers):
    return (
        f"From: MAILER-DAEMON@example.org\r\nTo: {OWN}\r\nSubject: Undelivered Mail\r\n"
        'Content-Type: multipart/report; report-type=delivery-status; boundary="b"\r\n\r\n'
        "--b\r\nContent-Type: message/delivery-status\r\n\r\n"
        "Action: failed\r\nDiagnostic-Code: smtp; 550 No such user\r\n\r\n"
        f"--b\r\nContent-Type: text/rfc822-headers\r\n\r\n{returned_headers}\r\n\r\n--b--\r\n"
    ).encode()


def test_a_turn_is_stored_as_it_came_and_is_downloaded_once(table, account, wire):
    raw = reply_to(table.ana.welcome, "I board — séparément.").as_bytes().replace(b"To: ", b"To:    ", 1)
    account.receives(raw)
    tasks.sweep()
    tasks.sweep()
    assert table.ana.submissions == ["I board — séparément."]
    assert IncomingMail.objects.get().raw == raw
    assert (wire.asked.count(b"BODY.PEEK[]"), wire.asked.count(b"BODY.PEEK[HEADER]")) == (1, 1)


def test_personal_mail_is_not_touched_downloaded_or_stored(table, account, wire):
    welcome = table.ana.welcome
    account.receives(
        letter("bank@example.net", "PRIVATE balance", Auto_Submitted="auto-generated"),
        letter("shop@example.net", "PRIVATE order", to="referee+shopping@example.org"),
        letter("game@example.net", "PRIVATE other game", to=f"referee+{'a' * 24}@example.org"),
        letter(OWN, "PRIVATE gossip", to="friend@example.net", References=welcome["Message-ID"]),
        letter(OWN, "PRIVATE copy", to=reply_address(welcome), X_Xboat_Mail="copy"),
        reply_to(welcome, "I look round."),
    )
    account.receives(reply_to(welcome, "PRIVATE draft"), flags="\\Draft")
    before = account.flags()
    tasks.sweep()
    assert [mail.sender for mail in IncomingMail.objects.all()] == [table.ana.address]
    assert b"PRIVATE" not in wire.answered and b"I look round." in wire.answered
    assert account.flags() == before and b"Seen" not in b"".join(before)


def test_mail_without_a_token_is_taken_only_if_it_refers_to_ours(table, account):
    ana, welcome = table.ana, table.ana.welcome
    account.receives(
        reply_to(welcome, "By references.", to=OWN, quoting=False),
        reply_to(welcome, "By the quoted code.", to=OWN, headers=UNTHREADED),
        letter(ana.address, "By Cc.", to="friend@example.net", Cc=reply_address(welcome)),
        letter(ana.address, "Dinner on Friday?"),
        reply_to(welcome, "A stranger’s.", to=OWN, sender="outsider@example.net", headers=UNTHREADED),
    )
    tasks.sweep()
    assert sorted(ana.submissions) == ["By Cc.", "By references.", "By the quoted code."]
    assert IncomingMail.objects.count() == 3


def test_mail_to_an_unsubscribe_address_ends_the_nudges(table, account):
    to_players.nudge(table.ana.character)
    address = re.search(r"mailto:([^?]+)", table.ana.mails("nudge")[0]["List-Unsubscribe"])[1]
    account.receives(letter("alias@example.net", "unsubscribe", to=address, Auto_Submitted="auto-replied"))
    tasks.sweep()
    assert IncomingMail.objects.get().state == "filed" and table.ana.submissions == []
    assert Seat.objects.get(wants_nudges=False).character == table.ana.character


def test_a_strangers_application_is_taken(table, account):
    table.referee.posts("joining", do="door", is_open="on")
    account.receives(letter("cy@example.net", "May I play?", to=Door.objects.get().address))
    tasks.sweep()
    assert table.campaign.applications.get().email == "cy@example.net"


def test_only_bounces_of_our_own_mail_are_stored(table, account):
    account.receives(
        bounce("Message-ID: <private@example.org>"), bounce(f"Message-ID: {table.bo.welcome['Message-ID']}")
    )
    tasks.sweep()
    assert IncomingMail.objects.get().stopped_by == "is_bounce"
    assert Seat.objects.get(character=table.bo.character).bounce == "550 No such user"


def test_spam_and_the_archive_are_read_in_order_of_arrival(table, account):
    folders = ["Spam", "INBOX", "Archives.2026", "Courrier ind&AOk-sirable", "Everything", "Trash", "Sent"]
    for age, folder in enumerate(folders):
        account.receives(reply_to(table.ana.welcome, f"Mail {age}."), folder=folder, ago=age * 60)
    tasks.sweep()
    assert table.ana.submissions == ["Mail 4.", "Mail 3.", "Mail 2.", "Mail 1.", "Mail 0."]


def test_a_mail_that_is_moved_or_in_two_folders_is_stored_once(table, account):
    mail = reply_to(table.ana.welcome, "Once.").as_bytes()
    account.receives(mail)
    account.receives(mail, folder="Everything")
    tasks.sweep()
    account.moves_all("INBOX", "Archive")
    tasks.sweep()
    assert Folder.objects.get(name="Archive").last_uid == 1
    assert IncomingMail.objects.count() == 1


def test_a_reused_message_id_loses_no_mail(table, account):
    same = {"Message-ID": "<same@client.example>"}
    account.receives(*(reply_to(table.ana.welcome, text, headers=same) for text in ("Left.", "West.")))
    tasks.sweep()
    assert table.ana.submissions == ["Left.", "West."]


def test_renumbering_loses_nothing_repeats_nothing_and_trawls_no_old_mail(table, account, wire):
    account.receives(*[letter("friend@example.net", "Hello.")] * 3)
    account.moves_all("INBOX", "Kept")
    account.receives(letter("old@example.net", "From years ago."), ago=900 * DAY)
    account.receives(reply_to(table.ana.welcome, "Before."))
    tasks.sweep()
    before = Folder.objects.get(name="INBOX")
    account.is_renumbered()
    account.receives(reply_to(table.ana.welcome, "After."))
    tasks.sweep()
    after = Folder.objects.get(name="INBOX")
    assert after.uid_validity != before.uid_validity and after.last_uid < before.last_uid
    assert table.ana.submissions == ["Before.", "After."]
    assert IncomingMail.objects.count() == 2
    assert b"old@example.net" not in wire.answered


def test_old_mail_that_is_archived_in_bulk_is_not_trawled(table, account, wire, monkeypatch):
    monkeypatch.setattr(fetching, "BATCH", 2)
    tasks.sweep()
    account.receives(*[letter("old@example.net", "From years ago.")] * 3, ago=900 * DAY)
    account.receives(*(reply_to(table.ana.welcome, text) for text in "ABC"))
    tasks.sweep()
    assert table.ana.submissions == ["A", "B", "C"]
    assert b"old@example.net" not in wire.answered


def test_a_dropped_connection_loses_nothing_and_keeps_the_order(table, account, wire):
    for age, text, folder in [(30, "First.", "INBOX"), (20, "Second.", "Spam"), (10, "Third.", "INBOX")]:
        account.receives(reply_to(table.ana.welcome, text), folder=folder, ago=age)
    wire.cut_at = b"Second."
    tasks.sweep()
    assert table.ana.submissions == ["First."]
    assert "Mail is not being fetched. 127.0.0.1 failed during" in words(table.referee.opens("queue"))

    wire.cut_at = None
    wire.answered.clear()
    tasks.sweep()
    assert table.ana.submissions == ["First.", "Second.", "Third."]
    assert b"First." not in wire.answered
    assert "not being fetched" not in words(table.referee.opens("queue"))


def test_the_cursor_waits_for_the_store(table, account, monkeypatch):
    table.expects_errors = True
    account.receives(reply_to(table.ana.welcome, "Keep me."))
    with monkeypatch.context() as patch:
        patch.setattr("mailturns.transports.mailbox.fetching.accept", lambda *given, **named: 1 / 0)
        tasks.sweep()
    assert "The log has the cause" in mailbox_error()
    tasks.sweep()
    assert table.ana.submissions == ["Keep me."]


def test_a_folder_that_cannot_be_opened_holds_back_no_other(table, account, monkeypatch):
    monkeypatch.setattr(session, "worth_reading", lambda folders: ["Gone", "INBOX"])
    account.receives(reply_to(table.ana.welcome, "Still here."))
    tasks.sweep()
    assert table.ana.submissions == ["Still here."]
    assert "refused the opening of Gone: Mailbox doesn't exist" in mailbox_error()


@pytest.mark.parametrize("routing", [{}, {"to": OWN, "headers": UNTHREADED}], ids=["token", "quoted code"])
def test_a_mail_past_the_limit_is_refused_by_name_and_not_downloaded(table, account, wire, routing):
    huge = reply_to(table.ana.welcome, "My holiday films.", **routing).as_bytes()
    account.receives(
        huge + (b"x" * 998 + b"\r\n") * (MAX_BYTES // 1000), reply_to(table.ana.welcome, "Next.")
    )
    tasks.sweep()
    Folder.objects.all().delete()
    tasks.sweep()
    assert len(wire.answered) < 2**20
    assert table.ana.submissions == ["Next."]
    assert "limit of 25 MB" in IncomingMail.objects.get(state="refused").reason
    assert "limit of 25 MB" in words(table.referee.opens("held"))
    (notice,), (refusal,) = table.referee.mails("notice"), table.ana.mails("not_filed")
    assert "25 MB" in text_of(notice) and "25 MB" in text_of(refusal)


@pytest.mark.parametrize("scheme", ["imaps", "imap+tls"])
def test_a_certificate_must_be_trusted_and_name_the_server(table, account, settings, request, scheme):
    account.receives(reply_to(table.ana.welcome, "Over TLS."))
    settings.IMAP_URL = account.url(scheme)
    tasks.sweep()
    assert "certificate that is not trusted" in mailbox_error()

    request.getfixturevalue("trusted")
    settings.IMAP_URL = account.url(scheme, host="localhost")
    tasks.sweep()
    assert "Hostname mismatch" in mailbox_error() and not IncomingMail.objects.exists()

    settings.IMAP_URL = account.url(scheme)
    tasks.sweep()
    assert table.ana.submissions == ["Over TLS."] and not mailbox_error()


def test_one_worker_fetches_at_a_time_and_a_dead_workers_claim_lapses(table, account, settings):
    account.receives(reply_to(table.ana.welcome, "Mine."))
    stalled = Claim(mailbox_at(settings.IMAP_URL))
    assert stalled.take()
    assert not fetching.fetch(settings.IMAP_URL) and not IncomingMail.objects.exists()

    Mailbox.objects.update(claimed_until=timezone.now() - timedelta(seconds=1))
    assert fetching.fetch(settings.IMAP_URL) and table.ana.submissions == ["Mine."]
    with pytest.raises(ClaimLost):
        stalled.renew()
