"""The search index's table."""

from django.db import models

from campaign.models import Campaign, Note
from mailturns.models import Message, Part, Question, Reply, ReplyVersion, Submission, Told
from timelines.models import Appearance, Letter, News, Npc, Span


class SearchEntry(models.Model):
    """One searchable text. Exactly one foreign key besides `campaign` is set, to the row that it came from.

    On SQLite, triggers on this table feed the full-text index. A migration that remakes the table drops
    them, and must create them again. PostgreSQL generates one more column, `words`, which holds a
    tsvector for each passage of the text, and indexes the words in that.

    `text` includes the word breaks that `desk.search.words` adds.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    text = models.TextField()
    submission = models.ForeignKey(Submission, models.CASCADE, null=True, related_name="+", db_index=False)
    reply = models.ForeignKey(Reply, models.CASCADE, null=True, related_name="+", db_index=False)
    aside = models.ForeignKey(Part, models.CASCADE, null=True, related_name="+", db_index=False)
    question = models.ForeignKey(Question, models.CASCADE, null=True, related_name="+", db_index=False)
    message = models.ForeignKey(Message, models.CASCADE, null=True, related_name="+", db_index=False)
    letter = models.ForeignKey(Letter, models.CASCADE, null=True, related_name="+", db_index=False)
    news = models.ForeignKey(News, models.CASCADE, null=True, related_name="+", db_index=False)
    note = models.ForeignKey(Note, models.CASCADE, null=True, related_name="+", db_index=False)
    npc = models.ForeignKey(Npc, models.CASCADE, null=True, related_name="+", db_index=False)
    appearance = models.ForeignKey(Appearance, models.CASCADE, null=True, related_name="+", db_index=False)
    told = models.ForeignKey(Told, models.CASCADE, null=True, related_name="+", db_index=False)
    span = models.ForeignKey(Span, models.CASCADE, null=True, related_name="+", db_index=False)
    version = models.ForeignKey(ReplyVersion, models.CASCADE, null=True, related_name="+", db_index=False)

    class Meta:
        # Partial, so that an entry adds to one index and not to all.
        constraints = [
            models.UniqueConstraint(
                fields=[source],
                condition=models.Q(**{f"{source}__isnull": False}),
                name=f"{source}_indexed_once",
            )
            for source in (
                *("submission", "reply", "aside", "question", "message"),
                *("letter", "news", "note", "npc", "appearance", "told", "span", "version"),
            )
        ]
