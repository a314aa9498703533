"""No campaign's mail waits behind another's."""

import pytest
import redis
from django.utils import timezone

from mailturns.intake.crowds import SHARE, due_tasks
from mailturns.jobs import triggers
from mailturns.jobs.triggers import FILE_CROWD, FILE_MAIL, SEND_MAIL
from mailturns.running import workers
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


def test_a_sweep_starts_only_the_oldest_of_a_backlog_of_mail_to_send(table, monkeypatch):
    monkeypatch.setattr(workers, "SENDS_A_SWEEP", 2)
    table.seat("Cy")
    table.campaign.outgoing.update(state="queued", due_at=timezone.now())
    first, second, _ = table.campaign.outgoing.order_by("id").values_list("pk", flat=True)
    started = []
    with triggers.using(lambda task, row_id: started.append((task, row_id))):
        triggers.run_here(triggers.SWEEP)
    assert started == [(SEND_MAIL, first), (SEND_MAIL, second)]


@pytest.fixture
def broker(table, redis_url, settings, monkeypatch):
    monkeypatch.setenv("CELERY_BROKER_URL", redis_url)
    settings.CELERY_BROKER_URL = redis_url
    app = triggers.celery_app()
    with redis.Redis.from_url(redis_url) as client:
        yield client
    app.close()
    vars(app.amqp).pop("_producer_pool", None)


def test_sweeps_do_not_multiply_a_backlog_in_the_broker(table, broker):
    mail = deliver(reply_to(table.ana.welcome, "I wait."))
    for _ in range(3):
        triggers.run_here(triggers.SWEEP)
    assert broker.llen("filing") == 1
    broker.flushall()  # Redis has restarted
    triggers.run_here(triggers.SWEEP)
    assert (broker.llen("filing"), mail.state) == (1, "new")


def test_a_worker_files_first_and_then_shares_itself_between_crowds_and_sending(broker):
    app, taken = triggers.celery_app(), []
    for task in (SEND_MAIL, FILE_CROWD, FILE_MAIL):
        triggers.trigger(task, 1)
        triggers.trigger(task, 2)
    with app.connection_for_read() as line, app.amqp.TaskConsumer(line, no_ack=True) as consumer:
        consumer.on_message = lambda message: taken.append(message.headers["task"])
        for _ in range(6):
            line.drain_events(timeout=10)
    assert taken[:2] == [FILE_MAIL, FILE_MAIL]
    assert set(taken[2:4]) == set(taken[4:]) == {FILE_CROWD, SEND_MAIL}
