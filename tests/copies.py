"""Copies of the game's rows, so that a test can start from a state without playing up to it again."""

from copy import deepcopy
from functools import cache, wraps
from time import monotonic

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core import mail as django_mail
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import connection, transaction

from backups.schema import tables_of
from mailturns.models import Attachment
from mailturns.setup import mail_setup

# A copy's rows keep the times at which they were made, and pages say how many minutes ago that was.
FRESH_SECONDS = 30


@cache
def _statements():
    """For each table, the SQL that reads it and the SQL that adds a row."""
    statements = {}
    for table in (*tables_of(), Session):
        columns = [connection.ops.quote_name(field.column) for field in table._meta.concrete_fields]
        name, listed, marks = table._meta.db_table, ", ".join(columns), ", ".join(["%s"] * len(columns))
        statements[table] = (
            f"SELECT {listed} FROM {name} ORDER BY 1",
            f"INSERT INTO {name} ({listed}) VALUES ({marks})",
        )
    return statements


def read_rows():
    """Every row, by table."""
    rows = {}
    with connection.cursor() as cursor:
        for table, (select, _) in _statements().items():
            cursor.execute(select)
            rows[table] = cursor.fetchall()
    return rows


def write_rows(rows, *, over):
    """Replace what the database holds, which is `over`, with `rows`. Both come from `read_rows`."""
    with transaction.atomic(), connection.cursor() as cursor:
        for table, (_, insert) in _statements().items():
            if rows[table] != over[table]:
                cursor.execute(f"DELETE FROM {table._meta.db_table}")
                cursor.executemany(insert, rows[table])


class _Copy:
    """What a set-up left behind: rows, attachments, sent mail, its arguments as changed, and its result."""

    def __init__(self, start, arguments, result):
        self.start, self.made_at, self.rows = start, monotonic(), read_rows()
        self.files = {}
        for attachment in Attachment.objects.all():
            with attachment.file.open("rb") as file:
                self.files[attachment.file.name] = file.read()
        self.arguments, self.result, self.outbox = deepcopy((arguments, result, django_mail.outbox))

    def fits(self, start):
        return start == self.start and monotonic() < self.made_at + FRESH_SECONDS

    def restore(self, arguments):
        write_rows(self.rows, over=self.start[0])
        for name, data in self.files.items():
            default_storage.save(name, ContentFile(data))
        django_mail.outbox[:] = deepcopy(self.outbox)
        # With this, `deepcopy` gives the test's own argument wherever it meets the copied one.
        same = {id(self.arguments[name]): argument for name, argument in arguments.items()}
        for name, argument in arguments.items():
            vars(argument).update(deepcopy(vars(self.arguments[name]), same))
        return deepcopy(self.result, same)


def played_once(set_up):
    """Run a set-up for one test, and give the next ones a copy of what it left.

    It runs again whenever it would start from other rows or mail settings. It may take `table`, and must not
    change settings, patch anything or leave a closure, since those are not copied.
    """
    copy = None

    @wraps(set_up)
    def set_up_or_copy(**arguments):
        nonlocal copy
        start = read_rows(), mail_setup(), settings.XBOAT_URL, settings.EMAIL_BACKEND
        if copy and copy.fits(start):
            return copy.restore(arguments)
        result = set_up(**arguments)
        copy = _Copy(start, arguments, result)
        return result

    return set_up_or_copy
