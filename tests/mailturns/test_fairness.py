"""No campaign's mail waits behind another's."""

import redis

from mailturns.intake.crowds import SHARE, due_tasks
from mailturns.jobs import triggers
from mailturns.jobs.triggers import FILE_CROWD, FILE_MAIL
from tests.letters import reply_to
from tests.table import Table, deliver


def test_a_campaigns_mail_past_its_share_and_strangers_mail_queue_apart(table):
    cy, started = Table("rim", "other@example.org").seat("Cy"), []
    with triggers.using(lambda task, row_id: started.append((task, row_id))):
        for number in range(SHARE + 1):
            table.ana.writes(f"Mail {number}.")
        table.bo.writes("Me too.")
        cy.writes("And me.")
        deliver(b"From: stranger@example.net\n\nBuy now.")
    assert [task for task, _ in started] == [
        *[FILE_MAIL] * SHARE,
        FILE_CROWD,
        FILE_CROWD,
        FILE_MAIL,
        FILE_CROWD,
    ]
    assert [task for task, _ in due_tasks()] == [FILE_CROWD, FILE_CROWD, FILE_MAIL, FILE_CROWD]
    for task, row_id in reversed(started):
        triggers.run_here(task, row_id)
    assert table.ana.submissions == [f"Mail {number}." for number in range(SHARE + 1)]
    assert (table.bo.submissions, cy.submissions) == (["Me too."], ["And me."])


def test_a_worker_leaves_a_flooded_lane_to_the_crowds_queue(table):
    started = []
    with triggers.using(lambda task, row_id: started.append((task, row_id))):
        first, *_ = (table.ana.writes(f"Mail {number}.") for number in range(SHARE + 3))
        started.clear()
        triggers.run_here(FILE_MAIL, first.pk)
        assert table.ana.submissions == ["Mail 0.", "Mail 1."]
        [rest] = [start for start in started if start[0] == FILE_CROWD]
        triggers.run_here(*rest)
    assert len(table.ana.submissions) == SHARE + 3


def test_sweeps_do_not_multiply_a_backlog_in_the_broker(table, redis_url, settings, monkeypatch):
    monkeypatch.setenv("CELERY_BROKER_URL", redis_url)
    settings.CELERY_BROKER_URL = redis_url
    try:
        mail = deliver(reply_to(table.ana.welcome, "I wait."))
        for _ in range(3):
            triggers.run_here(triggers.SWEEP)
        with redis.Redis.from_url(redis_url) as client:
            assert client.llen("filing") == 1
            client.flushall()  # Redis has restarted
            triggers.run_here(triggers.SWEEP)
            assert (client.llen("filing"), mail.state) == (1, "new")
    finally:
        triggers.celery_app().close()
