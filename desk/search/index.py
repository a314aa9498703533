"""Keeps a `SearchEntry` for every searchable text, in the transaction that saves the text."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple

from django.db.models import Model
from django.db.models.signals import post_save

from campaign.models import Note
from campaign.prepared import insert
from desk.models import SearchEntry
from mailturns.models import Message, Part, Question, Reply, Submission
from timelines.models import Appearance, Letter, News, Npc


class Source(NamedTuple):
    field: str
    to_campaign: str
    text: Callable[[Any], str]
    written_at: str = ""


_TEXT = attrgetter("text")
SOURCES: dict[type[Model], Source] = {
    Submission: Source("submission", "part__turn__campaign_id", _TEXT, "received_at"),
    Reply: Source("reply", "turn__campaign_id", attrgetter("prose"), "sent_at"),
    Part: Source("aside", "turn__campaign_id", attrgetter("aside"), "turn__reply__sent_at"),
    Question: Source(
        "question", "character__campaign_id", lambda row: f"{row.text}\n{row.answer}", "asked_at"
    ),
    Message: Source("message", "campaign_id", _TEXT, "sent_at"),
    Letter: Source("letter", "campaign_id", _TEXT, "written_at"),
    News: Source("news", "campaign_id", lambda row: f"{row.place}: {row.text}"),
    Note: Source("note", "campaign_id", lambda row: f"{row.text}\n{row.place}", "created_at"),
    Npc: Source("npc", "campaign_id", lambda row: f"{row.name}\n{row.description}\n{row.place}"),
    Appearance: Source("appearance", "npc__campaign_id", attrgetter("state")),
}

# PostgreSQL refuses a document whose index form passes 1 MB, which would stop the mail being filed.
INDEXED = 200_000


def _index(sender: type[Model], instance: Model, created: bool, raw: bool, **_: Any) -> None:
    source = SOURCES[sender]
    text = source.text(instance).strip()[:INDEXED]
    if raw or not text:
        return
    link = {source.field: instance}
    if created or not SearchEntry.objects.filter(**link).update(text=text):
        campaign_id = attrgetter(source.to_campaign.replace("__", "."))(instance)
        insert(SearchEntry(campaign_id=campaign_id, text=text, **link))


def follow_changes() -> None:
    for model in SOURCES:
        post_save.connect(_index, sender=model)
