"""Writes one campaign as an archive."""

from collections.abc import Iterator
from typing import IO

from backups.archive.contents import CURRENT_STAMP, WITHHELD, archived_tables, is_dropped
from backups.packing import ARCHIVE, Packer, packing
from backups.rows import Row, select
from backups.schema import Table, newest_schema, references, snapshot
from campaign.models import Campaign, Person
from campaign.progress import Progress
from mailturns.models import Draft, IncomingMail, OutgoingMail, Turn

_IN, _OUT = IncomingMail.State, OutgoingMail.State


def export_campaign(campaign: Campaign, file: IO[bytes], progress: Progress) -> Packer:
    with packing(file, progress) as packer:
        with snapshot():
            tables = {
                table: table._base_manager.filter(**{path: campaign.pk})
                for table, path in archived_tables().items()
            }
            progress.begin("Copying the campaign", sum(rows.count() for rows in tables.values()))
            people: set[int] = set()
            for table, rows in tables.items():
                packer.add_table(table, _portable(table, select(rows), people))
            addresses = Person.objects.filter(pk__in=people).order_by("pk").values("id", "email")
            packer.add_table(Person, map(dict, addresses))
        packer.add_stored_files()
        packer.finish(ARCHIVE, newest_schema())
    return packer


def _portable(table: Table, rows: Iterator[Row], people: set[int]) -> Iterator[Row]:
    """Yield the rows without what only works on this site. Add the people whom they name to `people`."""
    dropped = [column for column, target in references(table).items() if is_dropped(target)]
    personal = [column for column, target in references(table).items() if target is Person]
    for row in rows:
        people.update(row[column] for column in personal if row[column])
        row.update(dict.fromkeys(dropped))
        for column in WITHHELD.get(table._meta.label, ()):
            del row[column]
        if table is Draft:
            row["stamp"] = CURRENT_STAMP if row["stamp"] == Turn(pk=row["turn_id"]).stamp() else ""
        yield row


def mail_left_behind(campaign: Campaign) -> int:
    """Count the mail that has yet to be filed or to leave, which an archive does not carry."""
    unfiled = campaign.incoming.filter(state__in=[_IN.NEW, _IN.HELD, _IN.PARKED])
    unsent = campaign.outgoing.filter(state__in=[_OUT.QUEUED, _OUT.FAILED, _OUT.RESTORED])
    return unfiled.count() + unsent.count()
