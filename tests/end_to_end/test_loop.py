"""The whole loop through real processes and sockets, in both of the forms in deploy/."""

import re
import signal
import smtplib
import socket

import psycopg
import pytest
import requests

from tests.end_to_end.deployed import Compose, Proxy, Visitor, health, start_unit
from tests.end_to_end.turn import ANA, REFEREE, SKETCH, play_a_turn
from tests.letters import reply_to, text_of
from tests.servers import wait_for


def test_the_systemd_unit_plays_a_turn_and_stops_cleanly(site, mail_server):
    start_unit(site, EMAIL_URL=mail_server.url, XBOAT_SEND_DELAY="1")
    site.begin("Ana")
    status, report = health(site)
    assert (status, report["ok"], report["database"], report["broker"]) == (200, True, True, None)
    play_a_turn(site, mail_server)
    site.run("check", "--deploy", "--fail-level", "WARNING")
    with socket.create_connection(("127.0.0.1", site.smtp_port)):
        status, output = site.interrupt(signal.SIGTERM)
    assert (status, output.splitlines()[-1]) == (0, "Xboat has stopped.")
    assert "Traceback" not in output and "ERROR" not in output and "/signin/" not in output


def test_the_compose_services_play_a_turn_behind_nginx(site, mail_server, postgres_url):
    proxy = Proxy(site)
    # Only beat's sweep can send a reply that is delayed.
    settings = {"EMAIL_URL": mail_server.url, "XBOAT_SEND_DELAY": "1"}
    compose = Compose(site, postgres_url, XBOAT_URL=proxy.url, XBOAT_PROXY="127.0.0.1", **settings)
    compose.up("redis")
    compose.up("web", "smtp")  # both find the database empty
    site.begin("Ana")
    wait_for(lambda: compose.is_healthy("smtp") and compose.is_healthy("web"), "web and SMTP")
    wait_for(lambda: health(site)[1]["oldest_unsent_seconds"], "the welcome to wait")
    assert mail_server.received == [], "with a broker, only a worker sends"

    compose.up("worker", "beat")
    play_a_turn(site, mail_server)
    assert compose.is_healthy("worker")
    waits_out_a_locked_campaign(compose, mail_server, postgres_url)
    signs_in_over_tls(proxy, mail_server)
    is_limited_by_its_own_address(proxy)
    plain = requests.get(f"http://127.0.0.1:{proxy.plain_port}/c/marches/", allow_redirects=False)
    assert plain.headers["Location"] == "https://xboat.example/c/marches/"
    assert not list(site.folder.glob("*/xboat.sqlite3"))
    assert not any(re.search(r"/signin/\w", process.log.read_text()) for process in site.processes)

    site.kill(compose.processes["redis"])
    status, report = health(site)
    assert (status, report["ok"], report["database"], report["broker"]) == (503, False, True, False)
    assert not compose.is_healthy("web")


def waits_out_a_locked_campaign(compose, mail_server, postgres_url):
    with psycopg.connect(postgres_url, autocommit=True) as database:
        # The workers keep their connections, and must get over losing them.
        others = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database()"
        assert database.execute(f"{others} AND pid != pg_backend_pid()").fetchall()
        with database.transaction():
            database.execute("SELECT 1 FROM campaign_campaign FOR NO KEY UPDATE")
            compose.site.mail(reply_to(mail_server.wait_for(ANA, "welcome"), "I am patient."))
            busy = re.compile(r"\[in-(\d+)\] Its campaign is busy")
            mail = wait_for(lambda: busy.search(compose.processes["worker"].log.read_text()), "a worker")[1]
        filed = "SELECT attempts FROM mailturns_incomingmail WHERE id = %s AND state = 'filed'"
        assert wait_for(lambda: database.execute(filed, [mail]).fetchone(), "the filing") == (1,)


def signs_in_over_tls(proxy, mail_server):
    referee = Visitor(proxy)
    page = referee.get(referee.get("/files/1/").headers["Location"])
    assert (page.status_code, page.headers["Strict-Transport-Security"]) == (200, "max-age=31536000")
    asking = {"do": "ask", "email": REFEREE}
    assert referee.post("/signin/", asking, {"Origin": "https://other.example"}).status_code == 403
    assert referee.post("/signin/", asking).status_code == 200
    link = re.search(f"{proxy.url}(/signin/\\S+)", text_of(mail_server.wait_for(REFEREE, "signin")))[1]
    # The worker stored the file, and the web host finds it.
    assert referee.get(referee.post(link, {}).headers["Location"]).content == SKETCH
    cookies = {cookie.name: cookie.secure for cookie in referee.session.cookies}
    assert cookies == {"xboat_csrf": True, "xboat_session": True}
    # Past the 1 MB that nginx takes by default.
    upload = referee.post("/campaigns/import/", {}, files={"file": ("no.zip", bytes(2**21))})
    assert "not a zip file" in upload.text


def is_limited_by_its_own_address(proxy):
    stranger, asking = Visitor(proxy, "127.0.0.2"), {"do": "ask", "email": "nobody@example.org"}
    stranger.get("/signin/")
    answers = [stranger.post("/signin/", asking, {"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(21)]
    assert [answer.status_code for answer in answers] == [200] * 20 + [429]
    other = Visitor(proxy, "127.0.0.3")
    other.get("/signin/")
    assert other.post("/signin/", asking).status_code == 200


def test_mail_accepted_while_no_task_can_run_is_filed_at_the_next_start(site, mail_server):
    site.env["EMAIL_URL"] = mail_server.url
    site.begin("Ana")
    site.env["REDIS_URL"] = f"redis://127.0.0.1:{site.port}"
    site.run("mail", "deliver", stdin=reply_to(mail_server.wait_for(ANA, "welcome"), "I wait.").as_bytes())
    assert site.json("queue", "marches") == []
    del site.env["REDIS_URL"]
    site.serve()
    assert wait_for(lambda: site.json("queue", "marches"), "the turn")[0]["submissions"] == ["I wait."]


def test_the_listener_is_never_a_relay_and_serve_runs_once(site):
    site.serve()
    with smtplib.SMTP("127.0.0.1", site.smtp_port, local_hostname="client.example") as client:
        for address in ("someone@example.org", "game@example.org", "gamer@xboat.localhost"):
            with pytest.raises(smtplib.SMTPRecipientsRefused) as refusal:
                client.sendmail(ANA, [address], b"Subject: x\r\n\r\nHello")
            assert refusal.value.recipients[address][0] == 550
        assert client.sendmail(ANA, ["GAME+x@Xboat.localhost"], b"Subject: x\r\n\r\n" + b"long " * 9000) == {}
    assert "already serving" in site.run("serve", "--port", "0", "--smtp-port", "0", status=2).stderr
    site.env["XBOAT_HOME"] += "-other"
    assert "--port" in site.run("serve", "--port", str(site.port), status=2).stderr
