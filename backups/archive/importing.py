"""Makes a new campaign from an archive, which may be forged. It changes nothing that is here already."""

from contextlib import ExitStack
from math import inf
from tempfile import TemporaryFile
from typing import IO, NamedTuple
from uuid import uuid4

from django.conf import settings
from django.core.exceptions import MultipleObjectsReturned, ObjectDoesNotExist, PermissionDenied
from django.db import DatabaseError, connection, transaction

from backups.archive.renumbering import Renumbering
from backups.archive.resuming import resume
from backups.archive.staging import Staged
from backups.inserting import large_cache
from backups.packing import ARCHIVE
from backups.progress import Progress
from backups.restore import Held, store_files
from backups.rows import Row
from backups.schema import columns
from backups.unpacking import MB, Bundle, Limits
from backups.upgrading import up_to_date
from campaign.access import may_create_campaign
from campaign.actions import create_campaign
from campaign.models import Campaign, Person, Refereeship
from campaign.people import person_at
from traveller.errors import Refusal

UPLOAD_LIMITS = Limits(line=32 * MB, listing=4 * MB, unpacked=1024 * MB, rows=1_500_000)
# On SQLite every other writer waits while the rows are stored, and gives up after 30 seconds.
UPLOAD_SECONDS = 25
TOO_SLOW = (
    "This archive is too large to import on a page. The site's operator can use `xboat archive import`."
)

_BAD_ROWS = (DatabaseError, ValueError, OverflowError, ObjectDoesNotExist, MultipleObjectsReturned)


class Imported(NamedTuple):
    campaign: Campaign
    held: Held
    former_referees: list[str]

    def __str__(self) -> str:
        said = [f"Imported {self.campaign} as “{self.campaign.slug}”."]
        if self.held.mails:
            said.append("Each player's welcome, with a new reply address, waits for a referee to release it.")
        if self.held.drafts:
            said.append(str(Held(drafts=self.held.drafts)))
        if self.former_referees:
            said.append(f"Not referees here until added in Settings: {', '.join(self.former_referees[:10])}.")
        return " ".join(said)


def import_campaign(
    file: IO[bytes], *, slug: str = "", referee: str = "", progress: Progress, by: Person | None
) -> Imported:
    """`by` becomes the only referee. On the command line it is None, and `referee` or the archive decides."""
    if by and not may_create_campaign(by):
        raise PermissionDenied("Only a referee or the site's operator may import a campaign.")
    referee = by.email if by else referee
    bundle = Bundle(file, ARCHIVE, UPLOAD_LIMITS if by else Limits(), progress)
    seconds = UPLOAD_SECONDS if by and connection.vendor == "sqlite" else inf
    try:
        with (
            up_to_date(bundle, progress) as tables,
            TemporaryFile(dir=settings.XBOAT_HOME) as scratch,
            ExitStack() as undo,
        ):
            if tables.counts.get(Campaign._meta.label_lower) != 1:
                raise Refusal("This campaign archive is damaged: it must hold exactly one campaign.")
            progress.begin("Reading the archive", 2 * sum(tables.counts.values()))
            renumbering = Renumbering(tables, bundle.digests)
            (row,), staged = renumbering.rows(Campaign), Staged(renumbering, scratch)
            store_files(bundle, renumbering.files, undo, progress)
            with large_cache(), transaction.atomic(durable=True), progress.within(seconds, TOO_SLOW):
                progress.begin("Storing the campaign", sum(tables.counts.values()))
                people = {person["id"]: _person(person).pk for person in tables.rows(Person)}
                campaign = _create(row, slug, referee or _founder(tables, people), by)
                staged.store({Person: people, Campaign: {row["id"]: campaign.pk}}, progress)
                former = _leave_to(campaign, person_at(referee)) if referee else []
                imported = Imported(campaign, resume(campaign, progress), former)
            undo.pop_all()
    except Refusal:
        raise
    except (*_BAD_ROWS, OSError) as error:
        raise Refusal(f"This archive could not be stored: {str(error)[:200].rstrip('.')}.") from None
    return imported


def _founder(tables: Bundle, people: dict[int, int]) -> str:
    first = min(tables.rows(Refereeship), key=lambda row: row["id"], default=None)
    if not first:
        raise Refusal("The archive names no referee. Give one with --referee.")
    return Person.objects.get(pk=people[first["person_id"]]).email


def _create(row: Row, slug: str, referee: str, by: Person | None) -> Campaign:
    """With no referees yet, since the archive has those."""
    campaign = create_campaign(slug or row["slug"], referee=referee, name=row["name"], by=by)
    campaign.refereeships.all().delete()
    # A demo's addresses are made up, and the demo's referee may send no real mail.
    campaign.is_demo |= row["is_demo"]
    for field in columns(Campaign):
        if field.attname not in ("id", "slug", "name", "is_demo"):
            setattr(campaign, field.attname, row[field.attname])
    campaign.save()
    return campaign


def _person(row: Row) -> Person:
    """Whoever has that address here, as when a referee types it. Nothing else about them is taken."""
    address = row["email"] or ""
    if "@erased.invalid" not in address.lower():
        return person_at(address)
    # Such an address is made from an id on the other site, and would be somebody else's here.
    person = Person.objects.create(email=f"{uuid4()}@erased.invalid")
    person.email = f"erased-{person.pk}@erased.invalid"
    person.save()
    return person


def _leave_to(campaign: Campaign, referee: Person) -> list[str]:
    """Return the addresses of the archive's other referees."""
    others = campaign.refereeships.exclude(person=referee)
    addresses = list(others.order_by("id").values_list("person__email", flat=True))
    others.delete()
    campaign.refereeships.get_or_create(person=referee)
    return addresses
