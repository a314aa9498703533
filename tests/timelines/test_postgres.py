"""What only a real PostgreSQL can show. Workers are processes, as in a scaled site."""

import os
import subprocess
import sys
from pathlib import Path

import psycopg
import pytest

from tests.servers import wait_for
from traveller.calendar import WEEK

BLOCKED = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
BOS_NEXT_SPAN = """
    INSERT INTO timelines_span
        (character_id, number, follows, starts, ends, place, world, stays, ref, "order")
    SELECT id, 2, 1, %s, %s, 'Regina', 'regina', true, '', 99 FROM characters_character WHERE name = 'Bo'
"""


@pytest.fixture
def worker(postgres_url, tmp_path):
    site = {
        "DATABASE_URL": postgres_url,
        "XBOAT_HOME": str(tmp_path),
        "DJANGO_SETTINGS_MODULE": "xboat.settings",
    }

    def start(*arguments):
        return subprocess.Popen(
            [sys.executable, "-m", "tests.timelines.racer", *arguments],
            cwd=Path(__file__).parents[2],
            env=os.environ | site,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    return start


@pytest.fixture
def database(postgres_url, worker):
    with worker("prepare") as preparing:
        assert preparing.wait() == 0
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        yield connection


def test_of_two_conflicting_meetings_of_four_characters_only_one_wins(database, worker):
    with worker("Ana", "Cy") as first:
        assert first.stdout.readline() == "met\n"
        with worker("Bo", "Di") as second:
            second.stdin.close()
            try:
                # The first commits only once the second has got as far as it can without seeing that meeting.
                wait_for(
                    lambda: database.execute(BLOCKED).fetchone() or second.poll() is not None, "the race"
                )
            finally:
                first.stdin.close()
            assert second.stdout.read() == "They cannot meet yet. Di must first play 1 week more.\n"
    assert (first.returncode, second.returncode) == (0, 0)
    assert database.execute("SELECT count(*) FROM timelines_meeting").fetchone() == (3,)


def test_postgresql_refuses_a_gap_or_an_overlap(database):
    for starts in (WEEK + 1, WEEK - 1):
        with pytest.raises(psycopg.errors.ForeignKeyViolation, match="span_starts_where_the_last_ends"):
            database.execute(BOS_NEXT_SPAN, [starts, 2 * WEEK])
    assert database.execute(BOS_NEXT_SPAN, [WEEK, 2 * WEEK]).rowcount == 1
    with pytest.raises(psycopg.errors.ForeignKeyViolation):
        database.execute("UPDATE timelines_span SET ends = ends + 1 WHERE number = 1")
