"""Mail coming in by a provider's webhook."""

import json
from urllib.request import Request, urlopen

import pytest
from django.db import OperationalError

from mailturns.models import IncomingMail, Seat, Submission
from mailturns.reading import MAX_BYTES
from mailturns.transports.providers import inbound
from tests.letters import reply_address, reply_to, text_of
from tests.mailturns.providers.mocks import SECRET, Mailgun, Postmark, as_json, as_multipart, basic
from tests.servers import wait_for
from tests.table import words

only = {kind: pytest.mark.parametrize("mock", [kind], indirect=True) for kind in (Postmark, Mailgun)}
TEXT = "Je pars — séparément.\n\n1 + 1 = 2 & 100%"


@pytest.fixture
def turn(table):
    """A mail that only its envelope can route."""
    headers = {"In-Reply-To": None, "References": None}
    return reply_to(table.ana.welcome, TEXT, to="list@example.net", quoting=False, headers=headers)


@pytest.fixture
def address(table):
    return reply_address(table.ana.welcome)


def test_raw_mail_is_stored_as_it_came_and_filed_once(table, provider, turn, address):
    raw = b"X-Odd:   spaced\r\n\tout\r\nCc: a@\r\n" + turn.as_bytes()
    for _ in range(2):
        assert provider.posts(provider.raw_path, provider.raw(raw, address)).status_code == 200
    assert [mail.raw for mail in IncomingMail.objects.all()] == [raw, raw]
    assert table.ana.submissions == [TEXT]


def test_parsed_mail_is_rebuilt_with_its_files_despite_bad_headers(table, provider, turn, address):
    files = {"Карта; 1.png": bytes(range(256)), "log.txt": b"caf\xe9\n"}
    for (name, data), kind in zip(files.items(), ["image/png", "text/plain"], strict=True):
        turn.add_attachment(data, *kind.split("/"), filename=name)
    bad = [("Message-ID", "<>"), ("Cc", "a@"), ("X-Note", "one\r\n\r\ntwo")]
    for _ in range(2):
        assert provider.posts("inbound", provider.parsed(turn, address, bad)).status_code == 200
    assert table.ana.submissions == [TEXT]
    assert {file.name: file.file.read() for file in Submission.objects.get().files.all()} == files
    mail = IncomingMail.objects.get(state="filed")
    assert (mail.message_id, mail.subject) == (turn["Message-ID"], turn["Subject"])


def test_a_rebuilt_out_of_office_note_is_still_stopped(provider, turn, address):
    provider.posts("inbound", provider.parsed(turn, address, [("Auto-Submitted", "auto-replied")]))
    assert IncomingMail.objects.get().stopped_by == "is_automatic"


@only[Mailgun]
def test_a_rebuilt_bounce_is_traced_to_its_mail(table, provider):
    headers = [
        ["From", "postmaster@example.org"],
        ["Content-Type", "multipart/report; report-type=delivery-status"],
    ]
    fields = {"message-headers": json.dumps(headers), "body-plain": "Sorry."}
    status = "Action: failed\r\nDiagnostic-Code: smtp; 550 Gone away\r\n"
    files = [
        ("attachment-1", "", "message/delivery-status", status),
        ("attachment-2", "", "message/rfc822", table.ana.welcome.as_bytes()),
    ]
    provider.posts("inbound", provider.form(fields, files))
    assert Seat.objects.get(character=table.ana.character).bounce == "550 Gone away"


@only[Mailgun]
@pytest.mark.parametrize("multipart", [True, False])
def test_8_bit_mail_keeps_its_bytes(table, provider, address, multipart):
    raw = b"From: ana@example.org\r\nContent-Type: text/plain; charset=koi8-r\r\n\r\n" + "Да + нет".encode(
        "koi8-r"
    )
    provider.posts("inbound_mime", provider.raw(raw, f"x@example.net, {address}", multipart=multipart))
    assert (IncomingMail.objects.get().raw, table.ana.submissions) == (raw, ["Да + нет"])


@only[Postmark]
def test_8_bit_mail_that_json_has_recoded_is_rebuilt(table, provider, turn, address):
    fields = json.loads(provider.parsed(turn, address)[1])
    fields["RawEmail"] = (
        f"From: ana@example.org\r\nContent-Type: text/plain; charset=windows-1252\r\n\r\n{TEXT}"
    )
    provider.posts("inbound", as_json(fields))
    assert table.ana.submissions == [TEXT]


@pytest.mark.parametrize("secret", ["", "hook:wrong"])
def test_a_post_without_the_secret_is_turned_away(provider, turn, address, secret):
    assert provider.posts("inbound", provider.parsed(turn, address), secret).status_code == 401
    assert not IncomingMail.objects.exists()


@only[Mailgun]
def test_a_post_with_a_bad_signature_is_turned_away(provider, turn, address):
    provider.signing_key = "wrong"
    assert provider.posts("inbound", provider.parsed(turn, address)).status_code == 401
    assert not IncomingMail.objects.exists()


def test_only_the_configured_provider_has_webhooks_and_only_with_a_secret(
    provider, configure, post, turn, address
):
    payload = provider.parsed(turn, address)
    other = "mailgun" if provider.name == "postmark" else "postmark"
    assert post(f"/anymail/{other}/inbound/", payload).status_code == 404
    configure({**provider.env, "ANYMAIL_WEBHOOK_SECRET": ""})
    assert [provider.posts(hook, payload, "").status_code for hook in ("inbound", "tracking")] == [404, 404]
    assert not IncomingMail.objects.exists()


def test_our_own_fault_is_answered_so_that_the_provider_retries(table, provider, turn, address, monkeypatch):
    def fail(**fields):
        raise OperationalError("disk full")

    table.expects_errors = True
    with monkeypatch.context() as patch:
        patch.setattr("mailturns.intake.accepting.Original", fail)
        assert provider.posts("inbound", provider.parsed(turn, address)).status_code == 503
    assert provider.posts("inbound", provider.parsed(turn, address)).status_code == 200
    assert IncomingMail.objects.get().state == "filed"


def test_mail_is_taken_up_to_the_limit_and_pages_keep_djangos(table, provider, address, monkeypatch):
    monkeypatch.setattr("mailturns.intake.accepting.trigger", lambda task, row_id: None)
    raw = b"From: ana@example.org\r\n\r\n".ljust(MAX_BYTES, b"x")
    assert provider.posts(provider.raw_path, provider.raw(raw, address)).status_code == 200
    refusals = [provider.posts(provider.raw_path, provider.raw(raw + b"x", address))]
    monkeypatch.setattr(inbound, "MOST_BYTES", 1000)
    refusals.append(provider.posts(provider.raw_path, provider.raw(raw[:2000], address)))
    assert [(one.status_code, "25 MB" in one.text) for one in refusals] == [(provider.refusal, True)] * 2
    assert [mail.state for mail in IncomingMail.objects.order_by("id")] == ["new", "refused"]
    assert "larger than the limit of 25 MB" in words(table.referee.opens("held"))

    table.expects_errors = True
    page = table.referee.browser.post(table.referee.url("reply", table.ana.pk), {"prose": "x" * 3 * 2**20})
    assert page.status_code == 400


def test_a_post_of_the_wrong_shape_stores_nothing(table, provider, turn, address):
    table.referee.sends(table.ana)
    cut_short = as_multipart({"body-mime": "x"})
    posted = [
        ("inbound", provider.event(provider.received[0], "bounced")),
        ("tracking", provider.parsed(turn, address)),
        ("inbound", (cut_short[0], cut_short[1][:-9])),
    ]
    assert [provider.posts(hook, payload).status_code for hook, payload in posted] == [400] * 3
    assert not IncomingMail.objects.exists()


def test_another_provider_is_read_through_anymail(table, configure, post, turn, address):
    email_url = "smtp://127.0.0.1:9"  # never dialled: the test backend keeps the mail
    configure({"ANYMAIL_PROVIDER": "sparkpost", "ANYMAIL_WEBHOOK_SECRET": SECRET, "EMAIL_URL": email_url})
    content = {"email_rfc822": turn.as_bytes().decode(), "email_rfc822_is_base64": False}
    payload = as_json(
        [{"msys": {"relay_message": {"content": content, "rcpt_to": address, "protocol": "smtp"}}}]
    )
    assert post("/anymail/sparkpost/inbound/", payload).status_code == 200
    assert table.ana.submissions == [TEXT]


def test_a_turn_is_played_through_a_real_serve(site, mock):
    def post(hook, payload):
        headers = {"Content-Type": payload[0], "Authorization": basic(SECRET)}
        assert urlopen(Request(f"{site.url}/anymail/{mock.name}/{hook}/", payload[1], headers)).status == 200

    def mail(to, kind):
        return wait_for(lambda: mock.mails(to, kind), kind)[0]

    site.env |= mock.env
    site.serve()
    site.begin("Ana")
    welcome = mail("ana@example.org", "welcome")
    turn = reply_to(welcome, TEXT)
    turn.add_attachment(bytes(4 * 2**20), "image", "png", filename="map.png")
    post(mock.raw_path, mock.raw(turn.as_bytes(), reply_address(welcome)))
    copy = mail("referee@example.org", "copy")
    assert site.json("queue", "marches")[0]["submissions"] == [TEXT]
    post("inbound", mock.parsed(reply_to(copy, "Bon voyage.\n/time 2 weeks"), reply_address(copy)))
    reply = mail("ana@example.org", "reply")
    assert text_of(reply).startswith("Bon voyage.\n") and "015-1107" in text_of(reply)
    post("tracking", mock.event(reply, "delivered"))
