"""What a site that strangers can reach must withstand."""

import re
from datetime import timedelta
from ipaddress import ip_network
from uuid import uuid4

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.test import Client
from django.utils import timezone

from campaign.models import Person, Tally
from campaign.signin import CONSOLE_LIFE, new_link
from desk.demo import demo_referee
from desk.proxies import client_of
from mailturns.intake.accepting import accept
from mailturns.jobs import triggers
from mailturns.models import IncomingMail, OutgoingMail
from mailturns.outbox import to_anyone
from mailturns.outbox.queueing import AUTOMATIC_PER_HOUR
from tests.letters import reply_to
from tests.servers import free_port
from tests.table import words
from traveller.errors import Refusal


def asks(address, client="192.0.2.1"):
    return Client(REMOTE_ADDR=client).post("/signin/", {"do": "ask", "email": address})


def applies(address, client):
    fields = {"do": "apply", "email": address, "text": "A retired scout.", "key": uuid4()}
    return Client(REMOTE_ADDR=client).post("/join/marches/", fields, follow=True)


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
        ("10.0.0.1", "198.51.100.7", "198.51.100.7"),
        ("10.0.0.1", "203.0.113.9, 198.51.100.7, 10.0.0.2", "198.51.100.7"),
        ("10.0.0.1", "198.51.100.7, unknown", "10.0.0.1"),
        ("::ffff:10.0.0.1", "::ffff:198.51.100.7", "198.51.100.7"),
        ("10.0.0.1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"),
        ("::1", "198.51.100.7", "::/64"),
    ],
)
def test_only_a_named_proxy_is_believed(rf, settings, peer, forwarded, client):
    settings.XBOAT_PROXY = [ip_network("10.0.0.0/8")]
    assert client_of(rf.get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)) == client


@pytest.mark.parametrize(
    ("proxy", "peer", "scheme", "status"),
    [
        ("10.0.0.1", "10.0.0.1", "https", 200),
        ("10.0.0.1", "10.0.0.1", None, 200),
        ("10.0.0.1", "10.0.0.1", "http", 301),
        ("10.0.0.1", "192.0.2.1", None, 301),
        ("10.0.0.1", "192.0.2.1", "https", 400),
        (None, "192.0.2.1", "http", 200),
    ],
)
def test_plain_http_is_redirected_and_no_proxy_makes_a_loop(settings, proxy, peer, scheme, status):
    settings.SECURE_SSL_REDIRECT, settings.XBOAT_PROXY = True, [ip_network(proxy)] if proxy else []
    headers = {"X-Forwarded-Proto": scheme} if scheme else {}
    assert Client(REMOTE_ADDR=peer).get("/signin/", headers=headers).status_code == status


def test_asking_is_limited_alike_for_any_address_until_the_hour_ends(table):
    assert {asks("nobody@example.org").status_code for _ in range(20)} == {200}
    known, unknown = asks(table.ana.address), asks("nobody@example.org")
    assert (known.status_code, words(known)) == (429, words(unknown))
    assert 3000 < int(known["Retry-After"]) <= 3600 and f'value="{table.ana.address}"' in known.text
    assert table.ana.mails("signin") == []
    asks("nobody@example.org", "192.0.2.2")
    Tally.objects.update(expires_at=timezone.now())
    assert asks(table.ana.address).status_code == 200
    assert (Tally.objects.count(), len(table.ana.mails("signin"))) == (1, 1)


def test_a_stranger_can_neither_lock_a_player_out_nor_silence_their_receipts(table):
    ana = table.ana
    for number in range(AUTOMATIC_PER_HOUR + 1):
        asks(ana.address, f"192.0.2.{number}")
    link = re.search(r"/signin/\S+", ana.last)[0]
    ana.writes("Still here.")
    assert (len(ana.mails("signin")), len(ana.mails("receipt"))) == (3, 1)
    assert ana.mails("signin")[0]["Auto-Submitted"] == "auto-generated"

    guesses = [Client().get(f"/signin/guess{number}/") for number in range(21)]
    assert [guess.status_code for guess in guesses] == [410] * 20 + [429] and guesses[-1]["Retry-After"]
    assert Client().post(link).status_code == 302
    forged = IncomingMail.objects.create(sender=ana.address, due_at=None)
    with triggers.paused():
        for _ in range(AUTOMATIC_PER_HOUR):
            to_anyone.not_filed(forged, "A stranger forged her From line.")
    asks(ana.address)
    assert OutgoingMail.objects.filter(kind="signin").count() == 4


def test_applications_are_limited_by_client_address_and_campaign(table):
    table.referee.posts("joining", do="door", is_open="on")
    sessions = Session.objects.count()
    by_client = [applies(f"new{number}@example.org", f"2001:db8::{number}") for number in range(6)]
    by_address = [applies(table.ana.address, f"192.0.2.{number}") for number in range(4)]
    by_campaign = [applies(f"late{number}@example.org", f"198.51.100.{number}") for number in range(3)]
    for *taken, refused in (by_client, by_address, by_campaign):
        assert all("Sent." in words(answer) for answer in taken)
        assert refused.status_code == 429 and refused["Retry-After"] and "A retired scout." in words(refused)
    assert (IncomingMail.objects.count(), Session.objects.count()) == (10, sessions)


def test_only_a_sign_in_makes_a_session_and_it_clears_the_expired(table):
    Session.objects.update(expire_date=timezone.now())
    before, browser = Session.objects.count(), Client()
    browser.get("/signin/", {"next": "/c/marches/search/?q=é;"})
    browser.get("/signin/", {"next": "//other.example/"})
    assert Session.objects.count() == before
    link = new_link(table.referee.person, CONSOLE_LIFE)
    assert browser.post(f"/signin/{link}/").url == "/c/marches/search/?q=%C3%A9;"
    assert Session.objects.count() == 1


def test_the_demo_and_its_people_are_shut_out_of_a_public_site(db, settings):
    person, browser = Person.objects.create(email="referee@demo.invalid", is_demo=True), Client()
    browser.post(f"/signin/{new_link(person, CONSOLE_LIFE)}/")
    assert browser.get("/").status_code == 200
    settings.XBOAT_IS_PUBLIC = True
    assert browser.get("/").status_code == 302
    assert browser.post(f"/signin/{new_link(person, CONSOLE_LIFE)}/").status_code == 410
    with pytest.raises(Refusal, match="not for a public site"):
        demo_referee()


def test_practice_mail_is_not_answered_once_mail_is_real(table, settings):
    real, settings.EMAIL_URL = settings.EMAIL_URL, ""
    table.ana.writes("Anyone there?")
    receipt = table.campaign.outgoing.get(kind="receipt")
    table.referee.posts("practice-mail", receipt.pk, do="answer", text="In practice.")
    settings.EMAIL_URL = real
    refused = table.referee.posts("practice-mail", receipt.pk, do="answer", text="In her name.")
    assert "only its recipient" in words(refused) and IncomingMail.objects.count() == 2


def test_one_of_several_hosts_saves_no_mail_settings(client, db, settings):
    settings.XBOAT_SEVERAL_HOSTS = True
    client.force_login(Person.objects.create(email="operator@example.org", is_operator=True))
    servers = {
        f"{kind}_{part}": value
        for kind in ("imap", "smtp")
        for part, value in [("host", "127.0.0.1"), ("scheme", kind), ("port", free_port())]
    }
    page = client.post("/setup/", {"do": "save", "address": "game@example.org", "password": "x", **servers})
    assert "Nothing was saved. The site’s other hosts" in words(page) and 'id="mailbox"' not in page.text


def test_health_gives_the_age_of_waiting_mail_and_nothing_else(table, monkeypatch):
    def report():
        response = Client().get("/healthz")
        return response.status_code, *response.json().values()

    assert report() == (200, True, True, None, 0, 0)
    now = timezone.now()
    with triggers.paused():
        accept(reply_to(table.ana.welcome, "Late.").as_bytes(), received_at=now - timedelta(days=3))
    assert report()[4] < 3600, "it was stored only now"
    IncomingMail.objects.update(stored_at=now - timedelta(hours=1))
    OutgoingMail.objects.update(queued_at=now - timedelta(days=9))
    OutgoingMail.objects.filter(to=table.bo.address).update(queued_at=now - timedelta(hours=2), due_at=now)
    assert [seconds // 3600 for seconds in report()[4:]] == [1, 2]

    def fail(*_):
        raise OperationalError("The password hunter2 was refused.")

    table.expects_errors = True
    monkeypatch.setattr("django.db.backends.utils.CursorWrapper.execute", fail)
    assert report() == (503, False, False, None, None, None)
    monkeypatch.undo()
