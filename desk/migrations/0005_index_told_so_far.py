"""Indexes the record of what players were told, which now holds the answer to each question."""

from typing import Any

from django.db import migrations

from desk.search.words import with_breaks

INDEXED = 1_000_000


def index(apps: Any, editor: Any) -> None:
    entry = apps.get_model("desk", "SearchEntry")
    for question in apps.get_model("mailturns", "Question").objects.exclude(answer=""):
        entry.objects.filter(question=question).update(text=with_breaks(question.text.strip()[:INDEXED]))
    record = apps.get_model("mailturns", "Told").objects.exclude(text="", status="").order_by("sent_at")
    rows = list(record.values_list("pk", "character__campaign", "text", "status"))
    # A search lists the highest id first. Negative ones keep these old mails from heading every search.
    entries = [
        entry(pk=n, campaign_id=campaign, told_id=pk, text=with_breaks(f"{text}\n{status}".strip()[:INDEXED]))
        for n, (pk, campaign, text, status) in enumerate(rows, -len(rows))
    ]
    entry.objects.bulk_create(entries, batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("desk", "0004_told"), ("mailturns", "0008_told_so_far")]
    operations = [migrations.RunPython(index, migrations.RunPython.noop)]
