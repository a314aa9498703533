"""Builds the search index for rows that were stored in bulk, which no signal has seen."""

from django.db import transaction

from campaign.models import Campaign
from desk.keeping.inserting import batches, write
from desk.keeping.progress import Progress
from desk.keeping.schema import columns, plain_type
from desk.models import Entry
from desk.search.index import INDEXED, SOURCES


@transaction.atomic
def reindex(campaign: Campaign, progress: Progress | None = None) -> None:
    Entry.objects.filter(campaign=campaign).delete()
    for model, source in SOURCES.items():
        link = f"{source.field}_id"
        fields = [field for field in columns(Entry) if field.attname in ("campaign_id", "text", link)]
        texts = [field.attname for field in columns(model) if plain_type(field) is str]
        rows = model._base_manager.filter(**{source.to_campaign: campaign.pk}).order_by("pk")
        entries = (
            {"campaign_id": campaign.pk, "text": text, link: row.pk}
            for row in rows.values_list("pk", *texts, named=True).iterator(100)
            if (text := source.text(row).strip()[:INDEXED])
        )
        for batch in batches(fields, entries):
            write(Entry, fields, batch)
            if progress:
                progress.advance(0)
