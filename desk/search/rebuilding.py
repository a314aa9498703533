"""Builds the search index for rows that were stored in bulk, which no signal has seen."""

from collections.abc import Iterator
from datetime import UTC, datetime
from heapq import merge
from operator import itemgetter
from typing import Any

from django.db import transaction
from django.db.models import Model

from backups.inserting import batches, write
from backups.schema import columns, plain_type
from campaign.models import Campaign
from campaign.progress import Progress
from desk.models import SearchEntry
from desk.search.index import INDEXED, SOURCES

LONG_AGO = datetime.min.replace(tzinfo=UTC)


def _entries(campaign: Campaign, model: type[Model]) -> Iterator[tuple[datetime, dict[str, Any]]]:
    source = SOURCES[model]
    blank = {f"{other.field}_id": None for other in SOURCES.values()} | {"campaign_id": campaign.pk}
    texts = [field.attname for field in columns(model) if plain_type(field) is str]
    rows = model._base_manager.filter(**{source.to_campaign: campaign.pk}).order_by("pk")
    for row in rows.values_list("pk", *texts, *filter(None, [source.written_at]), named=True).iterator(100):
        if text := source.text(row).strip()[:INDEXED]:
            entry = blank | {"text": text, f"{source.field}_id": row.pk}
            yield getattr(row, source.written_at, None) or LONG_AGO, entry


@transaction.atomic
def reindex(campaign: Campaign, progress: Progress | None = None) -> None:
    """Rebuild a campaign's entries in the order they were written, since a search lists the last first."""
    SearchEntry.objects.filter(campaign=campaign).delete()
    fields = [field for field in columns(SearchEntry) if not field.primary_key]
    merged = merge(*(_entries(campaign, model) for model in SOURCES), key=itemgetter(0))
    for batch in batches(fields, map(itemgetter(1), merged)):
        write(SearchEntry, fields, batch)
        if progress:
            progress.advance(0)


def index_loaded_campaign(campaign: Campaign, progress: Progress, **_: Any) -> None:
    reindex(campaign, progress)
