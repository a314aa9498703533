"""Mail out through Postfix, and in by its pipe or its relay to the listener."""

import requests
from bs4 import BeautifulSoup

from tests.end_to_end.postfix import running_postfix
from tests.letters import reply_address, reply_to, text_of
from tests.servers import wait_for

TURN = "From the bar — I wave.\n.\nThen I sit."


def send_blind_turn(postfix):
    """Only the envelope says whose it is."""
    welcome = postfix.wait_for("ana", "welcome")
    unthreaded = {"In-Reply-To": None, "References": None}
    turn = reply_to(welcome, TURN, to="x@example.org", quoting=False, headers=unthreaded)
    postfix.send(turn, to=reply_address(welcome))


def answer(postfix):
    postfix.send(reply_to(postfix.wait_for("referee", "copy"), "She waves back.\n/time 2 weeks"))
    return text_of(postfix.wait_for("ana", "reply"))


def test_the_pipe_carries_a_turn_past_a_broken_database_and_brings_back_a_bounce(site):
    with running_postfix(site, "xboat:") as postfix:
        site.begin("Ana")
        database = site.folder / "home" / "xboat.sqlite3"
        aside = database.rename(site.folder / "aside")
        database.mkdir()
        send_blind_turn(postfix)
        assert "could not be stored" in postfix.wait_for_deferral()

        database.rmdir()
        aside.rename(database)
        postfix.run("postqueue", "-f")
        postfix.wait_for("ana", "receipt")
        assert site.json("queue", "marches")[0]["submissions"] == [TURN]
        assert answer(postfix).startswith("She waves back.\n")

        site.run("character", "new", "marches", "Ghost", "--player", "ghost@example.org", "--at", "Regina")
        wait_for(lambda: len(postfix.statuses) == 4, "the bounce")
        assert postfix.statuses == [75, 0, 0, 0]
        page = queue_page(site)
    assert page.count("player bounced") == 1
    assert "Ghost’s player bounced: unknown user" in page


def queue_page(site):
    link = site.serve()
    with requests.Session() as browser:
        browser.trust_env = False
        token = BeautifulSoup(browser.get(link).text, "html.parser").select_one("[name=csrfmiddlewaretoken]")
        browser.post(link, {"csrfmiddlewaretoken": token["value"]})
        return browser.get(f"{site.url}/c/marches/").text


def test_behind_a_relay_either_side_may_be_down_and_the_doctor_goes_round(site):
    with running_postfix(site, f"smtp:[127.0.0.1]:{site.smtp_port}") as postfix:
        site.begin("Ana")
        send_blind_turn(postfix)
        assert "Connection refused" in postfix.wait_for_deferral()

        site.serve()
        postfix.run("postqueue", "-f")
        assert "I wave." in text_of(postfix.wait_for("referee", "copy"))
        assert answer(postfix).startswith("She waves back.\n")
        last_reply = postfix.wait_for("ana", "reply")
        findings = {finding["check"]: finding["detail"] for finding in site.json("doctor")}
    assert "came back" in findings["loop"]

    site.mail(reply_to(last_reply, "Postfix has stopped."))
    wait_for(lambda: "was not sent" in site.server.log.read_text(), "a failure to send")
    status, output = site.interrupt()
    assert status == 0 and "Not sent yet: " in output and "`xboat mail send`" in output
