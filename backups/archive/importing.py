"""Makes a new campaign from an archive, which may be forged. It changes nothing that is here already."""

import pickle
from collections.abc import Mapping
from contextlib import ExitStack
from math import inf
from tempfile import TemporaryFile
from typing import IO, NamedTuple
from uuid import uuid4

from django.conf import settings
from django.core.exceptions import MultipleObjectsReturned, ObjectDoesNotExist, PermissionDenied
from django.db import DatabaseError, connection, transaction
from django.db.models import F, OuterRef, Subquery
from django.db.models.functions import Coalesce

from backups.archive.contents import CURRENT_STAMP, archived_tables
from backups.archive.renumbering import Renumbering
from backups.inserting import batches, large_cache, write
from backups.packing import ARCHIVE
from backups.restore import Held, hold_unsent, store_files
from backups.rows import Row
from backups.schema import Table, columns, references
from backups.unpacking import MB, Bundle, Limits
from backups.upgrading import up_to_date
from campaign.access import may_create_campaign
from campaign.actions import create_campaign
from campaign.models import Campaign, Person, Refereeship
from campaign.people import person_at
from campaign.progress import Progress
from characters.models import Character
from mailturns.models import Draft
from mailturns.outbox import to_players
from timelines.actions.binding import store_anchors
from timelines.checker import load_bounds
from timelines.models import Span
from timelines.solver import CALENDAR, Network, Paradox
from traveller.errors import Refusal

UPLOAD_LIMITS = Limits(line=32 * MB, listing=4 * MB, unpacked=1024 * MB, rows=1_500_000)
# On SQLite every other writer waits while the rows are stored, and gives up after 30 seconds.
UPLOAD_SECONDS = 25
TOO_SLOW = (
    "This archive is too large to import on a page. The site's operator can use `xboat archive import`."
)

_BAD_ROWS = (DatabaseError, ValueError, OverflowError, ObjectDoesNotExist, MultipleObjectsReturned)


class Imported(NamedTuple):
    """A newly imported campaign, and what its referee should be told."""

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
    """Make a new campaign from an archive, with `by` as its only referee.

    On the command line `by` is None. Then `referee` is the only one or, if blank, the archive's referees
    stay.
    """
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
    """Create the campaign with the archive's settings. Its referees come later, with the archive's rows."""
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
    """Find or create the person with this row's address. Nothing else about them is taken from the row."""
    address = row["email"] or ""
    if "@erased.invalid" not in address.lower():
        return person_at(address)
    # Such an address is made from an id on the other site, and would be somebody else's here.
    person = Person.objects.create(email=f"{uuid4()}@erased.invalid")
    person.email = f"erased-{person.pk}@erased.invalid"
    person.save()
    return person


def _leave_to(campaign: Campaign, referee: Person) -> list[str]:
    """Make this person the campaign's only referee. Return the addresses of those who were removed."""
    others = campaign.refereeships.exclude(person=referee)
    addresses = list(others.order_by("id").values_list("person__email", flat=True))
    others.delete()
    campaign.refereeships.get_or_create(person=referee)
    return addresses


class Staged:
    """An archive's rows, checked and ready in a temporary file, so that storing them holds the lock briefly.

    It has every table but the campaign's own. The rows are pickled, so nothing else may write to `file`.
    """

    def __init__(self, renumbering: Renumbering, file: IO[bytes]) -> None:
        self._file = file
        self._batches = {table: 0 for table in archived_tables() if table is not Campaign}
        for table in self._batches:
            for batch in batches(columns(table), renumbering.rows(table)):
                pickle.dump(batch, file)
                self._batches[table] += 1

    def store(self, ids: Mapping[Table, Mapping[int, int]], progress: Progress) -> None:
        """Insert the rows. `ids` maps old ids to new ones for the tables in `NUMBERED_LAST`."""
        self._file.seek(0)
        for table, count in self._batches.items():
            fields = columns(table)
            targets = [references(table).get(field.attname) for field in fields]
            late = [(at, ids[target]) for at, target in enumerate(targets) if target and target in ids]
            for _ in range(count):
                batch = pickle.load(self._file)
                for at, new in late:
                    for values in batch:
                        values[at] = new.get(values[at])
                write(table, fields, batch)
                progress.advance(len(batch))


def resume(campaign: Campaign, progress: Progress) -> Held:
    """Ready an imported campaign for play: solve its timelines, and write and hold the players' welcomes."""
    progress.begin("Checking the timelines")
    _solve(campaign)
    # Whoever was asked to take over the original has no claim on a copy.
    campaign.refereeships.update(successor=None)
    for draft in Draft.objects.filter(turn__campaign=campaign, stamp=CURRENT_STAMP).select_related("turn"):
        Draft.objects.filter(pk=draft.pk).update(stamp=draft.turn.stamp())
        progress.advance(0)
    playing = campaign.characters.filter(state__in=[Character.State.ACTIVE, Character.State.PAUSED])
    seated = playing.exclude(player=None)
    progress.begin("Writing the welcomes", seated.count())
    for character in seated.order_by("pk"):
        # `hold_unsent` holds it, in this same transaction.
        to_players.welcome(character)
        progress.advance()
    progress.begin("Building the search index")
    return hold_unsent(campaign, progress)


def _solve(campaign: Campaign) -> None:
    """Solve the timelines again. Ties and clocks hold character ids as plain numbers, still the old ones."""
    if campaign.characters.filter(clock__present__character=F("pk")).count() != campaign.characters.count():
        raise Refusal("This campaign archive is damaged: a character has no timeline.")
    for end in ("source", "target"):
        owner = Subquery(Span.objects.filter(pk=OuterRef(end)).values("character"))
        campaign.ties.update(**{f"{end}_clock": Coalesce(owner, CALENDAR, output_field=Span._meta.pk)})
    try:
        store_anchors(campaign.pk, Network.solve(load_bounds(campaign.pk)))
    except Paradox:
        raise Refusal("This campaign archive is damaged: its timelines contradict each other.") from None
