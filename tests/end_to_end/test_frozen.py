"""/healthz while PostgreSQL or Redis takes connections and answers nothing."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import pytest
import requests
from redis import Redis

from tests.servers import wait_for

WELL = 200, True, True
MORE_THAN_THE_THREADS = 12


@pytest.fixture
def probe(site, postgres_url, redis_url):
    def probe(_=None):
        response = requests.get(f"{site.url}/healthz", timeout=15)
        return response.status_code, response.json()["database"], response.json()["broker"]

    site.env |= {"DATABASE_URL": postgres_url, "REDIS_URL": redis_url}
    site.server = site.start("xboat", "serve", "--only", "web", "--no-link", "--port", str(site.port))
    wait_for(lambda: site.has_said(site.server, "Xboat is running"), "the pages")
    assert {probe() for _ in range(MORE_THAN_THE_THREADS)} == {WELL}
    return probe


@contextmanager
def frozen(pids):
    def send(number):
        for pid in pids:
            with suppress(ProcessLookupError):  # a connection's process may have ended
                os.kill(pid, number)

    try:
        send(signal.SIGSTOP)
        yield
    finally:
        send(signal.SIGCONT)


def keeps_one_thread_at_most(probe, expected):
    """If probes that come together each waited their turn, the last would time out."""
    assert probe() == expected
    with ThreadPoolExecutor(MORE_THAN_THE_THREADS * 4) as pool:
        assert set(pool.map(probe, range(MORE_THAN_THE_THREADS * 4))) == {expected}


def test_a_frozen_database_is_reported(probe, postgres_url):
    with psycopg.connect(postgres_url) as database:
        (folder,) = database.execute("SHOW data_directory").fetchone()
        children = [pid for (pid,) in database.execute("SELECT pid FROM pg_stat_activity")]
    with frozen([int(Path(folder, "postmaster.pid").read_text().split()[0]), *children]):
        keeps_one_thread_at_most(probe, (503, False, True))
    wait_for(lambda: probe() == WELL, "the thaw")


def test_a_frozen_broker_is_reported(probe, redis_url):
    with Redis.from_url(redis_url) as broker, frozen([broker.info()["process_id"]]):
        keeps_one_thread_at_most(probe, (503, True, False))
    wait_for(lambda: probe() == WELL, "the thaw")


def test_a_statement_that_hangs_is_reported_and_does_not_keep_serve_from_stopping(site, probe, postgres_url):
    with psycopg.connect(postgres_url) as database:
        database.execute("LOCK TABLE mailturns_incomingmail")
        keeps_one_thread_at_most(probe, (503, False, None))
        assert site.interrupt(signal.SIGTERM)[0] == 0
