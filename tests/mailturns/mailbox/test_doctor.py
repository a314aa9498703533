"""`xboat doctor`, in this process where that is enough."""

import json
import smtplib
from io import StringIO

import pytest
from django.core.management import call_command

from mailturns import tasks
from mailturns.models import IncomingMail, OutgoingMail, Seat
from mailturns.setup import saved_setup
from tests.servers import free_port
from tests.table import words


def doctor(*options):
    """Its exit status, and its findings by check."""
    output, status = StringIO(), 0
    try:
        call_command("doctor", "--json", *options, stdout=output)
    except SystemExit as ended:
        status = ended.code
    return status, {line["check"]: line for line in map(json.loads, output.getvalue().splitlines())}


@pytest.fixture
def served(table, settings, submission, trusted):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_URL = submission.url
    return table


def test_a_fresh_home_is_well_until_it_is_given_a_broker_that_is_down(site):
    assert "No mail is leaving" in site.run("doctor").stdout
    site.env["REDIS_URL"] = f"redis://:hunter2@127.0.0.1:{free_port()}"
    output = site.run("doctor", status=1).stdout
    assert "WRONG broker" in output and "hunter2" not in output


def test_damaged_settings_and_a_database_that_is_down_are_findings(site):
    (site.folder / "home").mkdir()
    (site.folder / "home" / "mail.json").write_text("{")
    site.env["DATABASE_URL"] = f"postgres://xboat:hunter2@127.0.0.1:{free_port()}/xboat"
    home, database = site.json("doctor", status=1)
    assert "mail.json cannot be read" in home["fix"] and "DATABASE_URL" in database["fix"]
    assert "hunter2" not in str(database)


def test_a_probe_that_comes_back_late_stays_out_of_held_mail(served, submission, account):
    submission.delivers = False
    status, findings = doctor("--wait", "1")
    assert status == 1 and [check for check in findings if not findings[check]["ok"]] == ["loop"]
    account.receives(submission.received[0])
    tasks.sweep()
    assert IncomingMail.objects.get().campaign == served.campaign
    assert "test mail" not in words(served.referee.opens("held"))


def test_stuck_mail_is_named_and_a_stuck_probe_is_dropped(served, submission):
    submission.trouble = lambda recipient: "451 4.7.0 Too busy"
    served.ana.writes("Hello?")
    status, findings = doctor()
    assert status == 1 and findings["stuck mail"]["detail"] == "2 mails not sent. 451 4.7.0 Too busy"
    assert OutgoingMail.objects.get(kind="probe").state == "dropped"


@pytest.mark.parametrize("fate", ["refused", "bounced", "dropped"])
def test_a_mailbox_without_plus_addresses_passes_once_the_setting_says_so(served, settings, submission, fate):
    submission.plus_mail = fate
    status, findings = doctor("--wait", "2")
    assert status == 1 and "has no plus-addresses" in findings["loop"]["detail"]
    assert "Set XBOAT_PLUS_ADDRESSES=no" in findings["loop"]["fix"] and saved_setup() == {}

    settings.XBOAT_PLUS_ADDRESSES = "no"
    submission.received.clear()
    status, findings = doctor()
    assert status == 0 and "plain address and the mail’s code" in findings["loop"]["detail"]
    assert [mail["To"] for mail in submission.received] == ["referee@example.org"]
    assert not Seat.objects.exclude(bounce="").exists()


def test_no_probe_is_sent_past_a_wrong_password(served, settings, submission, account):
    settings.EMAIL_URL = account.url("smtp+tls", port=submission.port, password="hunter2")
    status, findings = doctor()
    assert status == 1 and "app password" in findings["way out"]["fix"] and "hunter2" not in str(findings)
    assert not OutgoingMail.objects.filter(kind="probe").exists()


def test_a_provider_without_a_webhook_has_no_way_in(served, settings):
    settings.IMAP_URL, settings.XBOAT_PROVIDER = "", "postmark"
    status, findings = doctor()
    assert status == 1 and "ANYMAIL_WEBHOOK_SECRET" in findings["way in"]["fix"]


def test_the_probe_may_come_back_by_smtp_with_no_serve_running(site, mail_server):
    port = free_port()

    async def relay(server, session, envelope):
        with smtplib.SMTP("127.0.0.1", port, local_hostname="relay.example") as client:
            client.sendmail(envelope.mail_from, envelope.rcpt_tos, envelope.original_content)
        return "250 OK"

    mail_server.handle_DATA = relay
    site.env["EMAIL_URL"] = mail_server.url
    assert "left and came back" in site.run("doctor", "--smtp-port", str(port)).stdout
