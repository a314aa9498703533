"""Servers that are slow or stall. The timeouts are scaled down from minutes."""

import signal
import ssl
import time
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from aiosmtpd.controller import Controller
from django.core.mail import get_connection
from django.db import connection

from mailturns import tasks
from mailturns.jobs import triggers
from mailturns.outbox import smtp_backend
from mailturns.servers import smtp_options
from tests.letters import reply_to
from tests.mailturns.sending.outbox import a_file, newest_reply
from tests.mailturns.sending.relay import HANG_UP
from tests.servers import free_port, wait_for
from tests.site import MailServer

TIMEOUTS = ("COMMAND_SECONDS", "DATA_COMMAND_SECONDS", "BLOCK_SECONDS", "ACKNOWLEDGEMENT_SECONDS")
FOR_EVER = 600


def with_large_file(table):
    """More than the system's socket buffers hold."""
    table.referee.sends(table.ana, upload=a_file("map.png", bytes(10 * 2**20)))


def test_the_timeouts_are_those_of_rfc_5321():
    assert [getattr(smtp_backend, name) / 60 for name in TIMEOUTS] == [5, 2, 3, 10]


def test_an_upload_that_makes_progress_outlasts_every_timeout(table, relay, settings, monkeypatch):
    settings.EMAIL_TIMEOUT = 1.5
    for name in TIMEOUTS[:3]:
        monkeypatch.setattr(smtp_backend, name, 1.5)
    relay.pauses["reading"] = 0.015  # 184 times
    with_large_file(table)
    [raw] = relay.raw
    assert newest_reply().state == "sent" and len(raw) > 10 * 2**20


@pytest.mark.parametrize(
    ("step", "timeout"),
    [
        ("greeting", "COMMAND_SECONDS"),
        ("RCPT", "COMMAND_SECONDS"),
        ("DATA", "DATA_COMMAND_SECONDS"),
        ("reading", "BLOCK_SECONDS"),
        ("end", "ACKNOWLEDGEMENT_SECONDS"),
    ],
)
def test_a_stall_ends_at_the_timeout_of_its_own_step(table, relay, monkeypatch, step, timeout):
    monkeypatch.setattr(smtp_backend, timeout, 0.3)
    relay.pauses[step] = 20
    with_large_file(table) if step == "reading" else table.referee.sends(table.ana)
    assert newest_reply().state == "queued" and "could not be used" in newest_reply().error


def test_a_login_test_does_not_wait_for_minutes(relay, settings):
    settings.EMAIL_TIMEOUT, relay.pauses["greeting"] = 0.2, 20
    with pytest.raises(OSError, match="timed out"):
        get_connection(**smtp_options(relay.url)).open()


def test_a_slow_acknowledgement_keeps_its_lease_and_is_not_sent_twice(table, relay, settings):
    settings.EMAIL_TIMEOUT, settings.XBOAT_LEASE_SECONDS, relay.pauses["end"] = 1, 1.5, FOR_EVER
    with triggers.paused():
        table.referee.sends(table.ana)

    def send(mail_id):
        tasks.send_mail(mail_id)
        connection.close()

    with ThreadPoolExecutor() as threads:
        sending = threads.submit(send, newest_reply().pk)
        wait_for(lambda: relay.raw, "the upload")
        relay.pauses.clear()
        try:
            time.sleep(1.75)
            tasks.sweep()
        finally:
            relay.hurry.set()
        sending.result()
    assert (newest_reply().state, newest_reply().attempts, len(relay.raw)) == ("sent", 1, 1)


@pytest.mark.parametrize("parting", ["421 Closing", "500 " + "x" * 9000, HANG_UP, None], ids=range(4))
def test_a_failing_quit_changes_nothing(table, relay, monkeypatch, parting):
    monkeypatch.setattr(smtp_backend, "PARTING_SECONDS", 0.2)
    if parting is None:
        relay.pauses["QUIT"] = FOR_EVER
    else:
        relay.answers["QUIT"] = parting
    table.referee.sends(table.ana)
    assert newest_reply().state == "sent" and len(relay.raw) == 1


@pytest.mark.parametrize(("scheme", "option"), [("smtp+ssl", "ssl_context"), ("smtp+tls", "tls_context")])
def test_mail_leaves_over_tls_only_to_a_trusted_server(
    table, relay, settings, tmp_path, monkeypatch, run_program, scheme, option
):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=relay -addext subjectAltName=IP:127.0.0.1"
    run_program([*make.split(), "-out", certificate, "-keyout", key], check=True)
    context, sink, port = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), MailServer(), free_port()
    context.load_cert_chain(certificate, key)
    server = Controller(sink, hostname="127.0.0.1", port=port, server_hostname="relay", **{option: context})
    server.start()
    try:
        settings.EMAIL_URL = f"{scheme}://127.0.0.1:{port}"
        table.referee.sends(table.ana)
        assert "certificate verify failed" in newest_reply().error
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        table.referee.posts("send-now")
    finally:
        server.stop()
    assert len(sink.received) == 1
    table.expects_errors = scheme == "smtp+tls"  # aiosmtpd logs the broken handshake


def test_a_stalled_server_stops_neither_filing_nor_the_stopping_of_serve(site, any_relay):
    site.env["EMAIL_URL"] = any_relay.url
    site.begin("Ana", "Bo", "Cy")
    any_relay.pauses["end"] = FOR_EVER
    site.serve()
    for welcome in any_relay.mails("welcome"):
        site.mail(reply_to(welcome, "I wait."))
    wait_for(lambda: len(any_relay.raw) == 6, "every sending thread to stall")
    site.mail(reply_to(any_relay.mails("welcome")[0], "And wait."))
    wait_for(lambda: site.has_said(site.server, r"\[in-4\] filed"), "the filing")
    status, output = site.interrupt(signal.SIGTERM)
    assert status == 0 and "Not sent yet" in output


def test_a_celery_worker_files_and_holds_its_lease_during_a_stall_until_it_dies(
    site, any_relay, postgres_url, redis_url
):
    site.env |= {"EMAIL_URL": any_relay.url, "DATABASE_URL": postgres_url, "REDIS_URL": redis_url}
    site.env |= {"XBOAT_LEASE_SECONDS": "4", "XBOAT_SWEEP_SECONDS": "1"}
    any_relay.pauses["end"] = FOR_EVER
    site.begin("Ana")
    worker = site.start("celery", "-A", "xboat", "worker", "--concurrency", "1")
    site.start("celery", "-A", "xboat", "beat")
    [welcome] = wait_for(lambda: any_relay.mails("welcome"), "the upload")
    with psycopg.connect(postgres_url, autocommit=True) as database:

        def row(columns):
            return database.execute(f"SELECT {columns} FROM mailturns_outgoingmail ORDER BY id").fetchone()

        [first_lease] = row("due_at")
        site.run("mail", "deliver", stdin=reply_to(welcome, "I wait.").as_bytes())
        filed = "SELECT 1 FROM mailturns_incomingmail WHERE state = 'filed'"
        wait_for(lambda: database.execute(filed).fetchone(), "the filing")
        wait_for(lambda: (row("due_at")[0] - first_lease).total_seconds() > 6, "the first lease to pass")
        assert row("attempts") == (1,)

        site.kill(worker)
        any_relay.pauses["end"] = 4
        worker = site.start("celery", "-A", "xboat", "worker", "--concurrency", "1")
        wait_for(lambda: len(any_relay.mails("welcome")) == 2, "another worker to take over")
        worker.terminate()
        worker.wait(60)
        assert row("state, attempts") == ("sent", 2), "a worker that is told to stop finishes its send"
