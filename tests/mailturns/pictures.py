"""A campaign's rows as values that can be compared, whatever ids, keys and times they were given."""

from collections import Counter
from functools import cache

from django.db.models import DateTimeField, UUIDField

from backups.archive.contents import WITHHELD, archived_tables
from backups.schema import columns

# They stand for good: dice that were rolled, what was sent or corrected, and the addresses of mails.
LOGS = {
    "characters.Roll",
    "characters.Working",
    "mailturns.RuleRequest_settled_by",
    "mailturns.Token",
    "mailturns.Told",
    "timelines.Amendment",
    "timelines.History",
}
# They count what has happened, withdrawn or not, or recognise a second click.
COUNTERS = {"order", "corrections", "draft_digest", "mailturns.Part.number"}
# After a withdrawal it is the referee's move, whoever's it was.
COUNTERS |= {"waiting_since"}
# A withdrawn reply is kept for the referee to read, with its turn.
WITHDRAWN = {"mailturns.Turn": "reply__withdrawn_at__isnull"}


def picture(campaign):
    """Each row that stands, with the rows that it refers to in place of their ids."""
    rows = {}
    for table, path in archived_tables().items():
        if not {table._meta.label, (table._meta.auto_created or table)._meta.label} & LOGS:
            found = table._default_manager.filter(**{path: campaign.pk})
            if lookup := WITHDRAWN.get(table._meta.label):
                found = found.filter(**{lookup: True})
            rows[table] = {row[table._meta.pk.attname]: row for row in found.values()}

    @cache
    def describe(table, pk):
        """None for a row that does not stand, or that belongs to one that does not."""
        if table not in rows:
            return pk
        if (row := rows[table].get(pk)) is None:
            return None
        said = []
        for field in _telling_columns(table):
            value = row[field.attname]
            if field.is_relation and value is not None:
                if (value := describe(field.related_model, value)) is None:
                    return None
            elif isinstance(field, (DateTimeField, UUIDField)):
                value = value is not None
            said.append(f"{field.name}={value!s}")
        return f"{table.__name__}({', '.join(said)})"

    return Counter(filter(None, (describe(table, pk) for table in rows for pk in rows[table])))


@cache
def _telling_columns(table):
    label = table._meta.label
    return [
        field
        for field in columns(table)
        if (field.is_relation or not field.primary_key)
        and not {field.name, f"{label}.{field.name}"} & COUNTERS
        and field.name not in WITHHELD.get(label, ())
    ]
