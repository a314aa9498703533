"""The threads that run tasks inside `serve`."""

from queue import SimpleQueue
from threading import Event

import pytest

from mailturns.jobs import triggers
from mailturns.jobs.triggers import FETCH_MAIL, FILE_MAIL, PUBLISH_DRAFT, SEND_MAIL
from xboat import embedded


@pytest.fixture
def start(transactional_db, monkeypatch):
    """Starts workers whose tasks are one function. What they have run comes out of a queue."""
    workers, done = embedded.Workers(), SimpleQueue()

    def start(work):
        def run(task, *row):
            if row:
                work(task, *row)
                done.put((task, *row))

        monkeypatch.setattr(triggers, "run_here", run)
        workers.start()
        return workers, lambda: done.get(timeout=30)

    yield start
    workers.stop()


def test_a_thread_outlives_an_error_that_celery_did_not_catch(start, caplog):
    workers, next_done = start(lambda task, row: 1 / row)
    workers.add(PUBLISH_DRAFT, 0)
    workers.add(PUBLISH_DRAFT, 1)
    assert next_done() == (PUBLISH_DRAFT, 1)
    assert "publish_draft could not be run" in caplog.text


@pytest.mark.parametrize(("patience", "order"), [(60, [FILE_MAIL, SEND_MAIL]), (0, [SEND_MAIL, FILE_MAIL])])
def test_sending_gives_way_to_filing_for_a_while(start, monkeypatch, patience, order):
    monkeypatch.setattr(embedded, "GIVE_WAY_SECONDS", patience)
    may_finish = Event()
    workers, next_done = start(lambda task, row: task == FILE_MAIL and may_finish.wait(30))
    workers.add(FILE_MAIL, 1)
    workers.add(SEND_MAIL, 1)
    before = [] if patience else [next_done()]
    workers.add(FETCH_MAIL, 1)
    assert next_done() == (FETCH_MAIL, 1), "other work does not give way"
    may_finish.set()
    after = [next_done() for _ in order[len(before) :]]
    assert [task for task, _ in before + after] == order
