"""Whole turns through real processes, with the referee's own mailbox as the game's."""

import pytest

from tests.letters import reply_to, text_of

ANA, REFEREE = "ana@example.org", "referee@example.org"


@pytest.fixture
def site(trusted, site, account, submission):
    site.env |= {"XBOAT_ADDRESS": REFEREE, "EMAIL_URL": submission.url, "IMAP_URL": account.url("imaps")}
    site.env["XBOAT_FETCH_SECONDS"] = "1"
    return site


def test_referee_and_game_share_one_address_through_a_whole_turn(site, account, submission):
    site.begin("Ana")
    welcome = submission.wait_for(ANA, "welcome")
    account.receives(reply_to(welcome, "I book passage."), ago=7200)
    account.receives(reply_to(welcome, "A high one."), ago=3600)
    site.serve()
    copy = submission.wait_for(REFEREE, "copy")
    assert "I book passage." in text_of(copy) and "A high one." in text_of(copy)
    assert "left and came back" in site.run("doctor").stdout
    assert site.interrupt()[0] == 0

    account.receives(reply_to(copy, "The liner is late.\n/time 2 weeks"))
    assert site.json("mail", "send") == [{"unsent": 0, "errors": []}]
    (reply,) = submission.mails(ANA, "reply")
    assert text_of(reply).startswith("The liner is late.\n")
    assert [mail["X-Xboat-Mail"] for mail in submission.received if mail["To"] == ANA] == [
        "welcome",
        "receipt",
        "reply",
    ]
    assert b"Seen" not in b"".join(account.flags())


def test_a_celery_worker_fetches_before_it_sends(site, account, submission, postgres_url, redis_url):
    site.env |= {"DATABASE_URL": postgres_url, "REDIS_URL": redis_url}
    worker = site.start("celery", "-A", "xboat", "worker", "--concurrency", "2", "--loglevel", "info")
    site.begin("Ana")
    welcome = submission.wait_for(ANA, "welcome")
    assert "mailturns.tasks.fetch_mail" in worker.log.read_text().partition("ready.")[2]

    account.receives(reply_to(welcome, "I book passage."))
    findings = {finding["check"]: finding["detail"] for finding in site.json("doctor")}
    assert findings["worker"] == "A Celery worker answers." and "came back" in findings["loop"]
    assert "turn 1 is with the referee" in text_of(submission.wait_for(ANA, "receipt"))


def test_a_player_who_was_erased_since_the_backup_hears_nothing_after_a_restore(site, account, submission):
    site.begin("Ana")
    welcome = submission.wait_for(ANA, "welcome")
    site.run("backup", "site.zip")
    account.receives(reply_to(welcome, "I book passage."), ago=60)
    account.receives(reply_to(welcome, "/erase"), ago=30)
    site.run("mail", "send")
    submission.wait_for(ANA, "farewell")
    before = len(submission.received)
    site.run("restore", "site.zip", "--overwrite")
    site.run("mail", "send")
    assert site.json("queue", "marches")[0]["submissions"] == ["I book passage."]
    assert len(submission.received) == before
