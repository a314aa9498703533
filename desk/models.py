from django.db import models

from campaign.models import Campaign, Note
from mailturns.models import Message, Part, Question, Reply, Submission
from timelines.models import Appearance, Letter, News, Npc


class Entry(models.Model):
    """A text in the search index. It points at one source, goes with it, and can be rebuilt from it.

    On SQLite, triggers on this table feed the full-text index. A migration that remakes the table drops
    them, and must create them again. PostgreSQL generates one more column, `words`, and indexes that.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    text = models.TextField()
    submission = models.OneToOneField(Submission, models.CASCADE, null=True, related_name="+")
    reply = models.OneToOneField(Reply, models.CASCADE, null=True, related_name="+")
    aside = models.OneToOneField(Part, models.CASCADE, null=True, related_name="+")
    question = models.OneToOneField(Question, models.CASCADE, null=True, related_name="+")
    message = models.OneToOneField(Message, models.CASCADE, null=True, related_name="+")
    letter = models.OneToOneField(Letter, models.CASCADE, null=True, related_name="+")
    news = models.OneToOneField(News, models.CASCADE, null=True, related_name="+")
    note = models.OneToOneField(Note, models.CASCADE, null=True, related_name="+")
    npc = models.OneToOneField(Npc, models.CASCADE, null=True, related_name="+")
    appearance = models.OneToOneField(Appearance, models.CASCADE, null=True, related_name="+")
