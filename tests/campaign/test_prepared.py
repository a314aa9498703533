"""A prepared statement gives what its queryset gives. It leans on Django's internals, which these pin."""

from datetime import timedelta

import pytest
from django.db import IntegrityError, transaction
from django.utils import timezone

from campaign.prepared import Prepared, insert, update
from desk.models import SearchEntry
from desk.search.finding import matching
from mailturns.actions.turns import open_part
from mailturns.models import IncomingMail, Original, Submission


def mail_since(sender, since):
    rows = IncomingMail.objects.filter(sender=sender, received_at__gt=since)
    return rows.select_related("token__character", "token__part").order_by("id")


def fields(row):
    return row and {field.name: getattr(row, field.attname) for field in row._meta.concrete_fields}


def test_rows_are_the_querysets_for_each_set_of_arguments(table):
    first, _, _ = table.ana.writes("One."), table.ana.writes("Two."), table.bo.writes("Three.")
    models, long_ago = Prepared(mail_since), timezone.now() - timedelta(days=1)
    tuples = Prepared(
        lambda who, since: mail_since(who, since).values_list("received_at", "envelope_to", "claimed")
    )
    flat = Prepared(lambda who, since: mail_since(who, since).values_list("pk", flat=True))
    for *arguments, count in [
        (table.ana.address, long_ago, 2),
        (table.ana.address, first.received_at, 1),
        (table.bo.address, long_ago, 1),
        ("' OR '%s' = '%s", long_ago, 0),
    ]:
        expected = mail_since(*arguments)
        assert len(expected) == count
        assert [[*map(fields, (row, row.token.character, row.token.part))] for row in models(*arguments)] == [
            [*map(fields, (row, row.token.character, row.token.part))] for row in expected
        ]
        assert tuples(*arguments) == [(row.received_at, row.envelope_to, row.claimed) for row in expected]
        assert flat(*arguments) == [row.pk for row in expected]
    assert models.first(None, long_ago) is None


def test_an_inserted_row_is_stored_whole_and_can_be_searched(table):
    mail = insert(IncomingMail(lane="x", envelope_to=["é@example.org"], subject="100%s"))
    insert(Original(mail=mail, raw=b"\0\xff"))
    assert (fields(IncomingMail.objects.get()), mail.raw) == (fields(mail), b"\0\xff")
    submission = insert(Submission(part=open_part(table.ana.character), text="The zeppelin waits."))
    assert matching(table.campaign.pk, ["zeppelin"], None, skip=0, most=9) == [
        SearchEntry.objects.get(submission=submission).pk
    ]


def test_an_update_yields_to_another_writers(table):
    ours = insert(IncomingMail(lane="x"))
    theirs, watched = IncomingMail.objects.get(), ("attempts", "due_at")
    assert update(theirs, watched, attempts=1, campaign=table.campaign)
    assert not update(ours, watched, attempts=7)
    assert (ours.attempts, fields(IncomingMail.objects.get())) == (0, fields(theirs))


def test_a_rollback_undoes_it(table):
    with pytest.raises(KeyError), transaction.atomic():
        insert(IncomingMail(lane="x"))
        raise KeyError
    assert not IncomingMail.objects.exists()


def test_a_databases_error_is_djangos_and_a_broken_transaction_takes_no_more(table):
    insert(IncomingMail(lane="x", duplicate_key="once"))
    with transaction.atomic():
        with pytest.raises(IntegrityError), transaction.atomic(savepoint=False):
            insert(IncomingMail(lane="x", duplicate_key="once"))
        with pytest.raises(transaction.TransactionManagementError):
            insert(IncomingMail(lane="y"))
