"""A campaign's rows as values that can be compared, whatever ids, keys and times they were given."""

from collections import Counter
from functools import cache

from django.db.models import DateTimeField, UUIDField

from backups.archive.contents import WITHHELD, archived_tables
from backups.schema import columns
from campaign.prepared import Prepared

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
    rows = {
        table: {pk: values for pk, *values in _standing(table, path)(campaign.pk)}
        for table, path in archived_tables().items()
        if not {table._meta.label, (table._meta.auto_created or table)._meta.label} & LOGS
    }

    @cache
    def describe(table, pk):
        """None for a row that does not stand, or that belongs to one that does not."""
        if table not in rows:
            return pk
        if (row := rows[table].get(pk)) is None:
            return None
        said = []
        for field, value in zip(_telling_columns(table), row, strict=True):
            if field.is_relation and value is not None:
                if (value := describe(field.related_model, value)) is None:
                    return None
            elif isinstance(field, (DateTimeField, UUIDField)):
                value = value is not None
            said.append(f"{field.name}={value!s}")
        return f"{table.__name__}({', '.join(said)})"

    return Counter(filter(None, (describe(table, pk) for table in rows for pk in rows[table])))


@cache
def _standing(table, path):
    """The query for the id and the telling columns of a campaign's rows that stand."""
    lookups = {WITHDRAWN[table._meta.label]: True} if table._meta.label in WITHDRAWN else {}
    rows = table._default_manager.values_list("pk", *(field.attname for field in _telling_columns(table)))
    return Prepared(lambda campaign_id: rows.filter(**{path: campaign_id}).filter(**lookups))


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
