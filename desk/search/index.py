"""Keeps a `SearchEntry` for every searchable text, in the transaction that saves the text."""

from collections.abc import Callable
from datetime import timedelta
from operator import attrgetter
from typing import Any, NamedTuple

from django.db.models import Model
from django.db.models.signals import post_save
from django.utils import timezone

from campaign.models import Campaign, Note
from desk.models import SearchEntry
from desk.search.words import with_breaks
from mailturns.models import Message, Part, Question, Reply, ReplyVersion, Submission, Told
from mailturns.text_limit import MOST_CHARACTERS
from timelines.models import Appearance, Letter, News, Npc, Span
from timelines.signals import spans_noted


class Source(NamedTuple):
    """How a model is indexed: its foreign key on `SearchEntry`, and how to find its campaign and text."""

    field: str
    to_campaign: str
    text: Callable[[Any], str]
    written_at: str = ""


# Room for two texts at the limit, with CR LF for line ends.
_LONGEST = 4 * MOST_CHARACTERS
# The most that an entry holds, with its breaks.
INDEXED = 2 * _LONGEST


def _text_of(*fields: str, joined_by: str = "\n") -> Callable[[Any], str]:
    """Return a function that joins these fields of a row into the text to index."""
    return lambda row: with_breaks(joined_by.join(getattr(row, name) for name in fields).strip()[:_LONGEST])


_TEXT = _text_of("text")
SOURCES: dict[type[Model], Source] = {
    Submission: Source("submission", "part__turn__campaign_id", _TEXT, "received_at"),
    Reply: Source("reply", "turn__campaign_id", _text_of("prose"), "sent_at"),
    Part: Source("aside", "turn__campaign_id", _text_of("aside"), "turn__reply__sent_at"),
    Question: Source("question", "character__campaign_id", _TEXT, "asked_at"),
    Message: Source("message", "campaign_id", _TEXT, "sent_at"),
    Letter: Source("letter", "campaign_id", _TEXT, "written_at"),
    News: Source("news", "campaign_id", _text_of("place", "text", joined_by=": ")),
    Note: Source("note", "campaign_id", _text_of("text", "place"), "created_at"),
    Npc: Source("npc", "campaign_id", _text_of("name", "description", "place")),
    Appearance: Source("appearance", "npc__campaign_id", _text_of("state")),
    Told: Source("told", "character__campaign_id", _text_of("text", "status"), "sent_at"),
    Span: Source("span", "character__campaign_id", _TEXT),
    ReplyVersion: Source("version", "part__turn__campaign_id", _text_of("prose", "aside"), "replaced_at"),
}


def _index(
    sender: type[Model], instance: Model, created: bool, raw: bool, update_fields: Any = None, **_: Any
) -> None:
    source = SOURCES[sender]
    text = source.text(instance)
    link = {source.field: instance}
    if not text and "aside" in (update_fields or ()):  # a correction has removed it
        SearchEntry.objects.filter(**link).delete()
    if raw or not text:
        return
    if created or not SearchEntry.objects.filter(**link).update(text=text):
        campaign_id = attrgetter(source.to_campaign.replace("__", "."))(instance)
        SearchEntry.objects.create(pk=_id_if_old(instance), campaign_id=campaign_id, text=text, **link)


def _id_if_old(row: Model) -> int | None:
    """Return an entry's id for old mail that is being brought in, or None to let the database count on.

    A search lists the highest id first. So these ids are negative, and in the order of writing.
    """
    if not isinstance(row, Submission | Reply):
        return None
    written = getattr(row, SOURCES[type(row)].written_at)
    if timezone.now() - written < timedelta(days=1):
        return None
    # The low bits tell apart the rows of one second.
    own = (2 * row.pk + isinstance(row, Reply)) % 2**30
    return (int(written.timestamp()) - 2**32) * 2**30 + own


def _index_spans(campaign: Campaign, spans: list[Span], **_: Any) -> None:
    for start in range(0, len(spans), 500):
        some = spans[start : start + 500]
        SearchEntry.objects.filter(span__in=some).delete()
        SearchEntry.objects.bulk_create(
            SearchEntry(campaign=campaign, span=span, text=_TEXT(span)) for span in some
        )


def follow_changes() -> None:
    spans_noted.connect(_index_spans)
    for model in SOURCES:
        post_save.connect(_index, sender=model)
