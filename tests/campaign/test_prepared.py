"""A prepared statement gives what its queryset gives, or refuses. These also run on PostgreSQL."""

from datetime import date, datetime, timedelta
from uuid import uuid4

import pytest
from django.db import IntegrityError, connection, transaction
from django.db.models.functions import Length
from django.utils import timezone

from campaign.models import Campaign
from campaign.prepared import Prepared, insert, update
from characters.models import Roll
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


def test_deferred_fields_load_later_and_an_orders_columns_stay_out(table):
    mail = table.ana.writes("One.")
    slim = Prepared(
        lambda pk: IncomingMail.objects.filter(pk=pk).select_related("token").only("token__value")
    )
    row = slim.first(IncomingMail.objects.get().pk)
    assert "sender" in row.get_deferred_fields()
    assert (row.sender, row.token.value) == (table.ana.address, mail.token.value)
    distinct = Prepared(
        lambda: IncomingMail.objects.order_by("token__value").values_list("sender").distinct()
    )
    assert distinct() == [(table.ana.address,)]


MAILS = IncomingMail.objects.all()
REFUSED = {
    "dictionaries": lambda lane: MAILS.values("lane"),
    "named tuples": lambda lane: MAILS.values_list("lane", named=True),
    "annotations": lambda lane: MAILS.annotate(size=Length("lane")),
    "prefetched": lambda lane: MAILS.prefetch_related("token"),
    "another database": lambda lane: MAILS.using("other"),
    "a date or time": lambda lane: MAILS.filter(due_at__lt=timezone.now()),
    "date or time": lambda lane: MAILS.filter(due_at__date=timezone.localdate()),
    "another query": lambda lane: MAILS.filter(attempts=MAILS.count()),
    "work out a value": lambda lane: MAILS.filter(lane=uuid4().hex),
    "change an argument": lambda lane: MAILS.filter(lane=f"sender:{lane}"),
    "branch on": lambda lane: MAILS if lane == "all" else MAILS.filter(lane=lane),
    "unhashable": lambda lane: MAILS if lane in {"all", "any"} else MAILS.filter(lane=lane),
}


@pytest.mark.parametrize("words", REFUSED)
def test_what_it_cannot_do_is_refused_every_time(db, words):
    statement = Prepared(REFUSED[words])
    for _ in range(3):
        with pytest.raises(TypeError, match=words):
            statement("x")


def test_a_value_that_changes_later_is_noticed(db):
    wanted = ["old"]
    statement = Prepared(lambda: MAILS.filter(lane=wanted[0]))
    assert statement() == []
    wanted[0] = "new"
    with pytest.raises(TypeError, match="work out a value"):
        statement()


def test_a_branch_on_an_empty_argument_is_noticed(db):
    statement = Prepared(lambda lane: MAILS.filter(lane=lane) if lane else MAILS)
    assert [statement("x") for _ in range(3)] == [[], [], []]
    with pytest.raises(TypeError, match="branch"):
        statement("")


def test_an_argument_that_a_queryset_would_read_differently_is_refused(db):
    statement = Prepared(lambda due: MAILS.filter(due_at=due))
    for argument in None, datetime(2026, 1, 1), date(2026, 1, 1), [1], IncomingMail(pk=1):
        with pytest.raises(TypeError, match="cannot take a"):
            statement(argument)
    with pytest.raises(TypeError, match="by name"):
        statement(due=timezone.now())


def test_a_write_that_save_would_do_differently_is_refused(db):
    stored = insert(IncomingMail(lane="x"))
    for words, write in {
        "has an id": lambda: insert(IncomingMail(pk=stored.pk + 1)),
        "not saved first": lambda: insert(IncomingMail(campaign=Campaign())),
        "was not saved": lambda: update(stored, campaign=Campaign()),
        "watch an empty field": lambda: update(stored, ("duplicate_key",), lane="y"),
        "Roll adds to `save`": lambda: insert(Roll()),
    }.items():
        with pytest.raises(TypeError, match=words):
            write()
    assert [mail.lane for mail in MAILS.all()] == ["x"]


def test_an_execute_wrapper_sees_every_statement(db):
    def watch(execute, sql, parameters, many, context):
        seen.append((sql.split()[0], "x" in parameters))
        return execute(sql, parameters, many, context)

    seen, statement = [], Prepared(lambda lane: MAILS.filter(lane=lane))
    with connection.execute_wrapper(watch):
        assert update(mail := insert(IncomingMail(lane="x")), lane="x")
        assert statement("x") == [mail]
    assert seen == [("INSERT", True), ("UPDATE", True), ("SELECT", True)]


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
