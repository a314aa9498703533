"""Tests that need row locks. `tests/test_on_postgresql.py` runs them."""

from datetime import timedelta

import psycopg
from django.db import connection
from django.utils import timezone

from mailturns import tasks
from mailturns.models import Seat, Turn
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
