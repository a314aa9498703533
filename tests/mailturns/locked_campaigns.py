"""Tests that need PostgreSQL, mostly for its row locks. `tests/test_on_postgresql.py` runs them."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import psycopg
import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection, connections, transaction
from django.utils import timezone

from campaign.access import lock
from mailturns import tasks
from mailturns.actions.seats import ask_question
from mailturns.models import Seat, Turn
from tests.servers import wait_for
from tests.table import Table


def test_chores_pass_over_a_locked_campaign_until_their_next_round(table):
    cy, long_ago = Table("rim", "other@example.org").seat("Cy"), timezone.now() - timedelta(days=30)
    Turn.objects.update(opened_at=long_ago)
    Seat.objects.update(heard_at=long_ago)
    connection.cursor().execute("SET lock_timeout = '10ms'")
    with psycopg.connect(**connection.get_connection_params()) as importer:
        importer.execute("SELECT 1 FROM campaign_campaign WHERE id = %s FOR UPDATE", [table.campaign.pk])
        tasks.chores()
    connection.cursor().execute("RESET lock_timeout")
    assert (len(table.ana.mails("nudge")), len(cy.mails("nudge"))) == (0, 1)
    tasks.chores()
    assert (len(table.ana.mails("nudge")), len(cy.mails("nudge"))) == (1, 1)


def test_a_lock_outside_a_transaction_is_refused_every_time(table):
    for _ in range(3):
        with transaction.atomic():
            lock(table.campaign)
        with pytest.raises(transaction.TransactionManagementError):
            lock(table.campaign)


def test_a_player_who_is_replaced_while_waiting_for_the_lock_is_refused(table):
    character = table.ana.character

    def ask():
        with closing(connections["default"]):
            ask_question(character, "Am I still here?", when=timezone.now(), by=character.player)

    def is_waiting():
        return referee.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone()

    with ThreadPoolExecutor(1) as player, psycopg.connect(**connection.get_connection_params()) as referee:
        referee.execute("SELECT 1 FROM campaign_campaign WHERE id = %s FOR UPDATE", [table.campaign.pk])
        asking = player.submit(ask)
        wait_for(is_waiting, "the player's wait")
        referee.execute("UPDATE characters_character SET player_id = NULL WHERE id = %s", [character.pk])
    with pytest.raises(PermissionDenied):
        asking.result()
    assert not character.questions.exists()


def test_no_query_is_compiled_or_given_workers(db):
    with connection.cursor() as cursor:
        cursor.execute("SELECT current_setting('jit'), current_setting('max_parallel_workers_per_gather')")
        assert cursor.fetchone() == ("off", "0")
